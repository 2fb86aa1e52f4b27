#include <csignal>
#include <exception>
#include <new>

#include "attrition/error.hpp"
#include "commands.hpp"
#include "common.hpp"
#include "parallel.hpp"
#include "streams.hpp"
#include "training.hpp"

namespace attrition::engine::cli {
namespace {

enum ExitStatus { done = 0, refused = 1, wrong_usage = 2 };

ExitStatus run(int count, const char* const* words) {
  try {
    const std::vector<Command> commands = all_commands();
    const Invocation invocation = parse_command_line(commands, count, words);
    chosen_seed(invocation.arguments);  // A malformed one is refused even where no dice are rolled.
    host_training(chosen_threads(invocation.arguments));
    if (invocation.command != nullptr) invocation.command->run(invocation.arguments);
    print(invocation.help);
    return done;
  } catch (const UsageError& error) {
    tell("attrition: " + std::string(error.what()) + "\nTry `attrition --help`.\n");
    return wrong_usage;
  } catch (const Error& error) {
    // Diagnostics begin with their own place, for editors to jump to.
    tell((error.diagnostics().empty() ? "attrition: " : "") + std::string(error.what()) + '\n');
  } catch (const std::bad_alloc&) {
    tell("attrition: out of memory\n");
  } catch (const std::exception& error) {
    tell("attrition: " + std::string(error.what()) + '\n');
  }
  return refused;
}

}  // namespace
}  // namespace attrition::engine::cli

int main(int count, char** words) {
  // A closed pipe or a file past its quota is then a failed write, which is reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return attrition::engine::cli::run(count, words);
}
