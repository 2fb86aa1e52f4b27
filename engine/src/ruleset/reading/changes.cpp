#include "ruleset/reading/changes.hpp"

#include <algorithm>
#include <utility>

#include "document/document.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "ruleset/limits.hpp"
#include "ruleset/reading/paths.hpp"
#include "ruleset/reading/spelling.hpp"

namespace attrition::engine {
namespace {

constexpr int max_unsets = 200;

/// An actor's cards are given in one of three ways, so a change to one removes the others. Where
/// `deck` is not an id, it is the section of a mechanic of that name.
void drop_replaced_cards(Node& actor, std::string_view key, const Node& value) {
  if (key != "cards" && key != "tiers" && (key != "deck" || !value.is(Node::Type::string))) return;
  if (key != "cards") actor.erase("cards");
  if (key != "tiers") actor.erase("tiers");
  if (key != "deck" && actor["deck"].is(Node::Type::string)) actor.erase("deck");
}

/// `depth` is 0 for the ruleset itself, and 2 for one actor, card or pile.
void merge_tables(Node& base, const Node& over, int depth) {
  NameIndex positions;
  for (const Member& member : base.members()) {
    positions.emplace(member.key, static_cast<int>(positions.size()));
  }
  for (const Member& member : over.members()) {
    const int position = number_of(positions, member.key);
    if (position < 0) {
      base.members().push_back(member);
      continue;
    }
    Node& old = base.members()[position].value;
    const auto both = [&](Node::Type type) { return old.is(type) && member.value.is(type); };
    if (both(Node::Type::table) && !(depth == 2 && member.key == "cards")) {
      merge_tables(old, member.value, depth + 1);
    } else if (both(Node::Type::list) && member.key == "rules" && (depth == 0 || depth == 2)) {
      for (const Node& rule : member.value.items()) old.push(rule);
    } else {
      base.members()[position] = member;
    }
  }
}

/// The table or list that holds the thing at a path, and the rest of the path. A rule's name may
/// contain dots, and stand alone for one of the ruleset's own rules.
std::pair<const Node*, std::string_view> find_holder(const Node& tree, std::string_view path) {
  if (tree.find(path) == nullptr && step_into(tree["rules"], path) != nullptr) {
    return {&tree["rules"], path};
  }
  const Node* holder = &tree;
  while (step_into(*holder, path) == nullptr) {
    const std::size_t dot = path.find('.');
    const Node* next = step_into(*holder, path.substr(0, dot));
    if (next == nullptr) break;
    holder = next;
    path.remove_prefix(dot + 1);
  }
  return {holder, path};
}

void unset_path(Node& tree, const Node& written, const Node& path, Findings& findings) {
  if (!path.is(Node::Type::string))
    return findings.error(path.place, "unset takes paths in quotes");
  const auto [found, step] = find_holder(tree, path.string());
  Node& holder = const_cast<Node&>(*found);
  if (const Node* doomed = step_into(holder, step)) {
    if (!holder.erase(step))
      holder.items().erase(holder.items().begin() + (doomed - holder.items().data()));
    return;
  }
  // An earlier variant may have removed it already.
  const auto [first_holder, first_step] = find_holder(written, path.string());
  if (step_into(*first_holder, first_step) != nullptr) return;
  Nearest nearest(step.substr(0, step.find('.')));
  for (const Member& member : holder.members()) nearest.among(member.key);
  for (const Node& item : (found == &tree ? tree["rules"] : holder).items()) {
    nearest.among(item["id"].string()).among(item["name"].string());
  }
  findings.error(path.place, nearest.unknown("key or rule", " to unset"));
}

/// `start` is where VALUE begins in its source.
Node read_override_value(const std::string& value, Place start, ValueReader read_value) {
  try {
    return read_value(value, start);
  } catch (const SyntaxError&) {  // NOLINT(bugprone-empty-catch): anything else is a string.
  }
  Node text(value);
  text.place = start;
  return text;
}

/// Takes one step of an override's path, creating what is missing. Null if it cannot.
Node* step_or_create(Node& holder, std::string_view step, bool holds_sides, Place place) {
  if (Node* found = step_into(holder, step)) return found;
  Node fresh = Node::table();
  fresh.place = place;
  if (holder.is(Node::Type::list) && holds_sides) {
    fresh.add("id", step).place = place;
    return &holder.push(std::move(fresh));
  }
  if (!holder.is(Node::Type::table)) return nullptr;
  holder.members().push_back({std::string(step), std::move(fresh), place});
  return &holder.members().back().value;
}

}  // namespace

void apply_variant(Node& tree, const Node& written, const std::string& name, Findings& findings) {
  const Node* found = written["variants"].find(name);
  if (found == nullptr) {
    Nearest nearest(name);
    for (const Member& variant : written["variants"].members()) nearest.among(variant.key);
    return findings.error({}, nearest.unknown("variant"));
  }
  Node variant = *found;
  const Node& unset = (*found)["unset"];
  if (!unset.is(Node::Type::list) && !unset.is(Node::Type::null))
    unset_path(tree, written, unset, findings);
  if (findings.within_limit(unset.place, unset.items().size(), max_unsets, "paths to unset")) {
    for (const Node& path : unset.items()) unset_path(tree, written, path, findings);
  }
  // These describe the variant, not the ruleset.
  for (const char* own : {"name", "description", "unset"}) variant.erase(own);
  if (Node* actors = tree.find("actors")) {
    for (const Member& changed : variant["actors"].members()) {
      Node* actor = actors->find(changed.key);
      if (actor == nullptr) continue;
      for (const Member& key : changed.value.members())
        drop_replaced_cards(*actor, key.key, key.value);
    }
  }
  merge_tables(tree, variant, 0);
}

void apply_override(Node& tree, const std::string& assignment, ValueReader read_value,
                    Findings& findings) {
  const std::size_t equals = assignment.find('=');
  std::string_view path = std::string_view(assignment).substr(0, equals);
  path = path.substr(0, path.find_last_not_of(' ') + 1);
  const Place start{findings.add_source("--set " + printable(path, 60), assignment), 1, 1};
  if (equals == std::string::npos || path.empty()) {
    return findings.error(start, "an override is written PATH=VALUE, as in fatigue.step=2");
  }
  try {
    require_utf8(assignment, start.source);
  } catch (const SyntaxError& error) {
    return findings.error(error.place, "this is not valid UTF-8 text");
  }
  const std::vector<std::string_view> steps = split_at('.', path);
  if (!findings.within_limit(start, assignment.size(), limits::source_bytes, "bytes") ||
      !findings.within_limit(start, steps.size(), limits::nesting, "steps in a path")) {
    return;
  }
  if (steps[0] == "sides" && tree.find("sides") == nullptr)
    tree.add("sides", Node::list()).place = start;
  Node* node = &tree;
  for (const std::string_view step : steps) {
    const std::string_view reached = path.substr(0, step.data() - path.data());
    const Place place = place_after(reached, start);
    Node* next = step_or_create(*node, step, reached == "sides.", place);
    if (next == nullptr) {
      return findings.error(place,
                            in_quotes(reached.substr(0, reached.size() - 1)) +
                                (node->is(Node::Type::list) ? " is a list with no item "
                                                            : " is not a table, so it has no ") +
                                in_quotes(step));
    }
    node = next;
  }
  const Place value_start = place_after(std::string_view(assignment).substr(0, equals + 1), start);
  *node = read_override_value(assignment.substr(equals + 1),
                              {start.source, 1, std::max(value_start.column, 3U)}, read_value);
  const bool is_side = steps.size() == 2 && steps[0] == "sides" && node->is(Node::Type::table);
  if (is_side && node->find("id") == nullptr) node->add("id", steps[1]).place = start;
  if (steps.size() == 3 && steps[0] == "actors") {
    Node& actor = *step_into(*tree.find("actors"), steps[1]);
    if (actor.find("deck") != nullptr) drop_replaced_cards(actor, steps[2], Node(*node));
  }
}

}  // namespace attrition::engine
