#include "bots/appraiser.hpp"

#include <algorithm>

#include "bots/likelihood.hpp"
#include "rules/mechanics/draw.hpp"
#include "rules/mechanics/fatigue.hpp"
#include "rules/values.hpp"
#include "ruleset/arithmetic.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

constexpr int most_steps = 500;  // Nested loops over a full table would otherwise take too long.
constexpr std::int64_t most_weight = 32 * certain;
constexpr std::int32_t usual_amount = 4;  // Of the hit or heal that a rule hears.
constexpr Worth drawn_card = hp_worth;
constexpr std::int32_t ample_deck = 16;

int times_heard(const Rule& rule) {
  switch (rule.on) {
    case Trigger::game_start: return 0;
    case Trigger::rest:
    case Trigger::reshuffle:
    case Trigger::empty_draw:
    case Trigger::out:
    case Trigger::summoned:
    case Trigger::healed:
    case Trigger::healing:
    case Trigger::threshold: return 1;
    default: return rule.once ? 1 : lasting_rounds;
  }
}

}  // namespace

Context likely_context(const Game& game, Slot self, Aim aim, Card card) {
  Context context = Context::of(self);
  const Slot enemy = game.first_of(game.living & ~game.side(game.actor(self).side).members);
  context.target = aim == Aim::ally ? self : enemy;
  context.card = context.this_copy = card;
  context.amount = usual_amount;
  return context;
}

Worth Appraiser::of_effect(Effect effect, const Context& context) {
  return appraise(effect, context, certain, 0);
}

Worth Appraiser::of_rule(const Rule& rule, Slot self, Card copy) {
  const bool of_healing = rule.on == Trigger::healed || rule.on == Trigger::healing;
  Context context = likely_context(game_, self, of_healing ? Aim::ally : Aim::enemy, copy);
  context.kind = Word::damage;
  const Evaluator read(game_, context);
  std::int64_t weight = times_heard(rule) * likelihood(code_, read, rule.condition);
  if (rule.on == Trigger::threshold) {
    const Threshold& threshold = rule.threshold;
    weight = weight *
             likelihood(threshold.comparison, value_of(game_, self, threshold.value),
                        read(threshold.bound)) /
             certain;
  }
  const bool more_is_worse = rule.on == Trigger::taking || rule.on == Trigger::paying;
  const Worth worth = appraise(rule.effect, context, weight, more_is_worse ? -1 : 1);
  // A harmful threshold is apt to come again. A reward counts once, or it would never be cashed.
  const bool is_game_track = game_.rules.scope(rule.threshold.value) == Scope::game;
  const bool recurs = rule.on == Trigger::threshold && !rule.once && !is_game_track;
  return recurs && worth * sympathy(self) < 0 ? 2 * worth : worth;
}

Worth Appraiser::appraise(Effect effect, const Context& context, std::int64_t weight,
                          int amount_sign) {
  std::fill_n(locals_.begin(), code_.locals, 0);
  steps_left_ = most_steps;
  amount_sign_ = amount_sign;
  const Evaluator read(game_, context, locals_.data());
  return saturate(of_run(effect.begin, effect.end, weight, read) / certain);
}

/// Statements `first` to `end`, each multiplied by how often it is likely to run.
Worth Appraiser::of_run(std::uint32_t first, std::uint32_t end, std::int64_t weight,
                        Evaluator read) {
  Worth sum = 0;
  for (std::uint32_t at = first; at < end && steps_left_-- > 0;) {
    const Statement& statement = code_.statements[at];
    switch (statement.verb) {
      case Verb::branch: sum += of_branches(at, weight, read); continue;
      case Verb::pick: sum += of_options(at, weight, read); break;
      case Verb::repeat:
        sum +=
            of_run(at + 1, statement.skip,
                   std::clamp<std::int64_t>(weight * read(statement.amount), 0, most_weight), read);
        break;
      case Verb::each:
        for (const Slot slot : game_.each_of(read(statement.who))) {
          sum += of_run(at + 1, statement.skip, weight, read.as(slot));
        }
        break;
      case Verb::kill:
      case Verb::lose:
      case Verb::win:
      case Verb::tie: sum += of_ending(statement, read) * std::min(weight, certain); break;
      default: sum += saturate(of_statement(statement, read)) * weight;
    }
    const bool opens_block = statement.verb == Verb::pick || statement.verb == Verb::repeat ||
                             statement.verb == Verb::each;
    at = opens_block ? statement.skip : at + 1;
  }
  return sum;
}

