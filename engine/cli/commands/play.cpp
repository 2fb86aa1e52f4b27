#include <algorithm>

#include "bots/bot.hpp"
#include "commands.hpp"
#include "common.hpp"
#include "conversation.hpp"
#include "script.hpp"
#include "session/options.hpp"
#include "session/replay.hpp"
#include "streams.hpp"

namespace attrition::engine::cli {
namespace {

/// A `--bot` without a side is for the opponents of the viewer, or of the first player.
std::vector<std::string> seated_bots(const Arguments& arguments, const Ruleset& rules,
                                     Viewer viewer) {
  const auto player = std::find_if(rules.sides.begin(), rules.sides.end(),
                                   [](const SideKind& side) { return side.player; });
  const SideKind& first = player != rules.sides.end() ? *player : rules.sides[0];
  const SideKind& own = viewer.sees_all() ? first : rules.sides[viewer.side()];
  std::vector<std::string> choices = arguments.all("--bot");
  choices.insert(choices.begin(),
                 own.id + '=' + (own.bot.empty() || !viewer.sees_all() ? "human" : own.bot));
  std::vector<std::string> bots = chosen_bots(rules, choices);
  for (std::size_t side = 0; side < bots.size(); ++side) {
    std::string& bot = bots[side];
    if (bot.empty()) bot = rules.sides[side].bot;
    if (bot == "human") bot.clear();
    if (!bot.empty()) read_bot_name(bot, rules);  // An unknown one is refused before play begins.
  }
  return bots;
}

void run_play(const Arguments& arguments) {
  const bool is_scripted = arguments.has("--script");
  if (is_scripted && arguments.has("--bot")) {
    throw UsageError("a script acts for every side, so --bot cannot go with --script");
  }
  check_record_file(arguments);
  const std::uint64_t seed = chosen_seed(arguments);
  Session session(chosen_ruleset(arguments), seed);
  const Ruleset& rules = session.game().rules;
  const Viewer viewer = chosen_viewer(arguments, rules);
  const auto save = [&] {
    if (arguments.has("--record")) write_record_file(arguments, record_of(session));
  };

  if (is_scripted) {
    run_script(session, arguments.text("--script"), viewer);
    save();
  } else {
    converse(session, {.bots = seated_bots(arguments, rules, viewer),
                       .viewer = viewer.sees_all() ? std::nullopt : std::optional(viewer),
                       .say = arguments.has("--json") ? tell : print,
                       .save = save});
  }
  if (is_scripted || arguments.has("--json")) print_state(arguments, session);
}

}  // namespace

Command play_command() {
  return {"play", "Play in the terminal, or apply a script and print the state",
          with_ruleset_options({
              {"--script", "FILE", "Actions for every side, one a line; - is standard input"},
              {"--record", "FILE", "Write the game as a replay"},
              view_option,
              {"--bot", "[SIDE=]NAME", "Who plays a side, or all your opponents: a bot, or human",
               Option::Count::many},
          }),
          run_play};
}

}  // namespace attrition::engine::cli
