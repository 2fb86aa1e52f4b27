#include "document/utf8.hpp"
#include "language/parser.hpp"

namespace attrition::engine {

// Keywords, boosts and units: reading them, and the statements about them.

/// -1 if there is none of that name. A mechanic may ask for one that this ruleset lacks.
int Parser::keyword_id() {
  const Token& name = expect_word("a keyword");
  if (context_.mechanic != nullptr && !names_.keywords.contains(name.text)) return -1;
  return look_up(names_.keywords, name, "keyword");
}

/// What stands between the brackets of `has(…)`.
Expr Parser::keyword_test(std::optional<Who> of, const Token& at) {
  if (!of && filters_cards_) return card_keyword_test(false);
  const Who tested = or_self(of, Scope::actor, at);
  const int keyword = keyword_id();
  if (keyword < 0) return {};
  Term term{.op = Op::has, .id = static_cast<std::uint32_t>(keyword), .who = tested};
  const Expr number = emit(term);
  if (of || filters_ > 0 || context_.card_keyword != keyword) return number;
  term.op = Op::card_has;
  term.of_this = true;
  return combine(Op::max, number, emit(term));
}

Expr Parser::card_keyword_test(bool of_this) {
  const int keyword = keyword_id();
  if (keyword < 0) return {};
  return emit(
      Term{.op = Op::card_has, .of_this = of_this, .id = static_cast<std::uint32_t>(keyword)});
}

/// `give` and `remove`.
void Parser::give(Statement& made, const Token& verb) {
  const int keyword = keyword_id();
  made.id = std::max(keyword, 0);
  const bool gives = made.verb == Verb::give;
  if (gives)
    made.amount = at_to() || at_statement_end() || peek().is("until") ? always : expression();
  if (gives) until(made);
  made.who = recipient(Who::Kind::self, verb);
  if (gives && made.until == Until::never) until(made);
  if (keyword >= 0) emit(made);
}

/// `silence`, `dismiss` and `convert`.
void Parser::change_actors(Statement& made, const Token& verb) {
  if (at_statement_end() || at_to()) {
    return fail(verb, "say whom, as in " + in_quotes(verb.text + " target"));
  }
  made.who = who();
  if (made.verb == Verb::convert) need(Surroundings::self, verb);
  if (made.verb == Verb::dismiss) {
    made.pile.pile = Pile::active;  // Here `active` means the card's usual pile.
    if (at_to()) {
      const Token& word = next();
      made.pile = pile_ref(true);
      if (made.pile.owned)
        error(word, "a unit's card goes to a pile of its owner, so name only the pile");
    }
  }
  emit(made);
}

void Parser::until(Statement& made) {
  if (!accept("until")) return;
  const Token& moment = expect_word("turn_end, round_end or turn_start");
  const auto found = std::find(until_names.begin(), until_names.end(), moment.text);
  if (found == until_names.end())
    return error(moment, "a boost lasts until turn_end, round_end or turn_start, not " +
                             in_quotes(moment.text));
  made.until = static_cast<Until>(found - until_names.begin());
}

/// From here on, `unit` is the one that this statement brings.
void Parser::keep_newcomer(Statement& made, const Token& at) {
  if (!root_->unit_local_) root_->unit_local_ = new_locals(1, at);
  made.local = *root_->unit_local_;
}

Who Parser::newcomer(const Token& word) {
  if (!outer_->root_->unit_local_ && !is_only_checking_) {
    error(word, R"("unit" is the one that this effect has just brought, and it brings none; )"
                R"x(for all units, write "everyone where is(unit)")x");
  }
  return kept_who(Selection::Kind::newcomer, {Who::Kind::everyone},
                  outer_->root_->unit_local_.value_or(0));
}

}  // namespace attrition::engine
