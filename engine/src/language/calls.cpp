#include <utility>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "document/utf8.hpp"
#include "language/parser.hpp"

// Calls of named effects. Each is written out in place, so whatever examines code sees the body.

namespace attrition::engine {
namespace {

// In a whole ruleset, with the calls that calls make.
constexpr int max_calls = 20'000;
constexpr int max_called_bytes = 1'000'000;

}  // namespace

bool Parser::check_body(const NamedEffect& named) {
  is_only_checking_ = true;
  for (const std::string& name : named.takes) locals_.emplace(name, new_name(peek()));
  effect();
  return !has_failed_;
}

void Parser::call_effect(const Token& name) {
  Call call;
  call.effect = names_.use(names_.effects, name.text);
  const std::vector<std::string>& takes = code_.named_effects[call.effect].takes;
  const std::string usage = in_quotes(name.text + '(' + run_together(takes, ", ") + ')');
  if (!peek().is("(")) return fail(name, "an effect is called with brackets, as in " + usage);
  for (const Expr value : arguments()) call.arguments.push_back({value});
  if (call.arguments.size() != takes.size()) {
    error(name, fill_in("{} takes {}, not {}",
                        {usage, count_of(std::ssize(takes), "number"), call.arguments.size()}));
  }
  if (has_failed_ || is_only_checking_ || compiler_.bodies[call.effect].is_wrong) {
    context_.has |= Surroundings::card;  // Its body might have moved one.
    return;
  }

  const std::uint32_t marker = emit_jump(Verb::call);
  const auto id = static_cast<std::uint32_t>(code_.calls.size());
  code_.statements[marker].id = id;
  code_.calls.emplace_back();
  write_out(call, name);
  code_.calls[id] = std::move(call);
  skip_to_here(marker);
}

std::vector<Expr> Parser::arguments() {
  std::vector<Expr> values;
  expect("(");
  if (accept(")")) return values;
  do {
    values.push_back(expression());
  } while (accept(","));
  expect(")");
  return values;
}

void Parser::write_out(Call& call, const Token& name) {
  const NamedEffect& named = code_.named_effects[call.effect];
  const Node& text = *compiler_.bodies[call.effect].text;
  const Token& root_call = root_call_ != nullptr ? *root_call_ : name;
  compiler_.called_bytes += text.string().size() + named.text.size();
  if (code_.calls.size() > max_calls || compiler_.called_bytes > max_called_bytes) {
    root_->error(root_call,
                 fill_in("{} makes too many calls of effects: the limit for a ruleset is {} calls, "
                         "or {} bytes of effects",
                         {in_quotes(root_call.text), with_commas(max_calls),
                          with_commas(max_called_bytes)}));
    compiler_.findings.refuse();
  }

  const Nested nested(*this);
  if (stuck_) return;
  Parser body(compiler_, text, context_, text.string(), 0, true);
  body.context_.mechanic = nullptr;
  body.root_ = root_;
  body.root_call_ = &root_call;
  body.named_ = &named;
  body.call_depth_ = call_depth_ + 1;
  body.depth_ = depth_;
  body.card_pile_ = card_pile_;
  for (std::size_t at = 0; at < named.takes.size(); ++at)
    body.bind(named.takes[at], call.arguments[at], name);
  // An `aim` lasts only for the rest of its own effect.
  Statement target;
  target.verb = Verb::keep;
  target.who = {Who::Kind::target};
  const bool aims = body.says(row_of(Verb::aim).spelling);
  if (aims) {
    target.id = borrow_locals(name);
    emit(target);
  }
  body.loops_ = loops_;
  body.effect();

  // A name is 0 until its `let` has run, also in the next call that uses the same local.
  call.body_end = static_cast<std::uint32_t>(code_.statements.size());
  for (const auto& [id, local] : body.locals_) emit_let(local, {});
  if (aims) {
    target.verb = Verb::aim;
    target.who = kept_who(Selection::Kind::chosen, target.who, target.id);
    emit(target);
  }
  context_.has |= body.context_.has & Surroundings::card;
  card_pile_ = body.card_pile_;
  has_failed_ |= body.has_failed_;
}

/// A constant stays one, so that card text, bots and proofs see the number.
void Parser::bind(const std::string& name, Call::Argument& argument, const Token& at) {
  if (argument.value.is_constant() && !assigns(name)) {
    constants_.emplace(name, argument.value.constant);
    return;
  }
  argument.local = new_name(at);
  locals_.emplace(name, argument.local);
  emit_let(argument.local, argument.value);
}

bool Parser::says(std::string_view word) const {
  return any_of(tokens_, [&](const Token& token) { return token.is(word); });
}

bool Parser::assigns(std::string_view name) const {
  for (std::size_t at = 1; at < tokens_.size(); ++at) {
    const Token& sign = tokens_[at];
    if (tokens_[at - 1].is(name) && (sign.is("=") || sign.is("+=") || sign.is("-="))) return true;
  }
  return false;
}

/// The local for the next name to join `locals_`.
std::uint32_t Parser::new_name(const Token& at) {
  if (call_depth_ == 0) return new_locals(1, at);
  if (root_->call_locals_.size() < call_depth_) root_->call_locals_.resize(call_depth_);
  std::vector<std::uint32_t>& shared = root_->call_locals_[call_depth_ - 1];
  if (shared.size() == locals_.size()) shared.push_back(new_locals(1, at));
  return shared[locals_.size()];
}

void Parser::emit_let(std::uint32_t local, Expr value) {
  Statement made;
  made.verb = Verb::let;
  made.id = local;
  made.amount = value;
  emit(made);
}

}  // namespace attrition::engine
