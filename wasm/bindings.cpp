// Rulesets and games for the wrapper, and the one function through which it calls everything.
// No exception crosses into JavaScript, which would leave the stack and the heap untidy.

#include "bindings.hpp"

#include <malloc.h>
#include <unistd.h>

#include <cstdint>
#include <exception>
#include <map>
#include <memory>
#include <new>
#include <string>
#include <utility>

#include "document/json.hpp"
#include "document/strings.hpp"
#include "session/options.hpp"
#include "session/replay.hpp"
#include "text/actions.hpp"
#include "views/description.hpp"
#include "views/diagnostic_list.hpp"
#include "views/preview.hpp"
#include "views/view.hpp"

namespace attrition::engine::bindings {
namespace {

std::map<std::int64_t, std::shared_ptr<const void>> kept;

Node drop(Request request) { return kept.erase(request["handle"].integer()); }

/// Whether half of the 2 GB that a module can have is in use.
Node is_memory_low(Request /*request*/) {
  constexpr std::uintptr_t half = 1 << 30;
  // `mallinfo` walks the whole heap, so it is not asked until the heap has been that large.
  return reinterpret_cast<std::uintptr_t>(sbrk(0)) > half &&
         static_cast<std::uintptr_t>(mallinfo().uordblks) > half;
}

// Rulesets.

Node describe(Request request) { return description_of(*rules_in(request)); }
Node control(Request request) { return control_at(*rules_in(request), request["path"].string()); }

/// A new game, or one that was saved.
Node start(Request request) { return keep(session_after(rules_in(request), request)); }

// Games.

/// All that `start` needs to bring the game back.
Node save(Request request) {
  const Session& session = session_in(request);
  Node saved = Node::table();
  saved.add("seed", std::to_string(session.seed()));
  saved.add("actions", string_list(session.script()));
  saved.add("notes", note_list(session));
  return saved;
}

Node step(Request request) { return session_in(request).step(); }
Node legal(Request request) { return string_list(session_in(request).legal()); }
Node record(Request request) { return record_of(session_in(request)); }

Node apply(Request request) {
  session_in(request).apply(request["action"].string());
  return {};
}

Node rewind(Request request) {
  session_in(request).rewind(request["step"].integer());
  return {};
}

Node note(Request request) {
  Session& session = session_in(request);
  session.note({session.step(), request["text"].string()});
  return {};
}

Node view(Request request) {
  const Session& session = session_in(request);
  const Node* side = request.find("side");
  const Viewer viewer = side == nullptr ? Viewer::referee()
                        : side->is(Node::Type::null)
                            ? Viewer::onlooker()
                            : Viewer::of(side_named(session.game().rules, side->string()));
  return view_of(session, viewer, request["since"].integer());
}

Node preview(Request request) {
  const Game& game = session_in(request).game();
  return string_list(preview_of(game, read_action(game, request["action"].string())));
}

// Dispatch.

/// Made on first use, since the files offer their rows in no fixed order.
std::vector<Binding>& table() {
  static std::vector<Binding> rows;
  return rows;
}

Node read_request(std::string message) {
  const std::size_t end = message.find('\n');
  Node request = read_json(std::string_view(message).substr(0, end));
  if (end != std::string::npos) request.add("text", std::move(message.erase(0, end + 1)));
  return request;
}

Node answer_to(std::string_view name, std::string request) {
  try {
    for (const Binding& binding : table()) {
      if (binding.name == name) return binding.answer(read_request(std::move(request)));
    }
  } catch (const SyntaxError& error) {
    throw Error("option", error.message);
  } catch (const std::bad_alloc&) {
    throw Error("option", "there is not enough memory for this");
  }
  throw Error("option", "the engine has no function " + std::string(name));
}

[[gnu::constructor]] void offer_play() {
  offer({{"drop", drop},
         {"is_memory_low", is_memory_low},
         {"describe", describe},
         {"control", control},
         {"start", start},
         {"save", save},
         {"step", step},
         {"legal", legal},
         {"record", record},
         {"apply", apply},
         {"rewind", rewind},
         {"note", note},
         {"view", view},
         {"preview", preview}});
}

}  // namespace

LoadOptions load_options_in(Request request) {
  return {request["file"].string(), strings_in(request["variants"]), strings_in(request["set"])};
}

std::shared_ptr<Session> session_after(std::shared_ptr<const LoadedRuleset> ruleset,
                                       const Node& saved) {
  auto session = std::make_shared<Session>(std::move(ruleset), read_seed(saved["seed"].string()));
  for (const Node& action : saved["actions"].items()) session->apply(action.string());
  read_notes(*session, saved["notes"]);
  return session;
}

Node open_ruleset(Request request, const LoadHooks& hooks) {
  const LoadOptions options = load_options_in(request);
  // A replay's ruleset has its defaults written out, so it may be past the limit for a file.
  if (const Node* resolved = request.find("resolved")) {
    return keep(build_ruleset_tree(read_json(resolved->string()), options, hooks));
  }
  return keep(build_ruleset(request["text"].string(), options, hooks));
}

Node open_replay(Request request, const LoadHooks& hooks) {
  std::shared_ptr<Session> session = read_replay(request["text"].string(), "replay", hooks);
  Node answer = Node::table();
  answer.add("source", write_json(session->ruleset()->resolved));
  answer.add("game", keep(std::move(session)));
  return answer;
}

std::string call(const std::string& name, std::string request) {
  Node answer = Node::table();
  try {
    answer.add("value", answer_to(name, std::move(request)));
  } catch (const Error& error) {
    Node& refusal = answer.add("error", Node::table());
    refusal.add("code", error.code());
    refusal.add("message", error.what());
    refusal.add("diagnostics", diagnostic_list(error.diagnostics()));
  } catch (const std::exception& fault) {
    answer.add("fault", fault.what());
  }
  return write_json(answer);
}

void offer(std::initializer_list<Binding> rows) { table().insert(table().end(), rows); }

Node keep(std::shared_ptr<const void> thing) {
  static std::int64_t last_handle = 0;
  kept[++last_handle] = std::move(thing);
  return last_handle;
}

std::shared_ptr<const void> kept_as(const Node& handle) { return kept.at(handle.integer()); }

}  // namespace attrition::engine::bindings
