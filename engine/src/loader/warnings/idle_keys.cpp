#include <utility>

#include "document/utf8.hpp"
#include "loader/warnings/warnings.hpp"

namespace attrition::engine {
namespace {

void warn_of_idle_card_keys(const Usage& usage) {
  bool karta_is_off = usage.is_empty(usage.rules.karta_for);
  auto card = usage.rules.cards.begin();
  for (const auto& [id, node, place] : usage.loader.tree["cards"].members()) {
    if (card->karta && std::exchange(karta_is_off, false)) {
      usage.warn("karta", node["karta"].place,
                 "Karta do nothing, since [karta] is off; add a [karta] section");
    }
    if (!node["auras"].items().empty() && !usage.can_be_in_play(*card)) {
      usage.warn("stays", node["auras"].place,
                 R"(this aura can never hold: its card is never in play; give it "stays = true")");
    }
    const bool has_plain_play = (card++)->plays[0].mode == Word::none;
    for (const char* key : {"cost", "pay", "if", "phase", "lost", "stays"}) {
      const Node& value = node[key];
      const bool set = value.integer() != 0 || value.boolean() || !value.string().empty() ||
                       !value.members().empty() || !value.items().empty();
      if (has_plain_play || !set) continue;
      usage.warn(
          id, value.place,
          in_quotes(key) +
              R"( does nothing here: the card has no "effect", and its modes inherit nothing)");
    }
  }
}

void warn_of_idle_actor_keys(const Usage& usage) {
  const Ruleset& rules = usage.rules;
  ActorId id = 0;
  for (const Member& entry : usage.loader.actors) {
    const ActorKind& actor = rules.actors[id];
    if (usage.may_include(rules.karta_for, id) &&
        actor.equipped.size() > static_cast<std::size_t>(actor.karta.slots)) {
      usage.warn("slots", entry.value["equipped"].place,
                 in_quotes(actor.id) + " starts with more Karta than it has slots");
    }
    for (const auto& [track, start] : actor.tracks) {
      if (usage.may_include(rules.track(track).who, id)) continue;
      usage.warn("who", entry.value["tracks"][rules.id(track)].place,
                 in_quotes(actor.id) + " is outside the \"who\" of " + in_quotes(rules.id(track)) +
                     ", so it reads as 0");
    }
    ++id;
  }
}

void warn_of_idle_draw_keys(const Usage& usage) {
  bool fatigues = false;
  bool reshuffles = false;
  for (const ActorKind& actor : usage.rules.actors) {
    fatigues |= can_fatigue(actor.draw);
    reshuffles |= recycles(actor.draw.when_empty);
  }
  const Node& tree = usage.loader.tree;
  const Node& fatigue = tree["fatigue"];
  const bool tuned = fatigue["first"].integer() != 1 || fatigue["step"].integer() != 1 ||
                     fatigue["pierce"].boolean();
  if (tuned && !fatigues) {
    usage.warn("when_empty", fatigue.place,
               R"([fatigue] does nothing until draw.when_empty is "fatigue")");
  }
  if (const Node* most = tree["draw"].find("max_reshuffles"); most != nullptr && !reshuffles) {
    usage.warn("when_empty", most->place,
               R"(max_reshuffles does nothing until draw.when_empty is "reshuffle" or "flip")");
  }
}

}  // namespace

void warn_of_idle_keys(const Usage& usage) {
  warn_of_idle_card_keys(usage);
  warn_of_idle_actor_keys(usage);
  warn_of_idle_draw_keys(usage);
  const EndSettings& end = usage.rules.end;
  const Node* winner = usage.loader.tree["end"].find("winner");
  if (winner != nullptr && !end.condition && end.rounds == limits::result && end.seconds == 0 &&
      end.seconds_per_side == 0) {
    usage.warn(
        "rounds", winner->place,
        R"("winner" decides a game that ends on time or by "if", and there is no "rounds", clock or "if")");
  }
}

}  // namespace attrition::engine
