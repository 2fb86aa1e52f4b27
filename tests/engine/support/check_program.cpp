#include <algorithm>
#include <array>
#include <bit>
#include <string>

#include "machine/evaluator.hpp"
#include "rules/mechanics/copies.hpp"
#include "rules/mechanics/keywords.hpp"
#include "rules/mechanics/phases.hpp"
#include "rules/values.hpp"
#include "ruleset/arithmetic.hpp"
#include "state/hooks.hpp"
#include "state/piles.hpp"
#include "support/checks.hpp"

namespace attrition::test {
namespace {

using namespace engine;

using Locals = std::array<std::int32_t, limits::locals>;

/// Evaluates the syntax tree as it was written, with nothing folded, and throws real dice.
struct TreeWalker {
  engine::Game& game;
  Context at;
  const Locals& locals;

  [[nodiscard]] std::int32_t number(Expr expr) const {
    if (expr.is_constant()) return expr.constant;
    const Term& term = game.rules.code.terms[expr.term];
    if (term.op == Op::both) return number(term.left) != 0 && number(term.right) != 0;
    if (term.op == Op::either) return number(term.left) != 0 || number(term.right) != 0;

    const WordRow& row = row_of(term.op);
    if (row.is(Trait::arithmetic) || row.is(Trait::random)) {
      const std::int32_t left = number(term.left);
      const std::int32_t right = number(term.right);
      return row.is(Trait::random) ? luck(term.op, std::max(0, left), right)
                                   : calculate(term.op, left, right);
    }
    if (row.takes(Operand::who)) return of_actors(term);
    if (row.takes(Operand::list)) return of_list(term);
    if (row.reads.has(Fact::card)) return of_card(term, term.of_this ? at.this_copy : at.card);
    if (term.op == Op::round) return game.round;
    if (term.op == Op::amount) return at.amount;
    if (term.op == Op::local) return locals[term.id];
    if (term.op == Op::kind_is) return at.is_kind(static_cast<Word>(term.id));
    if (term.op == Op::phase_is) return current_phase(game) == term.id;
    require(term.op == Op::room_is, "the tree walker knows every word");
    return game.rules.plan.hooks->room_is(game, static_cast<Word>(term.id));
  }

  [[nodiscard]] std::int32_t luck(Op op, std::int32_t times, std::int32_t figure) const {
    if (op == Op::chance) return Luck(game, at.self, Purpose::roll).chance(times, 100);
    if ((op == Op::dice && figure <= 0) || !game.spend(times)) return 0;
    Luck dice(game, at.self, Purpose::roll);
    std::int64_t total = 0;
    while (times-- > 0)
      total += op == Op::dice ? dice.below(figure) + 1 : dice.chance(7 - figure, 6);
    return saturate(total);
  }

  [[nodiscard]] std::int32_t of_list(const Term& term) const {
    const List& list = game.rules.code.lists[term.id];
    const auto& items =
        list.items_by_actor.empty() ? list.items : list.items_by_actor[game.actor(at.self).kind];
    const auto size = static_cast<std::int32_t>(items.size());
    return term.op == Op::length || size == 0 ? size
                                              : items[std::clamp(number(term.left), 0, size - 1)];
  }

  [[nodiscard]] std::int32_t of_card(const Term& term, Card card) const {
    if (card == Card::none) return 0;
    const CardKind& kind = game.kind(card);
    if (term.op == Op::card_is) return game.rules.card_sets[term.id].has[game.kind_of(card)];
    if (term.op == Op::card_has) return kind.number_of(static_cast<KeywordId>(term.id));
    const CopyPlan& copies = game.rules.plan.copies;
    if (term.op == Op::card_value) {
      const Formula* formula = kind.formula(term.id);
      const std::int64_t printed =
          formula != nullptr ? of_formula(*formula, card) : kind.values[term.id];
      return saturate(printed + change_of(game, card, copies.values[term.id]));
    }
    if (term.op == Op::card_charges) return game.copy_of(card) ? game.copy_of(card)->charges : 0;
    const std::int32_t cost = kind.plays[0].cost.is_constant() ? kind.plays[0].cost.constant : 0;
    const std::int32_t change = change_of(game, card, copies.cost);
    return change == 0 ? cost : std::max(0, cost + change);
  }

