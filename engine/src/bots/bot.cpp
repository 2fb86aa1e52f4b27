#include "bots/bot.hpp"

#include <array>
#include <charconv>
#include <string>
#include <utility>
#include <vector>

#include <algorithm>
#include "attrition/error.hpp"
#include "bots/expedition/guide.hpp"
#include "bots/greedy.hpp"
#include "bots/strategy.hpp"
#include "document/english.hpp"
#include "document/utf8.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {
namespace {

Action pick_any(std::span<const Action> actions, Generator& generator) {
  return actions[generator.below(static_cast<std::uint32_t>(actions.size()))];
}

class RandomBot final : public Bot {
 public:
  Action choose(Question& question, Generator& generator) override {
    return pick_any(question.legal, generator);
  }
};

class PassBot final : public Bot {
 public:
  Action choose(Question& question, Generator& generator) override {
    const Action last = question.legal.back();
    return last.kind == Action::Kind::end ? last : pick_any(question.legal, generator);
  }
};

template <class Simple>
std::unique_ptr<Bot> make_simple(const Ruleset& /*rules*/) {
  return std::make_unique<Simple>();
}

template <Ambition Wanted>
std::unique_ptr<Bot> make_greedy(const Ruleset& rules) {
  auto bot = std::make_unique<GreedyBot>(rules, Wanted);
  GreedyBot& explorer = *bot;
  return with_guide(std::move(bot), explorer, rules);
}

constexpr std::array kinds{
    BotKind{"random", "Takes any legal action, each as likely as the next.",
            make_simple<RandomBot>},
    BotKind{"pass", "Ends its turn whenever it may, and otherwise acts at random.",
            make_simple<PassBot>},
    BotKind{"greedy", "Takes the action that leaves it best placed straight away.",
            make_greedy<Ambition::win>},
    BotKind{"learner", "Teaches itself the game for some seconds, and then plays it well."},
    BotKind{"search", "Plans its whole turn, with what the learner has learnt."},
    BotKind{"staller", "Drags the game out, and spares its enemies as well as itself.",
            make_greedy<Ambition::prolong>},
};

constexpr int usual_nodes = 1000;
constexpr int most_nodes = 1'000'000;
constexpr int most_games = 10'000'000;

/// The 2000 of `search:2000`.
int read_number(std::string_view text, std::string_view kind) {
  const bool is_search = kind == "search";
  const int most = is_search ? most_nodes : most_games;
  int number = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr == end && number >= 1 && number <= most)
    return number;
  throw Error("option",
              fill_in("the {} bot takes from 1 to {} {}, as in {}:2000, not {}",
                      {kind, most, is_search ? "nodes" : "games", kind, in_quotes(text)}));
}

const BotKind* find_kind(std::string_view name) {
  const auto found = std::find_if(kinds.begin(), kinds.end(),
                                  [&](const BotKind& kind) { return kind.name == name; });
  return found != kinds.end() ? &*found : nullptr;
}

const Strategy* find_strategy(std::string_view name, const Ruleset& rules) {
  for (const Strategy& strategy : rules.strategies) {
    if (strategy.id == name) return &strategy;
  }
  return nullptr;
}

}  // namespace

const Observation& Question::observe() {
  if (!observed_) observation_.observe(game_, game_.actor(to_act(game_)).side);
  observed_ = true;
  return observation_;
}

std::span<const BotKind> bot_kinds() { return kinds; }

BotName read_bot_name(std::string_view name, const Ruleset& rules) {
  while (const Strategy* strategy = find_strategy(name, rules)) name = strategy->otherwise;
  const std::size_t colon = name.find(':');
  const BotKind* const kind = find_kind(name.substr(0, colon));
  if (kind != nullptr && colon == std::string_view::npos)
    return {kind->name, kind->name == "search" ? usual_nodes : 0};
  if (kind != nullptr && kind->make == nullptr)
    return {kind->name, read_number(name.substr(colon + 1), kind->name)};

  std::string known;
  for (const BotKind& each : kinds) known.append(known.empty() ? "" : ", ").append(each.name);
  for (const Strategy& strategy : rules.strategies) known.append(", ").append(strategy.id);
  throw Error("option", "there is no bot " + in_quotes(name) + "; the bots are " + known);
}

bool is_trained(std::string_view name, const Ruleset& rules) {
  return !name.empty() && find_kind(read_bot_name(name, rules).kind)->make == nullptr;
}

std::unique_ptr<Bot> make_bot(std::string_view name, const Ruleset& rules, const Coach* coach) {
  if (const Strategy* strategy = find_strategy(name, rules))
    return with_strategy(*strategy, make_bot(strategy->otherwise, rules, coach), rules);
  const BotName read = read_bot_name(name, rules);
  if (const auto make = find_kind(read.kind)->make) return make(rules);
  if (coach == nullptr)
    throw Error("option", "the bot " + in_quotes(name) + " needs the whole engine");
  return coach->make(read);
}

Action suggest(const Game& game, Bot& bot, std::uint64_t seed) {
  std::vector<Action> legal;
  list_legal(game, legal);
  Observation observation(game.rules);
  Question question(game, legal, observation);
  Generator generator(seed);
  return bot.choose(question, generator);
}

}  // namespace attrition::engine
