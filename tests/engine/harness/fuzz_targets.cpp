#include "harness/fuzz_targets.hpp"

#include <array>

#include "document/json.hpp"
#include "document/strings.hpp"
#include "harness/fuzz_checks.hpp"
#include "harness/grammar.hpp"
#include "lab/questions/questions.hpp"
#include "session/replay.hpp"
#include "support/answers.hpp"
#include "support/claims.hpp"
#include "support/files.hpp"
#include "views/view.hpp"

namespace attrition::test {
namespace {

using engine::Node;

template <class Load>
void play_if_it_loads(Load load) {
  std::shared_ptr<const engine::LoadedRuleset> loaded;
  if (!is_accepted([&] { loaded = load(); })) return;
  check_briefly(loaded);
  const std::string fault = fault_in_answers(loaded);
  require(fault.empty(), "it can be asked about: " + fault);
}

std::shared_ptr<const engine::LoadedRuleset> real_cards_with(std::vector<std::string> overrides) {
  static const std::string workshop = ruleset_text("workshop");
  return engine::load_ruleset(workshop,
                              {.variants = {"real_cards"}, .overrides = std::move(overrides)});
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

/// A line for each override.
void fuzz_overrides(std::string_view input) {
  play_if_it_loads([&] { return real_cards_with(split(input, '\n')); });
}

/// They make a game that has every kind of action.
std::vector<std::string> every_action() {
  return {"karta={}",
          "rest={}",
          "draw.opening=all",
          "turn.order=side",
          "end.seconds_per_side=9",
          "actors.bo.turn.commit=1",
          "sides.red.actors=['ada', 'imp', 'imp']",
          "cards.cub.effect='choose { one: may { damage 1 to chosen of enemies } }'",
          "cards.c2.effect='move top of hand to hand; card.cost += 1'",
          "abilities.b.effect='move up to 2 chosen from hand to discard'"};
}

/// The first line is a strategy's `never`, and the others its `prefer`.
void fuzz_strategy(std::string_view input) {
  const std::vector<std::string> lines = split(input, '\n');
  if (lines.empty()) return;
  std::vector<std::string> overrides = every_action();
  overrides.emplace_back("end.max_rounds=2");
  overrides.emplace_back("bots.plan.else=random");
  overrides.push_back("bots.plan.never=" + write_json(engine::string_list({lines[0]})));
  overrides.push_back("bots.plan.prefer=" +
                      write_json(engine::string_list({lines.begin() + 1, lines.end()})));
  play_if_it_loads([&] { return real_cards_with(overrides); });
}

/// The keys of one of `[[tests]]`.
void fuzz_test(std::string_view input) {
  std::shared_ptr<const engine::LoadedRuleset> loaded;
  if (is_accepted([&] { loaded = real_cards_with({"tests=[{" + std::string(input) + "}]"}); }))
    require(!engine::run_designer_tests(*loaded)["findings"].items().empty(),
            "a test has a result");
}

/// A line for each measure.
void fuzz_measure(std::string_view input) {
  static const auto ruleset = real_cards_with({"end.max_rounds=3"});
  std::string fault;
  is_accepted([&] { fault = fault_in_answers(ruleset, split(input, '\n')); });
  require(fault.empty(), "it can be measured: " + fault);
}

/// A line for each action.
void fuzz_actions(std::string_view input) {
  static const auto ruleset = real_cards_with(every_action());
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

constexpr std::array all_targets{
    FuzzTarget{"ruleset", fuzz_ruleset},
    FuzzTarget{"effect", fuzz_effect, "<placed_code>"},
    FuzzTarget{"overrides", fuzz_overrides, "<overrides+r>"},
    FuzzTarget{"strategy", fuzz_strategy, "<lines+r>"},
    FuzzTarget{"test", fuzz_test, "<test+r>"},
    FuzzTarget{"measure", fuzz_measure, "<measures+r>"},
    FuzzTarget{"actions", fuzz_actions, "<actions+r>"},
    FuzzTarget{"replay", fuzz_replay},
    FuzzTarget{"sheet", fuzz_sheet},
    FuzzTarget{"text", fuzz_text, "<taught_text>"},
    FuzzTarget{"workbook", fuzz_workbook},
};

}  // namespace

std::string FuzzTarget::random_input(std::uint64_t seed) const { return Grammar(seed).write(form); }

std::span<const FuzzTarget> fuzz_targets() { return all_targets; }

}  // namespace attrition::test
