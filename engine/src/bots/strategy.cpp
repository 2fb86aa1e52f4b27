#include "bots/strategy.hpp"

#include <algorithm>

#include "bots/instinct.hpp"
#include "machine/evaluator.hpp"
#include "rules/plays.hpp"

namespace attrition::engine {

namespace {

class StrategyBot final : public Bot {
 public:
  StrategyBot(const Strategy& strategy, std::unique_ptr<Bot> otherwise, const Ruleset& rules)
      : strategy_(strategy),
        otherwise_(std::move(otherwise)),
        sample_(rules),
        allowed_(room_for_actions(rules)),
        preferred_(room_for_actions(rules)) {}

  Action choose(Question& question, Generator& generator) override {
    const std::span<const Action> legal = question.legal;
    if (legal.size() == 1) return legal.front();
    // Conditions read a sample, so they see only what the side knows.
    question.observe().sample(sample_, generator.next());

    allowed_.clear();
    for (const Action action : legal) {
      const auto bans = [&](const ActionPattern& line) { return matches(line, action); };
      if (std::none_of(strategy_.never.begin(), strategy_.never.end(), bans))
        allowed_.push_back(action);
    }
    if (allowed_.empty()) allowed_.assign(legal.begin(), legal.end());

    preferred_.clear();
    for (auto line = strategy_.prefer.begin(); line != strategy_.prefer.end() && preferred_.empty();
         ++line) {
      for (const Action action : allowed_) {
        if (matches(*line, action)) preferred_.push_back(action);
      }
    }
    question.legal = preferred_.empty() ? allowed_ : preferred_;
    const Action chosen = otherwise_->choose(question, generator);
    question.legal = legal;
    return chosen;
  }

 private:
  [[nodiscard]] bool names_it(const ActionPattern& line, Action action) const {
    using Kind = Action::Kind;
    const Ruleset& rules = sample_.rules;
    if (action.kind == Kind::use || action.kind == Kind::recruit) return line.id == action.id;
    if (action.kind == Kind::choose_branch) return line.word == static_cast<Word>(action.id);
    if (!names_card(action)) return line.target.has_value();
    if (!line.cards || !rules.card_sets[*line.cards].has[action.id]) return false;
    return action.kind != Kind::play || !line.word || *line.word == play_of(rules, action).mode;
  }

  [[nodiscard]] bool matches(const ActionPattern& line, Action action) const {
    if ((line.kinds >> static_cast<int>(action.kind) & 1) == 0) return false;
    if (line.names_something && !names_it(line, action)) return false;
    Evaluator read(sample_, Context::of(action.actor));
    read.at.target = action.target;
    if (names_card(action))
      read.at.card = is_play(action) ? context_of(sample_, action).card : Card{action.id};
    const auto is_named = [&](Slot slot, Who who, std::int32_t copy) {
      return holds(read(who), slot) && (copy == 0 || sample_.actor(slot).copy == copy);
    };
    // A `choose` may name a card and an actor that go by the same tag.
    if (line.target && action.kind != Action::Kind::choose &&
        action.kind != Action::Kind::choose_branch &&
        !is_named(action.target, *line.target, line.target_copy)) {
      return false;
    }
    return (!line.actor || is_named(action.actor, *line.actor, line.actor_copy)) &&
           read(line.condition) != 0;
  }

  const Strategy& strategy_;
  std::unique_ptr<Bot> otherwise_;
  Game sample_;
  std::vector<Action> allowed_, preferred_;
};

}  // namespace

std::unique_ptr<Bot> with_strategy(const Strategy& strategy, std::unique_ptr<Bot> otherwise,
                                   const Ruleset& rules) {
  return std::make_unique<StrategyBot>(strategy, std::move(otherwise), rules);
}

}  // namespace attrition::engine
