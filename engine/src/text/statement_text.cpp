#include "text/statement_text.hpp"

#include "document/english.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

/// "draws" for "draw".
std::string third_person(std::string_view verb) {
  return fill_in(verb.ends_with('s') || verb == "go" ? "{}es" : "{}s", {verb});
}

class StatementWriter {
 public:
  explicit StatementWriter(Wording& wording)
      : say_(wording), rules_(wording.rules), code_(wording.rules.code) {}

  std::string clause(const Statement& statement) {
    switch (statement.verb) {
      case Verb::damage:
      case Verb::pierce: return hit(statement);
      case Verb::heal: return heal(statement);
      case Verb::draw: return draw(statement);
      case Verb::set:
      case Verb::add:
      case Verb::subtract: return change(statement);
      case Verb::move: return move(statement);
      case Verb::create: return create(statement);
      case Verb::shuffle:
        return does(statement.who, "shuffle", place(statement.pile, statement.who));
      case Verb::kill: return does(statement.who, "go", "out" + cause(statement));
      case Verb::lose: return decide(statement, "lose");
      case Verb::win: return decide(statement, "win");
      case Verb::tie: return "the game ends in a tie" + cause(statement);
      case Verb::summon: return summon(statement);
      case Verb::end_turn: return "end the turn";
      case Verb::let:
        return fill_in("let {} be {}", {say_.local(statement.id), say_.number(statement.amount)});
      case Verb::set_amount:
        return set_amount(statement.amount);
        // A `say` changes nothing in the game, and blocks are worded in effect_text.cpp.
      case Verb::say:
      case Verb::call:
      case Verb::branch:
      case Verb::jump:
      case Verb::repeat:
      case Verb::again:
      case Verb::each:
      case Verb::next:
      case Verb::pick:
      case Verb::option: break;
    }
    return "";
  }

 private:
  // Parts of statements.

  /// "draw 2 cards" for you, "each enemy draws 2 cards" for anyone else.
  std::string does(Who who, std::string_view verb, std::string_view rest) {
    const std::string actor = say_.recipient(who);
    if (actor == "you") return fill_in("{} {}", {verb, rest});
    return fill_in("{} {} {}", {actor, third_person(verb), rest});
  }

  /// "2 armor", or "armor equal to your strength".
  std::string quantity(Expr amount, std::string_view noun, std::string_view where = "") {
    if (say_.is_figure(amount)) return fill_in("{} {}{}", {say_.number(amount), noun, where});
    return fill_in("{} equal to {}{}", {noun, say_.number(amount), where});
  }

  std::string some_cards(Expr count, std::string_view adjective = "") {
    if (count.is(1)) return fill_in("a {}card", {adjective});
    if (count.is(limits::result)) return "every card";
    if (say_.is_figure(count)) return fill_in("{} {}cards", {say_.number(count), adjective});
    const Term& term = code_.terms[count.term];
    return fill_in(
        "as many {}cards as {}",
        {adjective, term.op == Op::pile_size ? "there are in " + say_.pile_of(term.who, term.pile)
                                             : say_.number(count)});
  }

  [[nodiscard]] bool is_own_count(Expr count, Pile pile) const {
    const Term& term = code_.terms[count.term];
    return term.op == Op::pile_size && term.pile == pile && term.who.kind == Who::Kind::self;
  }

  [[nodiscard]] std::string own_kind(const Statement& statement) const {
    return statement.word == Word::none ? "" : id_as_words(rules_.word(statement.word)) + ' ';
  }

  [[nodiscard]] std::string cause(const Statement& statement) const {
    if (statement.word == Word::effect || statement.word == Word::none) return "";
    return fill_in(" ({})", {rules_.word(statement.word)});
  }

  /// A pile as its recipient sees it.
  std::string place(const PileRef& pile, Who who) {
    if (pile.owned) return say_.pile_of(pile.owner, pile.pile);
    const std::string outer = say_.voice.self;
    if (say_.one(who) != "you") say_.voice.self = "it";
    std::string name = say_.pile_of({}, pile.pile);
    say_.voice.self = outer;
    return name;
  }

  std::string destination(const PileRef& pile, Who who) {
    return (pile.top ? "the top of " : "") + place(pile, who);
  }

  // Statements.

  std::string hit(const Statement& statement) {
    const std::string victim = say_.recipient(statement.who);
    const std::string noun = fill_in(
        "{}{}damage", {statement.verb == Verb::pierce ? "piercing " : "", own_kind(statement)});
    if (victim == "you") return "take " + quantity(statement.amount, noun);
    return "deal " + quantity(statement.amount, noun, " to " + victim);
  }

  std::string heal(const Statement& statement) {
    const std::string patient = say_.recipient(statement.who);
    if (patient == "you") return "heal " + quantity(statement.amount, "hp");
    return "restore " + quantity(statement.amount, "hp", " to " + patient);
  }

  std::string draw(const Statement& statement) {
    const Term& count = code_.terms[statement.amount.term];
    const bool fills_hand = statement.who.kind == Who::Kind::self && count.op == Op::subtract &&
                            is_own_count(count.right, Pile::hand);
    if (!fills_hand) return does(statement.who, "draw", some_cards(statement.amount));
    return does(statement.who, "draw", "up to a hand of " + say_.number(count.left));
  }

