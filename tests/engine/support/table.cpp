#include "support/table.hpp"

#include <gtest/gtest.h>

#include <optional>

#include "lab/simulation.hpp"
#include "learning/coach.hpp"
#include "rules/driver.hpp"
#include "rules/hash.hpp"
#include "session/options.hpp"
#include "support/claims.hpp"
#include "support/random_play.hpp"
#include "views/view.hpp"

namespace attrition::test {

using engine::Node;

class ScriptedLuck final : public engine::Oracle {
 public:
  explicit ScriptedLuck(std::vector<std::uint32_t> outcomes) : outcomes_(std::move(outcomes)) {}
  ~ScriptedLuck() override { EXPECT_EQ(used_, outcomes_.size()) << "outcomes used, and scripted"; }

  std::uint32_t decide(std::uint32_t possible) override {
    const std::uint32_t outcome = used_ < outcomes_.size() ? outcomes_[used_] : 1;
    ++used_;
    EXPECT_TRUE(outcome >= 1 && outcome <= possible) << "outcome " << outcome << " of " << possible;
    return (outcome - 1) % possible;
  }

 private:
  std::vector<std::uint32_t> outcomes_;
  std::size_t used_ = 0;
};

namespace {

std::string toml_literal(std::string_view text) { return "'''" + std::string(text) + "'''"; }

void expect_words(const std::string& message, const Words& words) {
  for (const std::string_view word : words) {
    EXPECT_NE(message.find(word), std::string::npos) << "no \"" << word << "\" in: " << message;
  }
}

}  // namespace

struct Table::Parts {
  std::string text = ruleset_text("bare");
  engine::LoadOptions options;
  std::string rules;
  std::uint64_t seed = 1;
  std::optional<ScriptedLuck> luck;
  engine::Viewer viewer = engine::Viewer::referee();
  std::string script;  ///< So far, for failures.
  std::shared_ptr<const engine::LoadedRuleset> ruleset;
  std::optional<engine::Session> started;

  const std::shared_ptr<const engine::LoadedRuleset>& loaded() {
    if (ruleset != nullptr) return ruleset;
    if (!rules.empty()) options.overrides.push_back("rules=[" + rules + "]");
    return ruleset = load_ruleset(text, options);
  }

  engine::Session& session() {
    if (started) return *started;
    started.emplace(loaded(), seed);
    if (luck) {
      // A session has no use for an oracle: it could not play its events again.
      auto& game = const_cast<engine::Game&>(started->game());
      game.oracle = &*luck;
      start(game, seed);
    }
    return *started;
  }

  Node view(bool with_events) {
    return with_events && !luck ? view_of(session(), viewer)
                                : view_of(session(), viewer, session().step() + 1);
  }

  Node view_for(std::string_view paths) { return view(paths.find("events") != paths.npos); }
};

Table::Table(const Words& overrides) : parts_(std::make_unique<Parts>()) { set(overrides); }
Table::~Table() = default;

Table& Table::ruleset(std::string_view name) { return text(ruleset_text(name)); }

Table& Table::text(std::string_view toml_or_json) {
  parts_->text = toml_or_json;
  return *this;
}

Table& Table::variant(std::string_view name) {
  parts_->options.variants.emplace_back(name);
  return *this;
}

Table& Table::set(const Words& overrides) {
  EXPECT_EQ(parts_->ruleset, nullptr) << "the ruleset has been loaded already";
  for (const std::string_view line : overrides) parts_->options.overrides.emplace_back(line);
  return *this;
}

Table& Table::a(std::string_view effect) {
  return set({"abilities.a.effect=" + toml_literal(effect)});
}

Table& Table::b(std::string_view effect) {
  return set({"abilities.b.effect=" + toml_literal(effect)});
}

Table& Table::rule(std::string_view on, std::string_view effect, std::string_view more) {
  parts_->rules += "{on=" + toml_literal(on) + ", do=" + toml_literal(effect);
  parts_->rules += more.empty() ? "}, " : ", " + std::string(more) + "}, ";
  return *this;
}

Table& Table::deck(std::string_view actor, std::string_view cards) {
  std::string list;
  for (const std::string& card : split(cards, ' ')) list += "'" + card + "', ";
  return set({"actors." + std::string(actor) + ".cards=[" + list + "]"});
}

Table& Table::hand(std::string_view actor, std::string_view cards) {
  return deck(actor, cards).set({"actors." + std::string(actor) + ".draw.opening=all"});
}

Table& Table::seed(std::uint64_t seed) {
  parts_->seed = seed;
  return *this;
}

Table& Table::dice(const std::vector<std::uint32_t>& outcomes) {
  parts_->luck.emplace(outcomes);
  return *this;
}

Table& Table::play(std::string_view script) {
  for (const std::string& run : split(script, ';')) {
    parts_->script += run + "; ";
    const std::vector<std::string> factors = split(run, '*');
    const std::vector<std::string> actions = split(factors.at(0), ',');
    for (int left = factors.size() > 1 ? std::stoi(factors[1]) : 1; left > 0; --left) {
      for (const std::string& action : actions) parts_->session().apply(action);
    }
  }
  return *this;
}

Table& Table::expect(std::string_view claims) {
  const Node view = parts_->view_for(claims);
  for (const std::string& claim : split(claims, ';')) {
    if (const std::string found = contradiction(view, claim); !found.empty()) {
      ADD_FAILURE() << "expected " << claim << "\n   found " << found << "\n   after "
                    << parts_->script;
    }
  }
  return *this;
}

Table& Table::seen_by(std::string_view side) {
  parts_->viewer = engine::Viewer::of(side_named(loaded()->rules, side));
  return *this;
}

Table& Table::refuses(std::string_view action, const Words& words) {
  const std::uint64_t before = hash(game());
  try {
    parts_->session().apply(action);
    ADD_FAILURE() << action << " was not refused, after " << parts_->script;
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), "action");
    EXPECT_EQ(hash(game()), before);
    expect_words(error.what(), words);
  }
  return *this;
}

void Table::is_refused(const Words& words) {
  try {
    loaded();
    ADD_FAILURE() << "the ruleset was not refused: "
                  << testing::PrintToString(parts_->options.overrides);
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), "ruleset");
    std::string messages;
    for (const Diagnostic& diagnostic : error.diagnostics()) messages += to_string(diagnostic);
    expect_words(messages, words);
  }
}

void Table::plays_soundly(int actions) {
  const std::string fault =
      fault_in_random_play(loaded(), {.seed = parts_->seed, .actions = actions});
  EXPECT_TRUE(fault.empty()) << fault << "\nwith "
                             << testing::PrintToString(parts_->options.variants)
                             << testing::PrintToString(parts_->options.overrides);
}

std::string Table::at(std::string_view path) { return value_at(parts_->view_for(path), path); }
Node Table::view() { return parts_->view(true); }
const engine::Game& Table::game() { return parts_->session().game(); }
std::shared_ptr<const engine::LoadedRuleset> Table::loaded() { return parts_->loaded(); }

engine::Summary Table::simulate(std::uint64_t games, std::string_view bot) {
  const engine::Ruleset& rules = loaded()->rules;
  const engine::LearningCoach coach(*loaded(), {.games = 300});
  engine::Summary summary;
  engine::Simulation(rules, std::vector(rules.sides.size(), std::string(bot)), parts_->seed, &coach)
      .run(0, games, summary);
  return summary;
}

}  // namespace attrition::test
