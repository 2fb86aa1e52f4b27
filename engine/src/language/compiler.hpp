#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "document/node.hpp"
#include "language/names.hpp"
#include "ruleset/reading/findings.hpp"
#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// Where an effect or an expression is written, which decides the words that it may use.
struct Surroundings {
  enum Has : std::uint16_t {
    self = 1,
    source = 2,
    target = 4,
    subject = 8,
    amount = 16,
    card = 32,
    this_copy = 64,
    kind = 128,
    mode = 256,
    luck = 512,
    answer = 1024,   ///< It can `cancel` a play or a hit.
    hit = 2048,      ///< Assigning `amount` changes the hit that it answers.
    aimed = 4096,    ///< Its `target` is not the play's.
    delayed = 8192,  ///< It is in an `at` block.
    actor = self | source,
  };

  std::string what;  ///< For messages: "a round_start rule".
  unsigned has = 0;
  MechanicScope* mechanic = nullptr;
  std::optional<Trigger> modifier{};
  /// The keyword whose rule or aura it is, if a card may bear that in place of an actor.
  std::optional<KeywordId> card_keyword{};
};

/// What an event gives its rules, beyond `self`.
unsigned given_by(Trigger on);

/// "a turn_start", "an out".
std::string event_with_article(Trigger on);

/// A word that `kind_is` tests for.
struct KindTest {
  Word word = Word::none;
  const Node* text = nullptr;
  std::uint32_t offset = 0;
};

/// The `do` of a named effect.
struct EffectBody {
  const Node* text = nullptr;
  bool is_wrong = false;  ///< It has been reported, so its calls are left out.
};

/// Turns the strings of a ruleset into Code. Errors go to the Findings, and leave harmless code.
struct Compiler {
  Ruleset& rules;
  Names& names;
  Findings& findings;
  bool target_used = false;  ///< Set whenever something reads or touches `target`.
  std::vector<KindTest> kind_tests{};
  std::size_t holes = 0;             ///< In phrases, so far.
  std::size_t key_numbers = 0;       ///< In List::items_by_actor, so far.
  std::vector<EffectBody> bodies{};  ///< One for each of Code::named_effects.
  std::size_t called_bytes = 0;      ///< Of the named effects that calls have written out so far.

  /// A number, a boolean or a string, of which the first `skip` bytes are left out.
  Expr expression(const Node& node, const Surroundings& context, std::size_t skip = 0);
  /// Its value if that is known at load, or else 0. Reports nothing.
  std::int32_t constant_or_zero(const Node& node, const Surroundings& context);
  /// The effect of a card with a `unit` begins by bringing that unit into play.
  Effect effect(const Node& node, const Surroundings& context, ActorId unit = no_id);
  /// Reports what is wrong with the `bodies` wherever they might be called. Leaves no code.
  void check_named_effects();
  /// A string among a card's `values`.
  Formula formula(const Node& node, std::uint32_t value);
  /// `most owned.vp, then least turns`.
  std::vector<Score> scores(const Node& node, const Surroundings& context);
  Who who(const Node& node, const Surroundings& context);
  /// Returns its place in Code::phrases.
  std::uint32_t phrase(const Node& node, const Surroundings& context);
  /// `doom >= 7`, in a rule that has no `self` if it watches a game track and `context` has none.
  /// Nothing if it is wrong or can never fire.
  std::optional<Threshold> threshold(const Node& node, const Surroundings& context);
};

}  // namespace attrition::engine
