#include <algorithm>
#include <array>

#include "document/english.hpp"
#include "document/utf8.hpp"
#include "language/parser.hpp"

// The statements that are not blocks. Such a word counts only at the start of a statement, so a
// track may have the same name.

namespace attrition::engine {
namespace {

constexpr bool starts_statement(Verb verb) {
  return !row_of(verb).spelling.empty() && !is_assignment(verb);
}

std::optional<Verb> assignment_by(const Token& sign) {
  for (const Verb verb : all_verbs) {
    if (is_assignment(verb) && sign.is(row_of(verb).spelling)) return verb;
  }
  return std::nullopt;
}

}  // namespace

void Parser::statement() {
  struct Form {
    Verb verb;
    void (Parser::*read)(Statement&, const Token&);
  };
  // Of two words that are as near to a misspelt one, the earlier is suggested.
  static constexpr std::array forms{
      Form{Verb::damage, &Parser::hit},
      Form{Verb::pierce, &Parser::hit},
      Form{Verb::heal, &Parser::hit},
      Form{Verb::draw, &Parser::draw},
      Form{Verb::move, &Parser::move},
      Form{Verb::create, &Parser::create},
      Form{Verb::shuffle, &Parser::shuffle},
      Form{Verb::summon, &Parser::summon},
      Form{Verb::kill, &Parser::ending},
      Form{Verb::lose, &Parser::ending},
      Form{Verb::win, &Parser::ending},
      Form{Verb::tie, &Parser::ending},
      Form{Verb::end_turn, &Parser::end_turn},
      Form{Verb::say, &Parser::say},
      Form{Verb::let, &Parser::let},
      Form{Verb::branch, &Parser::branch},
      Form{Verb::repeat, &Parser::loop},
      Form{Verb::each, &Parser::loop},
      Form{Verb::pick, &Parser::pick},
      Form{Verb::choose, &Parser::choose},
      Form{Verb::may, &Parser::may},
      Form{Verb::aim, &Parser::aim},
      Form{Verb::resolve, &Parser::resolve},
      Form{Verb::cancel, &Parser::cancel},
      Form{Verb::at, &Parser::delay},
      Form{Verb::give, &Parser::give},
      Form{Verb::remove, &Parser::give},
      Form{Verb::silence, &Parser::change_actors},
      Form{Verb::dismiss, &Parser::change_actors},
      Form{Verb::convert, &Parser::change_actors},
  };
  static_assert(std::size_t(std::count_if(all_verbs.begin(), all_verbs.end(), starts_statement)) ==
                    forms.size(),
                "each word that starts a statement needs a form");

  if (owner_length() > 0 || assignment_by(peek(1))) return assignment();
  const Token& word = expect_word("a statement");
  const bool is_call = names_.effects.contains(word.text);
  for (const Form& form : forms) {
    if (is_call && context_.mechanic == nullptr) break;
    if (!word.is(row_of(form.verb).spelling)) continue;
    check_modifier(form.verb, word);
    Statement made;
    made.verb = form.verb;
    return (this->*form.read)(made, word);
  }
  if (is_call) return call_effect(word);
  if (word.is("else")) return fail(word, R"(this "else" follows no "if")");
  if (names_.value(word.text) || word.is("amount")) {
    return fail(word,
                "to change " + in_quotes(word.text) + R"(, follow it with "=", "+=" or "-=")");
  }
  // As in "Deal 3 damage" or "Add 1 dread", for which the nearest spelling would be no help.
  if (peek().kind == Token::Kind::number && (peek(1).is("damage") || names_.value(peek(1).text))) {
    const std::string code = peek(1).is("damage")
                                 ? fill_in("damage {}", {peek().text})
                                 : fill_in("{} += {}", {peek(1).text, peek().text});
    return fail(word, fill_in("unknown statement {}; an effect is not in English, but like {}",
                              {in_quotes(word.text), in_quotes(code)}));
  }
  Nearest nearest = nearest_to(word);
  for (const Form& form : forms) nearest.among(row_of(form.verb).spelling);
  fail(word, nearest.among(names_.effects).unknown("statement"));
}

void Parser::check_modifier(Verb verb, const Token& at) {
  if (!context_.modifier) return;
  if (context_.modifier == Trigger::paying) {
    if (verb == Verb::branch || verb == Verb::let) return;
    error(
        at,
        R"(a paying rule decides what is legal, so it can only use "if" and "let", and assign "amount")");
  } else if (row_of(verb).is(Trait::fires)) {
    error(at,
          context_.what + " is a modifier and runs at once, so it cannot " + in_quotes(at.text));
  }
}

void Parser::assignment() {
  if ((peek().is("card") || peek().is("this")) && peek(1).is(".") &&
      !names_.groups.contains(peek().text)) {
    return change_card();
  }
  const std::optional<Who> whose = owner();
  if (peek().kind == Token::Kind::key) fail(peek(), "a mechanic's key is read only");
  const Token& name = expect_word("a value or a track");
  Statement made;
  if (!assignment_by(peek())) fail_expecting(R"("=", "+=" or "-=")");
  made.verb = assignment_by(peek()).value_or(Verb::set);
  next();
  made.amount = expression();
  if (row_of(made.verb).takes(Operand::kind)) kind(made);
  until(made);
  if (at_to())
    fail(peek(), "an assignment names its actor first, as in " +
                     in_quotes("target." + name.text + " += 1"));
  if (stuck_) return;
  if (!whose && (name.is("amount") || locals_.contains(name.text))) {
    if (made.until != Until::never) error(name, R"("until" is for values, tracks and cards)");
    return assign_number(name, made.verb, made.amount);
  }
  if (made.until != Until::never) made.sign = std::exchange(made.verb, Verb::boost);
  check_modifier(made.verb, name);
  if (inert_track(name.text)) return;
  const std::optional<Value> value = names_.value(without_base(name.text));
  if (value && is_changeable(*value)) {
    made.value = *value;
    made.who = or_self(whose, compiler_.rules.scope(*value), name);
    emit(made);
  } else if (value || name.is("round") || name.is("true") || name.is("false") || pile_named(name) ||
             is_owned_word(name) || names_.params.contains(name.text) ||
             names_.list_params.contains(name.text)) {
    error(name, in_quotes(name.text) + " is read only");
  } else {
    unknown_value(name);
  }
}

/// An assignment to `amount` or to a name made by `let`.
void Parser::assign_number(const Token& name, Verb verb, Expr amount) {
  const int local = number_of(locals_, name.text);
  if (local < 0 && !context_.modifier && !has(Surroundings::hit)) {
    return error(name,
                 R"("amount" can be changed only in a rule on dealing, taking, healing or paying, )"
                 "or in a reaction to a hit");
  }
  Statement made;
  made.verb = local < 0 ? Verb::set_amount : Verb::let;
  made.id = std::max(local, 0);
  made.amount = amount;
  if (verb != Verb::set) {
    Term before;
    before.op = local < 0 ? Op::amount : Op::local;
    before.id = made.id;
    made.amount = combine(verb == Verb::add ? Op::add : Op::subtract, emit(before), amount);
  }
  if (local < 0 && !context_.modifier) made.id = 1;
  emit(made);
}

void Parser::hit(Statement& made, const Token& verb) {
  made.amount = expression();
  kind(made);
  made.who = recipient(made.verb == Verb::heal ? Who::Kind::self : Who::Kind::target, verb);
  if (made.verb != Verb::heal && accept("by")) made.by = who();
  if (made.word == Word::none) kind(made);
  emit(made);
}

void Parser::draw(Statement& made, const Token& verb) {
  made.amount = expression();
  made.who = recipient(Who::Kind::self, verb);
  emit(made);
}

void Parser::ending(Statement& made, const Token& verb) {
  made.word = Word::effect;
  if (peek().kind == Token::Kind::string) {
    const Token& cause = next();
    made.word = names_.word(cause.text, node_.place);
    if (made.word == Word::none) error(cause, "a cause cannot be empty");
    if (made.word == Word::stalled || made.word == Word::runaway) {
      error(cause, "the cause " + in_quotes(cause.text) + " is kept for games that do not finish");
    }
  } else if (peek().kind == Token::Kind::word && !at_to()) {
    fail(peek(), "a cause goes in quotes, and an actor after \"for\"");
  }
  if (row_of(made.verb).takes(Operand::who)) {
    made.who = recipient(made.verb == Verb::kill ? Who::Kind::target : Who::Kind::self, verb);
  }
  emit(made);
}

void Parser::summon(Statement& made, const Token& verb) {
  const int actor = look_up(names_.actors, expect_word("an actor"), "actor");
  made.id = std::max(actor, 0);
  made.who = recipient(Who::Kind::self, verb);
  if (actor >= 0 && compiler_.rules.actors[actor].is_unit()) keep_newcomer(made, verb);
  emit(made);
}

void Parser::end_turn(Statement& made, const Token& verb) {
  made.who = recipient(Who::Kind::everyone, verb, false);
  emit(made);
}

void Parser::say(Statement& made, const Token& /*verb*/) {
  if (peek().kind != Token::Kind::string) return fail_expecting("text in quotes");
  const Token& text = next();
  made.id = phrase(text.text, start_ + text.offset + 1);
  emit(made);
}

void Parser::let(Statement& made, const Token& /*verb*/) {
  const Token& name = expect_word("a name");
  if (is_reserved(name.text))
    error(name, in_quotes(name.text) + " is a word of the language; choose another name");
  expect("=");
  made.amount = expression();
  if (!locals_.contains(name.text)) locals_.emplace(name.text, new_name(name));
  made.id = number_of(locals_, name.text);
  emit(made);
}

void Parser::kind(Statement& made) {
  if (accept("as")) made.word = names_.word(expect_word("a kind, such as fire").text, node_.place);
}

Who Parser::recipient(Who::Kind fallback, const Token& verb, bool needed) {
  if (at_to()) {
    next();
    return who();
  }
  // If a syntax error follows, a WHO may have been meant, so its lack is not reported.
  if (needed && (at_statement_end() || peek().is("by") || peek().is("until")))
    need(fallback == Who::Kind::target ? Surroundings::target : Surroundings::self, verb);
  return {fallback};
}

std::uint32_t Parser::emit(const Statement& made) {
  code_.statements.push_back(made);
  return static_cast<std::uint32_t>(code_.statements.size() - 1);
}

std::uint32_t Parser::new_locals(int number, const Token& at) {
  int& count = root_->local_count_;
  if (count <= limits::locals && count + number > limits::locals) {
    error(at,
          "too many names and loops in one effect: the limit is " + std::to_string(limits::locals));
  }
  count += number;
  code_.locals = std::max(code_.locals, count);
  return count - number;
}

}  // namespace attrition::engine
