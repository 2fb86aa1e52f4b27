#include "text/statement_text.hpp"

#include <algorithm>
#include <utility>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "ruleset/footprint.hpp"
#include "text/card_clauses.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

class StatementWriter {
 public:
  explicit StatementWriter(Wording& wording)
      : say_(wording), rules_(wording.rules), code_(wording.rules.code) {}

  std::string clause(const Statement& statement) {
    switch (statement.verb) {
      case Verb::damage:
      case Verb::pierce: return hit(statement);
      case Verb::heal: return heal(statement);
      case Verb::set:
      case Verb::add:
      case Verb::subtract:
      case Verb::boost: return change(statement) + until(statement);
      case Verb::give: return gains({&statement, 1});
      case Verb::remove: return does(statement.who, "lose", rules_.keywords[statement.id].name);
      case Verb::silence: return "silence " + object(statement.who);
      case Verb::dismiss: return dismiss(statement);
      case Verb::convert:
        return actor_does(say_.decider(), "take", "control of " + object(statement.who));
      case Verb::draw: return draw_clause(say_, statement);
      case Verb::move: return move_clause(say_, statement);
      case Verb::create:
      case Verb::copy: return create_clause(say_, statement);
      case Verb::shuffle: return shuffle_clause(say_, statement);
      case Verb::change_card: return card_change_clause(say_, statement);
      case Verb::resolve:
        return actor_does(say_.decider(), "resolve",
                          say_.voice.card + (statement.by ? " on " + object(*statement.by) : ""));
      case Verb::cancel: return say_.voice.answers_hit ? "prevent the damage" : "cancel that card";
      case Verb::aim: return aim(statement.who);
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
        // A `say` changes nothing in the game, and nobody wrote the next four.
      case Verb::say:
      case Verb::arrive:
      case Verb::choose_actor:
      case Verb::keep:
      case Verb::recall:
        // Blocks are worded in effect_text.cpp.
      case Verb::call:
      case Verb::branch:
      case Verb::jump:
      case Verb::repeat:
      case Verb::again:
      case Verb::each:
      case Verb::next:
      case Verb::pick:
      case Verb::option:
      case Verb::choose:
      case Verb::may:
      case Verb::each_card:
      case Verb::next_card:
      case Verb::at: break;
    }
    return "";
  }

  std::string gains(std::span<const Statement> run) {
    const std::string gainer = say_.recipient(run.front().who);
    std::vector<std::string> gifts;
    for (const Statement& statement : run) gifts.push_back(gift(statement));
    return actor_does(gainer, "gain", series(gifts)) + until(run.front());
  }

 private:
  // Parts of statements.

  std::string does(Who who, std::string_view verb, std::string_view rest) {
    return actor_does(say_.recipient(who), verb, rest);
  }

  /// A recipient that follows a verb.
  std::string object(Who who) {
    const std::string name = say_.recipient(who);
    return name == "you" ? "yourself" : name;
  }

  [[nodiscard]] std::string own_kind(const Statement& statement) const {
    return statement.word == Word::none ? "" : id_as_words(rules_.word(statement.word)) + ' ';
  }

  [[nodiscard]] std::string cause(const Statement& statement) const {
    if (statement.word == Word::effect || statement.word == Word::none) return "";
    return fill_in(" ({})", {rules_.word(statement.word)});
  }

  std::string until(const Statement& statement) {
    if (statement.until == Until::never) return "";
    return until_words(statement.until, say_.one(statement.who) == "you" ? "you" : "it");
  }

  // Statements.

  std::string hit(const Statement& statement) {
    const std::string dealer = statement.by ? say_.recipient(*statement.by) : "you";
    const std::string victim = say_.recipient(statement.who);
    const std::string damage = say_.quantity(
        statement.amount, fill_in("{}{}damage", {statement.verb == Verb::pierce ? "piercing " : "",
                                                 own_kind(statement)}));
    if (dealer == "you" && (victim == "you" || statement.who.kind == Who::Kind::self))
      return actor_does(victim, "take", damage);
    const std::string own =
        dealer == "you" ? damage : replace_all(damage, possessive(dealer), "its");
    return actor_does(dealer, "deal", fill_in("{} to {}", {own, victim}));
  }

  std::string heal(const Statement& statement) {
    const std::string patient = say_.recipient(statement.who);
    const std::string hp = say_.quantity(statement.amount, "hp");
    if (patient == "you" || statement.who.kind == Who::Kind::self)
      return actor_does(patient, "heal", hp);
    return fill_in("restore {} to {}", {hp, patient});
  }

  /// "2 armor", "Guard".
  std::string gift(const Statement& statement) {
    const Expr amount = statement.amount;
    if (statement.verb != Verb::give) {
      return amount.is_constant() ? amount_of(rules_, amount.constant, statement.value)
                                  : say_.quantity(amount, value_name(rules_, statement.value));
    }
    const auto id = static_cast<KeywordId>(statement.id);
    if (amount.is_constant()) return keyword_name(rules_, {id, amount.constant});
    return fill_in(say_.is_figure(amount) ? "{} {}" : "{} equal to {}",
                   {rules_.keywords[id].name, say_.number(amount)});
  }

