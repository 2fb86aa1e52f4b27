#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// What `self`, `target`, `amount` and their like are called in one piece of text.
struct Voice {
  std::string self = "you";
  std::string owner;  ///< Of `self`; empty where it has no better name than "its owner".
  std::string target = "the target";
  std::string source = "you";
  std::string subject = "that actor";
  std::string newcomer = "this unit";  ///< `unit`.
  std::string card = "the card";
  std::string amount = "the mana paid";
  std::string kind = "it";  ///< What `kind_is` asks about.
  /// The target's first mention as a recipient, such as "an enemy"; empty once it has been used.
  std::string new_target;
  bool is_aimed = false;     ///< An `aim` has replaced the target.
  bool answers_hit = false;  ///< `amount` is a hit that has yet to land.
  /// In a keyword's own text, `has` of that keyword reads as `keyword_number`.
  int keyword = -1;
  std::string keyword_number;

  /// In the third person. `target` may be empty.
  static Voice about(const std::string& actor, const std::string& target);
};

/// While it lives, `self` is "it": each member of a group in turn.
class AsMember {
 public:
  explicit AsMember(Voice& voice)
      : voice_(voice),
        self_(std::exchange(voice.self, "it")),
        owner_(std::exchange(voice.owner, "")),
        keyword_(std::exchange(voice.keyword, -1)) {}
  ~AsMember() {
    voice_.self = self_;
    voice_.owner = owner_;
    voice_.keyword = keyword_;
  }
  AsMember(const AsMember&) = delete;
  AsMember& operator=(const AsMember&) = delete;

 private:
  Voice& voice_;
  std::string self_;
  std::string owner_;
  int keyword_;
};

/// The parts of a condition that must all hold. A function that puts one into words removes it.
using Tests = std::vector<Expr>;

/// Puts compiled expressions and groups into English. All of it is in lower case, to be part of a
/// sentence. Past some hundreds of terms, which nobody would read, the rest are each "…".
class Wording {
 public:
  Wording(const Ruleset& ruleset, Voice speaker) : rules(ruleset), voice(std::move(speaker)) {}

  /// "your strength + 1".
  std::string number(Expr expr);
  /// "your hp is below 5".
  std::string condition(Expr expr, bool negated = false);
  /// Empty if there are none.
  std::string all_of(const Tests& tests);
  /// "is at least 7".
  std::string comparison(Op op, Expr bound);
  /// Compiled code has no names for what `let` binds, so they become X, Y, Z, ….
  std::string local(std::uint32_t id);
  /// "2 armor", or "armor equal to your strength".
  std::string quantity(Expr amount, std::string_view noun);
  /// Whether it can stand before a noun, like "2" or "1d6".
  [[nodiscard]] bool is_figure(Expr expr) const;
  [[nodiscard]] Tests tests_in(Expr condition) const;

  // In nouns.cpp.

  /// "each enemy whose hp is below 5": always singular, unless it is "you".
  std::string one(Who who);
  /// "each enemy unit", for `enemies` and a test that `tested` is a unit.
  std::string narrowed(Who who, Tests& tests, Who::Kind tested);
  /// " whose hp is 1", which takes out the tests if they are all about the target.
  std::string target_filter(Tests& tests);
  /// As `one`, but the first time that the target receives something it is `Voice::new_target`.
  std::string recipient(Who who);
  /// Who makes `self`'s decisions: "you", for a unit of yours.
  [[nodiscard]] const std::string& decider() const {
    return voice.owner == "you" ? voice.owner : voice.self;
  }
  /// "your hand", "the market".
  std::string pile_of(Who who, Pile pile);
  std::string value_of(Who who, Value value);
  /// "spell " or "non-unit ", for a test of what `card` is; nothing if there is no such test.
  [[nodiscard]] std::string card_adjective(Tests& tests) const;
  /// " whose power is above 2", of a card; nothing if there are no tests.
  std::string card_filter(const Tests& tests, bool plural);

  const Ruleset& rules;
  Voice voice;

 private:
  [[nodiscard]] const Term& term(Expr expr) const { return rules.code.terms[expr.term]; }
  /// Counts one more term, and says whether it is one too many.
  bool is_spent() { return ++terms_told_ > most_terms; }
  [[nodiscard]] bool is_own_keyword(Expr expr) const;
  [[nodiscard]] int precedence(Expr expr) const;
  std::string operand(Expr expr, int at_least);
  /// A clause if the term is a test, and otherwise a noun phrase. Only a test can be `negated`.
  std::string words_for(Expr expr, bool negated = false);
  std::string infix(Expr expr, std::string_view sign);
  std::string quotient(Expr expr);
  std::string list_item(const Term& item);
  [[nodiscard]] std::string card_number(const Term& number, std::string_view noun) const;
  /// "spell cards in your hand", for a term that counts those for which a test holds.
  std::string counted_cards(const Term& count, std::string_view where);
  std::string number_on_each_card(const Term& sum);
  std::string pile_number(const Term& count);
  std::string owned_number(const Term& count);
  /// "your deck is empty", "you have no armor"; nothing where there is no such way to say it.
  std::string whether_any(const Term& count, bool any);
  std::string compare(const Term& comparing, bool negated);
  std::string connect(const Term& connective, bool negated);
  [[nodiscard]] std::string card(bool of_this) const { return of_this ? "this card" : voice.card; }

  // In nouns.cpp.
  /// Whether its words name one actor, as "the target's owner" does.
  [[nodiscard]] bool is_single(Who who) const;
  std::string many(Who who);
  std::string selection(const Selection& part, bool plural);
  std::string filtered(const Selection& part, bool plural);
  std::string owned(Who who, Scope scope, std::string_view noun);

  static constexpr int most_terms = 1000;

  int terms_told_ = 0;
  std::vector<std::uint32_t> locals_;
};

/// "your", "its", "Ada's".
std::string possessive(std::string_view owner);
/// "an ally" for "each ally".
std::string any_one_of(std::string group);
/// "that unit" for "an enemy unit whose hp is 1".
std::string that_one_of(std::string_view group);
/// "you draw" has "draw", and "it draws" has "draws".
std::string verb_for(std::string_view actor, std::string_view verb);
/// "draw 2 cards" for you, "each enemy draws 2 cards" for anyone else.
std::string actor_does(std::string_view actor, std::string_view verb, std::string_view rest);
/// " until the end of the turn", or nothing. `holder` is the one whose next turn may end it.
std::string until_words(Until until, std::string_view holder);

}  // namespace attrition::engine
