#include "ruleset/warnings/warnings.hpp"
namespace attrition::engine {
void warn_of_idle_parts(Loader&, const Node&) {}
}  // namespace attrition::engine