  std::string change(const Statement& statement) {
    const Verb verb = statement.operation();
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
    if (verb != Verb::set && scope == Scope::actor)
      return does(who, verb == Verb::add ? "gain" : "lose", gift(statement));
    const std::string cell =
        who.kind == Who::Kind::self || scope == Scope::game || say_.one(who) == "you"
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

  std::string dismiss(const Statement& statement) {
    const std::string unit = object(statement.who);
    const auto [pile, top] = std::pair(statement.pile.pile, statement.pile.top);
    if (pile == Pile::active) return "dismiss " + unit;
    return fill_in(
        "{} {} to {}{} {}",
        {pile == Pile::hand || pile == Pile::deck ? "return" : "dismiss", unit,
         top                  ? "the top of "
         : pile == Pile::deck ? "the bottom of "
                              : "",
         rules_.scope(pile) == Scope::game ? "the" : "its owner's", pile_name(rules_, pile)});
  }

  /// Later statements call the new target by a name that tells it from any other.
  std::string aim(Who who) {
    std::string name = object(who);
    const std::string choice = fill_in(" of {} choice", {possessive(say_.decider())});
    const std::size_t at = name.find(choice);
    say_.voice.is_aimed = true;
    say_.voice.target = at == std::string::npos ? "the target" : that_one_of(name);
    if (at == std::string::npos) return name == "it" ? "it becomes the target" : "target " + name;
    return actor_does(say_.decider(), "choose", name.erase(at, choice.size()));
  }

  /// The side that a WHO names as such, or null.
  [[nodiscard]] const SideKind* named_side(Who who) const {
    const SideId side = rules_.side_named_by(who);
    return side != no_side ? &rules_.sides[side] : nullptr;
  }

  std::string decide(const Statement& statement, std::string_view verb) {
    const std::string rest = " the game" + cause(statement);
    if (const SideKind* side = named_side(statement.who)) return side_does(*side, verb) + rest;
    const std::string actor = say_.recipient(statement.who);
    if (actor == "you") return fill_in("you {}{}", {verb, rest});
    return fill_in("the side of {} {}{}", {actor, verb_for(actor, verb), rest});
  }

  std::string summon(const Statement& statement) {
    const ActorKind& actor = rules_.actors[statement.id];
    std::string clause = "summon " + actor.name;
    if (actor.is_unit()) {
      std::vector<std::string> facts = actor_numbers(actor);
      for (const KeywordCount keyword : actor.keywords)
        facts.push_back(keyword_name(rules_, keyword));
      clause = fill_in("summon {} ({})", {with_article(actor.name), run_together(facts, ", ")});
      say_.voice.newcomer = "that " + actor.name;
    }
    if (const SideKind* side = named_side(statement.who)) return clause + " for " + side->name;
    if (statement.who.kind == Who::Kind::self) return clause;
    if (statement.who.kind == Who::Kind::enemies) return clause + " for the enemy";
    return clause + " beside " + say_.recipient(statement.who);
  }

  std::string set_amount(Expr amount) {
    const std::string& what = say_.voice.amount;
    if (amount.is(0) && say_.voice.answers_hit) return "prevent the damage";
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

/// Whether it reads "gains 2 armor" or "gains Guard".
bool is_plain_gain(const Ruleset& rules, const Statement& statement) {
  const Verb verb = statement.operation();
  const Value value = statement.value;
  return statement.amount.is_constant() &&
         (verb == Verb::give || (verb == Verb::add && rules.scope(value) == Scope::actor &&
                                 value != Value::extra_turns && value != Value::skips));
}

}  // namespace

std::size_t gains_in_a_row(const Wording& wording, std::span<const Statement> statements) {
  const Ruleset& rules = wording.rules;
  const Statement& first = statements.front();
  if (!is_plain_gain(rules, first)) return 0;
  // Such a group may have other members by the next statement.
  const Footprint group = footprint_of(rules.code, first.who);
  if (group.random || group.values_read.any() || group.reads.has(Fact::keywords)) return 1;
  Wording trial = wording;
  const std::string gainer = trial.one(first.who);
  std::size_t count = 1;
  for (; count < statements.size(); ++count) {
    const Statement& next = statements[count];
    const auto gives_the_same = [&](const Statement& earlier) {
      return earlier.verb == next.verb && earlier.value == next.value && earlier.id == next.id;
    };
    if (!is_plain_gain(rules, next) || next.until != first.until || trial.one(next.who) != gainer ||
        std::any_of(&first, &next, gives_the_same))
      break;
  }
  return count;
}

std::string gains_clause(Wording& wording, std::span<const Statement> run) {
  return StatementWriter(wording).gains(run);
}

std::string statement_clause(Wording& wording, const Statement& statement) {
  return StatementWriter(wording).clause(statement);
}

}  // namespace attrition::engine
