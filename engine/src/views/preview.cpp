#include "views/preview.hpp"

#include <algorithm>

#include "document/english.hpp"
#include "machine/evaluator.hpp"
#include "observe/forecasts.hpp"
#include "observe/observation.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "rules/plays.hpp"
#include "text/actions.hpp"
#include "text/expedition_text.hpp"
#include "text/names.hpp"
#include "text/narrator.hpp"

namespace attrition::engine {
namespace {

constexpr int preview_samples = 24;
constexpr std::size_t preview_lines = 6;
constexpr int most_passes = 64;
constexpr std::string_view if_unanswered = "If nobody reacts:";

std::string cost_line(const Game& game, Action action) {
  const bool is_paid_for = is_play(action) || action.kind == Action::Kind::react;
  if (!is_paid_for || action.kind == Action::Kind::sacrifice) return "";
  const Play& play = play_of(game.rules, action);
  const Context context = context_of(game, action);
  std::vector<std::string> costs;
  const auto add = [&](std::int32_t amount, Value value) {
    if (amount > 0) costs.push_back(amount_of(game.rules, amount, value));
  };
  add(price_of(game, play, context), Value::mana);
  for (const Payment& payment : play.pay)
    add(Evaluator(game, context)(payment.amount), payment.value);
  return costs.empty() ? "" : fill_in("Costs {}.", {series(costs)});
}

/// A rest goes on to ask, or to pick at random, so its events say little of it.
std::string rest_line(const Game& game, Action action) {
  const Expr lose = game.kind(action.actor).rest.lose;
  const int discards = game.count(action.actor, Pile::discard);
  return fill_in(
      "Loses {} of {} {}, and takes back the others.",
      {lose.is_constant() ? std::to_string(std::clamp<int>(lose.constant, 0, discards)) : "some",
       count_of(discards, "discard"),
       action.kind == Action::Kind::rest_long ? "by choice" : "at random"});
}

/// What follows from the action, up to the start of the next turn, with no unseen card named.
void add_outcome(const Ruleset& rules, Log& log, SideId side, std::vector<std::string>& lines) {
  using Type = Event::Type;
  for (Event& event : log.events) {
    if (reveals_card(rules, event)) event.seen_by = 0;
    // The previewed card is not named as the cause of its own effects.
    if (event.origin.kind != Origin::Kind::rule) event.origin = {};
  }
  constexpr EventTypes actions =
      only_type(Type::play) | only_type(Type::equip) | only_type(Type::sacrifice) |
      only_type(Type::use) | only_type(Type::commit) | only_type(Type::rest) |
      only_type(Type::stake) | only_type(Type::redraw) | only_type(Type::negate) |
      only_type(Type::react) | only_type(Type::decide);
  for (const Passage passage : passages_of(rules, log, Viewer::of(side))) {
    const Type type = passage.front().type;
    if (type == Type::round || type == Type::turn || lines.size() > 2 * preview_lines) return;
    if ((actions & only_type(type)) == 0)
      lines.push_back(narrate(rules, log, passage, Viewer::of(side)));
    // What follows a step or a fight depends on what the party has yet to find.
    if (type == Type::bonus_turn || type == Type::expedition) return;
  }
}

/// Has everyone pass, so that what is being answered takes effect. True if another side was asked.
bool pass_reactions(Game& game, SideId side) {
  const std::uint32_t work_before = game.work;
  bool others_asked = false;
  for (int passes = 0; passes < most_passes && game.work - work_before < limits::work_per_action;
       ++passes) {
    if (game.over() || game.top_if<ReactionFrame>() == nullptr) break;
    others_asked = others_asked || game.actor(to_act(game)).side != side;
    apply(game, {Action::Kind::pass, to_act(game)});
  }
  return others_asked;
}

/// Gives the plainest answers to what a rest or a negation goes on to ask, so that its cards are
/// lost.
void finish_losing(Game& game, Slot slot) {
  std::vector<Action> answers;
  while (!game.over() && to_act(game) == slot) {
    const auto* choice = game.top_if<ChoiceFrame>();
    const bool losing = choice != nullptr && choice->reason != ChoiceFrame::Reason::effect;
    if (!losing && game.top_if<RestFrame>() == nullptr) return;
    list_legal(game, answers);
    apply(game, answers.front());
  }
}

std::int32_t turns_taken(const Actor& actor) {
  return actor[Value::turns] + actor[Value::bonus_turns];
}

/// Tries the action on a sample, which it uses up.
std::vector<std::string> try_action(Game& game, Action action) {
  using Kind = Action::Kind;
  const Slot slot = action.actor;
  const SideId side = game.actor(slot).side;
  const bool spends_cards = is_play(action) || is_rest(action) ||
                            action.kind == Kind::negate_hand || action.kind == Kind::negate_discard;
  const auto stamina = turns_of_stamina(game, slot);
  const std::int32_t turns_before = turns_taken(game.actor(slot));
  const bool plays_a_card = is_play(action) && action.kind != Kind::use;

  std::vector<std::string> lines{
      is_rest(action) ? rest_line(game, action) : cost_line(game, action), ""};
  Log log;
  game.log = &log;
  apply(game, action);
  if (pass_reactions(game, side)) lines.emplace_back(if_unanswered);
  game.log = nullptr;
  add_outcome(game.rules, log, side, lines);

  finish_losing(game, slot);
  const auto left = turns_of_stamina(game, slot);
  if (spends_cards && stamina && left && !game.over()) {
    // If the play ends the turn, that turn is not part of its price.
    const bool used_turn = plays_a_card && turns_taken(game.actor(slot)) > turns_before;
    const std::int32_t cost = *stamina - *left - (used_turn ? 1 : 0);
    if (cost != 0) {
      lines[1] = fill_in("{} {} of stamina.",
                         {cost > 0 ? "Costs" : "Gains", count_of(std::max(cost, -cost), "turn")});
    }
  }
  std::erase(lines, "");
  return lines;
}

}  // namespace

std::vector<std::string> preview_of(const Game& game, Action action) {
  if (is_expedition(action)) return expedition_preview(game, action);
  const Observation observation(game, game.actor(action.actor).side);
  Game sample(game.rules);
  std::vector<std::string> agreed;
  bool varies = false;
  std::uint64_t work = 0;
  // An action that runs away is not worth repeating.
  for (int seed = 0; seed < preview_samples && work < 2 * limits::work_per_action; ++seed) {
    observation.sample(sample, seed);
    const std::uint32_t work_before = sample.work;
    if (objection(sample, action)) {
      varies = true;
      continue;
    }
    std::vector<std::string> lines = try_action(sample, action);
    const bool is_first = work == 0;
    work += 1 + sample.work - work_before;
    if (is_first) agreed = lines;
    varies = varies || lines != agreed;
    std::erase_if(agreed, [&](const std::string& line) {
      const auto same = std::find(lines.begin(), lines.end(), line);
      if (same == lines.end()) return true;
      lines.erase(same);
      return false;
    });
  }
  if (!varies && !agreed.empty() && agreed.back() == if_unanswered) agreed.pop_back();
  if (agreed.size() > preview_lines) {
    agreed.resize(preview_lines - 1);
    agreed.emplace_back("And more.");
  } else if (varies) {
    agreed.emplace_back("Luck or hidden cards decide the rest.");
  }
  return agreed;
}

}  // namespace attrition::engine
