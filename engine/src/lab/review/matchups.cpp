#include <algorithm>
#include <optional>

#include "document/english.hpp"
#include "lab/review/inspections.hpp"
#include "lab/review/nash.hpp"

namespace attrition::engine {
namespace {

constexpr std::size_t most_entrants = 16;
/// How often an entrant must surely beat every other, to be said to dominate.
constexpr double dominance = 0.6;
/// So many pairings share the effort of six whole trainings.
constexpr std::size_t whole_trainings = 6;
constexpr std::uint32_t most_haste = 6;

struct Entrant {
  std::string id;
  std::string name;
};

std::vector<Entrant> entrants_in(const Ruleset& rules, Entrants which) {
  std::vector<Entrant> entrants;
  if (which == Entrants::decks) {
    for (const NamedDeck& deck : rules.decks) entrants.push_back({deck.id, deck.name});
  } else {
    for (const Strategy& strategy : rules.strategies)
      entrants.push_back({strategy.id, strategy.name});
  }
  return entrants;
}

/// The actor that takes a side's deck: the first that has cards.
ActorId deck_holder(const Ruleset& rules, SideId side) {
  const std::vector<ActorId>& actors = rules.sides[side].actors;
  const auto found = std::find_if(actors.begin(), actors.end(),
                                  [&](ActorId id) { return !rules.actors[id].tiers.empty(); });
  return found != actors.end() ? *found : actors.empty() ? no_id : actors.front();
}

/// A trial is an entrant in the first player's seat, and another in all the rest.
class Matchups final : public Inspection {
 public:
  Matchups(Setup given, Entrants which)
      : Inspection(std::move(given)),
        which_(which),
        entrants_(entrants_in(base_rules(), which)),
        seats_(players_of(base_rules())) {
    for (std::size_t one = 0; one < entrants_.size(); ++one) {
      for (std::size_t other = 0; other < entrants_.size(); ++other) {
        if (one != other)
          schedule_within(trial_for(one, other), (setup().games + 1) / 2, setup().effort);
      }
    }
  }

  void set_up(std::uint64_t trial, Simulators& simulators) const override {
    if (which_ == Entrants::decks) {
      Setup hasty = setup();
      const auto pairings = static_cast<std::uint32_t>(entrants_.size() * (entrants_.size() - 1));
      hasty.course.haste = std::clamp<std::uint32_t>(pairings / whole_trainings, 1, most_haste) *
                           setup().course.haste;
      simulators.emplace_back(ruleset_of(trial), hasty);
      return;
    }
    Setup seated = setup();
    for (const SideId seat : seats_) {
      seated.bots[seat] = entrant_in(trial, seat).id;
      seated.own_bots &= ~only_side(seat);
    }
    simulators.emplace_back(setup().ruleset, seated);
  }

  [[nodiscard]] Tallies play(const Batch& batch, Simulators& simulators) const override {
    Tallies tallies(1);
    std::vector<Action> actions;
    for (std::uint64_t number = batch.first; number < batch.last; ++number) {
      actions.clear();
      const Game& game = simulators[0].simulation.play(number, nullptr, &actions);
      count_effort(simulators[0].simulation, tallies[0]);
      tallies[0].summary.add(game, number);
      if (outcome_of(game) == seats_[0])
        keep_game(tallies[0], "won", number, game.rules, {game.seed, actions});
    }
    return tallies;
  }

  void write(Answer& answer) const override {
    const WinGrid wins = grid();
    const NashRanking ranking(wins);
    Node ids = Node::list();
    Node rows = Node::list();
    answer.table("ranking",
                 "Best first: each one's share of the mix that nothing beats, and its wins against "
                 "that mix");
    for (const std::size_t one : ranking.order) {
      ids.push(entrants_[one].id);
      Node& row = rows.push(Node::list());
      for (const std::size_t other : ranking.order) row.push(to_six_places(wins[one][other]));
      answer.row({{"id", entrants_[one].id},
                  {"name", entrants_[one].name},
                  {"mix", to_six_places(ranking.mix[one])},
                  {"against_mix", to_six_places(ranking.against_mix[one])}});
    }
    answer.field("entrants", std::move(ids));
    answer.field("wins", std::move(rows));
    answer.table("matchups", "Each against each, with seats swapped; a tie counts half");
    for (const std::size_t one : ranking.order) {
      for (const std::size_t other : ranking.order) {
        if (const Estimate share = wins_of(one, other); share.is_known())
          answer.row({{"entrant", entrants_[one].name},
                      {"against", entrants_[other].name},
                      {"wins", share.to_node()}});
      }
    }
  }

  [[nodiscard]] Node answer() const override {
    Node answer = Inspection::answer();
    if (which_ == Entrants::decks) return answer;
    // The strategies take the players' seats in turn.
    for (const SideId seat : seats_) answer.find("bots")->erase(base_rules().sides[seat].id);
    return answer;
  }

