#include "text/effect_text.hpp"

#include <algorithm>
#include <utility>

#include "document/english.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

/// "draws" for "draw".
std::string third_person(std::string_view verb) {
  return fill_in(verb.ends_with('s') || verb == "go" ? "{}es" : "{}s", {verb});
}

class EffectWriter {
 public:
  explicit EffectWriter(Wording& wording)
      : say_(wording), rules_(wording.rules), code_(wording.rules.code) {}

  std::vector<std::string> clauses(std::uint32_t next, std::uint32_t end) {
    std::vector<std::string> all;
    while (next < end) {
      const Statement& statement = code_.statements[next];
      std::string clause = statement.verb >= Verb::branch ? block(next) : simple(statement);
      next = after(next);
      if (clause.empty()) continue;
      if (!all.empty() && all.back() == clause && statement.verb < Verb::branch) {
        all.back() += " twice";
      } else {
        all.push_back(std::move(clause));
      }
    }
    return all;
  }

 private:
  // Blocks.

  /// The `jump` over the `else` of the branch at `index`, or null.
  [[nodiscard]] const Statement* else_jump(std::uint32_t index) const {
    const std::uint32_t end = code_.statements[index].skip;
    std::uint32_t last = index;
    for (std::uint32_t next = index + 1; next < end; next = after(next)) last = next;
    return code_.statements[last].verb == Verb::jump ? &code_.statements[last] : nullptr;
  }

  /// The statement that follows the one at `index`, and any block that it opens.
  [[nodiscard]] std::uint32_t after(std::uint32_t index) const {
    const Statement& statement = code_.statements[index];
    switch (statement.verb) {
      case Verb::branch:
        if (const Statement* jump = else_jump(index)) return jump->skip;
        return statement.skip;
      case Verb::repeat:
      case Verb::each:
      case Verb::pick: return statement.skip;
      default: return index + 1;
    }
  }

  std::string body(std::uint32_t opener) {
    return clause_series(clauses(opener + 1, code_.statements[opener].skip));
  }

  std::string block(std::uint32_t index) {
    switch (code_.statements[index].verb) {
      case Verb::branch: return branch(index);
      case Verb::repeat: return repeat(index);
      case Verb::each: return each(index);
      case Verb::pick: return pick(index);
      default: return "";
    }
  }

  std::string branch(std::uint32_t index) {
    const Statement& statement = code_.statements[index];
    const Statement* jump = else_jump(index);
    const std::string then = body(index);
    const std::vector<std::string> others =
        clauses(statement.skip, jump != nullptr ? jump->skip : statement.skip);
    const std::string otherwise = others.size() == 1 ? others[0] : clause_series(others);
    if (then.empty() && otherwise.empty()) return "";
    const std::string test = say_.condition(statement.amount, then.empty());
    if (then.empty() || otherwise.empty()) return fill_in("if {}, {}{}", {test, then, otherwise});
    return fill_in("if {}, {}; otherwise, {}", {test, then, otherwise});
  }

  std::string repeat(std::uint32_t index) {
    const Expr times = code_.statements[index].amount;
    std::string steps = body(index);
    if (steps.empty() || times.is(1)) return steps;
    if (times.is(2)) return "do this twice: " + steps;
    return fill_in(say_.is_figure(times) ? "do this {} times: {}" : "as many times as {}: {}",
                   {say_.number(times), steps});
  }

  std::string each(std::uint32_t index) {
    const std::string group = recipient(code_.statements[index].who);
    const std::string outer = std::exchange(say_.voice.self, "it");
    const std::string steps = body(index);
    say_.voice.self = outer;
    return steps.empty() ? "" : fill_in("for {}: {}", {group, steps});
  }

  std::string pick(std::uint32_t index) {
    std::vector<std::uint32_t> options;
    std::int64_t total = 0;
    bool fixed = true;
    for (std::uint32_t at = index + 1; at < code_.statements[index].skip;
         at = code_.statements[at].skip) {
      options.push_back(at);
      fixed = fixed && code_.statements[at].amount.is_constant();
      total += std::max(code_.statements[at].amount.constant, 0);
    }
    std::vector<std::string> outcomes;
    bool any = false;
    for (const std::uint32_t at : options) {
      const Expr weight = code_.statements[at].amount;
      const std::string steps = body(at);
      any = any || !steps.empty();
      const std::string odds = fixed ? fill_in("{} in {}", {std::max(weight.constant, 0), total})
                                     : "weight " + say_.number(weight);
      outcomes.push_back(fill_in("{} ({})", {steps.empty() ? "nothing" : steps, odds}));
    }
    return any ? "at random: " + run_together(outcomes, "; or ") : "";
  }

  // Parts of statements.

  std::string recipient(Who who) {
    if (who.kind == Who::Kind::target && !say_.voice.new_target.empty()) {
      return std::exchange(say_.voice.new_target, "");
    }
    return say_.one(who);
  }

  /// "draw 2 cards" for you, "each enemy draws 2 cards" for anyone else.
  std::string does(Who who, std::string_view verb, std::string_view rest) {
    const std::string actor = recipient(who);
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
    const std::string victim = recipient(statement.who);
    const std::string noun = fill_in(
        "{}{}damage", {statement.verb == Verb::pierce ? "piercing " : "", own_kind(statement)});
    if (victim == "you") return "take " + quantity(statement.amount, noun);
    return "deal " + quantity(statement.amount, noun, " to " + victim);
  }

  std::string heal(const Statement& statement) {
    const std::string patient = recipient(statement.who);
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
    const auto& [verb, value, word, who, amount, id, skip, pile] = statement;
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
                                 : fill_in("the {} of {}", {noun, recipient(who)});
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
    const std::string actor = recipient(statement.who);
    if (actor == "you") return fill_in("you {}{}", {verb, rest});
    return fill_in("the side of {} {}{}", {actor, third_person(verb), rest});
  }

  std::string summon(const Statement& statement) {
    std::string clause = "summon " + rules_.actors[statement.id].name;
    if (const SideKind* side = named_side(statement.who)) return clause + " for " + side->name;
    if (statement.who.kind == Who::Kind::self) return clause;
    return clause + " beside " + recipient(statement.who);
  }

  std::string set_amount(Expr amount) {
    const std::string& what = say_.voice.amount;
    if (!amount.is_constant()) {
      const Term& sum = code_.terms[amount.term];
      if (sum.op <= Op::subtract && !sum.left.is_constant() &&
          code_.terms[sum.left.term].op == Op::amount) {
        return fill_in("{} {} by {}",
                       {sum.op == Op::add ? "raise" : "lower", what, say_.number(sum.right)});
      }
    }
    return fill_in("{} becomes {}", {what, say_.number(amount)});
  }

  std::string simple(const Statement& statement) {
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
      case Verb::set_amount: return set_amount(statement.amount);
      default: return "";
    }
  }

  Wording& say_;
  const Ruleset& rules_;
  const Code& code_;
};

}  // namespace

std::vector<std::string> effect_clauses(Wording& wording, Effect effect) {
  return EffectWriter(wording).clauses(effect.begin, effect.end);
}

std::string clause_series(std::vector<std::string> clauses) {
  for (std::string& clause : clauses) {
    // Brackets show where an inner block ends.
    const bool opens_block = clause.starts_with("if ") || clause.find(": ") != std::string::npos;
    const bool has_else = clause.find("; otherwise") != std::string::npos;
    if (opens_block && (has_else || &clause != &clauses.back())) clause = fill_in("({})", {clause});
  }
  return series(clauses);
}

}  // namespace attrition::engine
