#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>
#include "document/algorithms.hpp"
#include "ruleset/vocabulary.hpp"

// The effect language, compiled. It keeps the shape of what was written, so the same records are
// run by the game, put into English for card text, and examined for warnings. Each Op and
// Verb has a row in words.hpp.

namespace attrition::engine {

/// A number: a constant, known at load, or the root of a tree in Code::terms.
struct Expr {
  std::int32_t constant = 0;
  std::uint32_t term = 0;  ///< 0 for a constant; Code::terms[0] is unused.

  [[nodiscard]] constexpr bool is_constant() const { return term == 0; }
  [[nodiscard]] constexpr bool is(std::int32_t number) const {
    return is_constant() && constant == number;
  }
};

inline constexpr Expr always{1};

/// One actor, who may be out, or a group, which holds only the living.
struct Who {
  enum class Kind : std::uint8_t {
    self,
    target,
    source,
    subject,  ///< The actor whose event a rule heard; differs from `self` only with `of`.
    enemies,
    allies,
    party,
    everyone,
    actor_set,  ///< Ruleset::actor_sets[id]: a side, an actor, a tag, `$who` or `$foes`.
    selection,  ///< Code::selections[id].
  };

  Kind kind = Kind::self;
  std::uint32_t id = 0;

  [[nodiscard]] constexpr bool is_one_actor() const {
    return kind == Kind::self || kind == Kind::target || kind == Kind::source ||
           kind == Kind::subject;
  }
};

/// Those whom a play may target. `aim` must not be `none`.
constexpr Who group_for(Aim aim) {
  return {aim == Aim::enemy  ? Who::Kind::enemies
          : aim == Aim::ally ? Who::Kind::party
                             : Who::Kind::everyone};
}

/// A part of a group. `by` is evaluated with each member as `self`. Ties go by seat order.
struct Selection {
  enum class Kind : std::uint8_t {
    where,
    lowest,
    highest,
    random,
    owners,  ///< Each unit is replaced by its owner, and other members stay.
    // These two are one actor, whom an earlier statement has stored in the local that `by` reads.
    chosen,
    newcomer,  ///< `unit`. It has no `from`.
  };

  Kind kind = Kind::where;
  Who from;
  Expr by;
};

enum class Op : std::uint8_t {
  // Of `left` and `right` alone: see arithmetic.hpp. `-x` is `0 - x`, and `not x` is `x == 0`.
  add,
  subtract,
  multiply,
  divide,
  modulo,
  min,
  max,
  equal,
  unequal,
  less,
  at_most,
  greater,
  at_least,
  both,    ///< `and`: 0 or 1, and `right` is evaluated only if needed.
  either,  ///< `or`: likewise.
  // Luck.
  dice,    ///< `left` dice of `right` faces.
  chance,  ///< True `left` times in a hundred.
  hits,    ///< How many of `left` six-sided dice show `right` or more.
  // The moment.
  round,
  amount,
  local,     ///< Local number `id`.
  kind_is,   ///< Word `id` is the kind of the hit, gain or rest, or the mode of the play.
  room_is,   ///< The party's room goes by Word `id`.
  phase_is,  ///< The turn is in Ruleset::phases[id].
  // Lists.
  item,    ///< Item `left` of Code::lists[id], clamped to its ends.
  length,  ///< Of Code::lists[id].
  // Actors: each is summed over `who`, counting a shared track or pile once.
  value,  ///< Value `id` as stored; `base_strength` for a stat.
  stat,   ///< Value `id` with Karta added, within `[stats] max`.
  count,
  is,   ///< A member of Ruleset::actor_sets[id].
  has,  ///< Its number of keyword `id`.
  // The cards in `who`'s `pile`; `left` is evaluated with each as `card`.
  pile_size,
  pile_sum,  ///< `count(hand where …)` sums a condition, `hand.power` a value.
  pile_top,  ///< `left` for the front card; 0 if there is none.
  owned,     ///< Like `pile_sum`, over all of `who`'s own piles but `lost`. `owned` alone sums 1.
  // One card: `card`, or with `of_this` the copy whose effect or rule this is. 0 if there is none.
  card_is,     ///< In Ruleset::card_sets[id].
  card_value,  ///< CardKind::values[id], or its Formula.
  card_cost,   ///< Its plain play's cost, if that is a constant, with the copy's change.
  card_charges,
  card_has,  ///< Its number of keyword `id`.
};

struct Term {
  Op op = Op::add;
  Pile pile = Pile::deck;
  bool of_this = false;
  std::uint32_t id = 0;
  Who who;
  Expr left;
  Expr right;
};

/// A list param, or a mechanic's key. A key that is a number is a list of one.
struct List {
  std::string name;
  std::vector<std::int32_t> items;
  /// By ActorId, for `self`; empty where it is the same for all.
  std::vector<std::vector<std::int32_t>> items_by_actor;

