#include "sheets/teaching.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "document/english.hpp"
#include "document/json.hpp"
#include "document/strings.hpp"
#include "sheets/card_rules.hpp"

namespace attrition::engine::sheet {

void UnknownWords::add(const std::string& card, std::vector<Unknown> unknown) {
  constexpr int whole_card = 840;  // It divides evenly by 1 to 8.
  for (Unknown& each : unknown) {
    if (each.kind != Unknown::keyword) continue;
    keywords_.insert(each.words);
    each.kind = Unknown::phrase;
  }
  std::sort(unknown.begin(), unknown.end());
  unknown.erase(std::unique(unknown.begin(), unknown.end()), unknown.end());
  for (const Unknown& each : unknown) {
    Use& use = uses_[each];
    use.cards.push_back(card);
    use.completes += unknown.size() == 1 ? 1 : 0;
    use.progress += whole_card / static_cast<int>(unknown.size());
  }
}

Node UnknownWords::list() const {
  constexpr std::array kinds{"phrase", "keyword", "resource", "trigger", "condition", "column"};
  std::vector<const std::pair<const Unknown, Use>*> order;
  for (const auto& entry : uses_) order.push_back(&entry);
  std::stable_sort(order.begin(), order.end(), [](const auto* one, const auto* other) {
    return std::tie(one->second.completes, one->second.progress) >
           std::tie(other->second.completes, other->second.progress);
  });
  Node list = Node::list();
  for (const auto* entry : order) {
    const auto& [unknown, use] = *entry;
    const bool is_keyword = unknown.kind == Unknown::phrase && keywords_.contains(unknown.words);
    list.push(Node::table({{"kind", kinds[is_keyword ? Unknown::keyword : unknown.kind]},
                           {"words", unknown.words},
                           {"cards", string_list(use.cards)},
                           {"completes", use.completes}}));
  }
  return list;
}

std::vector<Diagnostic> drift_warnings(const LoadedRuleset& ruleset) {
  std::vector<Diagnostic> warnings;
  std::optional<Vocabulary> vocabulary;  // Most rulesets have no imported card, and need none.
  for (const auto& [id, card, place] : ruleset.written["cards"].members()) {
    if (card["simulated"].string() != "full") continue;
    if (!vocabulary) vocabulary.emplace(ruleset);
    if (!contradicts_its_text(card, *vocabulary)) continue;
    warnings.push_back(
        {Diagnostic::Severity::warning, ruleset.options.file, static_cast<int>(place.line),
         static_cast<int>(place.column),
         fill_in("the text of {} gives other numbers than its effect; change one of them, or "
                 "remove `simulated` if they do agree",
                 {id}),
         ""});
  }
  return warnings;
}

Node reread_cards(const LoadedRuleset& ruleset, const Node* edited, const Node* old_phrases) {
  Vocabulary now(ruleset);
  std::optional<Vocabulary> before;
  if (old_phrases != nullptr) before.emplace(ruleset, old_phrases);
  const Node& written = ruleset.written["cards"];
  Node changed = Node::table();
  UnknownWords unknown;
  for (const auto& [id, given, place] : (edited != nullptr ? *edited : written).members()) {
    const Node& old = edited != nullptr ? written[id] : given;
    // What a card inherits is read with its model.
    const bool is_read = edited != nullptr || given.find("simulated") != nullptr;
    if (!is_read || given.find("like") != nullptr || given.find("ranks") != nullptr) continue;
    Node card = given;
    now.rules_left += rules_used_by(old);
    unknown.add(id, follow_text(card, {old}, before ? *before : now, now).unknown);
    if (write_json(card) != write_json(given)) changed.add(id, std::move(card));
  }
  return Node::table({{"cards", std::move(changed)}, {"unknown", unknown.list()}});
}

}  // namespace attrition::engine::sheet
