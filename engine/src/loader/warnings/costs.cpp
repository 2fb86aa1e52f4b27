#include <algorithm>

#include "document/english.hpp"
#include "document/utf8.hpp"
#include "loader/warnings/warnings.hpp"

namespace attrition::engine {
namespace {

/// The most that any of some actors can ever pay.
struct Means {
  bool anyone = false;
  bool by_unit = false;  ///< A unit has it, so its owner pays the mana, and may be anyone.
  bool uses_mana = false;
  std::int32_t mana = 0;
  std::int32_t hp = 0;
  std::uint32_t phases = 0;  ///< As in a Play.

  void include(const Usage& usage, ActorId id) {
    const ActorKind& actor = usage.rules.actors[id];
    anyone = true;
    hp = std::max(hp, usage.changes(Value::max_hp) ? limits::result : actor.hp);
    for (const PhaseId phase : actor.turn.phases) phases |= 1U << phase;
    by_unit |= actor.is_unit();
    if (actor.is_unit() || !usage.may_include(usage.rules.mana_for, id)) return;
    uses_mana = true;
    const ManaSettings& income = actor.mana;
    const bool open = income.carry || !income.max.is_constant() || usage.changes(Value::mana) ||
                      usage.has(Trigger::paying) || usage.changes_cost;
    const bool flat =
        income.growth.is_constant() && income.growth.constant <= 0 && income.start.is_constant();
    mana = std::max(mana, open   ? limits::result
                          : flat ? std::min(income.start.constant, income.max.constant)
                                 : income.max.constant);
  }
};

class CostCheck {
 public:
  CostCheck(const Usage& usage, std::uint32_t phases) : usage_(usage), phases_(phases) {}

  void check(const std::string& id, const Node& node, const Play& play, const Means& means) {
    if (!means.anyone) return;
    // A reaction comes in another's turn, and a shared turn has the phases of its first actor.
    const bool in_any_turn = play.react || usage_.rules.order.kind == OrderSettings::Kind::side;
    if (play.phases != 0 && (play.phases & (in_any_turn ? phases_ : means.phases)) == 0) {
      usage_.warn("phases", node["phase"].place,
                  in_quotes(id) + " is never legal: nobody who has it has that phase in a turn");
    }
    if (!play.cost.is(0) && !means.uses_mana && !usage_.reads_cost) {
      warn_of_ignored_cost(id, node["cost"].place);
    } else if (means.uses_mana && play.cost.constant > means.mana) {
      usage_.warn("mana", node["cost"].place,
                  unpayable(id, play.cost.constant, "mana", means.mana));
    }
    for (const auto& [value, amount] : play.pay) {
      const Expr most = is_track(value)      ? usage_.rules.track(value).max
                        : value == Value::hp ? Expr{means.hp}
                                             : unlimited;
      if (!most.is_constant() || !amount.is_constant() || amount.constant <= most.constant)
        continue;
      const std::string_view name = usage_.rules.id(value);
      usage_.warn(name, node["pay"][name].place,
                  unpayable(id, amount.constant, name, most.constant));
    }
  }

 private:
  static std::string unpayable(const std::string& id, std::int32_t price, std::string_view what,
                               std::int32_t most) {
    return "nobody can pay for " + in_quotes(id) + ": it costs " + with_commas(price) + ' ' +
           printable(what, 48) + ", and the most to be had is " + with_commas(most);
  }

  void warn_of_ignored_cost(const std::string& id, Place place) {
    if (!usage_.is_empty(usage_.rules.mana_for)) {
      usage_.warn(
          "mana", place,
          "the cost of " + in_quotes(id) + " is ignored: [mana] is off for everyone who has it");
    } else if (!told_) {
      usage_.warn("mana", place,
                  "every cost is ignored, since [mana] is off; add a [mana] section");
      told_ = true;
    }
  }

  const Usage& usage_;
  std::uint32_t phases_;  ///< Of anyone's turn.
  bool told_ = false;
};

}  // namespace

void warn_of_costs(const Usage& usage) {
  const Ruleset& rules = usage.rules;
  Means of_all;
  std::vector<Means> for_card(rules.cards.size());
  std::vector<Means> for_ability(rules.abilities.size());
  for (ActorId id = 0; id < rules.actors.size(); ++id) {
    of_all.include(usage, id);
    for (const std::vector<CardId>& tier : rules.actors[id].tiers) {
      for (const CardId card : tier) for_card[card].include(usage, id);
    }
    for (const CardId card : rules.actors[id].equipped) for_card[card].include(usage, id);
    for (const AbilityId ability : rules.actors[id].abilities)
      for_ability[ability].include(usage, id);
  }
  CostCheck costs(usage, of_all.phases);
  for (const auto& [id, node, place] : usage.loader.tree["cards"].members()) {
    const int card = number_of(usage.loader.names.cards, id);
    // A card in no deck may be there only to be summoned or resolved, and so never be paid for.
    const bool may_be_free =
        usage.has(Verb::resolve) || (rules.cards[card].is_unit() && !usage.created[card]);
    if (usage.reads_cost && !rules.cards[card].plays.front().cost.is_constant()) {
      usage.warn(id, node["cost"].place,
                 "card.cost reads 0 for " + in_quotes(id) + ", whose cost is not a fixed number");
    }
    if (!for_card[card].anyone && may_be_free) continue;
    const Means& means = usage.trades_cards || usage.created[card] || !for_card[card].anyone
                             ? of_all
                             : for_card[card];
    for (const Play& play : rules.cards[card].plays) {
      costs.check(id, play.mode == Word::none ? node : node["modes"][rules.word(play.mode)], play,
                  means);
    }
  }
  for (const auto& [id, node, place] : usage.loader.tree["abilities"].members()) {
    const int ability = number_of(usage.loader.names.abilities, id);
    Means& means = for_ability[ability];
    if (means.by_unit) {
      means.uses_mana = of_all.uses_mana;
      means.mana = of_all.mana;
    }
    costs.check(id, node, rules.abilities[ability].play, means);
  }
}

}  // namespace attrition::engine
