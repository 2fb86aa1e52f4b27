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

/// How often a rule is taken to run in the next few rounds.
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
    case Trigger::discarded:
    case Trigger::lost:
    case Trigger::shuffled:
    case Trigger::playing:
    case Trigger::threshold: return 1;
    case Trigger::round_start:
    case Trigger::round_end:
    case Trigger::beat:
    case Trigger::embark:
    case Trigger::enter:
    case Trigger::fight:
    case Trigger::victory:
    case Trigger::retreat:
    case Trigger::town:
    case Trigger::week:
    case Trigger::turn_start:
    case Trigger::turn_end:
    case Trigger::phase:
    case Trigger::play:
    case Trigger::draw:
    case Trigger::damaged:
    case Trigger::dealing:
    case Trigger::taking:
    case Trigger::paying: break;
  }
  return rule.once ? 1 : lasting_rounds;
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
  // A harmful threshold is apt to come again. A reward counts once, or a bot would hover just
  // short of it and never collect it.
  const bool is_game_track = game_.rules.scope(rule.threshold.value) == Scope::game;
  const bool recurs = rule.on == Trigger::threshold && !rule.once && !is_game_track;
  return recurs && worth * sympathy(self) < 0 ? 2 * worth : worth;
}

Worth Appraiser::appraise(Effect effect, const Context& context, std::int64_t weight,
                          int amount_sign) {
  if (weight == 0) return 0;
  std::fill_n(locals_.begin(), code_.locals, 0);
  steps_left_ = most_steps;
  amount_sign_ = amount_sign;
  const Evaluator read(game_, context, locals_.data());
  return saturate(of_run(effect.begin, effect.end, weight, read) / certain);
}

/// Statements `first` to `end`, each multiplied by how often it is likely to run.
Worth Appraiser::of_run(std::uint32_t first, std::uint32_t end, std::int64_t weight,
                        const Evaluator& read) {
  Worth sum = 0;
  for (std::uint32_t at = first; at < end && steps_left_-- > 0;) {
    sum += of_statement(at, weight, read);
  }
  return sum;
}

/// One statement with its blocks, leaving `next` after them.
inline Worth Appraiser::of_statement(std::uint32_t& next, std::int64_t weight,
                                     const Evaluator& read) {
  const std::uint32_t at = next;
  const Statement& statement = code_.statements[at];
  next = row_of(statement.verb).is(Trait::opens_block) ? statement.skip : at + 1;
  const auto amount = [&] { return saturate(read(statement.amount), limits::stored); };
  const auto weighted = [&](Worth worth) { return saturate(worth) * weight; };
  // `worth_to` gives what one recipient gains.
  const auto for_recipients = [&](auto worth_to) {
    const std::int32_t count = std::max(amount(), 0);
    Worth sum = 0;
    for (const Slot slot : game_.each_of(read(statement.who))) {
      sum += (this->*worth_to)(statement, count, slot) * sympathy(slot);
    }
    return weighted(sum);
  };

  Worth sum = 0;
  switch (statement.verb) {
    case Verb::damage:
    case Verb::pierce: return for_recipients(&Appraiser::of_hit);
    case Verb::heal: return for_recipients(&Appraiser::of_healing);
    case Verb::draw: return for_recipients(&Appraiser::of_draw);
    case Verb::move: return for_recipients(&Appraiser::of_move);
    case Verb::create: return for_recipients(&Appraiser::of_creation);
    case Verb::set:
    case Verb::add:
    case Verb::subtract: return weighted(of_assignment(statement, read));
    case Verb::kill:
    case Verb::lose:
    case Verb::win:
    case Verb::tie: return of_ending(statement, read) * std::min(weight, certain);
    case Verb::arrive:
    case Verb::summon: return weighted(of_summon(statement, read));
    case Verb::end_turn:
      return weighted(-worths_.actors[game_.actor(read.at.self).kind].turn / 4 *
                      sympathy(read.at.self));
    case Verb::let: locals_[statement.id] = amount(); break;
    case Verb::set_amount:
      return weighted(hp_worth * (std::max(amount(), 0) - read.at.amount) * amount_sign_ *
                      sympathy(read.at.self));
    case Verb::branch: return of_branches(at, next, weight, read);
    case Verb::repeat:
      return of_run(at + 1, next,
                    std::clamp<std::int64_t>(weight * read(statement.amount), 0, most_weight),
                    read);
    case Verb::each:
      for (const Slot slot : game_.each_of(read(statement.who))) {
        sum += of_run(at + 1, next, weight, read.as(slot));
      }
      break;
    case Verb::pick:
    case Verb::choose: return of_options(at, weight, read);
    case Verb::may:
    case Verb::at:
    case Verb::each_card: return of_run(at + 1, next, weight, read);
    // What these come to shows when they are tried.
    case Verb::boost:
    case Verb::give:
    case Verb::remove:
    case Verb::silence:
    case Verb::dismiss:
    case Verb::convert:
    case Verb::copy:
    case Verb::change_card:
    case Verb::resolve:
    case Verb::cancel:
    case Verb::aim:
    case Verb::choose_actor:
    case Verb::keep:
    case Verb::next_card:
    case Verb::recall:
    case Verb::shuffle:
    case Verb::say:
    case Verb::call:
    case Verb::jump:
    case Verb::again:
    case Verb::next:
    case Verb::option: break;
  }
  return sum;
}