/// An `if` and its `else`, leaving `at` after them.
Worth Appraiser::of_branches(std::uint32_t& at, std::int64_t weight, const Evaluator& read) {
  const Statement& branch = code_.statements[at];
  const std::int64_t taken = weight * likelihood(code_, read, branch.amount) / certain;
  const Statement& last = code_.statements[branch.skip - 1];
  const std::uint32_t end = last.verb == Verb::jump ? last.skip : branch.skip;
  const Worth if_taken = of_run(at + 1, branch.skip, taken, read);
  at = end;
  return if_taken + of_run(branch.skip, end, weight - taken, read);
}

Worth Appraiser::of_options(std::uint32_t at, std::int64_t weight, const Evaluator& read) {
  const auto share = [&](std::uint32_t option) {
    return std::clamp(read(code_.statements[option].amount), 0, limits::stored);
  };
  const auto after = [&](std::uint32_t statement) { return code_.statements[statement].skip; };
  std::int64_t total = 0;
  for (auto option = at + 1; option < after(at); option = after(option)) total += share(option);
  Worth sum = 0;
  for (auto option = at + 1; option < after(at) && total > 0; option = after(option)) {
    sum +=
        of_run(option + 1, after(option), std::min(weight, weight * share(option) / total), read);
  }
  return sum;
}

Worth Appraiser::of_statement(const Statement& statement, const Evaluator& read) {
  if (statement.verb >= Verb::branch) return 0;
  const std::int32_t amount = saturate(read(statement.amount), limits::stored);
  switch (statement.verb) {
    case Verb::let: locals_[statement.id] = amount; return 0;
    case Verb::set_amount:
      return hp_worth * (std::max(amount, 0) - read.at.amount) * amount_sign_ *
             sympathy(read.at.self);
    case Verb::end_turn:
      return -worths_.actors[game_.actor(read.at.self).kind].turn / 4 * sympathy(read.at.self);
    case Verb::say: return 0;
    case Verb::summon: {
      const Slot host = game_.first_of(read(statement.who));
      const Worth body =
          worths_.actors[statement.id].life + hp_worth * game_.rules.actors[statement.id].hp;
      return host == nobody ? 0 : body * sympathy(host);
    }
    default: break;
  }
  Slots recipients = read(statement.who);
  const bool assigns = statement.verb >= Verb::set && statement.verb <= Verb::subtract;
  if (assigns) recipients = holders_of(game_, recipients, statement.value);
  Worth sum = 0;
  for (const Slot slot : game_.each_of(recipients)) {
    sum += assigns ? of_change(statement, amount, slot)
                   : done_to(statement, std::max(amount, 0), slot) * sympathy(slot);
  }
  return sum;
}

Worth Appraiser::of_ending(const Statement& statement, const Evaluator& read) const {
  if (worths_.ambition == Ambition::prolong) return -worths_.stake;
  if (statement.verb == Verb::tie) return 0;
  const Slots named = read(statement.who);
  if (named == 0) return 0;
  if (statement.verb != Verb::kill) {
    return worths_.stake * sympathy(game_.first_of(named)) * (statement.verb == Verb::win ? 1 : -1);
  }
  Worth sum = 0;
  for (const Slot slot : game_.each_of(named)) {
    const Actor& actor = game_.actor(slot);
    sum -= (worths_.actors[actor.kind].life + hp_worth * actor[Value::hp]) * sympathy(slot);
  }
  return saturate(sum);
}

