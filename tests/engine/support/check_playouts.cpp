#include <string>
#include <utility>
#include <vector>

#include "lab/simulation.hpp"
#include "rules/hash.hpp"
#include "support/checks.hpp"

namespace attrition::test {
namespace {

/// Sums up all that a report could learn from some types of event, and from the table as each
/// happens.
class EventDigest final : public engine::EventSink {
 public:
  /// It asks to hear `heard`, and sums only `summed`.
  EventDigest(engine::EventTypes heard, engine::EventTypes summed) : summed_(summed) {
    sinks_.add(*this, heard);
    log.sinks = &sinks_;
  }

  void hear(const engine::Game& game, const engine::Event& event) override {
    if ((summed_ & engine::only_type(event.type)) == 0) return;
    // A game may spend all the work that is allowed, and summing that would take minutes.
    if (++events_ > most_events_summed) return;
    add(event.type, event.seen_by, event.value, event.from.pile, event.to.pile, event.to.owner,
        event.actor.slot, event.actor.side, event.other.slot, event.card, event.word, event.id,
        event.amount, event.now, game.round, std::exchange(log.had_choice, false));
    for (const engine::Slot slot : game.each_of(game.living)) {
      const engine::Actor& actor = game.actor(slot);
      add(actor[engine::Value::hp], actor[engine::Value::mana], actor[engine::Value::turns],
          game.count(slot, engine::Pile::hand), game.count(slot, engine::Pile::lost));
    }
  }

  engine::Log log;
  std::uint64_t digest = 0;

 private:
  static constexpr int most_events_summed = 100'000;

  template <class... Numbers>
  void add(Numbers... numbers) {
    ((digest = engine::mix(digest, static_cast<std::uint64_t>(numbers))), ...);
  }

  engine::EventTypes summed_;
  engine::EventSinks sinks_;
  int events_ = 0;
};

bool end_alike(const engine::Game& a, const engine::Game& b) {
  return hash(a) == hash(b) && a.actions == b.actions && a.work == b.work;
}

}  // namespace

void check_playouts(const engine::Ruleset& rules, std::uint64_t seed) {
  constexpr std::uint64_t most_games = 20;
  constexpr std::uint64_t most_work = 5000;
  constexpr engine::EventTypes every_type = ~engine::EventTypes{0};

  const std::vector<std::string> bots(rules.sides.size(), "random");
  engine::Simulation listing(rules, bots, seed);
  engine::Simulation picking(rules, bots, seed);

  std::uint64_t work = 0;
  for (std::uint64_t index = 0; index < most_games && work < most_work; ++index) {
    const std::string game = "game " + std::to_string(index) + " of a simulation";
    // Every other game asks for only some types, as a report does.
    const engine::EventTypes types = index % 2 == 0 ? every_type : engine::mix(seed, index);
    EventDigest of_listing(every_type, types);
    EventDigest of_picking(types, types);

    // To record its actions, a simulation lists them and asks the bot.
    std::vector<engine::Action> actions;
    const engine::Game& expected = listing.play(index, &of_listing.log, &actions);
    require(end_alike(picking.play(index), expected),
            game + " is the same without a list or a log");
    require(end_alike(picking.play(index, &of_picking.log), expected) &&
                of_picking.digest == of_listing.digest,
            game + " is told the same without a list");
    work += expected.actions + expected.work;
  }
}

}  // namespace attrition::test
