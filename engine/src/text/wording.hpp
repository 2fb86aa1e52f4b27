#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// What the words that depend on the moment are called in one piece of text.
struct Voice {
  std::string self = "you";
  std::string target = "the target";
  std::string source = "you";
  std::string amount = "the mana paid";
  std::string kind = "it";  ///< What `kind_is` asks about.
  /// The target's first mention as a recipient, such as "an enemy"; empty once it has been used.
  std::string new_target;

  /// In the third person. `target` may be empty.
  static Voice about(const std::string& actor, const std::string& target);
};

/// Puts compiled expressions and groups into English. All of it is in lower case, to be part of a
/// sentence. Past some hundreds of terms, which nobody would read, the rest are each "…".
class Wording {
 public:
  Wording(const Ruleset& ruleset, Voice speaker) : rules(ruleset), voice(std::move(speaker)) {}

  /// "your strength + 1".
  std::string number(Expr expr);
  /// "your hp is below 5".
  std::string condition(Expr expr, bool negated = false);
  /// "is at least 7".
  std::string comparison(Op op, Expr bound);
  /// "each enemy whose hp is below 5": always singular, unless it is "you".
  std::string one(Who who);
  /// The same, but the first time that the target receives something it is `Voice::new_target`.
  std::string recipient(Who who);
  /// "your hand", "the market".
  std::string pile_of(Who who, Pile pile);
  std::string value_of(Who who, Value value);
  /// "whose power is above 2", of a card.
  std::string card_filter(Expr where);
  /// Compiled code has no names for what `let` binds, so they become X, Y, Z, ….
  std::string local(std::uint32_t id);

  /// Whether it can stand before a noun, like "2" or "1d6".
  [[nodiscard]] bool is_figure(Expr expr) const;

  const Ruleset& rules;
  Voice voice;

 private:
  [[nodiscard]] const Term& term(Expr expr) const { return rules.code.terms[expr.term]; }
  /// Counts one more term, and says whether it is one too many.
  bool is_spent() { return ++terms_told_ > most_terms; }
  [[nodiscard]] int precedence(Expr expr) const;
  std::string operand(Expr expr, int at_least);
  /// A clause if the term is a test, and otherwise a noun phrase. Only a test can be `negated`.
  std::string words_for(Expr expr, bool negated = false);
  std::string infix(Expr expr, std::string_view sign);
  std::string quotient(Expr expr);
  std::string list_item(const Term& item);
  [[nodiscard]] std::string card_number(const Term& number, std::string_view noun) const;
  std::string pile_number(const Term& count);
  std::string owned_number(const Term& count);
  /// "your deck is empty", "you have no armor"; nothing where there is no such way to say it.
  std::string whether_any(const Term& count, bool any);
  std::string compare(const Term& comparing, bool negated);
  std::string connect(const Term& connective, bool negated);
  std::string many(Who who);
  std::string selection(const Selection& part, bool plural);
  std::string owned(Who who, Scope scope, std::string_view noun);
  [[nodiscard]] std::string card(bool of_this) const { return of_this ? "this card" : card_; }

  static constexpr int most_terms = 1000;

  int terms_told_ = 0;
  std::string card_ = "the card";
  std::vector<std::uint32_t> locals_;
};

/// "your", "its", "Ada's".
std::string possessive(std::string_view owner);

}  // namespace attrition::engine