  /// `actor` may be `no_id`.
  [[nodiscard]] const std::vector<std::int32_t>& items_for(ActorId actor) const {
    return items_by_actor.empty() || actor == no_id ? items : items_by_actor[actor];
  }
};

/// One end of a `move`, or the pile of a `create` or `shuffle`.
struct PileRef {
  Pile pile = Pile::deck;
  bool top = false;    ///< Cards enter at its front.
  bool owned = false;  ///< Written `WHO.PILE`: it is `owner`'s first member's, not the recipient's.
  bool is_all_owned = false;  ///< `owned`, in an `each card`. `pile` is unused.
  Who owner;
};

struct Move {
  enum class Pick : std::uint8_t {
    front,
    random,
    chosen,
    up_to,
    this_copy,
    that_card,  ///< `move card`, from wherever it is. `from` is only where it was last put.
  };

  Pick pick = Pick::front;
  bool of_this = false;  ///< It is written `move this`.
  PileRef from;          ///< Unused with `this_copy`.
  PileRef to;
  Expr where = always;         ///< Evaluated for the recipient, with each card as `card`.
  std::optional<Who> chooser;  ///< `chosen by`.
  std::optional<Expr> top;     ///< `from top N of`.

  /// `move this` or `move card`, which name no pile to take from.
  [[nodiscard]] constexpr bool is_of_one_copy() const {
    return pick == Pick::this_copy || pick == Pick::that_card;
  }
  [[nodiscard]] constexpr bool asks() const { return pick == Pick::chosen || pick == Pick::up_to; }
  /// Whether it shows hidden cards to its chooser, whose side then remembers them.
  [[nodiscard]] constexpr bool is_a_look() const { return asks() && (chooser || top); }
};

/// Text for the log with values filled in: `"{self} rolls {total}."`.
struct Phrase {
  struct Piece {
    enum class Kind : std::uint8_t { text, number, actor, card };

    Kind kind = Kind::text;
    std::string text;
    Expr number;  ///< Never random.
    Who actor;    ///< Never random; its first member is named.
  };

  std::vector<Piece> pieces;
};

/// An `[effects.ID]`. Its body is compiled in line at each call.
struct NamedEffect {
  std::string id;
  std::vector<std::string> takes;
  std::string text;  ///< As written; empty if it is to be generated.
};

/// What card text needs to know of one call of a named effect.
struct Call {
  struct Argument {
    Expr value;
    std::uint32_t local = 0;  ///< Where it is kept, unless it is a constant.
  };

