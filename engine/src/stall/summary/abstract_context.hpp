#pragma once

#include <map>
#include <optional>
#include <utility>

#include "stall/proof/simplex.hpp"
#include "stall/summary/possibilities.hpp"

namespace attrition::engine::proof {

/// What began the chain of rules that an effect is part of. Nobody goes out until such a chain is
/// over.
enum class Occasion : std::uint8_t { any, round, turn_start, turn_draw, action, turn_end, out };

/// What is known as an effect runs: a Context, with sets and ranges for its actors and numbers.
struct AbstractContext {
  /// How the effect came to run.
  enum class Cause : std::uint8_t {
    nested,  ///< In the middle of another: a modifier, a reaction, a card that is resolved.
    queued,
    card,     ///< A play in the actor's own turn.
    ability,  ///< Likewise.
  };

  RoleId self = no_role;
  Roles source, target, subject;
  std::optional<CardKinds> card;  ///< Nothing, for any card or none.
  CardId this_copy = no_id;       ///< `no_id` if it is not known.
  Range amount;
  std::optional<std::pair<Word, Word>> kinds;  ///< Context::kind and `as_kind`.
  std::map<std::uint32_t, Range> locals;       ///< Those that are known.
  std::map<std::uint32_t, Roles> kept;         ///< Those that stand for actors.
  Origin origin;
  Cause cause = Cause::nested;
  Occasion occasion = Occasion::any;
  bool self_lives = false;
  bool target_lives = false;
  bool self_has_played = false;  ///< A card, in the turn that it is taking.
  bool this_is_playing = false;  ///< `this` lies in no pile that an effect can name.

  /// What is known of the counters of `self`, its side and the game, beyond their usual ranges.
  std::map<Counter, Range> known;

  /// `this_copy` in the form that `card` has.
  [[nodiscard]] std::optional<CardKinds> kinds_of_this() const {
    return this_copy != no_id ? std::optional(CardKinds{this_copy}) : std::nullopt;
  }
  [[nodiscard]] bool is_an_action() const { return cause >= Cause::card; }
};

/// Whom a WHO can come to.
struct Members {
  Roles possible;
  Roles whole;       ///< Every living actor of these roles is a member.
  Roles surely_one;  ///< Unless empty, some living actor of one of these is.
  bool is_single = false;
  bool may_be_fallen =
      false;  ///< A group of owners can hold such actors, and so can any single one.
};

/// Reads expressions in a context.
class Estimator {
 public:
  Estimator(const Possibilities& possible, const AbstractContext& context, Effort& effort)
      : possible_(possible), rules_(possible.rules), context_(context), effort_(effort) {}

  Range operator()(Expr expr) const;
  Members operator()(Who who) const;
  Range operator()(Counter counter) const;

  /// The counter that an expression reads, if it is just that, and `self`'s.
  [[nodiscard]] std::optional<Counter> counter_in(Expr expr) const;
  /// The one that `self` certainly means by this.
  [[nodiscard]] std::optional<Counter> own(Value value) const;
  [[nodiscard]] std::optional<Counter> own(Pile pile) const;

 private:
  /// AbstractContext::known is only about the context's own `self`.
  [[nodiscard]] Estimator as(RoleId member) const;
  [[nodiscard]] Range of_actor(const Term& term, RoleId role) const;
  [[nodiscard]] Range of_actors(const Term& term) const;
  [[nodiscard]] Range of_cards(const Term& term) const;
  [[nodiscard]] Range of_list(const Term& term) const;
  [[nodiscard]] Members group(Who who) const;
  [[nodiscard]] Members select(const Selection& selection) const;
  [[nodiscard]] Members with_sure_member(Members members) const;

  const Possibilities& possible_;
  const Ruleset& rules_;
  const AbstractContext& context_;
  Effort& effort_;
  RoleId self_ = context_.self;
  bool is_own_self_ = true;
  bool is_own_card_ = true;  ///< False where `card` is each of a pile in turn.
};

}  // namespace attrition::engine::proof
