#include <algorithm>

#include "document/json.hpp"
#include "expedition/expedition.hpp"
#include "observe/observation.hpp"
#include "rules/driver.hpp"
#include "rules/hash.hpp"
#include "rules/legal.hpp"
#include "rules/mechanics/reactions.hpp"
#include "state/piles.hpp"
#include "support/checks.hpp"
#include "text/narrator.hpp"
#include "views/preview.hpp"
#include "views/view.hpp"

namespace attrition::test {
namespace {

using namespace engine;

std::vector<Viewer> viewers_of(const engine::Ruleset& rules) {
  std::vector<Viewer> all{Viewer::onlooker()};
  for (std::size_t side = 0; side < rules.sides.size(); ++side) {
    all.push_back(Viewer::of(static_cast<SideId>(side)));
  }
  return all;
}

bool is_asked(const engine::Game& game, Viewer viewer) {
  return !game.over() && game.actor(to_act(game)).side == viewer.side();
}

void rearrange_unseen(engine::Game& game, Viewer viewer, const std::vector<Spot>& spots,
                      Generator& generator) {
  std::vector<Card*> places;
  for (const Spot spot : spots) {
    int index = 0;
    for (Card& card : cards_at(game, spot)) {
      if (!viewer.sees(viewers(game, spot, index++))) places.push_back(&card);
    }
  }
  for (auto left = static_cast<std::uint32_t>(places.size()); left > 1; --left) {
    std::swap(*places[left - 1], *places[generator.below(left)]);
  }
}

/// Whether one could lie face down in place of the other, and nothing on the table would show it.
bool could_stand_in(const engine::Game& game, Card one, Card other) {
  const auto is_quiet = [&](const CardKind& kind) {
    const auto changes_prices = [&](RuleId id) {
      return game.rules.rules[id].on == Trigger::paying;
    };
    return kind.face_down && kind.plays.size() == 1 && kind.plays[0].cost.is_constant() &&
           kind.auras.empty() && std::none_of(kind.rules.begin(), kind.rules.end(), changes_prices);
  };
  return is_quiet(game.kind(one)) && is_quiet(game.kind(other)) &&
         game.kind(one).plays[0].cost.constant == game.kind(other).plays[0].cost.constant;
}

/// Lays an unseen card from the actor's deck in place of each that lies face down.
void exchange_face_down(engine::Game& game, Viewer viewer, Slot slot) {
  const Spot active{Pile::active, slot};
  const Spot deck{Pile::deck, slot};
  for (int place = 0; Card & laid : cards_at(game, active)) {
    if (viewer.sees(viewers(game, active, place++))) continue;
    for (int index = 0; Card & other : cards_at(game, deck)) {
      if (viewer.sees(viewers(game, deck, index++)) || !could_stand_in(game, laid, other)) continue;
      std::swap(laid, other);
      std::swap(*game.copy_of(laid), *game.copy_of(other));
      std::swap(game.copy_of(laid)->charges, game.copy_of(other)->charges);
      if (const int entered = game.rules.plan.copies.entered; entered >= 0)
        std::swap(game.copy_numbers(laid)[entered], game.copy_numbers(other)[entered]);
      break;
    }
  }
}

void rearrange_unexplored(engine::Game& game, Generator& generator) {
  std::vector<Room*> unseen;
  for (Room& room : rooms_of(game)) {
    if (!room.seen) unseen.push_back(&room);
  }
  for (auto left = static_cast<std::uint32_t>(unseen.size()); left > 1; --left) {
    std::swap(*unseen[left - 1], *unseen[generator.below(left)]);
  }
}

/// A session cannot reach a disguised position, so it is put there, and asked for no events.
std::string shown(Session& scratch, const engine::Game& game, Viewer viewer) {
  const_cast<engine::Game&>(scratch.game()).restore(game);
  return write_json(view_of(scratch, viewer, scratch.step() + 1));
}

/// A sample, and how it goes on: that also shows up what waits in its frames and its queue.
std::vector<std::uint64_t> sampled(const engine::Game& game, Viewer viewer, std::uint64_t seed) {
  engine::Game sample(game.rules);
  Observation(game, viewer.side()).sample(sample, seed);
  std::vector<std::uint64_t> hashes{sample.seed, hash(sample)};
  std::vector<Action> legal;
  for (int step = is_asked(game, viewer) ? 4 : 0; step > 0; --step) {
    list_legal(sample, legal);
    if (legal.empty()) break;
    apply(sample, legal[seed % legal.size()]);
    hashes.push_back(hash(sample));
  }
  return hashes;
}

void check_answers(const engine::Game& game, const engine::Game& twin,
                   const std::vector<std::string>& illegal, Generator& generator) {
  for (const std::string& line : illegal) {
    require(answer_to(game, line) == answer_to(twin, line),
            "refusing " + line + " tells no secret");
  }
  if (generator.below(4) != 0) return;  // A preview tries its action many times.
  std::vector<Action> legal;
  list_legal(game, legal);
  const Action action = legal[generator.below(static_cast<std::uint32_t>(legal.size()))];
  require(preview_of(game, action) == preview_of(twin, action), "a preview tells no secret");
}

/// Whoever is asked to react would be asked with any hand that the viewer thinks it could have.
void check_reaction(const engine::Game& game, engine::Game& twin, Viewer viewer) {
  if (game.top_if<ReactionFrame>() == nullptr || viewer.side() == no_side) return;
  resume(twin, *twin.top_if<ReactionFrame>());
  require(to_act(twin) == to_act(game), "being asked to react tells no secret");
}

std::string told(const engine::Ruleset& rules, const Log& log, Viewer viewer) {
  std::string text;
  for (const Passage passage : passages_of(rules, log, viewer))
    text += narrate(rules, log, passage, viewer);
  return text;
}

void require_same(const std::string& real, const std::string& disguised, const std::string& what) {
  if (real == disguised) return;
  const auto at = std::mismatch(real.begin(), real.end(), disguised.begin(), disguised.end());
  const auto from =
      static_cast<std::size_t>(std::max<std::ptrdiff_t>(at.first - real.begin() - 100, 0));
  require(false,
          what + " no secret:\n" + real.substr(from, 200) + "\n" + disguised.substr(from, 200));
}

}  // namespace

void disguise(engine::Game& game, Viewer viewer, Generator& generator) {
  if (game.rules.dungeon) rearrange_unexplored(game, generator);
  game.seed = generator.next();
  each_spot(game, [&](Spot spot) { rearrange_unseen(game, viewer, {spot}, generator); });

  const auto* choice = is_asked(game, viewer) ? game.top_if<ChoiceFrame>() : nullptr;
  for (const Slot slot : game.seats()) {
    std::vector<Spot> spots{{Pile::deck, slot}, {Pile::hand, slot}, {Pile::committed, slot}};
    if (choice != nullptr) std::erase(spots, choice->from);  // It has looked through that one.
    rearrange_unseen(game, viewer, spots, generator);
    // At other times, a frame or a waiting rule may speak of the card.
    if (game.top_if<TurnFrame>() != nullptr) exchange_face_down(game, viewer, slot);
  }

  if (auto* rest = game.top_if<RestFrame>(); rest != nullptr && !is_asked(game, viewer)) {
    rest->at_stake = game.cards(rest->actor, Pile::discard).back();
  }
  const auto missions = static_cast<std::uint32_t>(game.rules.missions.size());
  for (SideId side = 0; side < game.side_count(); ++side) {
    if (missions == 0 || !game.rules.end.hidden_missions || side == viewer.side()) continue;
    game.side(side).mission = static_cast<std::uint8_t>(generator.below(missions));
  }
}

void check_secrets(const engine::Game& game, Session& scratch,
                   const std::vector<std::string>& illegal, Generator& generator) {
  engine::Game twin(game.rules);
  for (const Viewer viewer : viewers_of(game.rules)) {
    twin.restore(game);
    disguise(twin, viewer, generator);
    require_same(shown(scratch, game, viewer), shown(scratch, twin, viewer), "a view tells");
    const std::uint64_t seed = generator.next();
    require(sampled(game, viewer, seed) == sampled(twin, viewer, seed), "a sample holds no secret");
    if (is_asked(game, viewer)) check_answers(game, twin, illegal, generator);
    check_reaction(game, twin, viewer);
  }
}

void check_events_keep_secrets(const engine::Ruleset& rules, const Log& log) {
  for (const Viewer viewer : viewers_of(rules)) {
    Log twin = log;
    for (Event& event : twin.events) {
      if (viewer.sees(event.seen_by)) continue;
      if (event.card != no_id) event.card = 0;
      if (event.type == Event::Type::mission) event.id = 0;
    }
    require_same(told(rules, log, viewer), told(rules, twin, viewer), "the log tells");
  }
}

}  // namespace attrition::test