  [[nodiscard]] std::vector<Finding> findings() const override {
    if (!done()) return {};
    const NashRanking ranking(grid());
    const std::vector<std::size_t>& order = ranking.order;
    const std::size_t best = order.front();
    const std::size_t rival =
        *std::min_element(order.begin() + 1, order.end(), [&](std::size_t one, std::size_t other) {
          return wins_of(best, one).value < wins_of(best, other).value;
        });
    const char* const noun = which_ == Entrants::decks ? "deck" : "strategy";
    const Estimate narrowest = wins_of(best, rival);
    const bool dominates = narrowest.low > dominance;
    Finding finding{dominates ? fill_in("dominant_{}", {noun}) : "matchups", dominates ? 80 : 22,
                    "", "matchups"};
    finding.text = fill_in(dominates ? "{} is the one best {}. Even against {}, its hardest "
                                       "opponent, it wins {}, taking each seat in turn."
                                     : "{} ranks first, but no {} dominates: against {} it wins "
                                       "{}, taking each seat in turn.",
                           {entrants_[best].name, noun, entrants_[rival].name, narrowest.text()});
    if (const auto ring = find_ring(order)) finding.text += ' ' + *ring;
    finding.subject.add("entrant", entrants_[best].id);
    const std::uint64_t trial = trial_for(best, rival);
    finding.replay = [this, trial] {
      return replay_of(trial, "won", which_ == Entrants::decks ? ruleset_of(trial) : nullptr)();
    };
    return {finding};
  }

 private:
  static std::uint64_t trial_for(std::size_t first, std::size_t rest) {
    return first * most_entrants + rest;
  }

  [[nodiscard]] const Entrant& entrant_in(std::uint64_t trial, SideId seat) const {
    return entrants_[seat == seats_[0] ? trial / most_entrants : trial % most_entrants];
  }

  [[nodiscard]] std::shared_ptr<const LoadedRuleset> ruleset_of(std::uint64_t trial) const {
    Node tree = setup().ruleset->resolved;
    for (const SideId seat : seats_) {
      Node& actor =
          *tree.find("actors")->find(base_rules().actors[deck_holder(base_rules(), seat)].id);
      actor.erase("cards");
      actor.erase("tiers");
      actor.set("deck", entrant_in(trial, seat).id);
    }
    tree.erase("controls");  // One may be for a key that is gone.
    return ruleset_from(tree, {setup().ruleset->options.file}, "a deck");
  }

  [[nodiscard]] Estimate wins_of(std::size_t one, std::size_t other) const {
    std::uint64_t games = 0;
    std::uint64_t won = 0;
    std::uint64_t lost = 0;
    for (const bool is_first : {true, false}) {
      const Summary& summary =
          tally(is_first ? trial_for(one, other) : trial_for(other, one)).summary;
      games += summary.games;
      for (const SideId seat : seats_)
        ((seat == seats_[0]) == is_first ? won : lost) += summary.wins[seat];
    }
    Estimate share = rate_of((games + won - lost) / 2, games);
    if (games > 0)
      share.value = static_cast<double>(games + won - lost) / static_cast<double>(2 * games);
    return share;
  }

  [[nodiscard]] WinGrid grid() const {
    WinGrid wins(entrants_.size());
    for (std::size_t one = 0; one < wins.size(); ++one) {
      for (std::size_t other = 0; other < wins.size(); ++other) {
        const Estimate share = wins_of(one, other);
        wins[one].push_back(share.is_known() ? share.value : 0.5);
      }
    }
    return wins;
  }

  /// Three entrants that each surely beat the next, taking the best-ranked first.
  [[nodiscard]] std::optional<std::string> find_ring(const std::vector<std::size_t>& order) const {
    const auto beats = [&](std::size_t one, std::size_t other) {
      return wins_of(one, other).low > 0.5;
    };
    for (const std::size_t first : order) {
      for (const std::size_t second : order) {
        for (const std::size_t third : order) {
          if (!beats(first, second) || !beats(second, third) || !beats(third, first)) continue;
          return fill_in("Three go round in a ring: {} beats {}, which beats {}, which beats {}.",
                         {entrants_[first].name, entrants_[second].name, entrants_[third].name,
                          entrants_[first].name});
        }
      }
    }
    return {};
  }

  Entrants which_;
  std::vector<Entrant> entrants_;
  std::vector<SideId> seats_;
};

}  // namespace

std::string obstacle_to_matchups(const Ruleset& rules, Entrants entrants) {
  const std::size_t count = entrants_in(rules, entrants).size();
  if (count < 2 || count > most_entrants) {
    return fill_in("matchups take from 2 to {} of [{}], and this ruleset has {}",
                   {most_entrants, entrants == Entrants::decks ? "decks" : "bots", count});
  }
  const std::vector<SideId> seats = players_of(rules);
  if (seats.size() < 2)
    return "matchups need two sides that people play; if a bot only stands in for one, give that "
           "side player = true";
  for (const SideId seat :
       std::span(seats).subspan(entrants == Entrants::decks ? 0 : seats.size())) {
    const ActorId holder = deck_holder(rules, seat);
    if (holder == no_id) return fill_in("{} has no actor to hold a deck", {rules.sides[seat].name});
    if (seat != seats[0] && holder == deck_holder(rules, seats[0]))
      return fill_in(
          "{} sits on two sides, and cannot hold two decks; give each side an actor of its own",
          {rules.actors[holder].name});
  }
  return "";
}

std::unique_ptr<Inspection> make_matchups(Setup setup, Entrants entrants) {
  if (const std::string obstacle = obstacle_to_matchups(setup.ruleset->rules, entrants);
      !obstacle.empty())
    throw Error("option", obstacle);
  return std::make_unique<Matchups>(std::move(setup), entrants);
}

}  // namespace attrition::engine
