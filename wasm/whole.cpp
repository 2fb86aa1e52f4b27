// The whole engine's entry point, with TOML, warnings and the shipped library.

#include <emscripten/bind.h>

#include "api/shipped.hpp"
#include "api/variants.hpp"
#include "bindings.hpp"
#include "loader/schema.hpp"

namespace attrition::engine::bindings {
namespace {

Node ruleset(Request request) {
  const Node* name = request.find("name");
  if (name == nullptr) return open_ruleset(request, authoring_hooks());
  return keep(load_shipped(name->string(), load_options_in(request)));
}

Node check(Request request) {
  const Node* name = request.find("name");
  const std::string text(name != nullptr ? shipped_ruleset(name->string())
                                         : std::string_view(request["text"].string()));
  return warnings_with_variants_checked(text, request["file"].string());
}

Node replay(Request request) { return open_replay(request, authoring_hooks()); }
Node list(Request /*request*/) { return shipped_list(); }
Node show(Request request) { return shipped_source(request["name"].string()); }
Node schema(Request /*request*/) { return ruleset_schema(); }

EMSCRIPTEN_BINDINGS(attrition) {
  emscripten::function("call", &call);
  offer({{"ruleset", ruleset},
         {"check", check},
         {"replay", replay},
         {"list", list},
         {"show", show},
         {"schema", schema}});
}

}  // namespace
}  // namespace attrition::engine::bindings
