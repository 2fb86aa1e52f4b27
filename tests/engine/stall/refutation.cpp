#include "stall/refutation.hpp"

#include <algorithm>

#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "rules/values.hpp"
#include "stall/position.hpp"
#include "stall/stall.hpp"
#include "state/piles.hpp"

namespace attrition::test {
namespace {

using namespace engine;
using proof::Amount;
using proof::Quantity;

/// What a quantity comes to on the table.
Amount amount_of(const Game& game, const proof::Ledger& ledger, const Quantity& quantity) {
  const proof::Counter counter = quantity.counter;
  const auto is_holder = [&](Slot slot) {
    const proof::RoleName role = ledger.roles[counter.holder];
    return game.actor(slot).kind == role.kind && (role.sides >> game.actor(slot).side & 1) != 0;
  };
  Amount total = 0;
  if (quantity.kind == Quantity::Kind::cards || quantity.kind == Quantity::Kind::charges) {
    each_spot(game, [&](Spot spot) {
      const Pile pile = spot.pile == Pile::committed ? Pile::hand : spot.pile;
      const bool is_there =
          quantity.kind == Quantity::Kind::cards && pile == counter.pile() &&
          (counter.scope == Scope::actor ? is_holder(spot.owner) : spot.owner == counter.holder);
      for (const Card card : cards_at(game, spot)) {
        if (game.kind_of(card) != quantity.number) continue;
        total += quantity.kind == Quantity::Kind::charges ? game.copy_of(card)->charges : is_there;
      }
    });
    return total;
  }
  const auto count = [&](Amount number) {
    const Amount above = number - quantity.number;
    total += quantity.kind == Quantity::Kind::actors
                 ? 1
                 : std::max<Amount>(0, quantity.kind == Quantity::Kind::above ? above : -above);
  };
  if (counter.kind == proof::Counter::Kind::round) {
    count(game.round);
  } else if (counter.kind == proof::Counter::Kind::pile) {
    return 0;
  } else if (counter.scope != Scope::actor) {
    count(track_cell(game, counter.value(), counter.holder));
  } else {
    for (const Slot slot : game.each_of(game.living)) {
      if (is_holder(slot)) count(value_of(game, slot, counter.value()));
    }
  }
  return total;
}

/// The sums of a certificate that can be read off the table between two rounds.
std::vector<Amount> read_sums(const Game& game, const proof::Ledger& ledger,
                              const proof::Certificate& sums) {
  std::vector<Amount> readings;
  for (const proof::Sum& sum : sums) {
    Amount total = 0;
    for (const auto [id, weight] : sum) {
      const Quantity& quantity = ledger.quantities[id];
      if (quantity.kind == Quantity::Kind::allowance) return readings;
      if (quantity.is_on_table()) total += weight * amount_of(game, ledger, quantity);
    }
    readings.push_back(total);
  }
  return readings;
}

/// Plays at random, and stops after each round to read the certificate.
std::string watch_certificate(const Ruleset& written, const EndProof& proof, ClaimCounts& tested) {
  // What is still to come of an expedition or a boost is counted ahead.
  if (written.dungeon || written.plan.capacity.boosts != 0) return "";
  Ruleset rules = compile(written);
  Game game(rules);
  std::vector<Action> legal;
  bool is_watched = false;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Generator generator(seed);
    std::optional<std::vector<Amount>> before;
    rules.end.max_rounds = 1;
    start(game, seed);
    for (int steps = 0; steps < 400 && (!game.over() || game.result.cause == Word::stalled);
         ++steps) {
      if (!game.over()) {
        list_legal(game, legal);
        apply(game, legal[generator.below(legal.size())]);
        continue;
      }
      const std::vector<Amount> now = read_sums(game, proof.summary->game, *proof.game_ends);
      if (before && now > *before)
        return "the certificate rises in round " + std::to_string(game.round);
      if (before == now && now.size() == proof.game_ends->size())
        return "the certificate does not fall in round " + std::to_string(game.round);
      is_watched |= before && !now.empty();
      before = now;
      ++rules.end.max_rounds;
      game.result = {};
      game.push(RoundFrame{RoundFrame::Step::end});
      allow_work(game);
      play_on(game);
    }
  }
  tested["certificate watched"] += is_watched ? 1 : 0;
  return "";
}

/// Counts through the ways in which one step's luck can fall.
class EveryOutcome final : public Oracle {
 public:
  std::uint32_t decide(std::uint32_t outcomes) override {
    if (next_ == decided_.size()) decided_.emplace_back(0, outcomes);
    return decided_[next_++].first;
  }
  bool advance() {
    for (next_ = 0; !decided_.empty(); decided_.pop_back()) {
      if (++decided_.back().first < decided_.back().second) return true;
    }
    return false;
  }

