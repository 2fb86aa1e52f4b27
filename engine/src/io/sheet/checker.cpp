#include "io/sheet/checker.hpp"

#include <utility>

#include "io/sheet/letters.hpp"
#include "ruleset/language/lexer.hpp"
#include "ruleset/sections/play.hpp"

namespace attrition::engine::sheet {

Checker::Checker(std::shared_ptr<const LoadedRuleset> ruleset)
    : ruleset_(std::move(ruleset)), loader_(ruleset_->resolved, scratch_, findings_) {
  findings_.add_source("", "");
  for (const Section* section : sections()) {
    if (section->declare != nullptr) section->declare(loader_);
  }
}

std::string Checker::objection(std::string_view key, std::string_view text) {
  findings_ = {};
  findings_.add_source("", "");
  Node card = Node::table();
  card.add(key, text);
  card.add("target", "enemy");
  try {
    read_play(loader_, card, {"a card", Context::card | Context::this_copy | Context::mode});
  } catch (const Error& too_many) {
    return too_many.diagnostics().front().message;
  }
  return findings_.failed() ? findings_.diagnostics().front().message : "";
}

std::string on_one_line(std::string_view effect) {
  std::string marked(trimmed(effect));
  for (const Token& token : tokenize(marked, true)) {
    if (token.is(";") && marked[token.offset] == '\n') marked[token.offset] = '\r';
  }
  std::string line;
  bool is_indent = false;
  for (const char c : marked) {
    const bool ends_line = c == '\r' || c == '\n';
    if (is_indent && (ends_line || c == ' ')) continue;
    is_indent = ends_line;
    if (ends_line) line.resize(trimmed(line).size());
    if (c == '\r') line += ';';
    line += ends_line ? ' ' : c;
  }
  return line;
}

}  // namespace attrition::engine::sheet
