#include <algorithm>
#include <optional>

#include "document/english.hpp"
#include "lab/questions/questions.hpp"
#include "lab/statistics.hpp"
#include "machine/evaluator.hpp"
#include "observe/forecasts.hpp"
#include "rules/driver.hpp"
#include "rules/mechanics/fatigue.hpp"
#include "rules/mechanics/speed.hpp"
#include "rules/values.hpp"

// Each table puts an actor, as it stands at the start, through the game's own arithmetic.

namespace attrition::engine {
namespace {

constexpr int strip_turns = 20;
constexpr int most_rows = 40;

/// Of the living actors that pass the test.
template <class Test>
std::vector<Slot> one_of_each_kind(const Game& game, Test test) {
  std::vector<Slot> slots;
  for (const Slot slot : game.each_of(game.living)) {
    const auto is_alike = [&](Slot other) { return &game.kind(other) == &game.kind(slot); };
    if (test(slot) && std::none_of(slots.begin(), slots.end(), is_alike)) slots.push_back(slot);
  }
  return slots;
}

void write_stamina(const Game& game, Answer& answer) {
  answer.table("stamina", "Turns of stamina by hand size");
  const auto tires = [&](Slot slot) { return turns_of_stamina(game, slot).has_value(); };
  for (const Slot slot : one_of_each_kind(game, tires)) {
    const int own = game.count(slot, Pile::hand) + game.count(slot, Pile::deck);
    const auto turns = [&](int hand) { return turns_from_hand(game, slot, hand, 0); };
    const int last = std::max(own + 4, 12);
    for (int hand = std::max(last - most_rows, 1); hand <= last; ++hand) {
      answer.row({{"actor", game.kind(slot).id},
                  {"hand", hand},
                  {"turns", turns(hand)},
                  {"last_card_adds", turns(hand) - turns(hand - 1)},
                  {"current", hand == own}});
    }
    answer.finding(fill_in("With {}, {} lasts {}; the last of those cards is worth {}.",
                           {count_of(own, "card"), game.kind(slot).name,
                            count_of(turns(own), "turn"), turns(own) - turns(own - 1)}));
  }
}

/// Turns gained in a number of rounds, in the long run, and those taken in each of the first few.
struct Tempo {
  std::int64_t turns = 1;
  std::int64_t rounds = 1;
  Node strip = Node::list();

