#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ruleset/program.hpp"
#include "ruleset/settings.hpp"

// What is worked out from a ruleset once, so that play need not. compile/ makes it.

namespace attrition::engine {

class Hooks;

// Rules.

/// What rules can listen to: a trigger, or the changes of one value.
using Channel = std::uint8_t;
constexpr Channel channel(Trigger on) { return static_cast<Channel>(on); }
constexpr Channel channel(Value value) { return trigger_count + static_cast<Channel>(value); }

/// Some triggers, a bit for each.
using Triggers = std::uint32_t;
static_assert(trigger_count <= 32);
constexpr Triggers only_trigger(Trigger on) { return Triggers{1} << static_cast<int>(on); }

/// The rules that listen to one channel, so that an event looks only where it can be heard.
struct Handlers {
  /// The mechanics' rules, then the ruleset's. A batch (see RulePlan) is listed by its first rule.
  std::vector<RuleId> common;
  bool actors = false;        ///< Some actor has such a rule.
  bool cards = false;         ///< Some card has such a rule.
  bool hears_others = false;  ///< One of those hears others' events, with `of`.
  bool delays = false;        ///< Some `at` block waits for it.
  std::vector<RuleId> of_keywords;
  /// Where each of a value's thresholds holds; empty if any of their bounds is not a constant.
  std::vector<Interval> thresholds;

  /// False only if a change from `before` to `now` certainly makes no threshold true.
  [[nodiscard]] bool may_cross(std::int32_t before, std::int32_t now) const {
    bool enters_one = thresholds.empty();
    for (const Interval threshold : thresholds)
      enters_one |= threshold.has(now) > threshold.has(before);
    return enters_one;
  }
};

/// Consecutive rules that hear the same event of the same actors are a batch, which takes one
/// place in the queue. So a mechanic's dozen `turn_start` rules are queued at once.
struct RulePlan {
  Check condition;
  RuleId next = no_id;             ///< In its batch.
  std::uint16_t batch = 1;         ///< How many rules that has, from this one on.
  std::uint16_t once_bit = no_id;  ///< In State::spent_rules, if it is a `once` rule.
  ActorSetId who = 0;
  bool has_who = false;
  std::uint8_t mode = 0;  ///< Rule::mode.
  Channel channel = 0;
  std::optional<Group> of;
  Routine effect;
};

// Values and piles.

/// Where a value is kept, and how much care a change of it needs.
struct ValuePlan {
  struct Gain {
    Word as_kind = Word::none;
    Number amount;
  };

  std::int16_t place = 0;  ///< In State::numbers. The sides' copies lie together, in the game's.
  Scope scope = Scope::actor;
  bool has_fixed_bounds = false;   ///< Its bounds are the constants `min` and `max`, in order.
  bool is_plain = false;           ///< It has fixed bounds, and is not a side's, `hp` or `max_hp`.
  bool is_on_every_actor = false;  ///< It is plain, and every actor has its own.
  bool has_gain = false;
  ActorSetId who = 0;
  std::int32_t min = 0;
  std::int32_t max = 0;
  Interval quiet_range;  ///< A change to a number in here sets off no threshold.
  /// A track's `gain` for each kind of gain that an effect gives it; the last is for any other.
  std::vector<Gain> gains;
};

/// How some tracks start.
struct TrackStarts {
  struct Fixed {
    std::int16_t place = 0;
    std::int32_t number = 0;
  };
  struct Rolled {
    Value track = Value::first_track;
    Expr start;
  };

  std::vector<Fixed> fixed;  ///< These come first, so that a start may read them.
  std::vector<Rolled> rolled;
};

struct PilePlan {
  Scope scope = Scope::actor;
  std::uint8_t place = 0;  ///< In an actor's row, or in the shared one; the sides' lie together.
  std::optional<Pile> supply;  ///< Its `refill_from`.
  std::int32_t size = 0;
};

/// The tracks and declared piles of one scope.
struct ScopePlan {
  std::vector<Value> tracks;
  std::vector<Pile> piles;
  TrackStarts starts;  ///< For the sides or the game; an actor's are in its Role.
};

// Plays.

/// Some plays of one PlayPage, a bit for each.
using Plays = std::uint64_t;

/// One way to play, equip or sacrifice a card, or to use an ability.
struct PlayPlan {
  struct Payment {
    Value value = Value::hp;
    Number amount;
  };

  enum class Way : std::uint8_t { play, equip, sacrifice, use };