  [[nodiscard]] std::int32_t of_formula(const Formula& formula, Card card) const {
    Slot holder = at.self;
    each_spot(game, [&](Spot spot) {
      if (owner_of(game, spot) != nobody && find_card(cards_at(game, spot), card) >= 0)
        holder = spot.owner;
    });
    TreeWalker held{game, Context::of(holder), locals};
    held.at.this_copy = card;
    return held.number(formula.expr);
  }

  [[nodiscard]] std::int32_t of_owned(const Term& term, Slot slot) const {
    std::int64_t sum = 0;
    each_spot(game, [&](Spot spot) {
      if (owner_of(game, spot) != slot || spot.pile == Pile::lost) return;
      for (const Card card : cards_at(game, spot)) {
        TreeWalker about = *this;
        about.at.card = card;
        sum += about.number(term.left);
      }
    });
    return saturate(sum);
  }

  [[nodiscard]] std::int32_t of_actors(const Term& term) const {
    const auto value = static_cast<Value>(term.id);
    Slots members = group(term.who);
    if (term.op == Op::value) members = holders_of(game, members, value);
    if (row_of(term.op).takes(Operand::pile))
      members = one_per_copy(game, members, game.rules.scope(term.pile));

    std::int64_t sum = 0;
    for (const Slot slot : game.each_of(members)) {
      sum += term.op == Op::value   ? value_of(game, slot, value)
             : term.op == Op::stat  ? stat_of(game, slot, value)
             : term.op == Op::count ? 1
             : term.op == Op::is    ? is_in(term.id, slot)
             : term.op == Op::has   ? keyword_number(game, slot, static_cast<KeywordId>(term.id))
             : term.op == Op::owned ? of_owned(term, slot)
                                    : of_pile(term, slot);
    }
    return saturate(sum);
  }

  [[nodiscard]] std::int32_t of_pile(const Term& term, Slot slot) const {
    std::int64_t sum = 0;
    for (const Card card : cards_at(game, spot_of(game, slot, term.pile))) {
      TreeWalker about = *this;
      about.at.card = card;
      sum += term.op == Op::pile_size ? 1 : about.number(term.left);
      if (term.op == Op::pile_top) break;
    }
    return saturate(sum);
  }

  [[nodiscard]] bool is_in(std::uint32_t actor_set, Slot slot) const {
    return game.rules.actor_sets[actor_set].has(game.actor(slot).kind, game.actor(slot).side);
  }

  [[nodiscard]] Slots group(Who who) const {
    using Kind = Who::Kind;
    if (who.kind == Kind::self) return only(at.self);
    if (who.kind == Kind::target) return only(at.target);
    if (who.kind == Kind::source) return only(at.source);
    if (who.kind == Kind::subject) return only(at.subject);
    if (who.kind == Kind::selection) return selected(game.rules.code.selections[who.id]);

    Slots members = 0;
    for (const Slot slot : game.seats()) {
      const bool is_friend = game.actor(slot).side == game.actor(at.self).side;
      const bool belongs = who.kind == Kind::enemies  ? !is_friend
                           : who.kind == Kind::allies ? is_friend && slot != at.self
                           : who.kind == Kind::party
                               ? is_friend
                               : who.kind != Kind::actor_set || is_in(who.id, slot);
      if (belongs && game.alive(slot)) members |= only(slot);
    }
    return members;
  }

  [[nodiscard]] Slots owners_of(Slots slots) const {
    Slots owners = 0;
    for (const Slot slot : game.each_of(slots))
      owners |= only(game.kind(slot).is_unit() ? game.extras(slot).owner : slot);
    return owners;
  }