  [[nodiscard]] double ratio() const {
    return static_cast<double>(turns) / static_cast<double>(rounds);
  }
};

Tempo marker_tempo(Game& game, Slot slot) {
  Actor& actor = game.actor(slot);
  actor[Value::act] = 0;
  place_marker(game, slot);
  const std::int64_t lap = turns_to_bonus(game, slot).value_or(1);
  Tempo tempo{lap + 1, lap};
  for (int turn = 0; turn < strip_turns; ++turn) {
    actor[Value::extra_turns] = 0;
    move_marker(game, slot);
    tempo.strip.push(1 + actor[Value::extra_turns]);
  }
  return tempo;
}

/// Here a round is the time in which speed 1 gets one turn.
Tempo tick_tempo(const Game& game, Slot slot) {
  Tempo tempo{std::min(tick_speed(game, slot), game.rules.speed.threshold), 1};
  for (int turn = 0; turn < strip_turns; ++turn) tempo.strip.push(tempo.turns);
  return tempo;
}

int top_speed(const Game& game, Slot slot) {
  const SpeedSettings& speed = game.rules.speed;
  const int top = speed.system == SpeedSettings::System::marker ? speed.track - 1
                  : speed.system == SpeedSettings::System::lanes
                      ? static_cast<int>(speed.lanes.size())
                      : std::max(stat_of(game, slot, Value::speed) + 4, 8);
  return std::min(top, game.rules.stat_max);
}

void write_speed(const Game& start, Answer& answer) {
  const bool ticks = start.rules.speed.system == SpeedSettings::System::ticks;
  const std::vector<Slot> runners =
      one_of_each_kind(start, [&](Slot slot) { return ticks || start.actor(slot).has_speed; });
  if (runners.empty()) return;
  const auto tempo_at = [&](int speed) {
    Game game(start);
    const Slot slot = runners.front();
    // Its Karta count towards the speed that is asked for.
    game.actor(slot)[Value::speed] += speed - stat_of(game, slot, Value::speed);
    return ticks ? tick_tempo(game, slot) : marker_tempo(game, slot);
  };

  answer.table("speed",
               ticks ? "Turns by speed, for each turn at speed 1" : "Turns a round by speed");
  const int top = top_speed(start, runners.front());
  for (int speed = std::max(top - most_rows, 1); speed <= top; ++speed) {
    const Tempo tempo = tempo_at(speed);
    const double gain = speed == 1 ? 0 : tempo.ratio() / tempo_at(speed - 1).ratio() - 1;
    answer.row({{"speed", speed},
                {"turns", to_six_places(tempo.ratio())},
                {"exactly", fill_in("{} in {}", {tempo.turns, tempo.rounds})},
                {"percent_gained", to_six_places(100 * gain)},
                {"strip", tempo.strip}});
  }
  for (const Slot slot : runners) {
    const int speed = std::max(stat_of(start, slot, Value::speed), 1);
    const double now = tempo_at(speed).ratio();
    answer.finding(
        fill_in("At speed {}, one more point buys {} {} more turns.",
                {speed, start.kind(slot).name, percent(tempo_at(speed + 1).ratio() / now - 1)}));
  }
}

void write_fatigue(const Game& start, Answer& answer) {
  answer.table("fatigue", "The fatigue clock, if nothing else hurts, heals or draws");
  const auto can_run_out = [&](Slot slot) {
    return start.kind(slot).draw.when_empty == WhenEmpty::fatigue;
  };
  for (const Slot slot : one_of_each_kind(start, can_run_out)) {
    Game game(start);
    Actor& actor = game.actor(slot);
    const ActorKind& kind = game.kind(slot);
    const std::int64_t per_turn = read(game, kind.draw.per_turn, slot);
    if (per_turn <= 0) continue;
    std::int64_t cards = 0;
    for (const std::vector<CardId>& tier : kind.tiers) cards += std::ssize(tier);
    const std::int64_t deck = cards - std::min<std::int64_t>(cards, kind.draw.opening);
    const auto turn_of = [&](std::int64_t draw) {
      return (deck + draw + per_turn - 1) / per_turn + (kind.draw.skip_first ? 1 : 0);
    };

    const std::int64_t life = std::int64_t{kind.hp} + (kind.fatigue.pierce ? 0 : kind.armor);
    std::int64_t total = 0;
    std::int32_t draws = 0;
    while (total < life && draws < limits::stored) {
      actor[Value::fatigue] = draws++;
      const std::int32_t hit = next_fatigue(game, slot);
      total += hit;
      if (draws > most_rows) continue;
      answer.row({{"actor", kind.id},
                  {"turn", turn_of(draws)},
                  {"hit", hit},
                  {"total", total},
                  {"hp_left", std::clamp<std::int64_t>(life - total, 0, kind.hp)}});
    }
    answer.finding(
        fill_in("{} first finds no card in turn {}; fatigue alone {}.",
                {kind.name, turn_of(1),
                 total < life ? "never kills" : fill_in("kills in turn {}", {turn_of(draws)})}));
  }
}

}  // namespace

Node exact_tables(const Ruleset& rules) {
  Game game(rules);
  start(game, 1);
  Answer answer;
  write_stamina(game, answer);
  write_speed(game, answer);
  write_fatigue(game, answer);
  Node node = answer.take();
  if (node["findings"].items().empty()) {
    node.find("findings")
        ->push("These rules have no speed, no fatigue, and no rests that must wear a hand out.");
  }
  return node;
}

}  // namespace attrition::engine
