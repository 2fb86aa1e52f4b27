#include "stall/summary/summarizer.hpp"

namespace attrition::engine::proof {

Routine Summarizer::draw(RoleId role, Occasion occasion) {
  const auto ways = [this, role, occasion](Path start) {
    start.context = context_of(role, occasion);
    const Counter deck = Counter::of(role, Pile::deck);
    Paths all = draw_from_empty_deck(start);
    for (const CardId kind : CardKinds(possible_.kinds_in(deck))) {
      Path& way = all.emplace_back(start);
      way.add(cards(deck, kind), -1);
      put(way, Counter::of(role, Pile::hand), kind, false);
      // A card that is drawn into a full hand is lost, and `draw` does not fire.
      const bool may_burn = !possible_.kind(role).draw.hand_limit.is(limits::result);
      fire(way, Trigger::draw, role, Times::once_if(!may_burn), {.card = kind});
      if (may_burn) call(way, route(role, Pile::hand, Pile::lost), maybe);
    }
    return all;
  };
  return routine(Key("draw", role, occasion), ways,
                 occasion == Occasion::turn_draw ? "" : "draws cards");
}

Paths Summarizer::draw_from_empty_deck(Path path) {
  const RoleId self = path.context.self;
  const ActorKind& kind = possible_.kind(self);
  const Counter deck = Counter::of(self, Pile::deck);
  const Counter reshuffles = Counter::of(self, Value::reshuffles);
  const bool is_limited = kind.draw.max_reshuffles < limits::result;
  const Range most = Range::just(kind.draw.max_reshuffles);
  if (const Mark* const limit = limit_at(deck, 0);
      limit != nullptr && !overstep(path, deck, *limit))
    return {};

  Paths ways;
  if (Path way = path; recycles(kind.draw.when_empty) &&
                       (!is_limited || assume(way.context, reshuffles, Op::less, most))) {
    fire(ways.emplace_back(way), Trigger::empty_draw, self, once);
    call_surely(way, route(self, Pile::discard, Pile::deck), 1, rules_.plan.capacity.actor_cards);
    fire(way, Trigger::reshuffle, self, once);
    fire(way, Trigger::shuffled, self, maybe);
    call(way, draw(self, way.context.occasion), maybe);
    for (Path& counted : add(way, reshuffles, Range::just(1))) ways.push_back(std::move(counted));
  }
  const WhenEmpty policy = last_policy(kind.draw);
  if (recycles(policy) && !is_limited) return ways;

  fire(path, Trigger::empty_draw, self, once);
  if (is_whole_game()) path.add(cards_handled(self), 1);
  if (policy == WhenEmpty::fatigue) {
    const Counter fatigue = Counter::of(self, Value::fatigue);
    const Range step = key_of(self, kind.fatigue.step);
    // Hits that grow are counted in bands, each as the least in it.
    for (const std::int32_t band : {2, 3, 5, 9, 17, 65, 1'025, 16'385, 262'145}) {
      if (step.least > 0) note_mark(fatigue, band, false);
    }
    for (Path& way : add(path, fatigue, Range::just(1))) {
      const Range growth = range_of(Op::multiply, step, in(way.context)(fatigue) + Range::just(-1));
      hit(way, key_of(self, kind.fatigue.first) + growth, Word::fatigue);
      ways.push_back(std::move(way));
    }
  } else if (policy != WhenEmpty::lose || mark_self(path)) {
    ways.push_back(std::move(path));
  }
  return ways;
}

}  // namespace attrition::engine::proof
