#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "document/json.hpp"
#include "loader/load.hpp"

namespace attrition::engine::loading {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Overrides = std::vector<std::string>;

/// Two actors, two cards and an ability, about which there is nothing to warn.
inline const std::string table = R"(
[[sides]]
id = "red"
actors = ["ada"]
[[sides]]
id = "blue"
actors = ["bo"]
[actors.ada]
cards = ["x", "y"]
abilities = ["a"]
[actors.bo]
[cards.x]
[cards.y]
[abilities.a]
)";
inline constexpr int first_free_line = 15;

inline std::shared_ptr<const LoadedRuleset> load(const Overrides& overrides,
                                                 const std::string& more = "") {
  return load_ruleset(table + more, {.overrides = overrides});
}

inline std::vector<Diagnostic> errors_of(std::string_view text, const LoadOptions& options = {}) {
  try {
    load_ruleset(text, options);
  } catch (const Error& error) {
    std::vector<Diagnostic> errors = error.diagnostics();
    std::erase_if(errors, [](const Diagnostic& found) {
      return found.severity != Diagnostic::Severity::error;
    });
    return errors;
  }
  return {};
}

inline std::vector<std::string> messages(const std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string> all;
  all.reserve(diagnostics.size());
  for (const Diagnostic& diagnostic : diagnostics) all.push_back(diagnostic.message);
  return all;
}

inline std::vector<std::string> errors(const Overrides& overrides, const std::string& more = "") {
  return messages(errors_of(table + more, {.overrides = overrides}));
}

inline std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

/// Overrides, and words that the only diagnostic they cause must hold.
struct Complaint {
  Overrides overrides;
  std::string words;
};

inline void expect_one_error_each(const std::vector<Complaint>& complaints,
                                  const std::string& more = "") {
  for (const auto& [overrides, words] : complaints) {
    EXPECT_THAT(errors(overrides, more), ElementsAre(HasSubstr(words)))
        << overrides.back().substr(0, 100);
  }
}

}  // namespace attrition::engine::loading
