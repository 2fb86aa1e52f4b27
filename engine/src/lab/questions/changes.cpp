#include <algorithm>

#include "document/english.hpp"
#include "document/json.hpp"
#include "document/utf8.hpp"
#include "lab/questions/questions.hpp"
#include "ruleset/reading/spelling.hpp"

// What an edit changed. Both trees have their defaults written out, so only real differences show,
// however each file is laid out.

namespace attrition::engine {
namespace {

/// A table of things with names, and what one of them is called.
std::string_view noun_for(std::string_view section) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 14> nouns{
      {{"cards", "card"},
       {"actors", "actor"},
       {"abilities", "ability"},
       {"tracks", "track"},
       {"piles", "pile"},
       {"decks", "deck"},
       {"keywords", "keyword"},
       {"effects", "effect"},
       {"missions", "mission"},
       {"bots", "strategy"},
       {"rules", "rule"},
       {"sides", "side"},
       {"params", "parameter"},
       {"mechanics", "mechanic"}}};
  const auto found = std::find_if(nouns.begin(), nouns.end(),
                                  [&](const auto& noun) { return noun.first == section; });
  return found != nouns.end() ? found->second : "";
}

/// A list of sides or rules as a table, by id or name where they have one, so that adding one does
/// not seem to change all that follow.
Node keyed(const Node& node) {
  if (node.items().empty() || !node.items().front().is(Node::Type::table)) return node;
  Node table = Node::table();
  for (const Node& item : node.items()) {
    std::string key = item[item.find("id") != nullptr ? "id" : "name"].string();
    if (key.empty()) key = item["on"].string();
    while (key.empty() || table.find(key) != nullptr) key += '+';
    table.add(key, item);
  }
  return table;
}

class ChangeFinder {
 public:
  Node list = Node::list();

  void compare(const Node& older, const Node& newer) {
    const Node from = keyed(older);
    const Node to = keyed(newer);
    const auto is_table = [](const Node& node) { return node.is(Node::Type::table); };
    const auto is_empty = [](const Node& node) {
      return node.is(Node::Type::null) || (node.is(Node::Type::list) && node.items().empty());
    };
    const bool lists_things = path_.size() == 1 && !noun_for(path_[0]).empty();
    const bool goes_deeper =
        (is_table(from) && is_table(to)) ||
        (lists_things && (is_table(from) || is_empty(from)) && (is_table(to) || is_empty(to)));
    if (!goes_deeper) {
      if (write_json(from) != write_json(to) && !(is_empty(from) && is_empty(to)))
        add(older, newer);
      return;
    }
    if (path_.size() == 2) name_ = name_in(to, from);
    for (const Member& member : from.members())
      compare_at(member.key, member.value, to[member.key]);
    for (const Member& member : to.members()) {
      if (from.find(member.key) == nullptr) compare_at(member.key, {}, member.value);
    }
  }

 private:
  void compare_at(const std::string& key, const Node& from, const Node& to) {
    if (path_.empty() && (key == "tests" || key == "controls")) return;
    path_.push_back(key);
    compare(from, to);
    path_.pop_back();
  }

  [[nodiscard]] std::string name_in(const Node& one, const Node& other) const {
    const std::string& name =
        one.find("name") != nullptr ? one["name"].string() : other["name"].string();
    return name.empty() ? name_from_id(path_[1]) : name;
  }

  static std::string shown(const Node& value) { return printable(write_json(value), 120); }

  [[nodiscard]] std::string sentence(const Node& from, const Node& to) const {
    const std::string_view noun = noun_for(path_[0]);
    const bool is_new = from.is(Node::Type::null);
    const bool is_gone = to.is(Node::Type::null);
    if (path_.size() == 2 && !noun.empty() && (is_new || is_gone))
      return fill_in("The {} {} is {}.", {noun, name_in(to, from), is_new ? "new" : "gone"});
    if (path_.size() == 1 && (from.is(Node::Type::table) || to.is(Node::Type::table)))
      return fill_in("[{}] is {}.", {path_[0], is_new ? "new" : "gone"});
    const bool is_named = path_.size() > 2 && !noun.empty();
    const std::string key = run_together({path_.begin() + (is_named ? 2 : 0), path_.end()}, ".");
    const std::string subject = is_named ? fill_in("{}: {}", {name_, key}) : key;
    if (is_new) return fill_in("{} is now {}.", {subject, shown(to)});
    if (is_gone) return fill_in("{} was {}, and is gone.", {subject, shown(from)});
    return fill_in("{} goes from {} to {}.", {subject, shown(from), shown(to)});
  }

  void add(const Node& from, const Node& to) {
    list.push(Node::table({{"path", run_together(path_, ".")},
                           {"from", from},
                           {"to", to},
                           {"text", sentence(from, to)}}));
  }

  std::vector<std::string> path_;
  std::string name_;  ///< Of the card or the like that the path is in.
};

}  // namespace

Node changes_between(const LoadedRuleset& older, const LoadedRuleset& newer) {
  ChangeFinder finder;
  finder.compare(older.resolved, newer.resolved);
  return std::move(finder.list);
}

}  // namespace attrition::engine
