#include "lab/review/card_findings.hpp"

#include <algorithm>
#include <set>

#include "document/english.hpp"
#include "document/strings.hpp"

namespace attrition::engine {

namespace {

using Verdict = RankedCard::Verdict;

bool is_banned(const RankedCard& card) { return card.handicap.kind == Handicap::Kind::ban; }

Node fair_price_of(const RankedCard& card, const FairPrices& prices) {
  const auto found = prices.find(card.index);
  return found != prices.end() ? Node(found->second) : Node();
}

/// "one copy adds 3.5 points (2.1 to 4.9) to the wins of Red".
std::string what_it_does(const Ruleset& rules, const RankedCard& card) {
  const std::string& side = rules.sides[card.handicap.side].name;
  const char* const subject = is_banned(card) ? "being allowed to take it" : "one copy";
  if (!card.is_one_sided)
    return fill_in("{} adds {} to the wins of {}", {subject, points_text(card.wins), side});
  return fill_in(card.side_wins > 0.5 ? "{} brings the win of {} {} rounds sooner"
                                      : "{} puts off the loss of {} by {} rounds",
                 {subject, side, card.rounds.text()});
}

std::string what_is_typical(const RankedCard& card) {
  return fill_in("where a middling card is worth {}",
                 {decimal(card.typical * (card.is_one_sided ? 1 : 100), 1)});
}

/// One copy fewer, in the first list of the side's that has any; null if there is none.
Node with_a_copy_fewer(const LoadedRuleset& ruleset, const Handicap& handicap) {
  const Ruleset& rules = ruleset.rules;
  const std::string& card = rules.cards[handicap.card].id;
  for (const ActorId id : rules.sides[handicap.side].actors) {
    const std::string& actor = rules.actors[id].id;
    const Node& keys = ruleset.resolved["actors"][actor];
    const std::string& deck = keys["deck"].string();
    const Node& copies = (deck.empty() ? keys["cards"] : ruleset.resolved["decks"][deck])[card];
    if (copies.integer() == 0) continue;
    const std::string list = deck.empty() ? fill_in("actors.{}.cards", {actor}) : "decks." + deck;
    return Node::table({{fill_in("{}.{}", {list, card}), copies.integer() - 1}});
  }
  return {};
}

Finding about(const LoadedRuleset& ruleset, const RankedCard& card, const FairPrices& prices) {
  const Ruleset& rules = ruleset.rules;
  const CardKind& kind = rules.cards[card.handicap.card];
  const bool is_strong = card.verdict == Verdict::strong;
  Finding finding{is_strong ? "strong_card" : "useless_card", is_strong ? 85 : Finding::fault, "",
                  "worths"};
  finding.text =
      is_strong ? fill_in("{} is too strong: {}, {}.",
                          {kind.name, what_it_does(rules, card), what_is_typical(card)})
      : card.is_unused
          ? fill_in("Good play by {} has no use for {}: it is played in {} of games.",
                    {rules.sides[card.handicap.side].name, kind.name, percent(card.used.value)})
          : fill_in("{} has a price, and does nothing.", {kind.name});
  finding.subject = Node::table({{"side", rules.sides[card.handicap.side].id}, {"card", kind.id}});
  const std::optional<Price> price = price_of(rules, card.handicap);
  if (const Node fair = fair_price_of(card, prices);
      price && fair.is(Node::Type::integer) && fair.integer() != price->amount) {
    finding.text += fill_in(" It would be about average at a price of {}, not {}.",
                            {fair.integer(), price->amount});
    finding.change = Node::table({{price->path, fair}});
  } else {
    if (price) finding.text += " No other price would make it an average card.";
    finding.change = with_a_copy_fewer(ruleset, card.handicap);
  }
  return finding;
}

Finding about_weak(const Ruleset& rules, const std::vector<const RankedCard*>& cards) {
  std::vector<std::string> ids;
  std::vector<std::string> held;
  std::vector<std::string> offered;
  for (const RankedCard* card : cards) {
    const CardKind& kind = rules.cards[card->handicap.card];
    ids.push_back(kind.id);
    (is_banned(*card) ? offered : held).push_back(kind.name);
  }
  const std::string text = run_together(
      {held.empty() ? ""
                    : fill_in("{} {} no better than a blank that costs nothing.",
                              {series(held), held.size() == 1 ? "is" : "are"}),
       offered.empty() ? "" : fill_in("Good play hardly ever takes {}.", {series(offered, "or")})},
      " ");
  return {"weak_cards", 40, text, "worths", {}, Node::table({{"cards", string_list(ids)}})};
}

}  // namespace

void write_card_worths(const Ruleset& rules, const std::vector<RankedCard>& cards,
                       const FairPrices& prices, Answer& answer) {
  constexpr std::array<std::string_view, 4> verdicts{"", "strong", "weak", "useless"};
  Node sides = Node::table();
  for (const SideKind& side : rules.sides)
    sides.add(side.id, Node::table({{"cards", Node::list()}, {"unused", Node::list()}}));
  answer.table("worths",
               "What each card adds to its side's wins: one copy against a blank, or in a market "
               "against a ban");
  std::set<SideId> one_sided;
  for (const RankedCard& card : cards) {
    if (!card.wins.is_known()) continue;
    const CardKind& kind = rules.cards[card.handicap.card];
    const std::optional<Price> price = price_of(rules, card.handicap);
    const Node& row = answer.row({{"side", rules.sides[card.handicap.side].id},
                                  {"id", kind.id},
                                  {"name", kind.name},
                                  {"worth", card.wins.to_node()},
                                  {"rounds_gained", card.rounds.to_node()},
                                  {"ranked_by", card.is_one_sided ? "rounds" : "wins"},
                                  {"used", card.used.to_node()},
                                  {"price", price ? Node(price->amount) : Node()},
                                  {"fair_price", fair_price_of(card, prices)},
                                  {"verdict", verdicts[static_cast<int>(card.verdict)]},
                                  {"games", card.games}});
    Node& side = sides.members()[card.handicap.side].value;
    const Estimate mean{Estimate::Kind::mean, card.wins.value, card.wins.low, card.wins.high};
    side.find("cards")->push(Node::table({{"card", kind.id},
                                          {"worth", mean.to_node()},
                                          {"price", row["price"]},
                                          {"fair_price", row["fair_price"]}}));
    if (card.is_unused) side.find("unused")->push(kind.id);
    if (card.is_one_sided && one_sided.insert(card.handicap.side).second &&
        rules.sides[card.handicap.side].player) {
      answer.caveat(
          fill_in("The game is so one-sided for {} that single cards hardly change who wins, so "
                  "they are ranked by rounds gained.",
                  {rules.sides[card.handicap.side].name}));
    }
  }
  answer.field("sides", std::move(sides));
}

std::vector<Finding> card_findings(
    const LoadedRuleset& ruleset, const std::vector<RankedCard>& cards, const FairPrices& prices,
    const std::function<std::function<Node()>(const RankedCard&)>& replay_for) {
  const Ruleset& rules = ruleset.rules;
  std::vector<Finding> found;
  std::set<CardId> told;
  const auto is_useful_to_someone = [&](CardId id) {
    return std::any_of(cards.begin(), cards.end(), [&](const RankedCard& card) {
      return card.handicap.card == id && !card.is_poor() && !card.is_unused && card.worth().low > 0;
    });
  };
  std::vector<const RankedCard*> weak;
  for (const Verdict verdict : {Verdict::strong, Verdict::useless, Verdict::weak}) {
    for (const RankedCard& card : cards) {
      // The rules' own cards are as uneven as their designer likes.
      if (card.verdict != verdict || !rules.sides[card.handicap.side].player) continue;
      if ((card.is_poor() && is_useful_to_someone(card.handicap.card)) ||
          !told.insert(card.handicap.card).second)
        continue;
      if (verdict == Verdict::weak) {
        weak.push_back(&card);
        continue;
      }
      found.push_back(about(ruleset, card, prices));
      found.back().replay = replay_for(card);
    }
  }
  if (!weak.empty()) {
    found.push_back(about_weak(rules, weak));
    found.back().replay = replay_for(*weak.front());
  }

  for (auto best = cards.begin(); best != cards.end();) {
    const SideId side = best->handicap.side;
    const auto end = std::find_if(
        best, cards.end(), [&](const RankedCard& card) { return card.handicap.side != side; });
    const RankedCard& worst = end[-1];
    const auto name = [&](const RankedCard& card) { return rules.cards[card.handicap.card].name; };
    // One that is too strong has had a finding of its own.
    const std::string text =
        best->verdict == Verdict::strong && rules.sides[side].player
            ? fill_in("The weakest card of {} is {}.", {rules.sides[side].name, name(worst)})
        : best->worth().low > worst.worth().high
            ? fill_in("The best card is {}: {}. The weakest is {}.",
                      {name(*best), what_it_does(rules, *best), name(worst)})
            : fill_in("No card of {} is clearly better than another.", {rules.sides[side].name});
    found.push_back({"cards", rules.sides[side].player ? 15 : 4, text, "worths", replay_for(*best),
                     Node::table({{"side", rules.sides[side].id}})});
    best = end;
  }
  return found;
}

}  // namespace attrition::engine
