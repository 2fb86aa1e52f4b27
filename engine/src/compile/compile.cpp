#include "compile/compile.hpp"

#include <utility>

#include "compile/passes.hpp"
#include "ruleset/dungeon.hpp"
#include "ruleset/mix.hpp"

namespace attrition::engine {
namespace {

Salts salt_names(const Design& rules) {
  Salts salts;
  for (const auto name : value_names) salts.values.push_back(salt(name));
  for (const auto name : pile_names) salts.piles.push_back(salt(name));
  for (const auto& word : rules.words) salts.words.push_back(salt(word));

  const auto add = [](const auto& things, std::vector<std::uint64_t>& to) {
    for (const auto& thing : things) to.push_back(salt(thing.id));
  };
  add(rules.sides, salts.sides);
  add(rules.actors, salts.actors);
  add(rules.cards, salts.cards);
  add(rules.abilities, salts.abilities);
  add(rules.tracks, salts.values);
  add(rules.piles, salts.piles);
  add(rules.missions, salts.missions);
  add(rules.keywords, salts.keywords);
  for (const auto& name : rules.card_values) salts.card_values.push_back(salt(name));
  return salts;
}

}  // namespace

Ruleset compile(Design design) {
  Ruleset rules(std::move(design));
  if (rules.dungeon) rules.plan.hooks = rules.dungeon->hooks;
  rules.plan.checks_before_asking = rules.dungeon || rules.rest_for != nobody_at_all;
  rules.plan.takes_turns_by_seat = rules.order.kind == OrderSettings::Kind::seat &&
                                   rules.speed.system != SpeedSettings::System::ticks;
  rules.plan.salts = salt_names(rules);
  plan_features(rules);
  plan_table(rules);

  Assembler assembler(rules);
  plan_effects(rules, assembler);
  plan_handlers(rules, assembler);
  plan_plays(rules, assembler);
  plan_pages(rules);
  plan_roles(rules, assembler);
  return rules;
}

}  // namespace attrition::engine
