#include "text/card_clauses.hpp"

#include <utility>

#include "document/english.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

std::string some_cards(Wording& say, Expr count, const std::string& adjective = "") {
  if (count.is(1)) return with_article(adjective + "card");
  if (count.is(limits::result)) return fill_in("every {}card", {adjective});
  if (say.is_figure(count)) return fill_in("{} {}cards", {say.number(count), adjective});
  const Term& term = say.rules.code.terms[count.term];
  return fill_in(
      "as many {}cards as {}",
      {adjective, term.op == Op::pile_size ? "there are in " + say.pile_of(term.who, term.pile)
                                           : say.number(count)});
}

bool is_own_count(const Code& code, Expr count, Pile pile) {
  const Term& term = code.terms[count.term];
  return term.op == Op::pile_size && term.pile == pile && term.who.kind == Who::Kind::self;
}

/// A pile as its recipient sees it.
std::string place(Wording& say, const PileRef& pile, Who who) {
  if (pile.owned) return say.pile_of(pile.owner, pile.pile);
  const char* holder = say.one(who) == "you" ? "you" : "it";
  const std::string outer = std::exchange(say.voice.self, holder);
  std::string name = say.pile_of({}, pile.pile);
  say.voice.self = outer;
  return name;
}

std::string destination(Wording& say, const PileRef& pile, Who who) {
  return (pile.top ? "the top of " : "") + place(say, pile, who);
}

/// "up to 2 spell cards whose cost is 1".
std::string moved_cards(Wording& say, const Statement& statement, const Move& move) {
  using Pick = Move::Pick;
  const Expr count = statement.amount;
  Tests tests = say.tests_in(move.where);
  const std::string adjective =
      (move.pick == Pick::random ? "random " : "") + say.card_adjective(tests);
  const bool is_all = count.is(limits::result);
  std::string cards = some_cards(say, count, adjective);
  if (move.pick == Pick::up_to) {
    const bool any = is_all || is_own_count(say.rules.code, count, move.from.pile);
    cards = any           ? fill_in("any {}cards", {adjective})
            : count.is(1) ? fill_in("up to 1 {}card", {adjective})
                          : "up to " + cards;
  } else if (move.pick == Pick::front && !is_all && say.is_figure(count)) {
    cards =
        fill_in("the {} {}", {move.from.pile == Pile::deck && move.where.is(1) ? "top" : "first",
                              count.is(1) ? adjective + "card" : cards});
  }
  if (move.pick == Pick::chosen && !move.is_a_look() && !move.from.owned &&
      say.one(statement.who) != "you") {
    cards += " of its choice";
  }
  return cards + say.card_filter(tests, !count.is(1) && !is_all);
}

std::string top_cards(Wording& say, Expr count, const std::string& pile) {
  if (count.is(1)) return "the top card of " + pile;
  if (say.is_figure(count)) return fill_in("the top {} cards of {}", {say.number(count), pile});
  return fill_in("{} from the top of {}", {some_cards(say, count), pile});
}

/// "look at the top 3 cards of your deck and move one of them to your hand".
std::string look(Wording& say, const Statement& statement, const Move& move,
                 const std::string& to) {
  const Who holder = move.from.owned ? move.from.owner : statement.who;
  const bool is_shared = say.rules.scope(move.from.pile) != Scope::actor;
  const Who looker = move.chooser.value_or(is_shared ? statement.who : holder);
  const std::string name = say.recipient(looker);
  std::string source = move.chooser || is_shared ? say.pile_of(holder, move.from.pile)
                                                 : place(say, {.pile = move.from.pile}, holder);
  if (move.top) source = top_cards(say, *move.top, source);

  const Expr count = statement.amount;
  const bool is_optional = move.pick == Move::Pick::up_to;
  std::string cards;
  if (move.top && move.top->is(1) && move.where.is(1)) {
    cards = "it";
  } else if (move.top && move.where.is(1) && say.is_figure(count) && !count.is(limits::result)) {
    cards = fill_in("{}{} of them",
                    {is_optional ? "up to " : "", count.is(1) ? "one" : say.number(count)});
  } else {
    cards = moved_cards(say, statement, move) + (move.top ? " from among them" : " from it");
  }
  return actor_does(
      name, "look",
      fill_in(
          "at {} and {} {} to {}",
          {source, is_optional && cards == "it" ? "choose whether to move" : verb_for(name, "move"),
           cards, to}));
}

