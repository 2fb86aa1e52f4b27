#include "harness/fuzz_targets.hpp"

#include <array>

#include "document/json.hpp"
#include "session/replay.hpp"
#include "sheets/import.hpp"
#include "support/checks.hpp"
#include "support/claims.hpp"
#include "support/files.hpp"
#include "support/random_play.hpp"
#include "views/view.hpp"

namespace attrition::test {
namespace {

using engine::Node;

/// Only an Error is a refusal; anything else that is thrown is a fault.
template <class Read>
bool is_accepted(Read read) {
  try {
    read();
    return true;
  } catch (const Error& error) {
    require(*error.what() != '\0', "a refusal says why");
    return false;
  }
}

template <class Load>
void play_if_it_loads(Load load) {
  std::shared_ptr<const engine::LoadedRuleset> loaded;
  if (!is_accepted([&] { loaded = load(); })) return;
  const std::string fault = fault_in_random_play(loaded, {.actions = 8, .keeps_secrets = false});
  require(fault.empty(), "it plays soundly: " + fault);
}

void fuzz_ruleset(std::string_view input) {
  play_if_it_loads([&] { return engine::load_ruleset(input); });
}

/// The first byte picks a place for code, and the rest is the code. A small letter also brings in
/// the real cards.
void fuzz_effect(std::string_view input) {
  constexpr std::array<std::string_view, 12> places{
      "abilities.a.effect=@",
      "cards.c0.effect=@",
      "rules=[{on='round_start', do=@}]",
      "rules=[{on='out', who='small', of='everyone', do=@}]",
      "rules=[{on='taking', do=@}]",
      "rules=[{on='paying', do=@}]",
      "rules=[{on=@, do='dread += 1'}]",
      "cards.c5.rules=[{on='damaged', do=@}]",
      "cards.c0.if=@",
      "tracks.dread.gain=@",
      "tracks.clues.max=@",
      "turn.order=@",
  };
  if (input.empty()) return;
  std::string line(places[static_cast<unsigned char>(input[0]) % places.size()]);
  line.replace(line.find('@'), 1, write_json(Node(input.substr(1))));

  static const std::string workshop = ruleset_text("workshop");
  engine::LoadOptions options{.overrides = {"mana={}", "karta={}", "actors.bo.rest={}",
                                            "actors.bo.equipped=['c5']",
                                            "sides.blue.actors=['bo', 'imp', 'imp']", line}};
  if (input[0] >= 'a' && input[0] <= 'z') options.variants = {"real_cards"};
  play_if_it_loads([&] { return engine::load_ruleset(workshop, options); });
}

/// A line for each action, in a game that has every kind of them.
void fuzz_actions(std::string_view input) {
  static const auto ruleset = engine::load_ruleset(
      ruleset_text("workshop"),
      {.variants = {"real_cards"},
       .overrides = {"karta={}", "rest={}", "draw.opening=all", "turn.order=side",
                     "end.seconds_per_side=9", "actors.bo.turn.commit=1",
                     "sides.red.actors=['ada', 'imp', 'imp']",
                     "cards.cub.effect='choose { one: may { damage 1 to chosen of enemies } }'",
                     "cards.c2.effect='move top of hand to hand; card.cost += 1'",
                     "abilities.b.effect='move up to 2 chosen from hand to discard'"}});
  engine::Session session(ruleset, 1);
  for (const std::string& line : split(input, '\n')) {
    is_accepted([&] { session.apply(line); });
    check_values_are_in_bounds(session.game());
  }
}

void fuzz_replay(std::string_view input) {
  std::unique_ptr<engine::Session> session;
  if (!is_accepted(
          [&] { session = engine::read_replay(input, "replay", engine::authoring_hooks()); }))
    return;
  require(view_of(*session, engine::Viewer::referee())["step"].integer() ==
              std::ssize(session->actions()),
          "a replay can be viewed");
}

void fuzz_sheet(std::string_view input) {
  is_accepted([&] {
    const Node summary = summary_of(engine::sheet::import_sheet(input));
    require(engine::read_json(write_json(summary))["cards"].is(Node::Type::table),
            "its cards can be written");
  });
}

constexpr std::array all_targets{
    FuzzTarget{"ruleset", fuzz_ruleset}, FuzzTarget{"effect", fuzz_effect},
    FuzzTarget{"actions", fuzz_actions}, FuzzTarget{"replay", fuzz_replay},
    FuzzTarget{"sheet", fuzz_sheet},
};

}  // namespace

std::span<const FuzzTarget> fuzz_targets() { return all_targets; }

}  // namespace attrition::test
