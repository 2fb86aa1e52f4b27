#include "loader/controls.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "document/algorithms.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "loader/cards/ranks.hpp"
#include "loader/describing/listed_controls.hpp"
#include "loader/sections/loader.hpp"
#include "ruleset/reading/conform.hpp"
#include "ruleset/reading/paths.hpp"

namespace attrition::engine {
namespace {

/// A key whose whole range is no wider than this gets all of it on its slider.
constexpr std::int64_t widest_slider = 400;
constexpr std::size_t max_main_controls = 16;
constexpr std::size_t main_controls_a_mechanic = 4;

/// 10, 20, 30 … 100, 200 …: the first that is at least twice `size`.
std::int64_t slider_end(std::int64_t size) {
  std::int64_t unit = 10;
  while (unit * 10 < size * 2) unit *= 10;
  return std::max<std::int64_t>((size * 2 + unit - 1) / unit, 1) * unit;
}

void set_slider(Control& control, const Key& key, std::int64_t usual) {
  std::int64_t low = key.min;
  std::int64_t high = key.max;
  if (high - low > widest_slider) {
    low = std::max(low, usual < 0 ? -slider_end(-usual) : 0);
    high = std::min(high, slider_end(std::max({usual, -usual, low})));
  }
  const bool numeric = control.value.is(Node::Type::integer);
  control.min = static_cast<std::int32_t>(numeric ? std::min(low, control.value.integer()) : low);
  control.max = static_cast<std::int32_t>(numeric ? std::max(high, control.value.integer()) : high);
}

const Node& node_at(const Node& tree, std::span<const std::string_view> steps) {
  const Node* node = &tree;
  for (const std::string_view step : steps) {
    node = step_into(*node, step);
    if (node == nullptr) return Node::none();
  }
  return *node;
}

/// Where a path leads: to a key, or else to a message that says where it went wrong.
struct Destination {
  const Key* key = nullptr;
  std::string owner;  ///< The name of the actor, card or mechanic that the key belongs to.
  std::string problem;
};

Destination follow_path(const Node& tree, const Key& root,
                        std::span<const std::string_view> steps) {
  Destination reached{&root, "", ""};
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Node& node = node_at(tree, steps.first(i));
    const Key& holder = reached.key->form_for(node);
    const Node* child = step_into(node, steps[i]);
    const bool fixed = holder.type == Key::Type::table;
    reached.key = fixed ? holder.part(steps[i]) : child != nullptr ? holder.first_part : nullptr;
    if (reached.key == nullptr || reached.key->type == Key::Type::misplaced) {
      Nearest nearest(steps[i]);
      for (const Key& field : holder.parts())
        nearest.among(field.type == Key::Type::misplaced ? "" : field.name);
      for (const Member& member : node.members()) nearest.among(member.key);
      return {nullptr, "", nearest.unknown("key")};
    }
    if (reached.key->has(Key::from_mechanic)) reached.owner = reached.key->label;
    if (!fixed && child->is(Node::Type::table) && reached.owner.empty())
      reached.owner = name_of(*child, steps[i]);
  }
  return reached;
}

/// What a key holds in `tree`: what is written, what an actor inherits, or its default.
Node value_at(const Node& tree, const Key& root, std::span<const std::string_view> steps) {
  if (const Node& own = node_at(tree, steps); !own.is(Node::Type::null)) return own;
  const Key* section = steps.size() == 4 && steps[0] == "actors" ? root.part(steps[2]) : nullptr;
  if (section != nullptr && section->has(Key::per_actor))
    return value_at(tree, root, steps.subspan(2));
  const Key* holder = root.part(steps[0]);
  if (steps.size() != 2 || holder == nullptr || holder->part(steps[1]) == nullptr) return {};
  return steps[1] == "enabled" ? Node(false) : default_of(*holder->part(steps[1]));
}

/// A key of a family of cards is read from its lowest rank.
std::vector<std::string_view> resolved_steps(const Node& tree,
                                             std::vector<std::string_view> steps) {
  if (steps.size() < 2 || steps[0] != "cards" || tree["cards"].find(steps[1]) != nullptr)
    return steps;
  const std::vector<std::string_view> family = ids_in_family(tree["cards"], steps[1]);
  if (!family.empty()) steps[1] = family[0];
  return steps;
}

std::optional<Control> control_at(const LoadedRuleset& ruleset, const Key& root,
                                  std::string_view path, std::string* problem = nullptr) {
  const std::vector<std::string_view> written_steps = split_at('.', path);
  const std::vector<std::string_view> steps = resolved_steps(ruleset.resolved, written_steps);
  Destination found = follow_path(ruleset.resolved, root, steps);
  if (steps != written_steps) found.owner = name_from_id(written_steps[1]);
  Node value =
      found.key == nullptr || steps.empty() ? Node() : value_at(ruleset.resolved, root, steps);
  const auto is_single = [&](const Key& key) {
    return key.type > Key::Type::misplaced && key.type != Key::Type::table &&
           key.type != Key::Type::by_id && key.type != Key::Type::by_name;
  };
  if (found.key == nullptr || !is_single(found.key->form_for(value))) {
    if (problem != nullptr)
      *problem = found.key == nullptr ? found.problem : in_quotes(path) + " is not a single key";
    return std::nullopt;
  }
  // The slider follows what was written, so that its ends stay put while it is dragged.
  Node usual = value_at(ruleset.written, root, written_steps);
  if (usual.is(Node::Type::null))
    usual = found.key->fallback != nullptr ? default_of(*found.key) : value;
  Control control = control_for(*found.key, std::string(path), std::move(value), usual);
  if (steps.size() == 3 && steps[0] == "actors" && steps[2] == "deck") {
    control.kind = Control::Kind::choice;
    for (const NamedDeck& deck : ruleset.rules.decks) control.choices.push_back(deck.id);
  }
  if (*found.key->name == '\0') {
    control.label = name_from_id(steps.back());
    if (!is_id(steps.back()) && steps.size() > 1)
      control.label = name_from_id(steps[steps.size() - 2]) + " " + control.label;
  }
  if (!found.owner.empty() && control.label.find(found.owner) == std::string::npos) {
    control.label = found.owner + ": " + control.label;
  }
  return control;
}

const Node& listed_path(const Node& entry) {
  return entry.is(Node::Type::table) ? entry["path"] : entry;
}

void restyle_control(Control& control, const Node& entry) {
  if (const Node* label = entry.find("label")) control.label = label->string();
  if (const Node* min = entry.find("min")) control.min = int_of(*min);
  if (const Node* max = entry.find("max")) control.max = int_of(*max);
  if (entry.find("max") == nullptr && control.max <= control.min) {
    control.max =
        static_cast<std::int32_t>(std::min<std::int64_t>(slider_end(control.min), limits::result));
  }
}

/// Whether a main key makes any difference to this ruleset.
bool key_matters(const LoadedRuleset& ruleset, const std::string& path) {
  using System = SpeedSettings::System;
  const Ruleset& rules = ruleset.rules;
  const auto some_actor = [&](bool (*test)(const DrawSettings&)) {
    return any_of(rules.actors, [&](const ActorKind& actor) { return test(actor.draw); });
  };
  if (path == "speed.track") return rules.speed.system == System::marker;
  if (path == "speed.threshold") return rules.speed.system == System::ticks;
  if (path.starts_with("fatigue.")) return some_actor(can_fatigue);
  if (path == "draw.opening" || path == "draw.per_turn") {
    return some_actor([](const DrawSettings& draw) { return draw.opening != limits::result; });
  }
  return true;
}

std::vector<std::string> main_paths(const LoadedRuleset& ruleset, const Key& root) {
  std::vector<std::string> paths;
  for (const Key& section : root.parts()) {
    const Node& node = ruleset.resolved[section.name];
    if (section.has(Key::optional) && !node["enabled"].boolean()) continue;
    const std::size_t before = paths.size();
    for (const Member& member : node.members()) {
      const Key* key =
          section.type == Key::Type::table ? section.part(member.key) : section.first_part;
      if (key == nullptr || !key->has(Key::main)) continue;
      const bool simple = member.value.is(Node::Type::integer) || key->type == Key::Type::choice;
      const std::string path = section.name + ('.' + member.key);
      if (!simple || !key_matters(ruleset, path)) continue;
      // What the designer chose to write comes before what was left at its default.
      const bool chosen = section.has(Key::from_mechanic) &&
                          ruleset.written[section.name].find(member.key) != nullptr;
      paths.insert(chosen ? paths.begin() + static_cast<std::ptrdiff_t>(before) : paths.end(),
                   path);
    }
    if (section.has(Key::from_mechanic))
      paths.resize(std::min(paths.size(), before + main_controls_a_mechanic));
    if (paths.size() >= max_main_controls) break;
  }
  paths.resize(std::min(paths.size(), max_main_controls));
  return paths;
}

}  // namespace

