#pragma once

#include <cstdint>

#include "state/pieces.hpp"

namespace attrition::engine {

/// Why an action is not legal.
struct Objection {
  enum class Reason : std::uint8_t {
    none,
    game_over,
    not_asked,  ///< It is no answer to the question of the top frame.
    not_acting,
    no_clock,
    // Plays and abilities.
    must_rest,  ///< It holds `have` cards, and must play `need`.
    max_plays,  ///< `need` is the most.
    not_held,   ///< Not in the hand, or in `committed` if it plays from there.
    not_equipped,
    is_karta,
    not_karta,
    karta_off,
    no_slot,  ///< All `need` are taken.
    no_such_ability,
    used_up,     ///< `need` is its `per_turn`.
    cannot_pay,  ///< It costs `need` of `value`, and the actor has `have`.
    only_a_reaction,
    wrong_phase,
    no_place,  ///< For a unit: `need` is the most.
    condition,
    play_if,
    needs_target,
    takes_no_target,
    target_out,
    wrong_target,  ///< Not what its Aim asks for.
    target_if,
    // `end`. `actor` is the one that holds it up.
    min_plays,  ///< It has played `have` of `need`.
    end_if,
    // Rests and choices.
    rest_off,
    already_played,  ///< Or committed.
    few_discards,    ///< `have` of `need`; also for `negate discard`.
    empty_hand,
    not_on_offer,
    must_choose,
    no_next_phase,
    no_answer,  ///< The card is no reaction to this.
    // Expeditions.
    no_dungeon,
    not_a_hero,
    in_a_fight,
    on_the_way,
    no_door,
    nothing_here,
    cannot_afford,  ///< As for `cannot_pay`.
    not_now,        ///< Its `if` fails.
    in_town,
    not_in_town,
    week_taken,  ///< `actor`'s.
    no_places,   ///< `need` is the most, here and for the next two.
    party_full,
    roster_full,
    no_party,
  };

  Reason reason = Reason::none;
  Value value = Value::mana;
  Slot actor = nobody;
  std::int32_t need = 0;
  std::int32_t have = 0;

  explicit constexpr operator bool() const { return reason != Reason::none; }
};

}  // namespace attrition::engine
