#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "document/algorithms.hpp"
#include "ruleset/code.hpp"
#include "ruleset/plan.hpp"
#include "ruleset/settings.hpp"
#include "ruleset/vocabulary.hpp"

// A ruleset as the game uses it: checked, immutable, with integers for ids and code for effects.
// Whatever comes from a table is in the alphabetical order of its ids, since the order of keys
// never matters. Every `name` is filled in, from the id if none was written.

namespace attrition::engine {

/// A set of actors picked out by name: a side, an actor, a tag, or a `who` list of them. One kind
/// of actor can sit on several sides, so membership depends on both.
struct ActorSet {
  std::string name;                 ///< For card text: "Red", "undead".
  std::vector<std::uint8_t> sides;  ///< By ActorId: a bit for each side on which it is a member.
  SideId side = no_side;            ///< Set if this is exactly one side, named as such.

  [[nodiscard]] bool has(ActorId actor, SideId on) const { return (sides[actor] >> on & 1) != 0; }
  /// Whether this kind of actor is a member on any side.
  [[nodiscard]] bool may_have(ActorId actor) const { return sides[actor] != 0; }
  [[nodiscard]] bool empty() const {
    return all_of(sides, [](std::uint8_t on) { return on == 0; });
  }
};

/// The first two of Ruleset::actor_sets.
inline constexpr ActorSetId everybody = 0;
inline constexpr ActorSetId nobody_at_all = 1;

/// Cards picked out by an id or a tag.
struct CardSet {
  std::string name;
  std::vector<bool> has;  ///< By CardId.
};

struct Payment {
  Value value = Value::hp;
  Expr amount;
};

/// A card's `react`.
struct Reaction {
  Trigger on = Trigger::playing;  ///< Or `taking`.
  std::optional<Who> of;          ///< Never random, like `condition`.
  Expr condition = always;
  bool is_also_played = false;  ///< `play = true`: in its holder's turn, like any card.
};

/// One way to play a card, or to use an ability.
struct Play {
  Word mode = Word::none;  ///< `none` for the plain play.
  std::string name;        ///< Of the mode.
  std::string text;        ///< As written; empty if it is to be generated.
  Expr cost;
  std::vector<Payment> pay;
  Expr condition = always;
  bool condition_aims = false;  ///< The condition reads `target`.
  Aim aim = Aim::none;          ///< `none` unless the effect or the condition uses a target.
  Effect effect;
  bool lost = false;
  bool stays = false;
  std::uint32_t phases = 0;  ///< A bit for each PhaseId in which it is legal; 0 for always.
  std::int32_t charges = 0;  ///< A mode's own.
  std::optional<Reaction> react;

  [[nodiscard]] bool is_only_a_reaction() const { return react && !react->is_also_played; }
};

struct KeywordCount {
  KeywordId id = 0;
  std::int32_t number = 1;
};

/// What an aura can raise, in the order of Aura::raises.
inline constexpr std::array aura_values{Value::strength, Value::spirit, Value::speed,
                                        Value::max_hp};

/// Its expressions are never random. They have the bearer as `self` and each of `to` as `target`.
struct Aura {
  Who to;
  Expr condition = always;
  std::array<Expr, aura_values.size()> raises;
  std::vector<KeywordCount> keywords;
};

struct Keyword {
  std::string id;
  std::string name;
  std::string text;  ///< As written; empty if it is to be generated.
  std::vector<RuleId> rules;
  std::vector<AbilityId> abilities;
  std::vector<Aura> auras;
  bool ready = false;
  bool lost = false;
  bool stays = false;
};

struct Karta {
  std::int32_t shield = 0;
  std::array<std::int32_t, 3> stats{};  ///< Strength, spirit, speed.
};

/// One of a card's `values` that is an expression. It is never random, and never reads itself.
struct Formula {
  std::uint32_t value = 0;  ///< In Ruleset::card_values.
  Expr expr;
  bool reads_holder = false;  ///< As `self`.
};

struct CardKind {
  std::string id;
  std::string name;
  std::string text;  ///< As written; empty if it is to be generated.
  std::string image;
  std::vector<std::string> tags;
  std::vector<Play> plays;  ///< The plain play first, if there is one, then the modes. Never empty.
  std::vector<RuleId> rules;           ///< Its own, its modes' and its keywords'.
  std::vector<KeywordCount> keywords;  ///< A unit's card has the unit's.
  std::vector<Aura> auras;
  ActorId unit = no_id;
  bool face_down = false;
  std::vector<std::int32_t> values;  ///< One for each of Ruleset::card_values.
  std::vector<Formula> formulas;     ///< Their `values` are 0.
  std::int32_t charges = 0;
  std::optional<Karta> karta;
  bool falls_short = false;  ///< It is marked as doing less than its text says.

  [[nodiscard]] bool is_unit() const { return unit != no_id; }
  /// Whether some way of playing it leaves it in play.
  [[nodiscard]] bool has_staying_play() const {
    return any_of(plays, [](const Play& play) { return play.stays; });
  }