 private:
  std::vector<std::pair<std::uint32_t, std::uint32_t>> decided_;
  std::size_t next_ = 0;
};

/// Goes round many more times, with the luck that each step needs.
std::string repeat_cycle(const Ruleset& rules, const Cycle& cycle, ClaimCounts& tested) {
  const Influence influence = find_influence(rules);
  UncappedPlay play(rules);
  const std::span<const Line::Step> lap = std::span(cycle.line.steps).subspan(cycle.first);
  LinePlayer player(play, cycle.line);
  player.go_to(cycle.line.steps.size());
  Game& game = player.game;
  State before = game;
  std::vector<Action> legal;
  for (std::size_t step = 0; step < std::max<std::size_t>(3 * lap.size(), 200); ++step) {
    const Action action = lap[step % lap.size()].action;
    if (game.over()) return "the cycle's line ends the game";
    play.list(game, legal);
    if (std::count(legal.begin(), legal.end(), action) == 0)
      return "an action of the cycle is not legal";
    before = game;
    EveryOutcome luck;
    game.oracle = &luck;
    for (int tries = 0;; game.restore(before)) {
      play.apply(game, action);
      if (game.overflows > before.overflows && influence.lost_is_gone && step >= lap.size())
        return "";
      if (!game.over() && position_of(game, influence).key() == lap[(step + 1) % lap.size()].key)
        break;
      if (!luck.advance()) return "no luck repeats step " + std::to_string(step) + " of the cycle";
      if (++tries == 2'000) return "";
    }
    game.oracle = nullptr;
  }
  ++tested["cycle repeated"];
  return "";
}

/// Takes everything to matter.
Influence total_influence(const Ruleset& rules) {
  const Precision all{Precision::exact};
  return {.round = all,
          .values = std::vector(value_count + rules.tracks.size(), all),
          .mana_in_turn = true,
          .ordered = std::vector(pile_count + rules.piles.size(), true)};
}

}  // namespace

std::string refute_stall(const Ruleset& rules, std::int64_t nodes, ClaimCounts& tested) {
  proof::Effort effort = usual_effort;
  const EndProof proof = prove_end(rules, effort);
  const Stall found = search_for_stall(rules, nodes, 1);
  tested["undecided"] += !proof.holds() && found.verdict == Stall::Verdict::unknown ? 1 : 0;
  if (proof.rounds_end && found.cycle && found.cycle->rounds == 0)
    return "a round that is proved to end has a cycle";
  if (proof.holds()) {
    ++tested[found.exhaustive ? "proof against every game" : "proof against a search"];
    if (found.cycle) return "a game that is proved to end has a cycle";
    if (found.rounds > proof.last_round.value_or(found.rounds))
      return "a game reaches round " + std::to_string(found.rounds) + ", past its bound";
    if (std::string fault = watch_certificate(rules, proof, tested); !fault.empty()) return fault;
  }
  if (proof.rounds_end && found.ran_away) ++tested["ran away"];
  if (found.cycle) return repeat_cycle(rules, *found.cycle, tested);
  if (!found.exhaustive) return "";

  UncappedPlay play(rules);
  const Exploration plain = explore(play, total_influence(rules), nodes, 10'000);
  tested["search against a plain one"] += plain.complete ? 1 : 0;
  if (plain.cycle) return "a search that leaves nothing out finds a cycle";
  const bool agrees =
      plain.complete ? plain.longest == found.rounds : plain.longest <= found.rounds;
  return agrees ? "" : "a search that leaves nothing out finds another longest game";
}

}  // namespace attrition::test
