#include "machine/effects.hpp"

#include <algorithm>
#include <array>

#include "machine/card_statements.hpp"
#include "machine/evaluator.hpp"
#include "machine/phrases.hpp"
#include "rules/hits.hpp"
#include "rules/mechanics/draw.hpp"
#include "rules/mechanics/negation.hpp"
#include "rules/seating.hpp"
#include "rules/settle.hpp"
#include "rules/values.hpp"
#include "state/luck.hpp"

namespace attrition::engine {
namespace {

/// One effect being run. A step returns false if the effect has paused. Once the game is over
/// no more work can be spent, which stops it too.
class Interpreter {
 public:
  Interpreter(Game& game, Effect effect, const Context& context, Origin origin)
      : game_(game),
        code_(game.rules.code),
        origin_(origin),
        next_(effect.begin),
        end_(effect.end),
        read_(Evaluator::rolling(game, context, locals_.data())) {
    for (int local = 0; local < code_.locals; ++local) locals_[local] = 0;
    game.credit(origin);
  }

  bool run() {
    while (next_ < end_) {
      if (!execute(code_.statements[next_++])) return false;
    }
    return !game_.over();
  }

  static void resume(Game& game) {
    const Run run = game.paused_run();
    Interpreter resumed(game, {run.next, run.end}, run.context, run.origin);
    std::copy_n(game.paused_locals(), resumed.code_.locals, resumed.locals_.begin());
    if (resumed.serve(resumed.code_.statements[run.next - 1], run.amount, run.recipients))
      resumed.run();
  }

  [[nodiscard]] std::int32_t amount() const { return read_.at.amount; }

 private:
  [[gnu::always_inline]] bool execute(const Statement& statement) {
    if (statement.verb > Verb::kill) return execute_once(statement);
    if (!game_.spend()) return false;
    const std::int32_t amount = read_(statement.amount);
    const Slot self = read_.at.self;
    if (statement.who.kind == Who::Kind::self && (self == nobody || game_.alive(self)))
      return game_.spend() && do_to(statement, amount, self, 0);
    return serve(statement, amount, recipients(statement));
  }

  /// Whatever is not done to each of some recipients.
  [[gnu::noinline]] bool execute_once(const Statement& statement) {
    // The ends of blocks are not statements, and cost no work of their own.
    switch (statement.verb) {
      case Verb::jump: return go_to(statement.skip);
      case Verb::again: return repeat(statement.skip);
      case Verb::next: return next_member(statement.skip);
      default: break;
    }
    if (!game_.spend()) return false;
    const std::int32_t amount = read_(statement.amount);
    if (game_.over()) return false;

    switch (statement.verb) {
      case Verb::lose: lose(statement); break;
      case Verb::win: win(statement); break;
      case Verb::tie: game_.finish(statement.word); break;
      case Verb::summon: summon_for(statement); break;
      case Verb::end_turn: game_.acting &= ~read_(statement.who); break;
      case Verb::say: say(statement.id); break;
      case Verb::let: locals_[statement.id] = amount; break;
      case Verb::set_amount: read_.at.amount = amount; break;
      case Verb::branch: return amount != 0 || go_to(statement.skip);
      case Verb::pick: return pick(statement);
      case Verb::repeat: locals_[statement.id] = amount; return repeat(next_ - 1);
      case Verb::each:
        locals_[statement.id] = static_cast<std::int32_t>(read_(statement.who));
        locals_[statement.id + 1] = read_.at.self;
        return next_member(next_ - 1);
      default: break;
    }
    return !game_.over();
  }

  // Blocks. `opener` is the index of the `repeat` or `each`.

  bool go_to(std::uint32_t statement) {
    next_ = statement;
    return !game_.over();
  }

  bool repeat(std::uint32_t opener) {
    const Statement& block = code_.statements[opener];
    if (locals_[block.id]-- <= 0) return go_to(block.skip);
    return game_.spend() && go_to(opener + 1);
  }

  bool next_member(std::uint32_t opener) {
    const Statement& block = code_.statements[opener];
    const auto members = static_cast<Slots>(locals_[block.id]);
    if (members == 0) {
      read_.at.self = static_cast<Slot>(locals_[block.id + 1]);
      return go_to(block.skip);
    }
    read_.at.self = game_.first_of(members);
    locals_[block.id] = static_cast<std::int32_t>(members & ~only(read_.at.self));
    return game_.spend() && go_to(opener + 1);
  }

  bool pick(const Statement& block) {
    // Options are a chain, and Luck asks for their weights in order, twice over.
    const std::uint32_t first = next_;
    int count = 0;
    for (std::uint32_t at = first; at < block.skip; at = code_.statements[at].skip) ++count;
    const Evaluator weigh(game_, read_.at, locals_.data());
    std::uint32_t option = first;
    const int picked = Luck(game_, read_.at.self, Purpose::roll).weighted(count, [&](int index) {
      option = index == 0 ? first : code_.statements[option].skip;
      return weigh(code_.statements[option].amount);
    });
    return go_to(picked < 0 ? block.skip : option + 1);
  }

