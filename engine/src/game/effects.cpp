#include "game/effects.hpp"

#include <algorithm>
#include <array>

#include "game/card_statements.hpp"
#include "game/hits.hpp"
#include "game/luck.hpp"
#include "game/mechanics/draw.hpp"
#include "game/mechanics/negation.hpp"
#include "game/phrases.hpp"
#include "game/reader.hpp"
#include "game/seating.hpp"
#include "game/settle.hpp"
#include "game/values.hpp"

namespace attrition::engine {
namespace {

/// One effect being run. Each step returns false if the effect has paused or the game is over.
class Interpreter {
 public:
  /// `saved_locals` is null at the start of an effect.
  Interpreter(Game& game, const Run& run, const std::int32_t* saved_locals)
      : game_(game),
        code_(game.rules.code),
        run_(run),
        read_(Reader::rolling(game, run.context, locals_.data())) {
    for (int local = 0; local < code_.locals; ++local) {
      locals_[local] = saved_locals != nullptr ? saved_locals[local] : 0;
    }
    game.credit(run.origin);
  }

  bool run() {
    if (run_.recipients != 0 && !serve(code_.statements[run_.next - 1])) return false;
    while (run_.next < run_.end) {
      if (!execute(code_.statements[run_.next++])) return false;
    }
    return true;
  }

  [[nodiscard]] std::int32_t amount() const { return read_.at.amount; }

 private:
  bool execute(const Statement& statement) {
    // The ends of blocks are not statements, and cost no work of their own.
    switch (statement.verb) {
      case Verb::jump: return go_to(statement.skip);
      case Verb::again: return repeat(statement.skip);
      case Verb::next: return next_member(statement.skip);
      default: break;
    }
    if (!game_.spend()) return false;
    const std::int32_t amount = read_(statement.amount);
    if (!game_.spend(0)) return false;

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
      case Verb::repeat: locals_[statement.id] = amount; return repeat(run_.next - 1);
      case Verb::each:
        locals_[statement.id] = static_cast<std::int32_t>(read_(statement.who));
        locals_[statement.id + 1] = read_.at.self;
        return next_member(run_.next - 1);
      default: return begin_serving(statement, amount);
    }
    return !game_.over();
  }

  // Blocks. `opener` is the index of the `repeat` or `each`.

  bool go_to(std::uint32_t statement) {
    run_.next = statement;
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
    const std::uint32_t first = run_.next;
    int count = 0;
    for (std::uint32_t at = first; at < block.skip; at = code_.statements[at].skip) ++count;
    const Reader weigh(game_, read_.at, locals_.data());
    std::uint32_t option = first;
    const int picked = Luck(game_, read_.at.self, Purpose::roll).weighted(count, [&](int index) {
      option = index == 0 ? first : code_.statements[option].skip;
      return weigh(code_.statements[option].amount);
    });
    return go_to(picked < 0 ? block.skip : option + 1);
  }

  // Statements that are done to each recipient.

  bool begin_serving(const Statement& statement, std::int32_t amount) {
    run_.amount = amount;
    if (statement.who.kind == Who::Kind::self && read_.at.self == nobody) {
      return game_.spend() && do_to(statement, nobody);
    }
    run_.recipients = recipients(statement);
    return serve(statement);
  }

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

  bool serve(const Statement& statement) {
    while (run_.recipients != 0) {
      const Slot recipient = game_.first_of(run_.recipients);
      run_.recipients &= ~only(recipient);
      if (!game_.spend() || !do_to(statement, recipient)) return false;
    }
    return !game_.over();
  }

  bool do_to(const Statement& statement, Slot recipient) {
    const std::int32_t amount = run_.amount;
    const Value value = statement.value;
    switch (statement.verb) {
      case Verb::damage: return hit(Word::damage, statement.word, recipient);
      case Verb::pierce: return hit(Word::pierce, statement.word, recipient);
      case Verb::heal: heal(game_, recipient, read_.at.source, amount, statement.word); break;
      case Verb::draw: draw(game_, recipient, amount); break;
      case Verb::set: assign(game_, recipient, value, amount); break;
      case Verb::add: increase(game_, recipient, value, amount, statement.word); break;
      case Verb::subtract:
        assign(game_, recipient, value, std::int64_t{value_of(game_, recipient, value)} - amount);
        break;
      case Verb::move:
        if (const auto choice =
                move_cards(game_, code_.moves[statement.id], amount, recipient, read_)) {
          return pause_for(*choice);
        }
        break;
      case Verb::create: create_cards(game_, statement, amount, recipient, read_); break;
      case Verb::shuffle: shuffle_cards(game_, statement, recipient, read_); break;
      case Verb::kill: mark(game_, recipient, statement.word); break;
      default: break;
    }
    return !game_.over();
  }

  bool hit(Word kind, Word as_kind, Slot victim) {
    const Wound wound = meet(game_, {run_.amount, kind, as_kind, victim, read_.at.source});
    if (can_negate(game_, wound)) return pause_for(NegationFrame{wound});
    land(game_, wound);
    return !game_.over();
  }

  template <class Question>
  bool pause_for(const Question& question) {
    run_.context = read_.at;
    game_.paused_run() = run_;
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
  Run run_;  ///< Its context is stale; `read_.at` is the live one.
  std::array<std::int32_t, limits::locals> locals_;
  Reader read_;
};

Run beginning_of(Effect effect, const Context& context, Origin origin) {
  return {.context = context, .origin = origin, .next = effect.begin, .end = effect.end};
}

}  // namespace

bool run_effect(Game& game, Effect effect, const Context& context, Origin origin) {
  return Interpreter(game, beginning_of(effect, context, origin), nullptr).run();
}

std::int32_t run_modifier(Game& game, RuleId rule, const Context& context) {
  const Effect effect = game.rules.rules[rule].effect;
  Interpreter interpreter(game, beginning_of(effect, context, {Origin::Kind::rule, rule}), nullptr);
  interpreter.run();
  return interpreter.amount();
}

Flow resume(Game& game, EffectFrame& /*frame*/) {
  game.pop();
  Interpreter(game, game.paused_run(), game.paused_locals()).run();
  return Flow::on;
}

}  // namespace attrition::engine
