#include <algorithm>

#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "support/checks.hpp"
#include "text/actions.hpp"

namespace attrition::test {
namespace {

using namespace engine;

std::size_t ids_for(const engine::Ruleset& rules, Action action) {
  if (names_card(action)) return rules.cards.size();
  if (action.kind == Action::Kind::use) return rules.abilities.size();
  return action.kind == Action::Kind::recruit ? rules.actors.size() : 1;
}

/// Every well-formed action, the unlisted apart, that this actor might be said to take.
void add_conceivable(const engine::Game& game, Slot slot, std::vector<Action>& actions) {
  const engine::Ruleset& rules = game.rules;
  for (std::size_t verb = 0; verb < action_verbs.size(); ++verb) {
    Action action{.kind = static_cast<Action::Kind>(verb), .actor = slot};
    if (verb_of(action).starts_with("timeout") || is_by_hand(action)) continue;
    for (action.id = 0; action.id < ids_for(rules, action); ++action.id) {
      const std::size_t modes =
          action.kind == Action::Kind::play ? rules.cards[action.id].plays.size() : 1;
      for (action.mode = 0; action.mode < modes; ++action.mode) {
        action.target = nobody;
        const bool sends = action.kind == Action::Kind::send;
        if (!sends) actions.push_back(action);
        if (!sends && !is_play(action)) continue;
        for (const Slot target : game.seats()) {
          action.target = target;
          actions.push_back(action);
        }
      }
    }
  }
}

void check_listed(const engine::Game& game, const std::vector<Action>& legal,
                  Generator& generator) {
  constexpr std::uint32_t most_tried = 12;
  engine::Game trial(game.rules);
  for (const Action action : legal) {
    const std::string text = action_text(game, action);
    require(!objection(game, action), text + " is listed only if legal");
    require(std::count(legal.begin(), legal.end(), action) == 1, text + " is listed once");
    require(read_action(game, text) == action, text + " reads back as itself");
    if (generator.below(static_cast<std::uint32_t>(legal.size())) >= most_tried) continue;
    trial.restore(game);
    apply(trial, action);
    check_values_are_in_bounds(trial);
  }
}

}  // namespace

std::string answer_to(const engine::Game& game, const std::string& line) {
  try {
    const Action action = read_action(game, line);
    require(!objection(game, action), line + " is read only as a legal action");
    return action_text(game, action);
  } catch (const Error& error) {
    require(error.code() == "action" && *error.what() != '\0', line + " is refused with a reason");
    return error.what();
  }
}

std::vector<std::string> check_actions(const engine::Game& game, Generator& generator) {
  std::vector<Action> legal;
  list_legal(game, legal);
  require(legal.empty() == game.over(), "something is legal just until the game is over");
  check_listed(game, legal, generator);

  std::vector<Action> illegal;
  const Slot anyone = game.slots_used > 0 ? game.seats()[generator.below(game.slots_used)] : nobody;
  for (const Slot slot : game.each_of(game.acting | only(to_act(game)) | only(anyone))) {
    add_conceivable(game, slot, illegal);
  }
  std::erase_if(illegal, [&](Action action) {
    if (objection(game, action)) return false;
    require(std::count(legal.begin(), legal.end(), action) == 1,
            action_text(game, action) + " is listed if legal");
    return true;
  });

  std::vector<std::string> lines;
  while (!illegal.empty() && lines.size() < 4) {
    const Action action = illegal[generator.below(static_cast<std::uint32_t>(illegal.size()))];
    answer_to(game, lines.emplace_back(action_text(game, action)));
  }
  return lines;
}

}  // namespace attrition::test
