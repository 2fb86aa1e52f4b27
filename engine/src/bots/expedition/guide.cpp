#include "bots/expedition/guide.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "bots/expedition/route.hpp"
#include "bots/expedition/town_plan.hpp"
#include "bots/instinct.hpp"
#include "bots/standing.hpp"
#include "expedition/rooms.hpp"
#include "machine/evaluator.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "rules/values.hpp"
#include "state/card_kinds.hpp"

namespace attrition::engine {
namespace {

constexpr int longest_rest = 8;          // In rounds.
constexpr int patience_for_a_room = 20;  // Likewise.

struct Health {
  std::int64_t hp = 0;
  std::int64_t most = 0;
};

/// The fallen count towards `most`.
Health health_of(const Game& game, Slots slots) {
  Health health;
  for (const Slot slot : game.each_of(slots)) {
    health.hp += game.alive(slot) ? game.actor(slot)[Value::hp] : 0;
    health.most += game.actor(slot)[Value::max_hp];
  }
  return health;
}

/// Whether this play would heal now, and could be made again and again.
bool heals_freely(const Game& game, const Play& play, Slot hero, Card card) {
  const std::span<const Statement> statements = game.rules.code.statements_of(play.effect);
  const bool heals = std::any_of(statements.begin(), statements.end(),
                                 [](const Statement& it) { return it.verb == Verb::heal; });
  Context context = Context::of(hero);
  context.target = hero;
  context.card = context.this_copy = card;
  return heals && !play.lost && play.pay.empty() &&
         (play.condition_aims || Evaluator(game, context)(play.condition) != 0);
}

/// Whether it would spend supplies on topping up a track that is too full to take most of that, as
/// a torch lit in good light does. In a single fight that is harmless, so no other bot minds.
bool is_wasteful(const Game& game, Action action) {
  if (action.kind != Action::Kind::use) return false;
  const Play& play = game.rules.abilities[action.id].play;
  if (play.pay.empty() || play.effect.empty()) return false;
  const Statement& first = game.rules.code.statements[play.effect.begin];
  if (first.verb != Verb::add || !is_track(first.value)) return false;
  const Slot owner = action.target != nobody ? action.target : action.actor;
  const std::int64_t room = std::int64_t{read(game, game.rules.track(first.value).max, owner)} -
                            value_of(game, owner, first.value);
  return first.amount.is_constant() && 4 * room < std::int64_t{3} * first.amount.constant;
}

bool has_healer(const Game& game) {
  bool found = false;
  for (const Slot hero : game.each_of(game.living_of(hero_side))) {
    for (const AbilityId id : game.kind(hero).abilities) {
      found |= heals_freely(game, game.rules.abilities[id].play, hero, Card::none);
    }
    each_kind(game, game.row(hero).all(), [&](CardId id) {
      const CardKind& card = game.rules.cards[id];
      found |=
          card.charges == 0 && heals_freely(game, card.plays.front(), hero, static_cast<Card>(id));
    });
  }
  return found;
}

class GuidedBot final : public Bot {
 public:
  GuidedBot(std::unique_ptr<Bot> fighter, GreedyBot& explorer, const Ruleset& rules)
      : fighter_(std::move(fighter)),
        explorer_(explorer),
        known_(rules),
        trial_(rules),
        plain_(room_for_actions(rules)),
        answers_(room_for_actions(rules)) {}

  Action choose(Question& question, Generator& generator) override {
    if (question.legal.size() == 1) return question.legal.front();
    if (question.observe().side() != hero_side) return fighter_->choose(question, generator);
    question.observe().sample(known_, generator.next());
    legal_ = question.legal;
    if (known_.in_town()) return plan_week(known_, trial_, explorer_.worths(), legal_, generator);

    const bool stalls = explorer_.worths().ambition == Ambition::prolong;
    const std::optional<Action> retreat = legal_action(Action::Kind::retreat);
    if (retreat && !stalls && is_beaten(retreat->actor)) return *retreat;

    plain_.assign(legal_.begin(), legal_.end());
    const bool may_end = legal_.back().kind == Action::Kind::end;
    std::erase_if(plain_, [&](Action action) {
      return is_expedition(action) || (may_end && is_wasteful(known_, action));
    });
    const bool fighting = expedition_of(known_).phase == Phase::fighting;
    question.legal = plain_;
    const Action plain = (fighting ? *fighter_ : explorer_).choose(question, generator);
    question.legal = legal_;
    if (fighting || stalls || plain.kind != Action::Kind::end) return plain;
    return in_place_of_ending(plain.actor).value_or(plain);
  }

