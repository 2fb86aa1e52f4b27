#include "script.hpp"

#include <algorithm>

#include "document/document.hpp"
#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "rules/legal.hpp"
#include "session/replay.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {

std::string_view without_margins(std::string_view line) { return trimmed(line, " \t\n"); }

std::string_view without_comment(std::string_view line) {
  if (line.starts_with('#')) return {};
  return without_margins(line.substr(0, std::min(line.find(" #"), line.find("\t#"))));
}

void run_script(Session& session, const std::string& path, Viewer viewer) {
  const std::string script = plain_text(read_file(path, most_replay_bytes));
  int number = 0;
  for (std::string_view rest = script; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    ++number;
    const std::string_view action = without_comment(line);
    try {
      if (!action.empty()) session.apply(action);
    } catch (const Error& error) {
      const Game& game = session.game();
      const bool may_know = game.over() || viewer.shares_secrets_of(game.actor(to_act(game)).side);
      Diagnostic diagnostic;
      diagnostic.file = file_name(path);
      diagnostic.line = number;
      diagnostic.column = static_cast<int>(action.data() - line.data()) + 1;
      diagnostic.message = may_know ? error.what() : "another side cannot take this action now";
      diagnostic.excerpt = fill_in("    {}", {printable(action, 100)});
      throw Error(error.code(), to_string(diagnostic), {diagnostic});
    }
  }
}

}  // namespace attrition::engine::cli
