#include "session/replay.hpp"

#include <map>

#include "document/document.hpp"
#include "document/english.hpp"
#include "document/json_extent.hpp"
#include "document/messages.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "rules/driver.hpp"
#include "rules/hash.hpp"
#include "session/options.hpp"

namespace attrition::engine {
namespace {

/// Every step of an ordinary game has a hash. A very long one has about this many.
constexpr std::size_t most_replay_hashes = 2000;
/// Enough for the longest game under the largest ruleset. It bounds the memory.
constexpr std::size_t most_replay_parts = 2'500'000;

Node hash_table(const Session& session) {
  const std::size_t last = session.step();
  const std::size_t stride = 1 + last / most_replay_hashes;
  Game game(session.game().rules);
  session.seek(game, 0);
  Node hashes = Node::table();
  for (std::size_t step = 0; step <= last; ++step) {
    if (step > 0) apply(game, session.actions()[step - 1]);
    if (step % stride == 0 || step == last)
      hashes.add(std::to_string(step), hex_digits(hash(game)));
  }
  return hashes;
}

class ReplayReader {
 public:
  ReplayReader(const std::string& file, const LoadHooks& hooks) : file_(file), hooks_(hooks) {}

  std::unique_ptr<Session> read(std::string_view text) {
    parse(text);
    check_format();
    const Node& seed = field("seed", Node::Type::string);
    const auto seed_number = read_unsigned(seed.string());
    if (!seed_number) refuse(seed.place, "the replay is altered: its seed is not a 64-bit number");
    const Node& actions = field("actions", Node::Type::list);
    read_hashes(actions);

    auto session = std::make_unique<Session>(load_rules(), *seed_number);
    check_hash(*session, seed);
    for (const Node& action : actions.items()) {
      take(*session, action);
      check_hash(*session, action);
    }
    for (const Node& note : record_["notes"].items()) {
      const std::int64_t step = note["step"].integer();
      if (!note["text"].is(Node::Type::string) || step < 0 || step > std::ssize(actions.items())) {
        refuse(note.place, "the replay is altered: a note needs a text and a step of the game");
      }
    }
    read_notes(*session, record_["notes"]);
    return session;
  }

 private:
  [[noreturn]] void refuse(ErrorAt<Place> place, const std::string& message) const {
    Diagnostic diagnostic;
    diagnostic.file = file_;
    diagnostic.line = static_cast<int>(place.line);
    diagnostic.column = static_cast<int>(place.column);
    diagnostic.message = message;
    throw Error("replay", to_string(diagnostic), {diagnostic});
  }

  void parse(std::string_view bytes) {
    if (bytes.size() > most_replay_bytes) refuse({}, "the replay is past the limit of 64 MB");
    const std::string text = plain_text(bytes);
    const std::size_t first = text.find_first_not_of(" \t\n");
    if (first == std::string::npos) refuse({}, "the replay is truncated: it is empty");
    if (text[first] != '{') refuse({}, "this is not a replay, which is a JSON object");
    const JsonExtent extent = extent_of(text);
    if (extent.longest > limits::actions_per_game) {
      refuse({}, "the replay is past the limit of 1,000,000 actions");
    }
    if (extent.parts > most_replay_parts) {
      refuse({}, "the replay is past the limit of 2,500,000 keys and values");
    }
    try {
      record_ = read_json(text);
    } catch (const SyntaxError& error) {
      const Place end = place_after(text, {0, 1, 1});
      const bool at_end = error.place.line == end.line && error.place.column + 1 >= end.column;
      refuse(error.place,
             fill_in("the replay is {}: {}", {at_end ? "truncated" : "altered", error.message}));
    }
  }

  void check_format() const {
    const Node& format = record_["format"];
    if (format.integer() > replay_format) {
      refuse(format.place, fill_in("the replay is in format {}, newer than this engine's {}; "
                                   "update Attrition to play it",
                                   {format.integer(), replay_format}));
    }
    if (format.integer() < 1 || record_.find("ruleset") == nullptr) {
      refuse(record_.place, "this is not a replay: it needs a format and a ruleset");
    }
  }

