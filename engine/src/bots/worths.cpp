#include "bots/worths.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "bots/appraiser.hpp"
#include "bots/card_standing.hpp"
#include "bots/curve_drawing.hpp"
#include "bots/model_table.hpp"
#include "bots/repertoire.hpp"
#include "ruleset/arithmetic.hpp"
#include "ruleset/card_traits.hpp"

// How a bot learns a ruleset that it has never seen. It lays out a table, and weighs the cards and
// actors, then the stats and tracks, each by the others. A track that only feeds another, as mood
// feeds strain, gets its meaning on a later pass.

namespace attrition::engine {
namespace {

constexpr int worth_passes = 3;
constexpr int most_appraisals = 200'000;  // Bounds the time that a huge ruleset takes.

class WorthFinder {
 public:
  WorthFinder(const Ruleset& rules, Ambition ambition) : rules_(rules), table_(rules) {
    worths_.ambition = ambition;
    worths_.cards.resize(rules.cards.size());
    worths_.held.resize(rules.cards.size());
    worths_.actors.resize(rules.actors.size());
    worths_.curves.resize((value_count + rules.tracks.size()) * limits::sides);
    lay_out_model_table(table_);
  }

  Worths find() {
    const Repertoire repertoire(table_);
    worths_.purses = repertoire.purses();
    weigh_cards_and_actors();
    for (int pass = 0; pass < worth_passes; ++pass) {
      draw_curves(table_, repertoire, worths_, appraisals_left_);
      weigh_cards_and_actors();
    }
    for (SideId side = 0; side < table_.side_count(); ++side) list_weighed_values(side);
    return std::move(worths_);
  }

 private:
  void list_weighed_values(SideId side) {
    Worths::OfSide& lists = worths_.sides[side];
    for (std::size_t index = 0; index < rules_.plan.values.size(); ++index) {
      const auto value = static_cast<Value>(index);
      const ValuePlan& plan = rules_.plan[value];
      const auto add = [&](std::vector<Worths::Weighed>& list, SideId owner, int place) {
        const Curve& curve = worths_.curve(value, owner);
        if (!curve.empty())
          list.push_back({value, plan.who, place, worths_.sympathy(side, owner), curve});
      };
      switch (plan.scope) {
        case Scope::actor:
          add(is_stat(value) ? lists.stats : lists.actor_tracks, side, plan.place);
          break;
        case Scope::game: add(lists.shared_tracks, side, plan.place); break;
        case Scope::side:
          for (SideId owner = 0; owner < table_.side_count(); ++owner)
            add(lists.shared_tracks, owner, plan.place + owner);
      }
    }
  }

  /// To its holder, by the better of the targets that it may have.
  Worth of_play(const Play& play, Slot holder, Card card) {
    Appraiser appraiser(table_, worths_, table_.actor(holder).side);
    const auto aimed = [&](Aim aim) {
      return appraiser.of_effect(play.effect, likely_context(table_, holder, aim, card));
    };
    return play.aim == Aim::any ? std::max(aimed(Aim::enemy), aimed(Aim::ally)) : aimed(play.aim);
  }

  void weigh_card(CardId id, Slot holder) {
    const CardKind& card = rules_.cards[id];
    const SideId side = table_.actor(holder).side;
    Worths::OfCard worth{.played = -limits::result};
    Appraiser appraiser(table_, worths_, side);
    for (const RuleId rule : card.rules) {
      worth.in_play += appraiser.of_rule(rules_.rules[rule], holder, static_cast<Card>(id));
    }
    // A card that stays and has no rules is there to be counted, as a land or a weapon is.
    const auto stays = [](const Play& play) { return play.stays; };
    const bool is_counted =
        card.rules.empty() && std::any_of(card.plays.begin(), card.plays.end(), stays);
    worth.in_play = is_counted ? hp_worth : saturate(worth.in_play);
    worth.is_blank = is_blank(card);
    for (const Play& play : card.plays) {
      worth.played = std::max(worth.played, of_play(play, holder, static_cast<Card>(id)) +
                                                (play.stays ? worth.in_play : 0));
    }
    if (card.karta) {
      Worth equipped = worth.in_play + armor_worth * card.karta->shield;
      for (int index = 0; index < 3; ++index) {
        const auto stat = static_cast<Value>(static_cast<int>(Value::strength) + index);
        const Curve& curve = worths_.curve(stat, side);
        const std::int64_t level = table_.actor(holder)[stat];
        equipped += curve.at(level + card.karta->stats[index]) - curve.at(level);
      }
      worth.played = equipped;
    }
    worths_.cards[id] = worth;
    worths_.has_blanks |= worth.is_blank;
    worths_.held[id] = std::max<Worth>(0, worth.played);
  }

