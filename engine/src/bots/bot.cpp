#include "bots/bot.hpp"

#include <array>
#include <charconv>
#include <string>
#include <utility>
#include <vector>

#include "attrition/error.hpp"
#include "bots/expedition/guide.hpp"
#include "bots/greedy.hpp"
#include "bots/search.hpp"
#include "document/utf8.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {
namespace {

Action any_of(std::span<const Action> actions, Generator& generator) {
  return actions[generator.below(static_cast<std::uint32_t>(actions.size()))];
}

class RandomBot final : public Bot {
 public:
  Action choose(Question& question, Generator& generator) override {
    return any_of(question.legal, generator);
  }
};

class PassBot final : public Bot {
 public:
  Action choose(Question& question, Generator& generator) override {
    const Action last = question.legal.back();
    return last.kind == Action::Kind::end ? last : any_of(question.legal, generator);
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

std::unique_ptr<Bot> make_search(const Ruleset& rules, int nodes) {
  auto bot = std::make_unique<SearchBot>(rules, nodes);
  GreedyBot& explorer = bot->greedy();
  return with_guide(std::move(bot), explorer, rules);
}

constexpr std::array kinds{
    BotKind{"random", "Takes any legal action, each as likely as the next.",
            make_simple<RandomBot>},
    BotKind{"pass", "Ends its turn whenever it may, and otherwise acts at random.",
            make_simple<PassBot>},
    BotKind{"greedy", "Takes the action that leaves it best placed straight away.",
            make_greedy<Ambition::win>},
    BotKind{"search", "Plays out the coming rounds many times before it chooses.",
            [](const Ruleset& rules) { return make_search(rules, SearchBot::default_nodes); }},
    BotKind{"staller", "Drags the game out, and spares its enemies as well as itself.",
            make_greedy<Ambition::prolong>},
};

/// The 2000 of `search:2000`.
int read_nodes(std::string_view text) {
  int nodes = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, nodes).ptr == end && nodes >= 1 &&
      nodes <= SearchBot::most_nodes) {
    return nodes;
  }
  throw Error("option", "the search bot takes from 1 to " + std::to_string(SearchBot::most_nodes) +
                            " nodes, as in search:2000, not " + in_quotes(text));
}

}  // namespace

const Observation& Question::observe() {
  if (!observed_) observation_.observe(game_, game_.actor(to_act(game_)).side);
  observed_ = true;
  return observation_;
}

std::span<const BotKind> bot_kinds() { return kinds; }

std::unique_ptr<Bot> make_bot(std::string_view name, const Ruleset& rules) {
  if (constexpr std::string_view prefix = "search:"; name.starts_with(prefix)) {
    return make_search(rules, read_nodes(name.substr(prefix.size())));
  }
  std::string known;
  for (const BotKind& kind : kinds) {
    if (kind.name == name) return kind.make(rules);
    known.append(known.empty() ? "" : ", ").append(kind.name);
  }
  throw Error("option", "there is no bot " + in_quotes(name) + "; the bots are " + known);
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