Control control_for(const Key& key, std::string path, Node value, const Node& usual) {
  Control control;
  control.path = std::move(path);
  control.label = key.label;
  control.help = key.help;
  control.value = std::move(value);
  control.illustrative = key.has(Key::illustrative);
  const bool as_first = key.type == Key::Type::any_of && !control.value.is(Node::Type::list);
  const Key& form = as_first ? key.parts()[0] : key.form_for(control.value);
  switch (form.type) {
    case Key::Type::number:
    case Key::Type::amount: set_slider(control, form, usual.integer()); break;
    case Key::Type::flag: control.kind = Control::Kind::toggle; break;
    case Key::Type::list: control.kind = Control::Kind::list; break;
    case Key::Type::choice:
      control.kind = Control::Kind::choice;
      for (const std::string_view choice : split_at(' ', form.choices))
        control.choices.emplace_back(choice);
      break;
    default: control.kind = Control::Kind::text;
  }
  return control;
}

void check_listed_controls(const LoadedRuleset& ruleset, const KeySchema& keys,
                           Findings& findings) {
  for (const Node& entry : ruleset.resolved["controls"].items()) {
    const Node& path = listed_path(entry);
    if (!path.is(Node::Type::string)) continue;
    std::string problem;
    if (!control_at(ruleset, keys.root(), path.string(), &problem)) {
      findings.error(path.place, "in controls: " + problem);
    } else if (entry.find("min") != nullptr && entry.find("max") != nullptr &&
               entry["min"].integer() > entry["max"].integer()) {
      findings.error(entry["max"].place, "this control has its max below its min");
    }
  }
}

