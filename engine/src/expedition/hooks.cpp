#include "expedition/hooks.hpp"

#include "expedition/actions.hpp"
#include "expedition/course.hpp"
#include "expedition/expedition.hpp"
#include "expedition/town.hpp"

namespace attrition::engine {
namespace {

class ExpeditionHooks final : public Hooks {
  [[nodiscard]] std::size_t state_bytes(const Ruleset& rules) const override {
    return expedition_bytes(*rules.dungeon);
  }
  [[nodiscard]] std::uint64_t hash(const Game& game) const override {
    return expedition_fingerprint(game);
  }
  void hide_secrets(Game& game) const override { forget_unexplored(game); }
  [[nodiscard]] bool room_is(const Game& game, Word word) const override {
    return engine::room_is(game, word);
  }
  [[nodiscard]] Slots absent(const Game& game) const override {
    return expedition_of(game).benched;
  }

  void start(Game& game) const override { open_expedition(game); }
  void after_seating(Game& game, Slot summoned) const override {
    // The next fight's `rat` is not to have the same luck as this one's.
    game.actor(summoned).luck.fill(expedition_of(game).counts.fights << 16);
  }
  void before_asking(Game& game) const override { walk_on(game); }
  void after_round(Game& game) const override { pass_time(game); }
  Settled settle(Game& game) const override { return follow_expedition(game); }
  Flow resume(Game& game, TownFrame& town) const override { return pass_weeks(game, town); }

  [[nodiscard]] Slot asked_in_town(const Game& game) const override {
    return engine::asked_in_town(game);
  }
  [[nodiscard]] Objection objection(const Game& game, Action action) const override {
    return expedition_objection(game, action);
  }
  void offer(const Game& game, Menu& menu) const override { offer_expedition_actions(game, menu); }
  void take(Game& game, Action action) const override { take_expedition_action(game, action); }
};

constexpr ExpeditionHooks hooks;

}  // namespace

const Hooks& expedition_hooks() { return hooks; }

}  // namespace attrition::engine
