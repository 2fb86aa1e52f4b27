#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "api/questions.hpp"
#include "document/json.hpp"
#include "state/luck.hpp"
#include "support/files.hpp"

namespace attrition::engine {

inline std::shared_ptr<const LoadedRuleset> changed(std::string_view name,
                                                    std::vector<std::string> overrides = {}) {
  return load_ruleset(test::ruleset_text(name), {.overrides = std::move(overrides)});
}

/// The bare table, on which bots can only end their turns.
inline std::shared_ptr<const LoadedRuleset> idle_table(std::vector<std::string> overrides) {
  overrides.insert(overrides.begin(), {"actors.ada.abilities=[]", "actors.bo.abilities=[]"});
  return changed("bare", std::move(overrides));
}

/// In round 1, red wins `params.odds` percent of games, and blue the rest.
inline std::shared_ptr<const LoadedRuleset> weighted_coin(int odds) {
  return idle_table(
      {"params.odds=" + std::to_string(odds),
       "rules=[{on='round_end', do='if chance(odds) { win for red } else { win for blue }'}]"});
}

/// With random bots, unless the options name others.
inline std::unique_ptr<Study> study_of(const std::shared_ptr<const LoadedRuleset>& ruleset,
                                       std::string_view question, std::string_view json) {
  Node options = read_json(json);
  if (options.find("bots") == nullptr) options.add("bots", read_json(R"(["random"])"));
  return make_study(ruleset, question, options);
}

inline Node answer_to(const std::shared_ptr<const LoadedRuleset>& ruleset,
                      std::string_view question, std::string_view json) {
  return study_of(ruleset, question, json)->finish();
}

/// As a pool of workers would: batches of any size, played by another study, sent as JSON and added
/// in any order.
inline Node answer_in_pieces(Study& study, const Study& worker, std::uint64_t seed) {
  Generator generator(seed);
  BatchRunner runner(worker);
  std::vector<Batch> out;
  while (!study.done()) {
    while (out.size() < 5) {
      const std::optional<Batch> batch = study.next(1 + generator.below(40), {});
      if (!batch) break;
      out.push_back(*batch);
    }
    std::swap(out[generator.below(out.size())], out.back());
    Tallies tallies = runner.play(out.back());
    for (Tally& tally : tallies) tally = Tally::from_node(read_json(write_json(tally.to_node())));
    study.add(out.back(), tallies);
    out.pop_back();
    if (generator.below(20) == 0) {
      EXPECT_NE(study.answer().find("findings"), nullptr);
    }
  }
  return study.answer();
}

inline const std::vector<Node>& rows_in(const Node& answer, std::string_view table) {
  return answer["tables"][table]["rows"].items();
}

/// Some columns of a table, as "1 2; 3 4". An estimate gives its middle.
inline std::string columns_in(const Node& answer, std::string_view table,
                              const std::vector<std::string_view>& keys) {
  std::string text;
  for (const Node& row : rows_in(answer, table)) {
    for (const std::string_view key : keys) {
      const Node& cell = row[key].members().empty() ? row[key] : row[key].members().front().value;
      text += text.empty() ? "" : key == keys.front() ? "; " : " ";
      text += cell.is(Node::Type::string) ? cell.string() : write_json(cell);
    }
  }
  return text;
}

}  // namespace attrition::engine