  std::uint32_t effect = 0;  ///< In Code::named_effects.
  std::vector<Argument> arguments;
  std::uint32_t body_end = 0;  ///< The statements from here on put its locals back to 0.
};

/// Blocks lie in line after the statement that opens them, and `skip` leads past them:
///
///     if c { A } else { B }    branch(→B) A jump(→end) B      (no `jump` without an `else`)
///     repeat n { A }           repeat(→end) A again(→repeat)
///     each w { A }             each(→end) A next(→each)
///     pick { 3: A; 1: B }      pick(→end) option(→option) A jump(→end) option(→end) B jump(→end)
///     choose { a if c: A; … }  the same, with `choose` for `pick`
///     may { A } else { B }     may(→B) A jump(→end) B
///     each card in p { A }     each_card(→end) A next_card(→each_card)
///     at e { A }               at(→end) recall(→end) A
///     burn(n)                  call(→end) let A let           (`let`s only for its locals)
enum class Verb : std::uint8_t {
  // Done to each of `who`, with `amount` evaluated once.
  damage,  ///< `word` is its `as` kind, here and for the next two and `add`.
  pierce,
  heal,
  draw,
  set,  ///< `value` = `amount`.
  add,
  subtract,
  boost,  ///< The assignment `sign`, `until` some moment.
  give,   ///< `amount` of keyword `id`, perhaps `until` some moment.
  remove,
  silence,
  dismiss,  ///< The unit's card goes to its owner's `pile`.
  convert,
  move,     ///< Code::moves[id]; `all` is limits::result.
  create,   ///< Card `id` in `pile`.
  copy,     ///< Of `card`, or with `id` 1 of `this`, in `pile`.
  shuffle,  ///< `pile`.
  kill,     ///< `word` is the cause, here and for the next three.
  // Done once.
  lose,
  win,
  tie,
  summon,  ///< Actor `id`, for the side of `who`. A unit is kept in `local`.
  arrive,  ///< The same, for the unit of the card being played. It is never written.
  /// The assignment `sign` to what Code::terms[id] reads, perhaps `until` some moment.
  change_card,
  resolve,  ///< `card`, with `by` as its target if that is written.
  cancel,
  aim,
  choose_actor,  ///< For a `chosen of` in the next statement: one of `who`, kept in local `id`.
  keep,          ///< The first of `who`, in local `id`, so that a call can put `target` back.
  end_turn,      ///< For `who`, which is `everyone` unless written.
  say,           ///< Code::phrases[id].
  let,           ///< Local `id` = `amount`.
  set_amount,  ///< `amount = …`, to which `+=` and `-=` are compiled too. `id` is 1 in a reaction.
  call,        ///< Code::calls[id]. It only marks the statements up to `skip`, for card text.
  // Blocks.
  branch,
  jump,
  repeat,  ///< Counts down in local `id`.
  again,
  each,  ///< Keeps the members still to come in local `id`, and the outer `self` in `id + 1`.
  next,
  pick,
  option,  ///< `amount` is its weight or its `if`, never random; `word` is its name in a `choose`.
  choose,
  may,
  each_card,  ///< In `pile`, where `amount` holds. Keeps its place in locals `id` and `id + 1`.
  next_card,
  at,      ///< Code::delays[id], whose rule starts at the `recall`.
  recall,  ///< Brings back what the `at` remembered.
};

struct Statement {
  Verb verb = Verb::say;
  Value value = Value::hp;
  Word word = Word::none;
  Who who;
  Expr amount;
  std::uint32_t id = 0;
  std::uint32_t skip = 0;  ///< An index into Code::statements.
  PileRef pile;
  Verb sign = Verb::add;  ///< `set`, `add` or `subtract`.
  Until until = Until::never;
  std::uint32_t local = 0;
  std::optional<Who> by;  ///< Who deals a hit, if not `source`; or the target of a `resolve`.

  /// Its verb; for a boost, the `set`, `add` or `subtract` that it performs.
  [[nodiscard]] constexpr Verb operation() const { return verb == Verb::boost ? sign : verb; }
};

/// A run of Code::statements.
struct Effect {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] constexpr bool empty() const { return begin == end; }
};

/// An `at` block. It is a rule that listens only while the statement has left it waiting.
struct Delay {
  Trigger on = Trigger::turn_start;
  Effect effect;
  RuleId rule = 0;
  // Where the event has these, they take the place of the ones remembered.
  bool event_has_target = false;
  bool event_has_card = false;
  bool event_has_amount = false;
  bool event_has_kind = false;
};

/// All the compiled effects and expressions of one ruleset.
struct Code {
  std::vector<Term> terms{Term{}};
  std::vector<Selection> selections;
  std::vector<List> lists;
  std::vector<Statement> statements;
  std::vector<Move> moves;
  std::vector<Phrase> phrases;
  std::vector<NamedEffect> named_effects;
  std::vector<Call> calls;
  std::vector<Delay> delays;
  int locals = 0;  ///< The most that any one effect uses.

  [[nodiscard]] std::span<const Statement> statements_of(Effect effect) const {
    return std::span(statements).subspan(effect.begin, effect.end - effect.begin);
  }

  /// Whether `test(const Statement&)` holds for any statement of the effect, its blocks included.
  template <class Test>
  [[nodiscard]] bool any_statement(Effect effect, Test test) const {
    return any_of(statements_of(effect), test);
  }

  /// Whether any effect of the ruleset has such a statement.
  [[nodiscard]] bool uses(Verb verb) const {
    return any_of(statements, [verb](const Statement& it) { return it.verb == verb; });
  }
};

}  // namespace attrition::engine
