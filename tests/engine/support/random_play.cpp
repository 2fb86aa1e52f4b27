#include "support/random_play.hpp"

#include <array>
#include <optional>

#include "document/json.hpp"
#include "rules/driver.hpp"
#include "rules/hash.hpp"
#include "rules/legal.hpp"
#include "session/replay.hpp"
#include "support/checks.hpp"
#include "text/actions.hpp"
#include "views/description.hpp"
#include "views/view.hpp"

namespace attrition::test {
namespace {

using namespace engine;

class CheckedGame {
 public:
  CheckedGame(const std::shared_ptr<const LoadedRuleset>& ruleset, std::uint64_t seed,
              bool keeps_secrets)
      : session_(ruleset, seed),
        scratch_(ruleset, seed),
        copies_{engine::Game(ruleset->rules), engine::Game(ruleset->rules)},
        generator_(mix(seed, salt("harness"))),
        keeps_secrets_(keeps_secrets) {}

  /// Returns the number of actions taken.
  int play(int most_actions) {
    Log log;
    copy().log = &log;
    start(copy(), session_.seed());
    check_position(log);
    while (!game().over() && steps() < most_actions) take(any_action());
    check_record();
    return steps();
  }

  [[nodiscard]] const std::string& script() const { return script_; }

 private:
  static constexpr int life_of_a_copy = 7;

  [[nodiscard]] const engine::Game& game() const { return session_.game(); }
  [[nodiscard]] int steps() const { return static_cast<int>(session_.step()); }
  engine::Game& copy() { return copies_[steps() / life_of_a_copy % 2]; }

  Action any_action() {
    const Action timeout{.kind = Action::Kind::timeout, .actor = to_act(game())};
    if (generator_.below(100) == 0 && !objection(game(), timeout)) return timeout;
    std::vector<Action> legal;
    list_legal(game(), legal);
    return legal[generator_.below(static_cast<std::uint32_t>(legal.size()))];
  }

  void take(Action action) {
    const engine::Game before(game());
    const std::string text = action_text(game(), action);
    script_ += text + "\n";
    session_.apply(text);

    // Copies take turns to overwrite an old position, where anything left uncopied would show.
    if (steps() % life_of_a_copy == 0) copy().restore(before);
    Log log;
    copy().log = &log;
    apply(copy(), action);
    check_position(log);
    check_cards_are_conserved(before, game(), log);
  }

  void check_position(const Log& log) {
    copy().log = nullptr;
    hashes_.push_back(hash(game()));
    require(hash(copy()) == hashes_.back() && copy().work == game().work,
            "a copy plays on identically");
    check_values_are_in_bounds(game());
    check_program(game(), generator_);
    const std::vector<std::string> illegal = check_actions(game(), generator_);
    check_events_keep_secrets(game().rules, log);
    if (keeps_secrets_) check_secrets(game(), scratch_, illegal, generator_);
    require(hash(game()) == hashes_.back(), "looking and being refused change nothing");
  }

  void check_record() {
    const std::unique_ptr<Session> replayed = read_replay(write_json(record_of(session_)));
    require(write_json(view_of(*replayed, Viewer::referee())) ==
                write_json(view_of(session_, Viewer::referee())),
            "a replay reproduces the game");
    const std::uint32_t step = generator_.below(steps() + 1);
    replayed->rewind(step);
    require(hash(replayed->game()) == hashes_[step], "a rewind finds the earlier position");
  }

  Session session_;
  Session scratch_;
  std::array<engine::Game, 2> copies_;
  Generator generator_;
  bool keeps_secrets_;
  std::vector<std::uint64_t> hashes_;  ///< By step.
  std::string script_;
};

}  // namespace

std::string fault_in_random_play(const std::shared_ptr<const LoadedRuleset>& ruleset,
                                 const RandomPlay& play) {
  // A game costs about as much as this many actions, even one that is over as it starts.
  constexpr int price_of_a_game = 10;
  std::uint64_t seed = play.seed;
  std::optional<CheckedGame> game;
  try {
    require(description_of(*ruleset).is(Node::Type::table), "the ruleset can be described");
    check_playouts(ruleset->rules, seed);
    for (int left = play.actions; left > 0; left -= price_of_a_game, ++seed) {
      left -= game.emplace(ruleset, seed, play.keeps_secrets).play(left);
    }
  } catch (const std::exception& fault) {
    const std::string script = game ? ", after:\n" + game->script() : "";
    return fault.what() + ("\nwith seed " + std::to_string(seed) + script);
  }
  return "";
}

}  // namespace attrition::test
