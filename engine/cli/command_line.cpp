#include "command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "document/utf8.hpp"

namespace attrition::engine::cli {
namespace {

void declare(CLI::App& app, const Option& option) {
  const bool is_positional = option.name[0] != '-';
  if (!is_positional && option.value[0] == '\0') {
    app.add_flag(option.name)->description(option.help)->disable_flag_override();
    return;
  }
  CLI::Option* declared = app.add_option(option.name)->description(option.help);
  declared->type_name(option.value)
      ->required(is_positional && option.count != Option::Count::optional);
  if (option.count != Option::Count::many) return;
  declared->take_all();
  if (is_positional) declared->expected(1, -1)->allow_extra_args();
}

}  // namespace

Invocation parse_command_line(const std::vector<Command>& commands, int count,
                              const char* const* words) {
  CLI::App app("Plays, checks and simulates card games.", "attrition");
  app.set_version_flag("--version", "attrition " ATTRITION_VERSION);
  app.require_subcommand(0, 1);
  for (const Command& command : commands) {
    CLI::App& subcommand = *app.add_subcommand(command.name, command.help);
    for (const Option& option : command.options) declare(subcommand, option);
  }

  Invocation invocation;
  try {
    app.parse(count, words);
  } catch (const CLI::CallForVersion& version) {
    invocation.help = std::string(version.what()) + '\n';
    return invocation;
  } catch (const CLI::CallForHelp&) {
    invocation.help = app.help();
    return invocation;
  } catch (const CLI::ParseError& error) {
    throw UsageError(printable(error.what(), 200));  // It may quote a whole argument.
  }

  for (const Command& command : commands) {
    const CLI::App& subcommand = *app.get_subcommand(command.name);
    if (!subcommand.parsed()) continue;
    invocation.command = &command;
    for (const Option& option : command.options) {
      invocation.arguments.values[option.name] = subcommand.get_option(option.name)->results();
    }
    return invocation;
  }
  throw UsageError("a command is required\n\n" + app.help());
}

}  // namespace attrition::engine::cli
