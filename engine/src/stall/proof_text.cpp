#include "stall/proof_text.hpp"

#include <bit>
#include <map>
#include <span>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "document/strings.hpp"
#include "stall/proof/obstacles.hpp"
#include "text/names.hpp"
#include "text/wording.hpp"

namespace attrition::engine {
namespace {

using proof::Amount;
using proof::Counter;
using proof::Ledger;
using proof::Quantity;
using proof::Sum;

void add_new(std::vector<std::string>& list, std::string item) {
  if (!contains(list, item)) list.push_back(std::move(item));
}

std::string counter_name(const Ruleset& rules, Counter counter) {
  if (counter.kind == Counter::Kind::pile) return pile_name(rules, counter.pile());
  return counter.kind == Counter::Kind::value ? value_name(rules, counter.value()) : "round";
}

/// Names the quantities of one ledger.
class LedgerWords {
 public:
  LedgerWords(const Ruleset& rules, const Ledger& ledger) : rules_(rules), ledger_(ledger) {}

  /// What it is a count of: "Ada's cards", "Ada's hp".
  [[nodiscard]] std::string subject(const Quantity& quantity) const {
    const Counter counter = quantity.counter;
    switch (quantity.kind) {
      case Quantity::Kind::cards:
        return counter.scope == Scope::actor ? possessive(holder(counter)) + " cards"
                                             : "the cards in " + held(counter);
      case Quantity::Kind::actors: return "lives";
      case Quantity::Kind::charges: return "charges";
      default: return counter.kind == Counter::Kind::round ? "the round" : held(counter);
    }
  }

  /// One unit of it: "Strike in Ada's hand", "point of Ada's heat below 9".
  [[nodiscard]] std::string unit(const Quantity& quantity) const {
    const Counter counter = quantity.counter;
    switch (quantity.kind) {
      case Quantity::Kind::cards:
        return rules_.cards[quantity.number].name + " in " + held(counter);
      case Quantity::Kind::actors: return "living " + holder(counter);
      case Quantity::Kind::charges: return "charge on " + rules_.cards[quantity.number].name;
      case Quantity::Kind::above:
        return "point of " + held(counter) +
               (quantity.number != 0 ? fill_in(" above {}", {quantity.number}) : "");
      default:
        if (counter.kind == Counter::Kind::round)
          return fill_in("round still to come up to round {}", {quantity.number});
        return fill_in("point by which {} is below {}", {held(counter), quantity.number});
    }
  }

  /// "3 for each card in Ada's hand (9 for Salvage)", and so on, for what is on the table.
  [[nodiscard]] std::vector<std::string> clauses(const Sum& sum) const {
    std::vector<std::string> all;
    std::map<Counter, std::map<CardId, Amount>> piles;
    for (const auto [id, weight] : sum) {
      const Quantity& quantity = ledger_.quantities[id];
      if (quantity.kind == Quantity::Kind::cards) {
        piles[quantity.counter][quantity.number] = weight;
      } else if (quantity.is_on_table()) {
        all.push_back(with_commas(weight) + " for each " + unit(quantity));
      }
    }
    for (const Quantity& quantity : ledger_.quantities) {
      if (quantity.kind == Quantity::Kind::cards && piles.count(quantity.counter) != 0)
        piles[quantity.counter].try_emplace(quantity.number, 0);
    }
    for (int place = 0; const auto& [pile, weights] : piles)
      all.insert(all.begin() + place++, pile_clause(pile, weights));
    return all;
  }

 private:
  [[nodiscard]] std::string holder(Counter counter) const {
    if (counter.scope == Scope::side) return rules_.sides[counter.holder].name;
    const proof::RoleName role = ledger_.roles[counter.holder];
    const auto is_namesake = [&](proof::RoleName it) { return it.kind == role.kind; };
    const std::string& name = rules_.actors[role.kind].name;
    if (std::count_if(ledger_.roles.begin(), ledger_.roles.end(), is_namesake) == 1) return name;
    return rules_.sides[std::countr_zero(role.sides)].name + ' ' + name;
  }

  [[nodiscard]] std::string held(Counter counter) const {
    const std::string name = counter_name(rules_, counter);
    if (counter.scope != Scope::game) return possessive(holder(counter)) + ' ' + name;
    return counter.kind == Counter::Kind::pile ? "the " + name : name;
  }

  [[nodiscard]] std::string pile_clause(Counter pile,
                                        const std::map<CardId, Amount>& weights) const {
    std::map<Amount, std::vector<std::string>> names;
    for (const auto& [card, weight] : weights) names[weight].push_back(rules_.cards[card].name);
    const auto usual = std::max_element(
        names.begin(), names.end(),
        [](const auto& a, const auto& b) { return a.second.size() < b.second.size(); });
    std::vector<std::string> others;
    for (const auto& [weight, cards] : names) {
      if (weight != usual->first)
        others.push_back(with_commas(weight) + " for " + series(cards, "or"));
    }
    if (usual->first == 0) return run_together(others, ", ") + " in " + held(pile);
    return with_commas(usual->first) + " for each card in " + held(pile) +
           (others.empty() ? "" : " (" + run_together(others, ", ") + ')');
  }