  std::string change(const Statement& statement) {
    const Verb verb = statement.verb == Verb::boost ? statement.sign : statement.verb;
    const Value value = statement.value;
    const Who who = statement.who;
    const Expr amount = statement.amount;
    if (value == Value::bleeding && verb == Verb::set && amount.is_constant()) {
      return does(who, amount.is(0) ? "stop" : "start", "bleeding");
    }
    if (verb == Verb::add && value == Value::extra_turns && amount.is_constant()) {
      return does(who, "take", count_of(amount.constant, "bonus turn"));
    }
    if (verb == Verb::add && value == Value::skips && amount.is_constant()) {
      return does(who, "miss", count_of(amount.constant, "turn"));
    }
    const Scope scope = rules_.scope(value);
    const std::string noun = value_name(rules_, value);
    if (verb != Verb::set && scope == Scope::actor) {
      return does(who, verb == Verb::add ? "gain" : "lose",
                  amount.is_constant() ? amount_of(rules_, amount.constant, value)
                                       : quantity(amount, noun));
    }
    const std::string cell = who.kind == Who::Kind::self || scope == Scope::game
                                 ? say_.value_of(who, value)
                                 : fill_in("the {} of {}", {noun, say_.recipient(who)});
    if (verb == Verb::set && amount.is_constant()) {
      const std::string_view label = exact_label_of(rules_, value, amount.constant);
      if (!label.empty()) return fill_in("set {} to {}", {cell, label});
    }
    return fill_in(verb == Verb::set   ? "set {} to {}"
                   : verb == Verb::add ? "raise {} by {}"
                                       : "lower {} by {}",
                   {cell, say_.number(amount)});
  }

  std::string move(const Statement& statement) {
    using Pick = Move::Pick;
    const Move& move = code_.moves[statement.id];
    const Expr count = statement.amount;
    const std::string to = destination(move.to, statement.who);
    if (move.pick == Pick::this_copy) return "move this card to " + to;

    std::string cards = some_cards(count, move.pick == Pick::random ? "random " : "");
    if (move.pick == Pick::up_to) {
      const bool any = count.is(limits::result) || is_own_count(count, move.from.pile);
      cards = any ? "any cards" : count.is(1) ? "up to 1 card" : "up to " + cards;
    } else if (move.pick == Pick::front && !count.is(limits::result) && say_.is_figure(count)) {
      cards = fill_in("the {} {}", {move.from.pile == Pile::deck ? "top" : "first",
                                    count.is(1) ? "card" : cards});
    }
    if (move.pick == Pick::chosen) {
      cards += say_.one(statement.who) == "you" || move.from.owned ? "" : " of its choice";
    }
    if (!move.where.is(1)) cards += ' ' + say_.card_filter(move.where);
    const bool discards = move.from.pile == Pile::hand && move.to.pile == Pile::discard &&
                          !move.from.owned && !move.to.owned && !move.to.top;
    if (discards) return does(statement.who, "discard", cards);
    return does(statement.who, "move",
                fill_in("{} from {} to {}", {cards, place(move.from, statement.who), to}));
  }

  std::string create(const Statement& statement) {
    const std::string& name = rules_.cards[statement.id].name;
    const std::string to = " to " + destination(statement.pile, statement.who);
    return does(
        statement.who, "add",
        quantity(statement.amount, name + (statement.amount.is(1) ? " card" : " cards"), to));
  }

  /// The side that a WHO names as such, or null.
  [[nodiscard]] const SideKind* named_side(Who who) const {
    const SideId side = who.kind == Who::Kind::cast ? rules_.casts[who.id].side : no_side;
    return side != no_side ? &rules_.sides[side] : nullptr;
  }

  std::string decide(const Statement& statement, std::string_view verb) {
    const std::string rest = " the game" + cause(statement);
    if (const SideKind* side = named_side(statement.who)) return side_does(*side, verb) + rest;
    const std::string actor = say_.recipient(statement.who);
    if (actor == "you") return fill_in("you {}{}", {verb, rest});
    return fill_in("the side of {} {}{}", {actor, third_person(verb), rest});
  }

  std::string summon(const Statement& statement) {
    std::string clause = "summon " + rules_.actors[statement.id].name;
    if (const SideKind* side = named_side(statement.who)) return clause + " for " + side->name;
    if (statement.who.kind == Who::Kind::self) return clause;
    return clause + " beside " + say_.recipient(statement.who);
  }

  std::string set_amount(Expr amount) {
    const std::string& what = say_.voice.amount;
    if (!amount.is_constant()) {
      const Term& sum = code_.terms[amount.term];
      if ((sum.op == Op::add || sum.op == Op::subtract) && !sum.left.is_constant() &&
          code_.terms[sum.left.term].op == Op::amount) {
        return fill_in("{} {} by {}",
                       {sum.op == Op::add ? "raise" : "lower", what, say_.number(sum.right)});
      }
    }
    return fill_in("{} becomes {}", {what, say_.number(amount)});
  }

  Wording& say_;
  const Ruleset& rules_;
  const Code& code_;
};

}  // namespace

std::string statement_clause(Wording& wording, const Statement& statement) {
  return StatementWriter(wording).clause(statement);
}

}  // namespace attrition::engine
