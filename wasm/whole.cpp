// The whole engine's door, and what ships inside it. The table module has neither.

#include <emscripten/bind.h>

#include "bindings.hpp"
#include "loader/schema.hpp"
#include "session/shipped.hpp"

namespace attrition::engine::bindings {
namespace {

Node list(Request /*request*/) { return shipped_list(); }
Node show(Request request) { return shipped_source(request["name"].string()); }
Node schema(Request /*request*/) { return ruleset_schema(); }

EMSCRIPTEN_BINDINGS(attrition) {
  emscripten::function("call", &call);
  offer({{"list", list}, {"show", show}, {"schema", schema}});
}

}  // namespace
}  // namespace attrition::engine::bindings
