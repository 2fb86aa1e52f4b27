#include "rules/mechanics/copies.hpp"

#include "machine/evaluator.hpp"
#include "rules/mechanics/boosts.hpp"
#include "rules/mechanics/charges.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {

namespace {

void note_card_change(const Game& game, Card card, std::uint32_t place, std::int32_t amount) {
  if (!game.logs(Event::Type::change_card) || amount == 0) return;
  const std::optional<CardPlace> at = where_is(game, card);
  if (!at) return;
  game.note({.type = Event::Type::change_card,
             .seen_by = viewers(game, at->spot, at->index),
             .from = at->spot,
             .actor = game.name(owner_of(game, at->spot)),
             .card = game.kind_of(card),
             .id = place,
             .amount = amount});
}

/// Only a copy that has charges can be given more or fewer.
void set_charges(Game& game, Card card, std::int32_t charges) {
  Copy& copy = *game.copy_of(card);
  if (copy.charges == 0 && !is_drained(game, card)) return;
  note_card_change(game, card, no_id, charges - std::exchange(copy.charges, charges));
  if (charges > 0) return;
  const std::optional<CardPlace> at = where_is(game, card);
  if (at && owner_of(game, at->spot) != nobody) lose_drained(game, at->spot.owner, card);
}

}  // namespace

[[gnu::noinline]] void change_card(Game& game, const Statement& statement, std::int32_t amount,
                                   const Evaluator& read) {
  const Term& number = game.rules.code.terms[statement.id];
  const Card card = number.of_this ? read.at.this_copy : read.at.card;
  if (game.copy_of(card) == nullptr) return;
  const std::int64_t before = read(Expr{.term = statement.id});
  const std::int64_t wanted = statement.sign == Verb::set   ? amount
                              : statement.sign == Verb::add ? before + amount
                                                            : before - amount;
  std::int32_t now = saturate(wanted, limits::stored);
  if (number.op == Op::card_charges) return set_charges(game, card, std::max(now, 0));

  const bool is_cost = number.op == Op::card_cost;
  const std::vector<Play>& plays = game.kind(card).plays;
  // Where `card.cost` is not the only price, a discount below it still counts for the others.
  if (is_cost && plays.size() == 1 && plays.front().cost.is_constant()) now = std::max(now, 0);
  const CopyPlan& plan = game.rules.plan.copies;
  const int place = is_cost ? plan.cost : plan.values[number.id];
  const std::int32_t change = saturate(now - before, limits::stored);
  const BoostScope scope(game, statement.until);
  add_to_copy(game, card, place, change);
  keep_boost(game, {change, static_cast<std::uint16_t>(place), card, read.at.self,
                    Boost::Kind::card, statement.until});
}

void add_to_copy(Game& game, Card card, int place, std::int32_t amount) {
  std::int32_t& change = game.copy_numbers(card)[place];
  change = saturate(std::int64_t{change} + amount, limits::stored);
  note_card_change(game, card, place, amount);
}

bool are_alike(const Game& game, Card one, Card other) {
  if (game.kind_of(one) != game.kind_of(other)) return false;
  for (int place = 0; place < game.rules.plan.copies.changes; ++place) {
    if (change_of(game, one, place) != change_of(game, other, place)) return false;
  }
  return true;
}

}  // namespace attrition::engine