  Check terms;           ///< Its costs besides mana, and its conditions that read no target.
  std::uint16_t id = 0;  ///< Of the card or the ability.
  std::uint8_t mode = 0;
  Aim aim = Aim::none;
  Word mode_word = Word::none;
  Pile destination = Pile::discard;
  Way way = Way::play;
  bool can_be_held = false;      ///< By `played_to = "active"`.
  bool has_record = false;       ///< Copies of its card can differ, so each is a Copy.
  bool has_fixed_price = true;   ///< It costs `price`, and `pay` asks no more mana.
  bool has_simple_terms = true;  ///< It needs only a fixed price and `terms.first`.
  bool is_plain = false;   ///< A card without a record, played from the hand for its price alone.
  bool is_staged = false;  ///< It can be answered, or is played face down, before it resolves.
  bool is_listed = true;   ///< It is not only a reaction.
  std::int32_t price = 0;
  Number cost;
  Number on_target{1};  ///< Its `if`, where that reads the target.
  Routine effect;
  std::vector<Payment> pay;

  [[nodiscard]] bool is_card() const { return way != Way::use; }
};

/// Up to 63 plays, in the ruleset's order. Each mask has a bit for each play, so a whole hand is
/// tested in a few instructions.
struct PlayPage {
  static constexpr int size = 63;
  static constexpr Plays elsewhere = Plays{1} << size;  ///< Stands for any play of another page.
  static constexpr int most_mana = 15;

  Plays equips = 0;
  Plays checked = 0;  ///< These have terms that `affordable` does not cover.
  Plays unaimed = 0;
  Plays at_enemy = 0;  ///< Those that aim at anyone are in both.
  Plays at_ally = 0;
  /// By the mana in hand. It includes every play whose price must be checked.
  std::array<Plays, most_mana + 1> affordable{};
  std::array<Aim, size> aims{};
  std::vector<const PlayPlan*> plays;
};

/// Where the plays of one card are.
struct CardPlays {
  Plays bits = 0;
  std::uint32_t page = 0;
  std::uint32_t first = 0;  ///< In Plan::plays.
  std::uint32_t count = 0;
};

/// The further numbers that each Copy keeps, as places in State::copy_numbers(). A place is -1 if
/// the ruleset has no use for that number.
struct CopyPlan {
  int changes = 0;  ///< How many of the first places hold changes to its cost and values.
  int cost = -1;
  std::vector<int> values;  ///< By index in Ruleset::card_values.
  int entered = -1;         ///< When it came into play.
  int mode_plays = -1;      ///< From here, by mode: how often it was played that way.
};

/// The places in State::numbers() of what is not a Value: keywords, auras and the phase.
struct CellPlan {
  std::int16_t first_keyword = 0;
  std::int16_t first_aura_keyword = 0;
  std::int16_t first_aura_value = 0;
  /// One for each of `aura_values`; with `auras_lower_max_hp`, one more for that penalty.
  std::int16_t aura_value_count = 0;
  std::int16_t phase = 0;  ///< The game's: one more than the PhaseId, or 0 outside any phase.

  /// An actor's number of a keyword, with what auras give.
  [[nodiscard]] int keyword(int id) const { return first_keyword - id; }
  // What auras give it.
  [[nodiscard]] int aura_keyword(int id) const { return first_aura_keyword - id; }
  [[nodiscard]] int aura_value(int index) const { return first_aura_value - index; }
};

/// The page whose bits stand for the cards in an actor's hand. It has every card if they fit, and
/// otherwise those of the actor's own deck, so a large card pool costs nothing.
struct HandPage : PlayPage {
  std::vector<Plays> of_card;  ///< By CardId.
};

/// The price and the `if` of a town's service, split so that a roster is quick to go through.
struct ServiceTerms {
  Check common;  ///< What is the same for every hero.
  Check own;
};

// Actors.

/// An actor kind on one side. That settles which sets it is in, so its keys are compiled for it.
struct Role {
  struct Ability {
    AbilityId id = 0;
    std::uint32_t index = 0;  ///< In ActorKind::abilities.
    std::int32_t per_turn = 0;
    const PlayPage* page = nullptr;  ///< A page with only this ability.
    std::uint64_t keywords = 0;      ///< If not 0, it needs one of these, a bit for each.
  };

  Number min_plays, max_plays, commit, play_if, end_if, target_if;
  Number mana_start, mana_growth, mana_max;
  Number draw_per_turn, hand_limit;
  Number min_discard;
  std::int32_t karta_slots = 0;
  const HandPage* hand = nullptr;
  bool plays_freely = true;  ///< Neither `play_if` nor `target_if` can object.
  bool clears_up = false;    ///< Cards may have to be moved as its turn ends.
  bool holds_plays = false;
  bool discards_hand = false;
  bool carries_mana = false;
  bool skips_first_draw = false;
  bool has_fixed_income = false;  ///< The three mana keys are constants.
  bool has_only_cards = false;    ///< It has nothing but cards to offer, and may always end.
  bool is_unit = false;

  /// For one trigger: while all of these tests pass, every rule's condition fails, so the event
  /// need not be fired.
  struct IdleTests {
    std::array<CellTest, 3> tests;
    int count = 0;  ///< -1 if no such tests were found.
  };