  [[nodiscard]] Slots selected(const Selection& selection) const {
    using Kind = Selection::Kind;
    if (selection.kind == Kind::chosen || selection.kind == Kind::newcomer)
      return only(game.slot_of(number(selection.by)));
    const Slots from = group(selection.from);
    if (from == 0) return 0;
    if (selection.kind == Kind::owners) return owners_of(from);
    int passed = -1;
    if (selection.kind == Kind::random)
      passed = static_cast<int>(Luck(game, at.self, Purpose::roll).below(std::popcount(from)));

    Slots chosen = 0;
    std::int32_t best = 0;
    for (const Slot slot : game.seats()) {
      if (!holds(from, slot)) continue;
      if (passed-- == 0) return only(slot);
      if (selection.kind == Kind::random) continue;
      TreeWalker member = *this;
      member.at.self = slot;
      const std::int32_t score = member.number(selection.by);
      if (selection.kind == Kind::where) {
        chosen |= score != 0 ? only(slot) : 0;
      } else if (chosen == 0 || (selection.kind == Kind::lowest ? score < best : score > best)) {
        chosen = only(slot);
        best = score;
      }
    }
    return chosen;
  }
};

/// Small numbers, and now and then one near the limit.
std::int32_t any_number(Generator& generator) {
  const auto small = static_cast<std::int32_t>(generator.below(12)) - 3;
  return generator.below(8) > 0 ? small : saturate(std::int64_t{small} * 400'000'000);
}

Context any_context(const engine::Game& game, Generator& generator) {
  const auto anyone = [&] { return game.seats()[generator.below(game.slots_used)]; };
  const auto any_card = [&] {
    const std::span<const Card> cards = game.row(anyone()).all();
    return cards.empty() ? Card::none : cards[generator.below(cards.size())];
  };
  return {.self = anyone(),
          .target = generator.below(4) > 0 ? anyone() : nobody,
          .source = anyone(),
          .subject = anyone(),
          .card = any_card(),
          .this_copy = any_card(),
          .as_kind = static_cast<Word>(generator.below(game.rules.words.size())),
          .amount = any_number(generator)};
}

}  // namespace

void check_program(const engine::Game& game, Generator& generator) {
  if (game.over() || game.slots_used == 0) return;
  const engine::Ruleset& rules = game.rules;
  const Context context = any_context(game, generator);
  Locals locals;
  for (std::int32_t& local : locals)
    local = generator.below(4) > 0 ? any_number(generator) : game.token_of(context.subject);

  engine::Game walked(game);
  engine::Game run(game);
  walked.work_limit = run.work_limit = game.work + limits::work_per_action;
  const TreeWalker tree{walked, context, locals};
  const Evaluator machine = Evaluator::rolling(run, context, locals.data());
  const auto agree = [&](std::int32_t expected, std::int32_t found, const char* what) {
    // The tree has no limit on filters.
    require(expected == found || run.work_limit == 0,
            std::string(what) + " comes to what was written, " + std::to_string(expected));
  };
  const auto check = [&](Expr written, Number compiled, const char* what) {
    agree(tree.number(written), machine(compiled), what);
  };

  for (int left = 20; left > 0 && rules.code.terms.size() > 1; --left) {
    const Expr term{.term = 1 + generator.below(rules.code.terms.size() - 1)};
    if (rules.plan.program.terms[term.term].code != Program::no_code)
      check(term, rules.plan.program[term], "a term");
  }
  if (!rules.rules.empty()) {
    const std::uint32_t rule = generator.below(rules.rules.size());
    const Check& condition = rules.plan.rules[rule].condition;
    agree(tree.number(rules.rules[rule].condition) != 0,
          first_test_holds(run, condition, context.self) && machine(condition.rest) != 0,
          "a rule's `if`");
  }
  for (const Value track : rules.plan[Scope::actor].tracks) {
    for (const auto& [as_kind, amount] : rules.plan[track].gains) {
      if (as_kind == context.as_kind && as_kind != Word::none)
        check(*rules.track(track).gain, amount, "a gain");
    }
  }

  const ActorKind& kind = game.kind(context.self);
  const Role& role = game.role(context.self);
  check(kind.turn.min_plays, role.min_plays, "min_plays");
  check(kind.turn.max_plays, role.max_plays, "max_plays");
  if (!rules.plan.shares_play_if) check(kind.turn.play_if, role.play_if, "play_if");
  check(kind.turn.target_if, role.target_if, "target_if");
  check(kind.mana.max, role.mana_max, "the most mana");
  check(kind.draw.per_turn, role.draw_per_turn, "the draw");
  agree(static_cast<std::int32_t>(walked.work), static_cast<std::int32_t>(run.work), "the work");
}

}  // namespace attrition::test
