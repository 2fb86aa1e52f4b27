// The table module's door: text in, text out, with no Embind and no glue.

#include <emscripten/emscripten.h>

#include <algorithm>
#include <list>
#include <string>
#include <vector>

#include "bindings.hpp"
#include "ruleset/library.hpp"

namespace attrition::engine {
namespace {

std::vector<LibraryFile> shelf;
std::string message;

/// The module is built without the library. The page fetches the mechanics that it needs.
Node shelve(bindings::Request request) {
  static std::list<Node> texts;
  const Node& file = texts.emplace_back(request);
  const std::string_view name = file["name"].string();
  const auto later = std::find_if(shelf.begin(), shelf.end(),
                                  [&](const LibraryFile& other) { return other.name > name; });
  shelf.insert(later, {name, file["text"].string()});
  return {};
}

[[gnu::constructor]] void offer_shelf() { bindings::offer({{"shelve", shelve}}); }

}  // namespace

std::span<const LibraryFile> shipped_mechanics() { return shelf; }
std::span<const LibraryFile> shipped_rulesets() { return {}; }

extern "C" {

/// Where the caller writes a function's name, a space and its request.
EMSCRIPTEN_KEEPALIVE char* reserve(std::size_t bytes) {
  message.resize(bytes);
  return message.data();
}

/// The answer to that, up to a zero byte.
EMSCRIPTEN_KEEPALIVE const char* answer() {
  const std::size_t space = message.find(' ');
  message = bindings::call(message.substr(0, space), message.substr(space + 1));
  return message.c_str();
}
}

}  // namespace attrition::engine