  [[nodiscard]] std::int32_t number_of(KeywordId keyword) const {
    for (const KeywordCount each : keywords) {
      if (each.id == keyword) return each.number;
    }
    return 0;
  }

  /// Null if that value is a plain number.
  [[nodiscard]] const Formula* formula(std::uint32_t value) const {
    for (const Formula& each : formulas) {
      if (each.value == value) return &each;
    }
    return nullptr;
  }
};

struct Ability {
  std::string id;
  std::string name;
  Play play;
  std::int32_t per_turn = 1;
  ActorSetId who = everybody;  ///< A mechanic's ability is only for its `$who`.
};

struct TrackStart {
  Value track = Value::first_track;
  std::int32_t start = 0;
};

struct ActorKind {
  std::string id;
  std::string name;
  std::vector<std::string> tags;
  std::int32_t hp = 0;
  std::int32_t armor = 0;
  std::array<std::int32_t, 3> stats{};  ///< Strength, spirit, speed.
  bool vital = false;
  bool reveals_hand = false;               ///< `reveal = "hand"`.
  bool reveals_top = false;                ///< `reveal = "top"`.
  std::vector<std::vector<CardId>> tiers;  ///< Top first; `cards` is a single tier.
  std::vector<CardId> equipped;
  /// Its own, then those of mechanics that may apply to it, and last those of keywords.
  std::vector<AbilityId> abilities;
  std::size_t keyword_abilities = 0;  ///< How many of them it has only through a keyword.
  std::vector<KeywordCount> keywords;
  std::vector<Aura> auras;
  CardId card = no_id;  ///< For a unit, the card that brings it.
  bool ready = false;
  std::vector<RuleId> rules;
  std::vector<TrackStart> tracks;
  // The ruleset's sections under this actor's own.
  TurnSettings turn;
  ManaSettings mana;
  DrawSettings draw;
  FatigueSettings fatigue;
  RestSettings rest;
  KartaSettings karta;

  [[nodiscard]] bool is_unit() const { return card != no_id; }
  /// The cards that it starts with in its deck and its equipment.
  [[nodiscard]] std::size_t card_count() const {
    std::size_t count = equipped.size();
    for (const std::vector<CardId>& tier : tiers) count += tier.size();
    return count;
  }
};

struct SideKind {
  std::string id;
  std::string name;
  std::string bot;           ///< Empty if a person plays it by default.
  std::optional<Expr> goal;  ///< What its bot maximises, for its first living actor. Never random.
  std::vector<ActorId> actors;
  bool player = true;  ///< People play it, if only through a bot; else it is part of the rules.
};

/// `[decks.ID]`. An actor who names one has its cards in `tiers`.
struct NamedDeck {
  std::string id;
  std::string name;
  std::vector<CardId> cards;
};

struct Track {
  /// How the page draws it; `automatic` chooses from the range and the labels.
  enum class Show : std::uint8_t { automatic, meter, number, status, never };
  struct Label {
    std::int32_t from = 0;  ///< Names this value, and those above it up to the next label.
    std::string text;
  };

  std::string id;
  std::string name;
  std::string help;
  Scope scope = Scope::actor;
  ActorSetId who = everybody;
  // Evaluated for its owner: nobody for the game's, its first living actor for a side's.
  Expr start;
  Expr min;  ///< Never random, like `max`.
  Expr max;
  std::optional<Expr> gain;
  std::optional<std::uint32_t> explain;  ///< In Code::phrases: the sum behind a gain.
  std::vector<Label> labels;             ///< Rising.
  Show show = Show::automatic;
};

struct DeclaredPile {
  /// `hidden = true` hides it like a deck; `hidden = "others"` like a hand.
  enum class Hidden : std::uint8_t { no, others, everyone };

  std::string id;
  std::string name;
  Scope scope = Scope::actor;
  ActorSetId who = everybody;  ///< Whose copy starts with `cards`; anyone else's starts empty.
  Hidden hidden = Hidden::no;
  bool shuffle = false;  ///< At the start.
  std::vector<CardId> cards;
  std::int32_t size = 0;            ///< If above 0, it is topped up to this from `refill_from`.
  std::optional<Pile> refill_from;  ///< Never itself, nor a pile of narrower scope.
};

/// What wrote a rule, or caused a change.
struct Origin {
  enum class Kind : std::uint8_t {
    none,
    mechanic,
    actor,
    card,
    ability,
    rule,
    dungeon,
    hand,
    keyword,
    delay,  ///< Code::delays[id].
    aura,
    lapse,  ///< A boost is taken back.
  };

