#pragma once

#include <vector>

#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// By KeywordId: whether an effect or an aura gives it.
inline std::vector<bool> keywords_given(const Design& rules) {
  std::vector<bool> given(rules.keywords.size());
  const auto add_auras_of = [&](const auto& bearers) {
    for (const auto& bearer : bearers) {
      for (const Aura& aura : bearer.auras) {
        for (const KeywordCount keyword : aura.keywords) given[keyword.id] = true;
      }
    }
  };
  add_auras_of(rules.actors);
  add_auras_of(rules.cards);
  add_auras_of(rules.keywords);
  for (const Statement& statement : rules.code.statements) {
    if (statement.verb == Verb::give) given[statement.id] = true;
  }
  return given;
}

/// By KeywordId: whether it is given, or an actor or a card starts with it.
inline std::vector<bool> keywords_in_use(const Design& rules) {
  std::vector<bool> in_use = keywords_given(rules);
  const auto add = [&](const auto& bearers) {
    for (const auto& bearer : bearers) {
      for (const KeywordCount keyword : bearer.keywords) in_use[keyword.id] = true;
    }
  };
  add(rules.actors);
  add(rules.cards);
  return in_use;
}

}  // namespace attrition::engine