  // The triggers on which some rule may hear its events.
  Triggers heard = 0;
  Triggers heard_by_rules = 0;  ///< By a rule that is not on one of its own cards.
  Triggers heard_by_cards = 0;
  Triggers heard_by_others = 0;  ///< By a rule that is neither in `rules` nor always on its cards.
  /// The common rules that apply to it and then its own, by trigger. A batch is listed by its first
  /// rule.
  std::vector<RuleId> rules;
  std::array<std::uint16_t, trigger_count + 1> first_rule{};
  std::vector<IdleTests> idle_tests;  ///< By trigger; empty if nothing is heard.

  std::vector<Ability> abilities;
  std::vector<ActorSetId> actor_sets;
  TrackStarts starts;

  [[nodiscard]] std::span<const RuleId> rules_on(Trigger on) const {
    return {rules.data() + first_rule[channel(on)], rules.data() + first_rule[channel(on) + 1]};
  }
};

// The table.

/// How much of each thing a game can come to hold. The state is sized from it.
struct Capacity {
  int slots = 0;
  int living = 0;  ///< The most actors in the game at once; the fallen may keep other slots.
  int frames = 0;
  int actor_cards = 0;
  int actor_piles = 0;
  int actor_tracks = 0;
  int actor_abilities = 0;
  int shared_cards = 0;
  int shared_piles = 0;
  int shared_tracks = 0;
  int once_rules = 0;
  int copies = 0;
  int copy_numbers = 0;
  int runs = 0;
  int boosts = 0;
  int delays = 0;
  bool extras = false;  ///< Whether the state has ActorExtras and TableExtras.
};

/// The salt() of each name, for luck and hashes, indexed like the thing that it names.
struct Salts {
  std::vector<std::uint64_t> sides, actors, cards, abilities, values, piles, missions, words,
      keywords, card_values;
};

struct Plan {
  bool summons = false;
  bool interrupts = false;  ///< An effect can stop for a choice.
  bool commits = false;
  bool has_auras = false;
  bool auras_lower_max_hp = false;
  bool has_phases_or_hooks = false;  ///< So a turn may offer more than plays.
  bool has_plain_turns = true;       ///< There are no phases, boosts or units.
  bool answers_plays = false;        ///< Some card or rule can answer a play.
  bool answers_hits = false;         ///< Some card can answer a hit.
  bool remembers_looks = false;
  bool has_face_down = false;
  bool has_mode_rules = false;        ///< Some mode has rules or charges of its own.
  bool passes_unseen = false;         ///< Cards can go from one owner's hidden pile to another's.
  bool checks_before_asking = false;  ///< Some actor rests, or there are hooks.
  bool takes_turns_by_seat = false;   ///< In seat order, one actor at a time.
  bool shares_play_if = false;   ///< All actors have one `play_if`, so it is in each play's terms.
  const Hooks* hooks = nullptr;  ///< An expedition's, where there is one.

  Program program;

  std::array<bool, 128> heard{};   ///< By Channel: some rule listens.
  std::vector<Handlers> handlers;  ///< By Channel.
  std::vector<RulePlan> rules;     ///< By RuleId.

  std::vector<ValuePlan> values;    ///< By Value.
  std::vector<PilePlan> piles;      ///< By Pile.
  std::array<ScopePlan, 3> scopes;  ///< By Scope.
  std::vector<Pile> markets;        ///< The piles that are topped up to a size.
  CellPlan cells;
  CopyPlan copies;

  std::vector<PlayPlan> plays;           ///< The abilities', by AbilityId, and then the cards'.
  std::vector<PlayPage> pages;           ///< The cards'.
  std::vector<PlayPage> ability_pages;   ///< By AbilityId.
  std::vector<HandPage> hands;           ///< The first is for actors without one of their own.
  std::vector<std::uint8_t> hand_of;     ///< By ActorId: which it has.
  std::vector<ServiceTerms> services;    ///< By Campaign::services.
  std::vector<CardPlays> from_hand;      ///< By CardId.
  std::vector<CardPlays> from_equipped;  ///< By CardId: its sacrifice, if it is a Karta.
  std::vector<bool> can_stay;            ///< By CardId: some play of it stays in play.
  std::vector<bool> has_record;          ///< By CardId: its copies can differ.

  std::vector<Role> roles;  ///< By ActorId, and then by SideId.
  Capacity capacity;
  Salts salts;

  [[nodiscard]] const ValuePlan& operator[](Value value) const {
    return values[static_cast<int>(value)];
  }
  [[nodiscard]] const PilePlan& operator[](Pile pile) const {
    return piles[static_cast<int>(pile)];
  }
  [[nodiscard]] const ScopePlan& operator[](Scope scope) const {
    return scopes[static_cast<int>(scope)];
  }
};

}  // namespace attrition::engine