  Kind kind = Kind::none;
  std::uint16_t id = 0;
};

/// `doom >= 7`. The bound is evaluated for the rule's `self`, and is never random.
struct Threshold {
  Value value = Value::hp;
  Op comparison = Op::at_least;
  Expr bound;
};

struct Rule {
  std::string name;       ///< Empty if none was written.
  std::string text;       ///< As written; empty if it is to be generated.
  Origin owner;           ///< `none` for the ruleset's own.
  std::uint8_t mode = 0;  ///< For a mode's rule, one more than its place in CardKind::plays.
  Trigger on = Trigger::game_start;
  Threshold threshold;
  std::optional<ActorSetId> who;
  std::optional<Who> of;  ///< Whose events it hears, as seen from `self`. Never random.
  Expr condition = always;
  bool once = false;
  Effect effect;
};

/// A `[mechanics.NAME]` that is on. Its tracks, abilities and rules have joined the ruleset's.
struct Mechanic {
  std::string id;
  std::string name;
};

struct Mission {
  std::string id;
  std::string name;
  std::string text;
  Expr condition;  ///< For the side's first living actor. Never random.
};

/// The start of an action, as a strategy writes it: `play treasure`, `use buy if coins >= 3`.
struct ActionPattern {
  std::uint64_t kinds = 0;  ///< A bit for each Action::Kind.
  // What it names. Each is for the kinds of action that name such a thing.
  bool names_something = false;
  std::optional<std::uint32_t> cards;  ///< In Ruleset::card_sets.
  std::optional<Word> word;            ///< A mode, or a branch of a `choose`.
  std::uint16_t id = no_id;            ///< An ability, or the kind of a recruit.
  /// These are never random, and have the one who would act as `self`.
  std::optional<Who> target;
  std::optional<Who> actor;
  /// 2 for `orc#2`; 0 for any.
  std::int32_t target_copy = 0;
  std::int32_t actor_copy = 0;
  Expr condition = always;
};

/// `[bots.ID]`.
struct Strategy {
  std::string id;
  std::string name;
  std::vector<ActionPattern> prefer;
  std::vector<ActionPattern> never;
  std::string otherwise;  ///< `else`: a bot's name, which never leads back here.
};

struct Dungeon;

/// What a ruleset says. To play a changed one, copy this part and `compile` it again.
struct Design {
  std::string name;
  std::string description;

  std::vector<SideKind> sides;
  std::vector<ActorKind> actors;
  std::vector<CardKind> cards;
  std::vector<NamedDeck> decks;
  std::vector<Ability> abilities;
  std::vector<Keyword> keywords;
  std::vector<std::string> phases;  ///< By PhaseId.
  std::vector<Track> tracks;
  std::vector<DeclaredPile> piles;
  std::vector<Mechanic> mechanics;  ///< By `order`, then id.
  std::vector<Rule> rules;          ///< The mechanics' first, then the ruleset's, then any others.
  std::vector<Mission> missions;
  std::vector<Strategy> strategies;
  std::vector<Expr> probes;  ///< LoadOptions::probes, compiled.

  // Whom each built-in mechanic is on for.
  ActorSetId mana_for = nobody_at_all;
  ActorSetId rest_for = nobody_at_all;
  ActorSetId karta_for = nobody_at_all;
  ActorSetId speed_for = nobody_at_all;

  ActorSetId units = nobody_at_all;
  ActorSetId non_units = everybody;
  Expr max_units = unlimited;  ///< For a side; evaluated for the owner.

  SpeedSettings speed;
  OrderSettings order;
  EndSettings end;
  TimingSettings timing;
  CapacitySettings capacity;
  std::shared_ptr<const Dungeon> dungeon;  ///< Null without `[dungeon]`.
  std::int32_t stat_max = limits::result;

  Code code;
  std::vector<ActorSet> actor_sets;
  std::vector<CardSet> card_sets;
  std::vector<std::string> card_values;  ///< Every name under some card's `values`.
  std::vector<std::string> words;        ///< By Word; starts with `word_names`.

  [[nodiscard]] const Track& track(Value value) const { return tracks[track_index(value)]; }
  [[nodiscard]] const DeclaredPile& pile(Pile pile) const { return piles[declared_index(pile)]; }
  /// The built-in piles and the declared ones: every Pile is below this.
  [[nodiscard]] int total_piles() const { return pile_count + static_cast<int>(piles.size()); }
  /// The side that a WHO names by its id, or `no_side`.
  [[nodiscard]] SideId side_named_by(Who who) const {
    return who.kind == Who::Kind::actor_set ? actor_sets[who.id].side : no_side;
  }
  [[nodiscard]] const std::string& word(Word word) const { return words[static_cast<int>(word)]; }
  [[nodiscard]] Scope scope(Value value) const {
    return is_track(value) ? track(value).scope : Scope::actor;
  }
  [[nodiscard]] Scope scope(Pile of) const {
    return is_declared(of) ? pile(of).scope : Scope::actor;
  }
  [[nodiscard]] std::string_view id(Value value) const {
    return is_track(value) ? track(value).id : value_names[static_cast<int>(value)];
  }
  [[nodiscard]] std::string_view id(Pile of) const {
    return is_declared(of) ? pile(of).id : pile_names[static_cast<int>(of)];
  }
};

/// A design with what is compiled from it. It cannot be copied, so that no copy is changed and
/// then played by the original's plan.
struct Ruleset : Design {
  explicit Ruleset(Design design = {}) : Design(std::move(design)) {}
  Ruleset(Ruleset&&) = default;
  Ruleset& operator=(Ruleset&&) = default;

  Plan plan;
};

}  // namespace attrition::engine
