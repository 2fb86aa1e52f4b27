#include "loader/checker.hpp"

#include "language/lexer.hpp"
#include "loader/sections/keywords.hpp"
#include "loader/sections/play.hpp"
#include "loader/sections/rules.hpp"

namespace attrition::engine {

struct Checker::Workspace {
  const LoadedRuleset& ruleset;
  Ruleset scratch{};
  Findings findings{};
  Loader loader{ruleset.resolved, scratch, findings};
};

Checker::Checker(const LoadedRuleset& ruleset) : workspace_(new Workspace{ruleset}) {
  workspace_->findings.add_source("", "");
  for (const Section* section : sections()) {
    if (section->declare != nullptr) section->declare(workspace_->loader);
  }
}

Checker::~Checker() = default;

std::string Checker::objection(std::string_view key, std::string_view text,
                               const Node& other_keys) {
  Node keys = Node::table();
  keys.add(key, text);
  return objection_to_keys(std::move(keys), other_keys);
}

std::string Checker::objection_to_keys(Node keys, const Node& other_keys) {
  Findings& findings = workspace_->findings = {};
  findings.add_source("", "");
  findings.stops_at_first_error = true;
  keys.set("target", "enemy");
  if (const Node* react = other_keys.find("react"))
    keys.set("react", Node::table({{"on", (*react)["on"].string()}}));
  // The effect is never run, so any actor can stand for its unit.
  const ActorId unit = other_keys.find("unit") != nullptr ? 0 : no_id;
  try {
    Loader& loader = workspace_->loader;
    read_play(loader, keys,
              {"a card", Surroundings::card | Surroundings::this_copy | Surroundings::mode}, unit);
    check_rules_of(loader, keys, unit == no_id ? Origin::Kind::card : Origin::Kind::actor);
    std::vector<Aura> auras;
    add_auras(loader, keys["auras"], {}, auras);
  } catch (const Error& error) {
    return error.diagnostics().front().message;
  }
  return "";
}

std::string on_one_line(std::string_view effect) {
  std::string marked(effect.substr(0, effect.find_last_not_of(" \n") + 1));
  for (const Token& token : tokenize(marked, true)) {
    if (token.is(";") && marked[token.offset] == '\n') marked[token.offset] = '\r';
  }
  std::string line;
  bool is_indent = true;
  for (const char c : marked) {
    const bool ends_line = c == '\r' || c == '\n';
    if (is_indent && (ends_line || c == ' ')) continue;
    is_indent = ends_line;
    if (ends_line) line.resize(line.find_last_not_of(' ') + 1);
    if (c == '\r') line += ';';
    line += ends_line ? ' ' : c;
  }
  return line;
}

}  // namespace attrition::engine