  // Statements that are done to each recipient.

  /// An actor that is out is never changed, but can still reach what is shared.
  [[nodiscard]] Slots recipients(const Statement& statement) const {
    const Slots named = read_(statement.who);
    if (statement.verb >= Verb::set && statement.verb <= Verb::subtract) {
      if (game_.rules.scope(statement.value) != Scope::actor)
        return holders_of(game_, named, statement.value);
    } else if (statement.verb >= Verb::move && statement.verb <= Verb::shuffle) {
      return one_per_copy(game_, named, scope_of_piles(game_.rules, statement));
    }
    return named & game_.living;
  }

  bool serve(const Statement& statement, std::int32_t amount, Slots waiting) {
    for (const Slot recipient : game_.each_of(waiting)) {
      waiting &= ~only(recipient);
      if (!game_.spend() || !do_to(statement, amount, recipient, waiting)) return false;
    }
    return true;
  }

  /// `waiting` are the recipients still to come, should it have to pause.
  [[gnu::always_inline]] bool do_to(const Statement& statement, std::int32_t amount, Slot recipient,
                                    Slots waiting) {
    const Value value = statement.value;
    const Slot source = read_.at.source;
    switch (statement.verb) {
      case Verb::damage:
      case Verb::pierce: {
        const Word kind = statement.verb == Verb::damage ? Word::damage : Word::pierce;
        const Wound wound = meet(game_, {amount, kind, statement.word, recipient, source});
        if (can_negate(game_, wound)) return pause_for(NegationFrame{wound}, amount, waiting);
        land(game_, wound);
        break;
      }
      case Verb::heal: heal(game_, recipient, source, amount, statement.word); break;
      case Verb::draw: draw(game_, recipient, amount); break;
      case Verb::set: assign(game_, recipient, value, amount); break;
      case Verb::add: increase(game_, recipient, value, amount, statement.word); break;
      case Verb::subtract: decrease(game_, recipient, value, amount); break;
      case Verb::move:
        if (const auto choice =
                move_cards(game_, code_.moves[statement.id], amount, recipient, read_)) {
          return pause_for(*choice, amount, waiting);
        }
        break;
      case Verb::create: create_cards(game_, statement, amount, recipient, read_); break;
      case Verb::shuffle: shuffle_cards(game_, statement, recipient, read_); break;
      case Verb::kill: mark(game_, recipient, statement.word); break;
      default: break;
    }
    return true;
  }

  template <class Question>
  [[gnu::noinline]] bool pause_for(const Question& question, std::int32_t amount, Slots waiting) {
    game_.paused_run() = {read_.at, origin_, next_, end_, waiting, amount};
    std::copy_n(locals_.begin(), code_.locals, game_.paused_locals());
    game_.push(EffectFrame{});
    game_.push(question);
    return false;
  }

  // Statements about sides.

  /// A side that is named as such counts even when it has nobody left.
  [[nodiscard]] SideId named_side(Who who) const {
    return who.kind == Who::Kind::cast ? game_.rules.casts[who.id].side : no_side;
  }

  [[nodiscard]] SideId side_of(Who who) const {
    if (named_side(who) != no_side) return named_side(who);
    const Slot first = game_.first_of(read_(who));
    return first != nobody ? game_.actor(first).side : no_side;
  }

  void win(const Statement& statement) {
    const SideId winner = side_of(statement.who);
    if (winner != no_side) game_.finish(statement.word, winner);
  }

  void lose(const Statement& statement) {
    for (const Slot loser : game_.each_of(one_per_copy(game_, read_(statement.who), Scope::side))) {
      mark_side(game_, game_.actor(loser).side, statement.word);
    }
  }

  void summon_for(const Statement& statement) {
    const SideId side = side_of(statement.who);
    if (side == no_side || fell_with_its_leader(game_, side)) return;
    summon(game_, static_cast<ActorId>(statement.id), side, read_.at);
  }

  void say(std::uint32_t phrase) const {
    if (game_.log == nullptr) return;
    game_.note({.type = Event::Type::say,
                .actor = game_.name(read_.at.self),
                .id = phrase,
                .figures = note_figures(game_, phrase, read_.at, locals_.data())});
  }

  Game& game_;
  const Code& code_;
  Origin origin_;
  std::uint32_t next_;  ///< In Code::statements.
  std::uint32_t end_;
  std::array<std::int32_t, limits::locals> locals_;
  Evaluator read_;
};

}  // namespace

bool run_effect(Game& game, Effect effect, const Context& context, Origin origin) {
  return Interpreter(game, effect, context, origin).run();
}

std::int32_t run_modifier(Game& game, RuleId rule, const Context& context) {
  const Effect effect = game.rules.rules[rule].effect;
  Interpreter interpreter(game, effect, context, {Origin::Kind::rule, rule});
  interpreter.run();
  return interpreter.amount();
}

Flow resume(Game& game, EffectFrame& /*frame*/) {
  game.pop();
  Interpreter::resume(game);
  return Flow::on;
}

}  // namespace attrition::engine
