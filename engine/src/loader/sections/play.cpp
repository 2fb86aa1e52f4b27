#include "loader/sections/play.hpp"

#include "document/utf8.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

std::vector<Payment> read_payments(Loader& loader, const Node& pay, const Surroundings& context) {
  std::vector<Payment> payments;
  const Names& names = loader.names;
  for (const auto& [id, amount, place] : pay.members()) {
    const Expr price = loader.compile.expression(amount, context);
    const std::optional<Value> value = names.value(id);
    const bool borrowed = context.mechanic != nullptr &&
                          (*context.mechanic->definition)["borrows"].find(id) != nullptr;
    if (value && is_changeable(*value)) {
      payments.push_back({*value, price});
    } else if (value || built_in_pile(id)) {
      loader.findings.error(place, in_quotes(id) + " is read only, so it cannot be paid");
    } else if (!borrowed && !names.dormant_tracks.contains(id)) {
      loader.findings.error(
          place, Nearest(id).among(names.tracks).among(value_names).unknown("value or track"));
    }
  }
  return payments;
}

Reaction read_reaction(Loader& loader, const Node& node) {
  Reaction reaction;
  reaction.on = node["on"].string() == "taking" ? Trigger::taking : Trigger::playing;
  reaction.is_also_played = node["play"].boolean();
  if (const Node* of = node.find("of"))
    reaction.of = loader.compile.who(*of, {R"("of")", Surroundings::actor});
  if (const Node* condition = node.find("if")) {
    const unsigned has = Surroundings::actor | Surroundings::this_copy | Surroundings::subject |
                         given_by(reaction.on);
    reaction.condition = loader.compile.expression(*condition, {"a reaction's condition", has});
  }
  return reaction;
}

}  // namespace

Play read_play(Loader& loader, const Node& node, const Surroundings& owner, ActorId unit) {
  const auto part = [&](const char* name, unsigned has) {
    return Surroundings{owner.what + name, owner.has | Surroundings::actor | has, owner.mechanic};
  };
  Compiler& compile = loader.compile;
  Play play;
  play.text = node["text"].string();
  play.cost = compile.expression(node["cost"], part("'s cost", 0));
  play.pay = read_payments(loader, node["pay"], part("'s cost", 0));
  compile.target_used = false;
  if (const Node* condition = node.find("if")) {
    play.condition = compile.expression(*condition, part("'s condition", Surroundings::target));
  }
  play.condition_aims = compile.target_used;
  unsigned effect_has = Surroundings::target | Surroundings::amount | Surroundings::luck;
  if (const Node* react = node.find("react")) {
    const Reaction& reaction = play.react.emplace(read_reaction(loader, *react));
    effect_has |= Surroundings::answer | Surroundings::subject;
    if (reaction.on == Trigger::taking) effect_has |= Surroundings::hit | Surroundings::kind;
    compile.target_used = play.condition_aims;
  }
  play.effect = compile.effect(node["effect"], part("'s effect", effect_has), unit);
  for (const Node& name : one_or_many(node["phase"])) {
    // A mechanic may name a phase that this ruleset's turns do not have.
    if (owner.mechanic != nullptr && !loader.names.phases.contains(name.string())) continue;
    const int phase = loader.names.look_up(loader.names.phases, name.string(), name.place, "phase");
    if (phase >= 0) play.phases |= 1U << phase;
  }
  if (compile.target_used)
    play.aim = static_cast<Aim>(1 + choice_position(node["target"], keys::target));
  play.lost = node["lost"].boolean();
  play.stays = node["stays"].boolean();
  if (play.lost && play.stays) {
    loader.findings.warn(node["stays"].place,
                         R"(a card goes to one pile after play: choose "lost" or "stays")");
  }
  return play;
}

}  // namespace attrition::engine
