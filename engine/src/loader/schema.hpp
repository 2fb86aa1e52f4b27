#pragma once

#include <string>

#include "document/node.hpp"

namespace attrition::engine {

/// The JSON Schema of a ruleset, with the shipped mechanics' sections.
Node ruleset_schema();

/// The text of docs/reference.md.
std::string reference_page();

}  // namespace attrition::engine