std::optional<Control> find_control(const LoadedRuleset& ruleset, std::string_view path) {
  std::optional<Control> control =
      control_at(ruleset, KeySchema(ruleset.resolved["mechanics"]).root(), path);
  for (const Node& entry : ruleset.resolved["controls"].items()) {
    if (control && listed_path(entry).string() == path) restyle_control(*control, entry);
  }
  return control;
}

std::vector<Control> main_controls(const LoadedRuleset& ruleset) {
  const KeySchema keys(ruleset.resolved["mechanics"]);
  Node entries = ruleset.resolved["controls"];
  if (entries.is(Node::Type::null)) {
    for (const std::string& path : main_paths(ruleset, keys.root())) entries.push(path);
  }
  std::vector<Control> controls;
  for (const Node& entry : entries.items()) {
    if (std::optional<Control> control =
            control_at(ruleset, keys.root(), listed_path(entry).string())) {
      restyle_control(controls.emplace_back(std::move(*control)), entry);
    }
  }
  return controls;
}

Node to_node(const Control& control) {
  constexpr std::array<std::string_view, 5> kinds{"number", "toggle", "choice", "text", "list"};
  Node node = Node::table({{"path", control.path},
                           {"label", control.label},
                           {"help", control.help},
                           {"kind", kinds[static_cast<int>(control.kind)]},
                           {"value", control.value}});
  if (control.kind == Control::Kind::number) {
    node.add("min", control.min);
    node.add("max", control.max);
  }
  if (!control.choices.empty()) node.add("choices", string_list(control.choices));
  if (control.illustrative) node.add("illustrative", true);
  return node;
}

}  // namespace attrition::engine