std::string move_words(Wording& say, const Statement& statement) {
  using Pick = Move::Pick;
  const Move& move = say.rules.code.moves[statement.id];
  const Who who = statement.who;
  std::string to = destination(say, move.to, who);
  if (move.of_this) return "move this card to " + to;
  if (move.pick == Pick::that_card) {
    const bool names_holder = !move.to.owned && say.one(who) != "you" && say.one(who) != "it";
    if (names_holder)
      to = destination(say, {.pile = move.to.pile, .top = move.to.top, .owned = true, .owner = who},
                       who);
    return fill_in("move {} to {}", {say.voice.card, to});
  }

  std::string from = place(say, move.from, who);
  if (from == to) to.insert(0, "the bottom of ");
  if (move.is_a_look()) return look(say, statement, move, to);
  const std::string cards = moved_cards(say, statement, move);
  const bool discards = move.from.pile == Pile::hand && move.to.pile == Pile::discard &&
                        !move.from.owned && !move.to.owned && !move.to.top && !move.top;
  const Term& count = say.rules.code.terms[statement.amount.term];
  if (discards && move.pick == Pick::chosen && move.where.is(1) && who.kind == Who::Kind::self &&
      count.op == Op::subtract && is_own_count(say.rules.code, count.left, Pile::hand))
    return actor_does(say.recipient(who), "discard", "down to " + some_cards(say, count.right));
  if (discards) return actor_does(say.recipient(who), "discard", cards);
  if (move.top) from = "among " + top_cards(say, *move.top, from);
  return actor_does(say.recipient(who), "move", fill_in("{} from {} to {}", {cards, from, to}));
}

}  // namespace

std::string draw_clause(Wording& say, const Statement& statement) {
  const Term& count = say.rules.code.terms[statement.amount.term];
  const bool fills_hand = statement.who.kind == Who::Kind::self && count.op == Op::subtract &&
                          is_own_count(say.rules.code, count.right, Pile::hand);
  const std::string cards =
      fills_hand ? "up to a hand of " + say.number(count.left) : some_cards(say, statement.amount);
  return actor_does(say.recipient(statement.who), "draw", cards);
}

std::string move_clause(Wording& say, const Statement& statement) {
  std::string clause = move_words(say, statement);
  const Move& move = say.rules.code.moves[statement.id];
  if (move.of_this) {
    say.voice.card = "this card";
  } else if (move.pick != Move::Pick::that_card) {
    say.voice.card = statement.amount.is(1) ? "that card" : "the last card moved";
  }
  return clause;
}

std::string create_clause(Wording& say, const Statement& statement) {
  const bool is_one = statement.amount.is(1);
  std::string cards;
  if (statement.verb == Verb::create) {
    cards = say.quantity(statement.amount,
                         say.rules.cards[statement.id].name + (is_one ? " card" : " cards"));
  } else {
    const std::string model = statement.id != 0 ? "this card" : say.voice.card;
    cards = is_one ? "a copy of " + model : say.quantity(statement.amount, "copies of " + model);
  }
  const std::string to = destination(say, statement.pile, statement.who);
  return actor_does(say.recipient(statement.who), "add", fill_in("{} to {}", {cards, to}));
}

std::string shuffle_clause(Wording& say, const Statement& statement) {
  const std::string pile = place(say, statement.pile, statement.who);
  return actor_does(say.recipient(statement.who), "shuffle", pile);
}

std::string card_change_clause(Wording& say, const Statement& statement) {
  const Term& changed = say.rules.code.terms[statement.id];
  const std::string card = changed.of_this ? "this card" : say.voice.card;
  const std::string until = until_words(statement.until, say.voice.self);
  const Expr amount = statement.amount;
  const bool sets = statement.sign == Verb::set;
  const bool adds = statement.sign == Verb::add;
  if (changed.op == Op::card_cost && say.is_figure(amount)) {
    return fill_in("{} costs {}{}{}", {card, say.number(amount),
                                       sets   ? ""
                                       : adds ? " more"
                                              : " less",
                                       until});
  }
  if (sets || changed.op == Op::card_cost) {
    const std::string number = say.number({.term = statement.id});
    return fill_in(sets   ? "set {} to {}{}"
                   : adds ? "raise {} by {}{}"
                          : "lower {} by {}{}",
                   {number, say.number(amount), until});
  }
  const std::string noun = changed.op == Op::card_value
                               ? id_as_words(say.rules.card_values[changed.id])
                           : amount.is(1) ? "charge"
                                          : "charges";
  return actor_does(card, adds ? "gain" : "lose", say.quantity(amount, noun) + until);
}

std::string cards_in_loop(Wording& say, const Statement& statement) {
  const PileRef& pile = statement.pile;
  const Who holder = pile.owned ? pile.owner : Who{};
  Tests tests = say.tests_in(statement.amount);
  const std::string adjective = say.card_adjective(tests);
  const std::string owner = say.one(holder);
  const std::string where = pile.is_all_owned ? fill_in("{} {}", {owner, verb_for(owner, "own")})
                                              : "in " + say.pile_of(holder, pile.pile);
  return fill_in("each {}card {}{}", {adjective, where, say.card_filter(tests, false)});
}

}  // namespace attrition::engine