  [[nodiscard]] const Node& field(std::string_view key, Node::Type type) const {
    const Node& node = record_[key];
    if (node.is(type)) return node;
    refuse(record_.place, fill_in("the replay is altered: \"{}\" is missing or malformed", {key}));
  }

  void read_hashes(const Node& actions) {
    const std::size_t count = actions.items().size();
    for (const Member& member : field("hashes", Node::Type::table).members()) {
      const auto step = read_unsigned(member.key);
      if (!step) refuse(member.key_place, "the replay is altered: a hash is for no step");
      hashes_[*step] = member.value.string();
    }
    const std::uint64_t recorded = hashes_.empty() ? 0 : hashes_.rbegin()->first;
    if (recorded > count) {
      refuse(actions.place,
             fill_in("the replay is truncated: it has {} of its {} actions", {count, recorded}));
    }
    if (hashes_.empty() || recorded < count) {
      refuse(actions.place,
             fill_in("the replay is altered: it has {} actions, but hashes for only {}",
                     {count, recorded}));
    }
  }

  [[nodiscard]] std::shared_ptr<const LoadedRuleset> load_rules() const {
    LoadOptions options;
    options.file = file_;
    try {
      return build_ruleset_tree(field("ruleset", Node::Type::table), options, hooks_);
    } catch (const Error& error) {
      if (error.code() == "replay") throw;
      throw Error(
          "replay",
          fill_in("the replay is altered, or from a newer engine: its ruleset is refused\n{}",
                  {error.what()}),
          error.diagnostics());
    }
  }

  void take(Session& session, const Node& action) const {
    try {
      session.apply(action.string());
    } catch (const Error& error) {
      refuse(action.place, fill_in("the replay is altered: it diverges at action {}, {}: {}",
                                   {session.step() + 1, in_quotes(action.string()), error.what()}));
    }
  }

  void check_hash(const Session& session, const Node& cause) {
    const std::size_t step = session.step();
    const auto recorded = hashes_.find(step);
    if (recorded == hashes_.end()) return;
    if (recorded->second == hex_digits(hash(session.game()))) {
      checked_ = step;
      return;
    }
    const std::string where = step == 0 ? "at the set-up, so its seed or its ruleset has changed"
                              : step == checked_ + 1
                                  ? fill_in("at action {}, {}", {step, in_quotes(cause.string())})
                                  : fill_in("between actions {} and {}", {checked_ + 1, step});
    refuse(cause.place, fill_in("the replay is altered: its hash diverges {}", {where}));
  }

  const std::string& file_;
  const LoadHooks& hooks_;
  Node record_;
  std::map<std::uint64_t, std::string> hashes_;
  std::size_t checked_ = 0;
};

}  // namespace

Node note_list(const Session& session) {
  Node notes = Node::list();
  for (const SessionNote& note : session.notes()) {
    Node& node = notes.push(Node::table());
    node.add("step", note.step);
    node.add("text", note.text);
  }
  return notes;
}

void read_notes(Session& session, const Node& notes) {
  for (const Node& note : notes.items()) {
    session.note({static_cast<std::size_t>(note["step"].integer()), note["text"].string()});
  }
}

Node record_of(const Session& session) {
  Node record = Node::table();
  record.add("format", replay_format);
  record.add("ruleset", session.ruleset()->resolved);
  record.add("seed", std::to_string(session.seed()));
  record.add("actions", string_list(session.script()));
  record.add("notes", note_list(session));
  record.add("hashes", hash_table(session));
  return record;
}

std::unique_ptr<Session> read_replay(std::string_view text, const std::string& file,
                                     const LoadHooks& hooks) {
  return ReplayReader(file, hooks).read(text);
}

}  // namespace attrition::engine
