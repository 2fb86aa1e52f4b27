#include "language/parser.hpp"

#include <algorithm>
#include <utility>

#include "document/utf8.hpp"
#include "ruleset/limits.hpp"

namespace attrition::engine {
namespace {

std::string token_in_words(const Token& token) {
  if (token.kind == Token::Kind::end || token.is(";")) return "nothing more";
  if (token.kind == Token::Kind::string) return "text in quotes";
  return in_quotes((token.kind == Token::Kind::key ? "$" : "") + token.text);
}

const char* thing_in_words(Surroundings::Has thing) {
  switch (thing) {
    case Surroundings::source: return "a source";
    case Surroundings::target: return "a target";
    case Surroundings::subject: return R"(a subject, which only a rule with "of" has)";
    case Surroundings::amount: return "an amount";
    case Surroundings::card: return "a card";
    case Surroundings::this_copy: return "a copy of a card";
    case Surroundings::kind: return "a kind";
    case Surroundings::mode: return "a mode";
    default: return "an actor as self";
  }
}

}  // namespace

Parser::Parser(Compiler& compiler, const Node& node, Surroundings context, std::string_view text,
               std::size_t start, bool statements)
    : compiler_(compiler),
      names_(compiler.names),
      code_(compiler.rules.code),
      node_(node),
      context_(std::move(context)),
      start_(start),
      tokens_(tokenize(text, statements)),
      is_effect_(statements),
      first_term_(code_.terms.size()),
      first_selection_(code_.selections.size()) {}

Parser::Nested::Nested(Parser& parser) : parser_(parser) {
  if (++parser_.depth_ <= limits::nesting) return;
  parser_.fail(parser_.peek(),
               "nested too deeply: the limit is " + std::to_string(limits::nesting) + " levels");
}

const Token& Parser::peek(std::size_t ahead) const {
  return stuck_ ? tokens_.back() : tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
}

const Token& Parser::next() {
  const Token& token = peek();
  if (token.kind != Token::Kind::end) ++at_;
  return token;
}

bool Parser::accept(std::string_view spelling) {
  if (!peek().is(spelling)) return false;
  next();
  return true;
}

void Parser::expect(std::string_view spelling) {
  if (!accept(spelling)) fail_expecting(in_quotes(spelling));
}

const Token& Parser::expect_word(std::string_view what) {
  if (peek().kind != Token::Kind::word) fail_expecting(what);
  return next();
}

bool Parser::at_to(std::size_t ahead) const {
  return peek(ahead).is("to") || peek(ahead).is("for");
}

bool Parser::at_statement_end(std::size_t ahead) const {
  const Token& token = peek(ahead);
  return token.kind == Token::Kind::end || token.is(";") || token.is("}");
}

void Parser::finish() {
  while (accept(";")) continue;
  if (peek().kind != Token::Kind::end) fail_expecting("an operator or nothing more");
}

void Parser::error(const ErrorAt<Token>& at, std::string message) {
  if (stuck_) return;
  has_failed_ = true;
  Findings& findings = compiler_.findings;
  if (muted_) {
    if (complaint_.empty()) complaint_ = std::move(message);
  } else if (root_call_ != nullptr) {
    // The body has been checked by itself, so the fault lies with the call.
    root_->error(*root_call_, "in the effect " + in_quotes(named_->id) + ", " + message);
  } else {
    findings.error(findings.place_in(node_, start_ + at.offset), std::move(message));
  }
}

void Parser::fail(const ErrorAt<Token>& at, std::string message) {
  error(at, std::move(message));
  stuck_ = true;
}

bool Parser::fails_silently() {
  if (has_messages || !muted_) return false;
  has_failed_ = true;
  return true;
}

void Parser::fail_expecting(std::string_view what) {
  if (fails_silently()) {
    stuck_ = true;
    return;
  }
  const Token& found = peek();
  if (found.kind == Token::Kind::invalid) return fail(found, found.text);
  fail(found, "expected " + std::string(what) + ", but found " + token_in_words(found) +
                  (found.is("=") ? R"(; to compare, write "==")" : ""));
}

Nearest Parser::nearest_to(const Token& name) const {
  return muted_ || stuck_ ? Nearest::idle(name.text) : Nearest(name.text);
}

int Parser::look_up(const NameIndex& index, const Token& name, std::string_view what) {
  const int number = names_.use(index, name.text);
  if (number < 0) error(name, nearest_to(name).among(index).unknown(what));
  return number;
}

void Parser::need(Surroundings::Has thing, const Token& at) {
  if (thing == Surroundings::target && !has(Surroundings::aimed)) compiler_.target_used = true;
  if (thing == Surroundings::luck) rolled_ = true;
  needed_ |= thing;
  if (has(thing) || (missed_ & thing) != 0) return;
  missed_ |= thing;
  if (fails_silently()) return;
  if (thing == Surroundings::luck) {
    return error(
        at, token_in_words(at) + " is random, and " + context_.what + " cannot depend on luck");
  }
  const bool who_helps =
      thing == Surroundings::self && context_.what.find("rule") != std::string::npos;
  error(at, token_in_words(at) + " needs " + thing_in_words(thing) + ", and " + context_.what +
                " has none" + (who_helps ? R"(; give the rule a "who", or name an actor)" : ""));
}

bool Parser::is_word(const Token& token, std::string_view word, const NameIndex& own) const {
  return token.is(word) && (context_.mechanic != nullptr || !own.contains(word));
}

bool Parser::is_local(std::string_view name) const {
  return outer_->locals_.contains(name) || outer_->constants_.contains(name);
}

}  // namespace attrition::engine