/// The worth to `slot` itself of a hit, a heal or cards coming and going.
Worth Appraiser::done_to(const Statement& statement, std::int32_t amount, Slot slot) const {
  const Actor& actor = game_.actor(slot);
  switch (statement.verb) {
    case Verb::damage:
    case Verb::pierce: {
      const std::int32_t lethal =
          actor[Value::hp] + (statement.verb == Verb::damage ? actor[Value::armor] : 0);
      return -hp_worth * amount - (amount >= lethal ? hp_worth : 0);
    }
    case Verb::heal: return hp_worth * std::min(amount, actor[Value::max_hp] - actor[Value::hp]);
    case Verb::draw: {
      const WhenEmpty policy = when_empty(game_, slot);
      if (policy >= WhenEmpty::reshuffle) return drawn_card * amount;
      const int deck = game_.count(slot, Pile::deck);
      if (policy == WhenEmpty::nothing) return drawn_card * std::min(amount, deck);
      // Each card brings the end of the deck nearer.
      const Worth shortfall = std::max(0, ample_deck - deck + amount);
      const Worth toll = std::min(next_fatigue(game_, slot), ample_deck) + shortfall / 4;
      const bool is_fatal = policy == WhenEmpty::lose && amount > deck;
      return is_fatal ? -worths_.stake
                      : (drawn_card - (shortfall > 0 ? hp_worth * toll : 0)) * amount;
    }
    case Verb::move: {
      const Move& move = code_.moves[statement.id];
      if (move.pick == Move::Pick::this_copy || move.from.owned || move.to.owned) return 0;
      const auto held = cards_at(game_, spot_of(game_, slot, move.from.pile)).size();
      return (of_place(move.to.pile, slot) - of_place(move.from.pile, slot)) *
             std::min(amount, std::max(1, static_cast<int>(held)));
    }
    case Verb::create:
      return (worths_.cards[statement.id].played - worths_.actors[actor.kind].card / 2) / 2 *
             std::min(amount, limits::cards_per_actor);
    default: return 0;
  }
}

/// Of having any card in that pile.
Worth Appraiser::of_place(Pile pile, Slot slot) const {
  if (pile == Pile::lost || is_declared(pile)) return 0;
  const Actor& actor = game_.actor(slot);
  const Worth kept = actor.has_rest ? worths_.actors[actor.kind].lost_card() : drawn_card / 2;
  return kept + (pile == Pile::hand ? drawn_card : 0);
}

Worth Appraiser::of_change(const Statement& statement, std::int32_t amount, Slot slot) const {
  const Value value = statement.value;
  if (value == ignored) return 0;
  const std::int64_t before = value_of(game_, slot, value);
  if (statement.verb == Verb::add && amount > 0 && is_track(value)) {
    Context context = Context::of(slot);
    context.amount = amount;
    context.as_kind = statement.word;
    if (const auto& gain = game_.rules.track(value).gain) amount = Evaluator(game_, context)(*gain);
  }
  const std::int64_t change = statement.verb == Verb::set   ? amount - before
                              : statement.verb == Verb::add ? amount
                                                            : -amount;
  const Actor& actor = game_.actor(slot);
  const Worth turn = worths_.actors[actor.kind].turn;
  const bool of_game = game_.rules.scope(value) == Scope::game;
  const Curve& curve = worths_.curve(value, of_game ? side_ : actor.side);
  Worth worth = curve.at(before + change) - curve.at(before);
  switch (value) {
    case Value::hp: worth += hp_worth * change; break;
    case Value::max_hp: worth += hp_worth / 4 * change; break;
    case Value::armor: worth += armor_worth * change; break;
    case Value::fatigue: worth -= hp_worth * change; break;
    case Value::bleeding: worth -= hp_worth * lasting_rounds * change; break;
    case Value::act: worth += actor.has_speed ? turn / 8 * saturate(change, 8) : 0; break;
    case Value::extra_turns: worth += turn * saturate(change, 8); break;
    case Value::skips: worth -= turn * saturate(change, 8); break;
    default: worth += worths_.is_purse(value) ? purse_worth * change : 0;
  }
  return of_game ? worth : worth * sympathy(slot);
}

}  // namespace attrition::engine