/// An `if` and its `else`, leaving `next` after them.
Worth Appraiser::of_branches(std::uint32_t at, std::uint32_t& next, std::int64_t weight,
                             const Evaluator& read) {
  const Statement& branch = code_.statements[at];
  const std::int64_t taken = weight * likelihood(code_, read, branch.amount) / certain;
  const Statement& last = code_.statements[branch.skip - 1];
  const std::uint32_t end = last.verb == Verb::jump ? last.skip : branch.skip;
  const Worth if_taken = of_run(at + 1, branch.skip, taken, read);
  next = end;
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

Worth Appraiser::of_summon(const Statement& statement, const Evaluator& read) const {
  const Slot host = game_.first_of(read(statement.who));
  const Worth body =
      worths_.actors[statement.id].life + hp_worth * game_.rules.actors[statement.id].hp;
  return host == nobody ? 0 : body * sympathy(host);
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

Worth Appraiser::of_hit(const Statement& statement, std::int32_t amount, Slot slot) const {
  const Actor& actor = game_.actor(slot);
  const std::int32_t lethal =
      actor[Value::hp] + (statement.verb == Verb::damage ? actor[Value::armor] : 0);
  return -hp_worth * amount - (amount >= lethal ? hp_worth : 0);
}

Worth Appraiser::of_healing(const Statement& /*statement*/, std::int32_t amount, Slot slot) const {
  const Actor& actor = game_.actor(slot);
  return hp_worth * std::min(amount, actor[Value::max_hp] - actor[Value::hp]);
}

Worth Appraiser::of_draw(const Statement& /*statement*/, std::int32_t amount, Slot slot) const {
  const WhenEmpty policy = when_empty(game_, slot);
  if (recycles(policy)) return drawn_card * amount;
  const int deck = game_.count(slot, Pile::deck);
  if (policy == WhenEmpty::nothing) return drawn_card * std::min(amount, deck);
  if (policy == WhenEmpty::lose && amount > deck) return -worths_.stake;
  // Each card brings the end of the deck nearer.
  const Worth shortfall = std::max(0, ample_deck - deck + amount);
  const Worth toll = std::min(next_fatigue(game_, slot), ample_deck) + shortfall / 4;
  return (drawn_card - (shortfall > 0 ? hp_worth * toll : 0)) * amount;
}

Worth Appraiser::of_move(const Statement& statement, std::int32_t amount, Slot slot) const {
  const Move& move = code_.moves[statement.id];
  if (move.pick == Move::Pick::this_copy || move.from.owned || move.to.owned) return 0;
  const auto held = cards_at(game_, spot_of(game_, slot, move.from.pile)).size();
  return (of_place(move.to.pile, slot) - of_place(move.from.pile, slot)) *
         std::min(amount, std::max(1, static_cast<int>(held)));
}

Worth Appraiser::of_creation(const Statement& statement, std::int32_t amount, Slot slot) const {
  const Worth usual = worths_.actors[game_.actor(slot).kind].card;
  return (worths_.cards[statement.id].played - usual / 2) / 2 *
         std::min(amount, limits::cards_per_actor);
}

/// Of having any card in that pile.
Worth Appraiser::of_place(Pile pile, Slot slot) const {
  if (pile == Pile::lost || is_declared(pile)) return 0;
  const Actor& actor = game_.actor(slot);
  const Worth kept = actor.has_rest ? worths_.actors[actor.kind].lost_card : drawn_card / 2;
  return kept + (pile == Pile::hand ? drawn_card : 0);
}

Worth Appraiser::of_assignment(const Statement& statement, const Evaluator& read) const {
  if (statement.value == ignored) return 0;
  const std::int32_t amount = saturate(read(statement.amount), limits::stored);
  Worth sum = 0;
  for (const Slot slot : game_.each_of(holders_of(game_, read(statement.who), statement.value))) {
    sum += of_change(statement, amount, slot);
  }
  return sum;
}

Worth Appraiser::of_change(const Statement& statement, std::int32_t amount, Slot slot) const {
  const Value value = statement.value;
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
