#include "harness/random_ruleset.hpp"

#include <map>
#include <numeric>

#include "harness/grammar.hpp"
#include "loader/catalog.hpp"
#include "support/claims.hpp"
#include "support/files.hpp"
#include "toml/toml.hpp"

namespace attrition::test {
namespace {

/// Read once, since every change is tried on it.
const engine::Node& tree_of(const std::string& name) {
  static std::map<std::string, engine::Node> trees;
  if (!trees.contains(name)) trees[name] = engine::read_toml(ruleset_text(name));
  return trees[name];
}

std::vector<std::string> with_keys_changed(const engine::CatalogEntry& mechanic, Grammar& grammar) {
  std::vector<std::string> overrides{mechanic.id + grammar.write(".who=['red', '<cast>']")};
  for (const engine::Control& key : mechanic.keys) {
    if (key.kind == engine::Control::Kind::toggle && !key.path.ends_with(".enabled"))
      overrides.push_back(key.path + grammar.write("=<flag>"));
    if (key.kind != engine::Control::Kind::number || grammar.below(3) != 0) continue;
    const std::int32_t number =
        key.min + static_cast<std::int32_t>(grammar.below(key.max - key.min + 1));
    overrides.push_back(key.path + "=" + std::to_string(number));
  }
  return overrides;
}

/// Turns a shipped mechanic on, and has an actor push one of the tracks about.
std::vector<std::string> any_mechanic(Grammar& grammar) {
  static const std::vector<engine::CatalogEntry> catalog = engine::mechanic_catalog();
  RandomRuleset alone{"workshop",
                      with_keys_changed(catalog[grammar.below(catalog.size())], grammar)};
  if (const auto loaded = alone.load()) {
    const std::vector<engine::Track>& tracks = loaded->rules.tracks;
    std::string line = grammar.write("actors.<actor>.rules=[<mechanic_rule>]");
    alone.overrides.push_back(
        line.replace(line.find("TRACK"), 5, tracks[grammar.below(tracks.size())].id));
  }
  return alone.overrides;
}

std::vector<std::string> any_expedition(Grammar& grammar) {
  std::vector<std::string> overrides{grammar.write("<expedition>"), "sides.blue.actors=[]"};
  if (grammar.below(2) == 0) overrides.push_back(grammar.write("<campaign>"));
  return overrides;
}

std::vector<std::string> any_family(Grammar& grammar) {
  return {grammar.write("<family>"), grammar.write("actors.<actor>.cards={pip=1, <card>=<small>}")};
}

std::vector<std::string> any_named_deck(Grammar& grammar) {
  return {grammar.write("<named_deck>"), grammar.write("actors.<actor>.deck=kit")};
}

std::vector<std::string> any_change(Grammar& grammar, const std::string& granted) {
  if (granted == "r" && grammar.below(24) == 0)
    return split(grammar.write("<fighting>", granted), '\n');
  if (grammar.below(32) == 0) return any_family(grammar);
  if (grammar.below(32) == 0) return any_named_deck(grammar);
  return grammar.below(16) == 0 ? any_mechanic(grammar)
                                : std::vector{grammar.write("<override>", granted)};
}

template <class Change>
RandomRuleset changed_at_random(RandomRuleset ruleset, const std::vector<std::uint64_t>& seeds,
                                Change change) {
  for (const std::uint64_t seed : seeds) {
    Grammar grammar(seed);
    const RandomRuleset alone{ruleset.base, change(grammar), ruleset.variants};
    if (alone.load() == nullptr) {
      ++ruleset.refused;
    } else {
      ruleset.overrides.insert(ruleset.overrides.end(), alone.overrides.begin(),
                               alone.overrides.end());
    }
  }
  return ruleset;
}

}  // namespace

std::shared_ptr<const engine::LoadedRuleset> RandomRuleset::load() const {
  try {
    return engine::load_ruleset_tree(tree_of(base), {.variants = variants, .overrides = overrides});
  } catch (const Error&) {
    return nullptr;
  }
}

std::string RandomRuleset::arguments() const {
  std::string text = "tests/rulesets/" + base + ".toml";
  for (const std::string& variant : variants) text += " --variant " + variant;
  for (const std::string& line : overrides) {
    text += " \\\n  --set \"";
    for (const char letter : line) text += letter == '"' ? "\\\"" : std::string(1, letter);
    text += '"';
  }
  return text;
}

RandomRuleset random_ruleset(const std::vector<std::uint64_t>& seeds) {
  return changed_at_random({"workshop"}, seeds,
                           [](Grammar& grammar) { return any_change(grammar, ""); });
}

RandomRuleset random_card_game(const std::vector<std::uint64_t>& seeds) {
  return changed_at_random({.base = "workshop", .variants = {"real_cards"}}, seeds,
                           [](Grammar& grammar) { return any_change(grammar, "r"); });
}

RandomRuleset random_expedition(const std::vector<std::uint64_t>& seeds) {
  Grammar grammar(std::accumulate(seeds.begin(), seeds.end(), std::uint64_t{0}));
  RandomRuleset ruleset = grammar.below(3) == 0 ? random_card_game(seeds) : random_ruleset(seeds);
  // Last, since it empties the second side, which other changes may fill.
  for (std::string& line : any_expedition(grammar)) ruleset.overrides.push_back(std::move(line));
  return ruleset;
}

RandomRuleset random_plain_duel(const std::vector<std::uint64_t>& seeds) {
  return changed_at_random({"reference-duel"}, seeds, [](Grammar& grammar) {
    return std::vector{grammar.write("<plain_override>")};
  });
}

}  // namespace attrition::test
