#pragma once

#include <string>

namespace attrition::engine {

/// The fewest digits that read back as the same number. JSON has no infinity, so that is `null`.
std::string json_real(double number);

}  // namespace attrition::engine
