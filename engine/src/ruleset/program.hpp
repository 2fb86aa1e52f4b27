#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <vector>

#include "ruleset/code.hpp"
#include "ruleset/limits.hpp"

// What the machine runs. code.hpp keeps the shape of what was written; this is the same with every
// name resolved to a place in the state, and with constants folded into the instructions.

namespace attrition::engine {

/// An index into Program::instructions. Nothing is at 0.
using Address = std::uint32_t;

/// A compiled expression: a constant, or the code that works it out.
struct Number {
  std::int32_t constant = 0;
  Address code = 0;

  [[nodiscard]] constexpr bool is_constant() const { return code == 0; }
  [[nodiscard]] constexpr bool is(std::int32_t number) const {
    return is_constant() && constant == number;
  }
};

/// One of the actors that an effect can mention, in the order of their fields in a Context.
enum class Mention : std::uint8_t { self, target, source, subject };

/// A compiled Who.
struct Group {
  enum class Kind : std::uint8_t {
    one,
    enemies,
    allies,
    party,
    everyone,
    actor_set,  ///< Ruleset::actor_sets[id].
    kept,       ///< The actor in local `id`.
    // Some of Program::filters[id].from.
    in_set,  ///< `where is(…)`.
    not_in_set,
    where,
    lowest,
    highest,
    random,
    owners,
  };

  Kind kind = Kind::one;
  Mention one = Mention::self;
  std::uint32_t id = 0;

  [[nodiscard]] constexpr bool is_self() const { return kind == Kind::one && one == Mention::self; }
};

struct Filter {
  Group from;
  Number by;
  ActorSetId actor_set = 0;
};

/// The last step of every instruction: `x * scale + offset`, kept from `low` to `high`. It
/// saturates the result. A sum, product, limit or comparison with a constant is folded into it, so
/// that `min(2, 5 - hand)` is one instruction.
struct Adjustment {
  std::int32_t scale = 1;
  std::int32_t offset = 0;
  std::int32_t low = -limits::result;
  std::int32_t high = limits::result;

  friend constexpr bool operator==(Adjustment, Adjustment) = default;

  [[nodiscard]] constexpr std::int32_t operator()(std::int64_t x) const {
    return static_cast<std::int32_t>(
        std::min<std::int64_t>(std::max<std::int64_t>(x * scale + offset, low), high));
  }
};

enum class Opcode : std::uint8_t {
  constant,  ///< 0, which the adjustment turns into any other.
  call,      ///< The code at `address`.
  // The moment.
  round,
  amount,
  local,
  kind_is,
  room_is,
  item,  ///< Of list `operand`; the code at `address` says which.
  length,
  // What needs no group.
  own_cell,   ///< Place `operand` among the numbers of `self`.
  game_cell,  ///< The same among the game's.
  own_pile,   ///< The size of the pile at place `operand` in the row of `self`.
  // Of the actor `who.one`, who may be nobody.
  cell,
  is,
  // Summed over `who`.
  count,
  count_in_set,
  cells,
  value,
  stat,
  pile_size,
  pile_sum,  ///< Of the code at `address`, for each card.
  pile_top,
  owned,  ///< Like `pile_sum`; without an `address`, the number of cards.
  /// `trait` of `card` or of `this`, less the code at `address` if there is any. That reads no
  /// card, so a filter such as `card.price <= coins` works it out once for a whole pile.
  card,
  // These combine the last result with `operand`.
  equals,
  divide_by,
  modulo_by,
  /// Short circuits: if the last result decides the `and` or the `or`, they skip `operand`
  /// instructions.
  and_then,
  or_else,
  // These combine the instruction's own register with the last result.
  add,
  subtract,
  multiply,
  divide,
  modulo,
  min,
  max,
  equal,
  dice,
  chance,
  hits,
};

enum class CardTrait : std::uint8_t {
  in_set,
  value,
  varying_value,  ///< It is an expression on some card, or effects change it.
  cost,
  charges,
  keyword,
};

struct Instruction {
  Opcode opcode = Opcode::constant;
  bool is_last = false;
  bool of_this = false;
  CardTrait trait = CardTrait::value;
  bool is_fixed = false;     ///< A roll of two constants: `operand` and `figure`.
  std::uint16_t result = 0;  ///< The register that it writes.
  std::int32_t operand = 0;
  Adjustment adjust;
  Group who;
  Address address = 0;
  std::int32_t figure = 0;
};

/// The numbers from `low` to `low + span`. It may wrap round, which is how `!=` is written.
struct Interval {
  std::uint32_t low = 0;
  std::uint32_t span = UINT32_MAX;

  static constexpr Interval between(std::uint32_t first, std::uint32_t last) {
    return {first, last - first};
  }
  [[nodiscard]] constexpr Interval complement() const { return between(low + span + 1, low - 1); }
  [[nodiscard]] constexpr bool has(std::int32_t number) const {
    return static_cast<std::uint32_t>(number) - low <= span;
  }
};

/// Whether a stored number is in an interval. The default always holds.
struct CellTest {
  Interval interval;
  std::int16_t place = 0;
  bool is_games = true;  ///< The number is the game's, not one of `self`.

  [[nodiscard]] constexpr bool is_certain() const { return interval.span == UINT32_MAX; }
};

/// A compiled condition. Most begin by comparing a stored number with a constant, and fail there,
/// so that comparison is kept in line.
struct Check {
  CellTest first;
  Number rest{1};
};

/// A compiled Statement, at the same index.
struct EffectStep {
  Verb verb = Verb::say;
  Value value = Value::hp;
  Word word = Word::none;
  Scope scope = Scope::actor;   ///< Of what it changes. It is done once for each copy of that.
  bool is_direct = false;       ///< If `who.one` is alive, it is the only recipient.
  bool reaches_fallen = false;  ///< It is about piles, which need not be the recipient's own.
  bool is_plain_hit = false;    ///< `source` deals it, and nobody can react to it.
  Group who;
  Number amount;
  std::uint32_t id = 0;
  std::uint32_t skip = 0;
};

/// A compiled Effect: a run of Program::steps.
struct Routine {
  const EffectStep* begin = nullptr;
  const EffectStep* end = nullptr;
  int locals = 0;
};

struct Program {
  static constexpr int registers = limits::expression_height + 2;
  static constexpr Address no_code = UINT32_MAX;

  std::vector<Instruction> instructions{Instruction{}};
  std::vector<EffectStep> steps;
  /// By index in Code::terms. The operands of `+`, `min` and their like have `no_code`.
  std::vector<Number> terms;
  std::vector<Filter> filters;    ///< By index in Code::selections.
  std::vector<Group> selections;  ///< Likewise.

  [[nodiscard]] Number operator[](Expr expr) const {
    assert(expr.is_constant() || terms[expr.term].code != no_code);
    return expr.is_constant() ? Number{expr.constant} : terms[expr.term];
  }

  [[nodiscard]] Group operator[](Who who) const {
    switch (who.kind) {
      case Who::Kind::self: break;
      case Who::Kind::target: return {.one = Mention::target};
      case Who::Kind::source: return {.one = Mention::source};
      case Who::Kind::subject: return {.one = Mention::subject};
      case Who::Kind::enemies: return {Group::Kind::enemies};
      case Who::Kind::allies: return {Group::Kind::allies};
      case Who::Kind::party: return {Group::Kind::party};
      case Who::Kind::everyone: return {Group::Kind::everyone};
      case Who::Kind::actor_set: return {.kind = Group::Kind::actor_set, .id = who.id};
      case Who::Kind::selection: return selections[who.id];
    }
    return {};
  }
};

}  // namespace attrition::engine
