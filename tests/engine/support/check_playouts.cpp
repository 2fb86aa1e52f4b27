#include <utility>

#include "compile/compile.hpp"
#include "lab/simulation.hpp"
#include "rules/hash.hpp"
#include "rules/heralds.hpp"
#include "support/checks.hpp"

namespace attrition::test {
namespace {

/// Sums up all that a report could learn from a game's events, and from the table as each happens.
class Chronicler final : public engine::EventSink {
 public:
  Chronicler() {
    sinks_.add(*this, ~engine::Herald::untold);
    log.sinks = &sinks_;
  }

  void hear(const engine::Game& game, const engine::Event& event) override {
    add(event.type, event.seen_by, event.to.pile, event.to.owner, event.actor.slot,
        event.actor.side, event.other.slot, event.card, event.word, event.id, event.amount,
        event.now, game.round, std::exchange(log.had_choice, false));
    for (const engine::Slot slot : game.each_of(game.living)) {
      if (game.count(slot, engine::Pile::playing) > 0) return;  // See Herald.
    }
    for (const engine::Slot slot : game.each_of(game.living)) {
      const engine::Actor& actor = game.actor(slot);
      add(actor[engine::Value::hp], actor[engine::Value::mana], actor[engine::Value::turns],
          game.count(slot, engine::Pile::hand), game.count(slot, engine::Pile::lost));
    }
  }

  engine::Log log;
  std::uint64_t digest = 0;

 private:
  template <class... Numbers>
  void add(Numbers... numbers) {
    ((digest = engine::mix(digest, static_cast<std::uint64_t>(numbers))), ...);
  }

  engine::EventSinks sinks_;
};

bool end_alike(const engine::Game& a, const engine::Game& b) {
  return hash(a) == hash(b) && a.actions == b.actions && a.work == b.work;
}

}  // namespace

void check_playouts(const engine::Ruleset& rules, std::uint64_t seed) {
  constexpr std::uint64_t most_games = 20;
  constexpr std::uint64_t most_work = 5000;
  const engine::Ruleset plain_rules = engine::compile(rules, engine::ShortCuts::none);

  const std::vector<std::string> bots(rules.sides.size(), "random");
  engine::Simulation plain(plain_rules, bots, seed);
  engine::Simulation quick(rules, bots, seed);
  std::uint64_t work = 0;
  for (std::uint64_t index = 0; index < most_games && work < most_work; ++index) {
    const std::string game = "game " + std::to_string(index) + " of a simulation";
    Chronicler of_plain;
    Chronicler of_quick;
    std::vector<engine::Action> actions;
    const engine::Game& expected = plain.play(index, &of_plain.log, &actions);
    require(end_alike(quick.play(index), expected), game + " is the same with short cuts");
    require(
        end_alike(quick.play(index, &of_quick.log), expected) && of_quick.digest == of_plain.digest,
        game + " is told the same with short cuts");
    work += expected.actions + expected.work;
  }
}

}  // namespace attrition::test
