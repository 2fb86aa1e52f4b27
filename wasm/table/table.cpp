// The entry point of the embeds' small module: text in, text out, with no Embind and no glue.

#include <emscripten/emscripten.h>

#include <string>
#include <string_view>

#include "bindings.hpp"
#include "text/actions.hpp"

namespace attrition::engine::bindings {
namespace {

/// The shipped mechanics that the page has fetched, as JSON texts by name.
Node mechanics = Node::table();
std::string message;

Node add_mechanic(Request request) {
  mechanics.set(request["name"].string(), request["text"]);
  return {};
}

std::string_view mechanic_text(std::string_view name) { return mechanics[name].string(); }

Node ruleset(Request request) { return open_ruleset(request, {.mechanic_text = mechanic_text}); }
Node replay(Request request) { return open_replay(request, {}); }

Node suggest(Request request) {
  const Session& session = session_in(request);
  return action_text(session.game(), session.suggest(request["bot"].string()));
}

[[gnu::constructor]] void offer_loading() {
  offer({{"add_mechanic", add_mechanic},
         {"ruleset", ruleset},
         {"replay", replay},
         {"suggest", suggest}});
}

}  // namespace

extern "C" {

/// Every `throw` starts here, before it makes its exception. Nothing can be caught, so this stops
/// the module, and the compiler leaves out the rest.
// NOLINTNEXTLINE(readability-identifier-naming)
void* __cxa_allocate_exception(std::size_t /*bytes*/) noexcept { __builtin_trap(); }

/// Where the caller writes a function's name, a space and its request.
EMSCRIPTEN_KEEPALIVE char* reserve(std::size_t bytes) {
  message.resize(bytes);
  return message.data();
}

/// The answer to that, up to a zero byte.
EMSCRIPTEN_KEEPALIVE const char* answer() {
  const std::size_t space = message.find(' ');
  message = call(message.substr(0, space), message.substr(space + 1));
  return message.c_str();
}
}

}  // namespace attrition::engine::bindings
