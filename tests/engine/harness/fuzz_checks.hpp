#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "loader/load.hpp"
#include "support/checks.hpp"
#include "support/random_play.hpp"

// What the two files of fuzz targets share.

namespace attrition::test {

/// Only an Error is a refusal; anything else that is thrown is a fault.
template <class Read>
bool is_accepted(Read read) {
  try {
    read();
    return true;
  } catch (const Error& error) {
    require(*error.what() != '\0', "a refusal says why");
    return false;
  }
}

inline void check_briefly(const std::shared_ptr<const engine::LoadedRuleset>& ruleset) {
  const std::string fault = fault_in_random_play(ruleset, {.actions = 8, .keeps_secrets = false});
  require(fault.empty(), "it plays soundly: " + fault);
}

void fuzz_sheet(std::string_view input);
void fuzz_text(std::string_view input);
void fuzz_workbook(std::string_view input);

}  // namespace attrition::test
