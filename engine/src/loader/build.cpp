#include "loader/build.hpp"

#include <utility>

#include "compile/compile.hpp"
#include "document/algorithms.hpp"
#include "document/document.hpp"
#include "document/utf8.hpp"
#include "loader/cards/expansion.hpp"
#include "loader/describing/listed_controls.hpp"
#include "loader/expedition/dungeon_reader.hpp"
#include "loader/formulas.hpp"
#include "loader/sections/key_schema.hpp"
#include "loader/sections/loader.hpp"
#include "loader/sections/mechanics.hpp"
#include "loader/sections/rules.hpp"
#include "ruleset/library.hpp"
#include "ruleset/reading/changes.hpp"
#include "ruleset/reading/conform.hpp"
#include "ruleset/reading/literals.hpp"

// text → written tree → variants and overrides → cards in full → mechanics → conformed tree →
// Ruleset

namespace attrition::engine {
namespace {

/// More top-level keys than a valid ruleset can have.
constexpr int max_sections = 200;
/// A whole file's, with room for its defaults and its mechanics.
constexpr std::size_t max_text_bytes = 3 << 20;

Node with_changes(const Node& written, const LoadOptions& options, const LoadHooks& hooks,
                  Findings& findings) {
  Node tree = Node::table();
  tree.place = written.place;
  for (const Member& member : written.members()) {
    if (member.key != "variants" && member.key != "$schema") tree.members().push_back(member);
  }
  const Node& variants = written["variants"];
  for (const Member& variant : variants.members()) {
    if (variant.value.is(Node::Type::table)) continue;
    findings.error(variant.key_place, "the variant " + in_quotes(variant.key) +
                                          " must be a table, written [variants.NAME]");
  }
  if (!variants.is(Node::Type::table) && !variants.is(Node::Type::null)) {
    findings.error(variants.place, "variants must be a table, written [variants.NAME]");
  }
  for (const std::string& name : options.variants) apply_variant(tree, written, name, findings);
  for (const std::string& assignment : options.overrides)
    apply_override(tree, assignment, hooks.read_value, findings);
  if (const Node* nested = tree.find("variants")) {
    findings.error(nested->place, "a variant or an override cannot change the variants");
  }
  return tree;
}

bool some_actor_has(const Node& tree, std::string_view section) {
  for (const Member& card : tree["cards"].members()) {
    if (card.value["unit"].find(section) != nullptr) return true;
  }
  const std::vector<Member>& actors = tree["actors"].members();
  return any_of(actors, [&](const Member& actor) { return actor.value.find(section) != nullptr; });
}

/// A misspelt section is an error. Its mechanic is loaded anyway, so that effects which use the
/// mechanic's words do not add more errors.
bool has_misspelt_section(const Node& tree, std::string_view name) {
  for (const Member& member : tree.members()) {
    if (Nearest(member.key).among(name).is_close() && !is_built_in_key(member.key) &&
        !is_shipped_mechanic(member.key) && tree["mechanics"].find(member.key) == nullptr) {
      return true;
    }
    if (&member - tree.members().data() > max_sections) break;
  }
  return false;
}

/// Copies in the shipped mechanics that the ruleset uses and does not define.
void gather_mechanics(Node& tree, const LoadHooks& hooks, Findings& findings) {
  Node mechanics = tree["mechanics"].is(Node::Type::null) ? Node::table() : tree["mechanics"];
  for (const std::string_view name : shipped_mechanic_names()) {
    const bool used = tree.find(name) != nullptr || some_actor_has(tree, name) ||
                      has_misspelt_section(tree, name);
    if (used && mechanics.is(Node::Type::table) && mechanics.find(name) == nullptr) {
      add_shipped_mechanic(mechanics, name, hooks, findings);
    }
  }
  conform_mechanics(mechanics, findings);
  if (mechanics.members().empty()) {
    tree.erase("mechanics");
  } else {
    tree.set("mechanics", std::move(mechanics));
  }
}

/// A mechanic that has no section of its own gets one that is off, to hold its defaults.
void add_missing_sections(Node& tree, const Key& root) {
  for (const Key& section : root.parts()) {
    if (!section.has(Key::optional) || !section.has(Key::per_actor) ||
        !tree[section.name].is(Node::Type::null))
      continue;
    if (!section.has(Key::from_mechanic) && !some_actor_has(tree, section.name)) continue;
    tree.set(section.name, Node::table({{"enabled", false}}));
  }
}

std::size_t text_bytes(const Node& node) {
  std::size_t bytes = node.string().size();
  for (const Node& item : node.items()) bytes += text_bytes(item);
  for (const Member& member : node.members()) bytes += text_bytes(member.value);
  return bytes;
}

/// The limit on a file does not bound its overrides, or the ruleset inside a replay.
void check_text_size(const Node& tree, Findings& findings) {
  if (text_bytes(tree) <= max_text_bytes) return;
  findings.error({}, "this ruleset holds too much text: the limit is 3 MB");
  findings.refuse();
}

void compile_probes(Loader& loader, const std::vector<std::string>& probes) {
  for (const std::string& text : probes) {
    Node probe(text);
    probe.place = {loader.findings.add_source("expression", text), 1, 1};
    loader.rules.probes.push_back(
        loader.compile.expression(probe, {"an expression about the whole game"}));
  }
}

std::shared_ptr<const LoadedRuleset> load_written(Node written, const LoadOptions& options,
                                                  const LoadHooks& hooks, Findings& findings) {
  if (!written.is(Node::Type::table)) {
    findings.error(written.place, "a ruleset must be a table of keys");
    findings.refuse();
  }
  auto loaded = std::make_shared<LoadedRuleset>();
  loaded->options = options;
  loaded->written = std::move(written);
  make_numbers_whole(loaded->written);
  Node& tree = loaded->resolved = with_changes(loaded->written, options, hooks, findings);
  make_numbers_whole(tree);  // Again, for the overrides.
  warn_of_nulls(tree, findings);
  if (Node* cards = tree.find("cards")) expand_cards(*cards, findings);
  gather_mechanics(tree, hooks, findings);
  add_expedition_tracks(tree);
  const KeySchema keys(tree["mechanics"], tree["bots"]);
  add_missing_sections(tree, keys.root());
  conform(tree, keys.root(), "", findings);
  check_text_size(tree, findings);

  Loader loader(tree, loaded->rules, findings);
  for (const Section* section : sections()) {
    if (section->declare != nullptr) section->declare(loader);
  }
  loader.compile.check_named_effects();
  for (const Section* section : sections()) {
    if (section->read != nullptr) section->read(loader);
  }
  add_delayed_rules(loader);
  check_formulas(loader);
  check_listed_controls(*loaded, keys, findings);
  if (!findings.failed() && hooks.warn != nullptr) hooks.warn(loader, loaded->written);
  compile_probes(loader, options.probes);
  if (findings.failed()) findings.refuse();

  loaded->warnings = findings.diagnostics();
  loaded->rules = compile(std::move(loaded->rules));
  return loaded;
}

}  // namespace

std::shared_ptr<const LoadedRuleset> build_ruleset(std::string_view text,
                                                   const LoadOptions& options,
                                                   const LoadHooks& hooks) {
  Findings findings;
  const bool too_large = text.size() > limits::source_bytes;
  findings.add_source(options.file, too_large ? "" : plain_text(text));
  if (too_large) {
    findings.error({}, "this ruleset is too large: the limit is 2 MB");
    findings.refuse();
  }
  try {
    return load_written(hooks.read_document(findings.text(0), 0), options, hooks, findings);
  } catch (const SyntaxError& error) {
    findings.error(error.place, error.message);
    findings.refuse();
  }
}

std::shared_ptr<const LoadedRuleset> build_ruleset_tree(Node tree, const LoadOptions& options,
                                                        const LoadHooks& hooks) {
  Findings findings;
  findings.add_source(options.file, "");
  return load_written(std::move(tree), options, hooks, findings);
}

}  // namespace attrition::engine
