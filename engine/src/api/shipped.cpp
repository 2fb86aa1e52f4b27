#include "api/shipped.hpp"

#include "bots/bot.hpp"
#include "loader/catalog.hpp"
#include "ruleset/library.hpp"
#include "ruleset/reading/spelling.hpp"
#include "toml/toml.hpp"

namespace attrition::engine {
namespace {

Node& add_entry(Node& list, std::string_view id, std::string_view name,
                std::string_view description) {
  Node& entry = list.push(Node::table());
  entry.add("id", id);
  entry.add("name", name);
  entry.add("description", description);
  return entry;
}

std::string_view source_among(std::initializer_list<std::span<const LibraryFile>> lists,
                              std::string_view what, std::string_view name) {
  Nearest nearest(name);
  for (const std::span<const LibraryFile> files : lists) {
    for (const LibraryFile& file : files) {
      if (file.name == name) return file.text;
      nearest.among(file.name);
    }
  }
  throw Error("option", nearest.unknown(what));
}

}  // namespace

Node shipped_list() {
  Node all = Node::table();
  Node& rulesets = all.add("rulesets", Node::list());
  for (const LibraryFile& file : shipped_rulesets()) {
    const Node tree = read_toml(file.text);
    add_entry(rulesets, file.name, tree["name"].string(), tree["description"].string());
  }
  Node& mechanics = all.add("mechanics", Node::list());
  for (const CatalogEntry& mechanic : mechanic_catalog()) {
    Node& entry = add_entry(mechanics, mechanic.id, mechanic.name, mechanic.help);
    Node& controls = entry.add("controls", Node::list());
    for (const Control& key : mechanic.keys) controls.push(to_node(key));
  }
  Node& bots = all.add("bots", Node::list());
  for (const BotKind& bot : bot_kinds()) {
    add_entry(bots, bot.name, name_from_id(bot.name), bot.description);
  }
  return all;
}

std::string_view shipped_source(std::string_view name) {
  return source_among({shipped_rulesets(), shipped_mechanics()}, "ruleset or mechanic", name);
}

std::string_view shipped_ruleset(std::string_view name) {
  return source_among({shipped_rulesets()}, "ruleset", name);
}

std::shared_ptr<const LoadedRuleset> load_shipped(std::string_view name, LoadOptions options) {
  options.file = name;
  return load_ruleset(shipped_ruleset(name), options);
}

}  // namespace attrition::engine