 private:
  [[nodiscard]] std::optional<Action> legal_action(Action::Kind kind, std::uint16_t id = 0) const {
    const auto found = std::find_if(legal_.begin(), legal_.end(), [&](Action action) {
      return action.kind == kind && action.id == id;
    });
    return found != legal_.end() ? std::optional(*found) : std::nullopt;
  }

  [[nodiscard]] Worth score(const Game& game) const {
    return standing(game, explorer_.worths(), hero_side);
  }

  [[nodiscard]] bool is_beaten(Slot hero) const {
    if (gauge(known_, Gauge::stay) > patience_for_a_room * dungeon_of(known_).room_count)
      return true;
    if (const auto& written = dungeon_of(known_).retreat.bots_if)
      return read(known_, *written, hero) != 0;
    const Expedition& state = expedition_of(known_);
    const Health party =
        health_of(known_, state.sent != 0 ? state.sent : known_.side(hero_side).members);
    if (state.phase == Phase::fighting) {
      return 5 * party.hp < party.most &&
             2 * health_of(known_, known_.living_of(monster_side)).hp > party.hp;
    }
    const bool can_mend = state.lingered < longest_rest && has_healer(known_);
    return 4 * party.hp < party.most && !can_mend && !state.reached_goal;
  }

  /// Whether the party is hurt, can heal, and loses little by letting the rest of the round pass.
  bool should_rest() {
    const Health party = health_of(known_, known_.living_of(hero_side));
    if (5 * party.hp >= 4 * party.most || expedition_of(known_).lingered >= longest_rest ||
        !has_healer(known_)) {
      return false;
    }
    trial_.restore(known_);
    while (!trial_.over() && trial_.round == known_.round) {
      list_legal(trial_, answers_);
      apply(trial_, instinct(trial_, explorer_.worths(), answers_));
    }
    return !trial_.over() && score(trial_) > score(known_) - 2 * hp_worth;
  }

  bool is_good_trade(Action trade) {
    if (trader_here(known_)->reveals > 0 && expedition_of(known_).goal == no_room) return true;
    if (objection(known_, trade)) return false;
    trial_.restore(known_);
    apply(trial_, trade);
    return score(trial_) > score(known_);
  }

  /// Each hero has its turn before the party moves on, unless they keep losing theirs.
  [[nodiscard]] bool is_last_to_act() const {
    for (const Slot hero : known_.each_of(known_.waiting & known_.living_of(hero_side))) {
      if (known_.actor(hero)[Value::skips] <= 0)
        return expedition_of(known_).lingered > longest_rest;
    }
    return true;
  }

  std::optional<Action> in_place_of_ending(Slot hero) {
    using Kind = Action::Kind;
    if (expedition_of(known_).heading != no_room) return std::nullopt;
    if (const auto trade = legal_action(Kind::trade); trade && is_good_trade(*trade)) return trade;
    if (!is_last_to_act() || should_rest()) return legal_action(Kind::search);

    const RoomId next = next_room(known_, hero);
    if (next == expedition_of(known_).here) return legal_action(Kind::search);
    return next != no_room ? legal_action(Kind::go, next) : legal_action(Kind::retreat);
  }

  std::unique_ptr<Bot> fighter_;
  GreedyBot& explorer_;  ///< Between fights there is nothing to look ahead to.
  Game known_;
  Game trial_;
  std::span<const Action> legal_;
  std::vector<Action> plain_;
  std::vector<Action> answers_;
};

}  // namespace

std::unique_ptr<Bot> with_guide(std::unique_ptr<Bot> fighter, GreedyBot& explorer,
                                const Ruleset& rules) {
  if (!rules.dungeon) return fighter;
  return std::make_unique<GuidedBot>(std::move(fighter), explorer, rules);
}

}  // namespace attrition::engine