  void weigh_actor(ActorId id, Slot stand_in) {
    const ActorKind& kind = rules_.actors[id];
    Worth sum = 0;
    Worth count = 0;
    for (const std::vector<CardId>& tier : kind.tiers) {
      for (const CardId card : tier) sum += worths_.held[card];
      count += static_cast<Worth>(tier.size());
    }
    Worth ability = 0;
    for (const AbilityId own : kind.abilities) {
      if (appraisals_left_-- < 0) break;
      ability = std::max(ability, of_play(rules_.abilities[own].play, stand_in, Card::none));
    }
    Worths::OfActor& worth = worths_.actors[id];
    const Expr most_plays = kind.turn.max_plays;
    worth.card = count > 0 ? sum / count : 0;
    worth.lost_card = std::max(worth.card * 5 / 4, least_lost_card);
    worth.par = worth.card * 3 / 4;
    worth.has_constant_keys = has_constant_card_keys(kind) && kind.karta.bleed.is_constant();
    worth.turn = std::clamp<Worth>(worth.card * (most_plays.is(1) ? 1 : plays_a_turn) + ability,
                                   hp_worth, hp_worth * std::max(10, kind.hp));

    // What its `out` rules will do for its side counts as part of its life.
    Worth on_going_out = 0;
    Appraiser appraiser(table_, worths_, table_.actor(stand_in).side);
    for (const RuleId own : kind.rules) {
      const Rule& rule = rules_.rules[own];
      if (rule.on == Trigger::out && !rule.of) on_going_out += appraiser.of_rule(rule, stand_in);
    }
    worth.life = saturate(2 * hp_worth + 2 * worth.turn + std::max<Worth>(0, on_going_out));
  }

  /// A side falls with a vital actor, so that one's hp stand for everybody's.
  void weigh_vital_actors(const SideKind& side) {
    Worth all = 0;
    for (const ActorId id : side.actors) all += rules_.actors[id].hp;
    for (const ActorId id : side.actors) {
      const ActorKind& kind = rules_.actors[id];
      if (kind.vital)
        worths_.actors[id].vital_hp = std::clamp<Worth>(
            hp_worth * (all - kind.hp) / std::max(1, kind.hp), hp_worth / 2, 3 * hp_worth);
    }
  }

  void weigh_cards_and_actors() {
    if (table_.slots_used == 0) return;
    std::vector<Slot> holders(rules_.cards.size(), 0);
    std::vector<Slot> stand_ins(rules_.actors.size(), table_.seats().back());
    for (const Slot slot : table_.seats()) {
      stand_ins[table_.actor(slot).kind] = slot;
      for (const Card card : table_.row(slot).all()) holders[table_.kind_of(card)] = slot;
    }
    for (std::size_t id = 0; id < holders.size(); ++id) {
      weigh_card(static_cast<CardId>(id), holders[id]);
    }
    for (std::size_t id = 0; id < stand_ins.size(); ++id) {
      weigh_actor(static_cast<ActorId>(id), stand_ins[id]);
    }
    worths_.stake = 10 * hp_worth;
    for (const SideKind& side : rules_.sides) {
      Worth sum = 0;
      for (const ActorId id : side.actors) {
        sum += worths_.actors[id].life + hp_worth * rules_.actors[id].hp;
      }
      worths_.stake = std::max<Worth>(worths_.stake, saturate(sum));
      if (side.actors.size() > 1) weigh_vital_actors(side);
    }
  }

  const Ruleset& rules_;
  Game table_;
  Worths worths_;
  int appraisals_left_ = most_appraisals;
};

}  // namespace

Worths find_worths(const Ruleset& rules, Ambition ambition) {
  return WorthFinder(rules, ambition).find();
}

}  // namespace attrition::engine