  const Ruleset& rules_;
  const Ledger& ledger_;
};

Node sums_of(const Ruleset& rules, const Ledger& ledger, const proof::Certificate& certificate) {
  Node sums = Node::list();
  for (const Sum& sum : certificate) {
    Node terms = Node::list();
    for (const auto [id, weight] : sum) {
      const Quantity& quantity = ledger.quantities[id];
      if (quantity.is_on_table())
        terms.push(
            Node::table({{"weight", weight}, {"each", LedgerWords(rules, ledger).unit(quantity)}}));
    }
    const std::size_t others = sum.size() - terms.items().size();
    if (!terms.items().empty()) sums.push(Node::table({{"terms", terms}, {"other_terms", others}}));
  }
  return sums;
}

std::string short_series(std::vector<std::string> items) {
  constexpr std::size_t most_named = 5;
  if (items.size() > most_named) {
    items.resize(most_named);
    items.back() = "more";
  }
  return series(items);
}

/// "uses up Ada's cards and drives up Ada's fatigue"; empty if nothing on the table is counted.
std::string wear_of(const Ruleset& rules, const Ledger& ledger, std::span<const Sum> sums) {
  std::vector<std::string> used;
  std::vector<std::string> raised;
  using enum Quantity::Kind;
  for (const Quantity::Kind kind : {cards, above, charges, below, actors}) {
    for (const Sum& sum : sums) {
      for (const auto [id, weight] : sum) {
        const Quantity& quantity = ledger.quantities[id];
        // That lives are finite goes without saying, unless there is nothing else to say.
        if (quantity.kind == kind && (kind != actors || used.size() + raised.size() == 0))
          add_new(kind == below ? raised : used, LedgerWords(rules, ledger).subject(quantity));
      }
    }
  }
  return run_together({used.empty() ? "" : "uses up " + short_series(used),
                       raised.empty() ? "" : "drives up " + short_series(raised)},
                      used.size() > 1 ? ", and " : " and ");
}

std::vector<std::string> sentences_of(const Ruleset& rules, const EndProof& proof) {
  const Ledger& ledger = proof.summary->game;
  const std::span<const Sum> sums = *proof.game_ends;
  std::vector<std::string> text;
  for (auto sum = sums.begin(); sum != sums.end();) {
    // A run of single quantities is told as one.
    const auto next = std::find_if(sum, sums.end(), [](const Sum& it) { return it.size() > 1; });
    const std::string wear = wear_of(rules, ledger, {sum, next});
    if (!wear.empty()) text.push_back("Play " + wear + ", which nothing keeps undoing.");
    if (next == sums.end()) break;
    const std::vector<std::string> clauses = LedgerWords(rules, ledger).clauses(*next);
    if (!clauses.empty()) text.push_back("Count " + run_together(clauses, "; ") + '.');
    sum = next + 1;
    if (clauses.empty()) continue;
    text.emplace_back(
        sum == sums.end()
            ? "In the long run every round lowers that count, and it cannot go below 0."
            : "Nothing keeps raising that count, so what lowers it comes to a stop.");
  }
  if (sums.back().size() == 1) text.emplace_back("Once that has stopped, the game cannot go on.");
  std::vector<std::string> stocks;
  for (const Sum& sum : *proof.rounds_end) {
    for (const auto [id, weight] : sum) {
      const Quantity& quantity = proof.summary->round.quantities[id];
      if (quantity.kind == Quantity::Kind::cards) add_new(stocks, "cards");
      if (quantity.kind == Quantity::Kind::charges) add_new(stocks, "charges");
      if (quantity.kind == Quantity::Kind::above)
        add_new(stocks, counter_name(rules, quantity.counter));
    }
  }
  text.push_back("No round goes on for ever: each action and rule is allowed only so often" +
                 (stocks.empty() ? "." : ", or uses up " + series(stocks, "or") + '.'));
  return text;
}

}  // namespace

std::string why_it_ends(const Ruleset& rules, const EndProof& proof) {
  if (proof.last_round && proof.last_round == proof.summary->last_round) {
    return fill_in("No round can go on for ever, and nothing can put off the ending past round {}.",
                   {with_commas(*proof.last_round)});
  }
  const std::string wear = wear_of(rules, proof.summary->game, *proof.game_ends);
  const std::string bound =
      proof.last_round ? ", so no game gets past round " + with_commas(*proof.last_round) : "";
  if (wear.empty()) return "The rules allow only so many rounds" + bound + '.';
  return "Play " + wear + " faster than anything makes up for it" + bound + '.';
}

Node certificate_of(const Ruleset& rules, const EndProof& proof) {
  return Node::table({
      {"last_round", proof.last_round ? Node(*proof.last_round) : Node()},
      {"text", string_list(sentences_of(rules, proof))},
      {"game", sums_of(rules, proof.summary->game, *proof.game_ends)},
      {"round", sums_of(rules, proof.summary->round, *proof.rounds_end)},
  });
}

std::vector<std::string> obstacles_to(const Ruleset& rules, const EndProof& proof,
                                      proof::Effort effort) {
  constexpr std::size_t most_named = 6;
  if (proof.is_too_large || !proof.summary)
    return {"The ruleset is too large for a proof from its rules."};
  const Ledger& ledger = proof.rounds_end ? proof.summary->game : proof.summary->round;
  std::vector<std::string> obstacles;
  for (const auto [origin, id] : find_obstacles(ledger, effort)) {
    const Quantity& quantity = ledger.quantities[id];
    const std::string name = origin_name(rules, origin);
    const std::string gain =
        replace_all(std::string(quantity.gain), "{}", counter_name(rules, quantity.counter));
    if (obstacles.size() < most_named)
      add_new(obstacles, as_sentence((name.empty() ? "the dungeon" : name) + ' ' + gain));
  }
  if (!proof.rounds_end) {
    obstacles.insert(obstacles.begin(), "A single round may be able to go on for ever.");
  } else if (obstacles.empty()) {
    obstacles.emplace_back(effort.left > 0 ? "Nothing was found that every round has to use up."
                                           : "What rounds use up may be restored as fast.");
  }
  return obstacles;
}

}  // namespace attrition::engine
