#include "sheets/reader/script.hpp"

#include <algorithm>

#include "document/english.hpp"
#include "language/lexer.hpp"

namespace attrition::engine::sheet {
namespace {

std::string bracketed(const std::string& code) {
  return code.find(' ') == std::string::npos ? code : '(' + code + ')';
}

}  // namespace

std::string Script::code() const { return run_together(statements, "; "); }

std::string tests_code(const Somebody& group, const Vocabulary& vocabulary,
                       std::string_view owner) {
  std::vector<std::string> tests;
  if (group.is_unit) tests.push_back(fill_in("{}is(unit)", {owner}));
  if (group.is_player && !vocabulary.units.empty())
    tests.push_back(fill_in("not {}is(unit)", {owner}));
  for (const std::string& test : group.tests) {
    std::string& code = tests.emplace_back(test);
    for (auto at = code.find("{of}"); at != code.npos; at = code.find("{of}", at))
      code.replace(at, 4, owner);
  }
  return run_together(tests, " and ");
}

std::string group_code(const Somebody& group, const Vocabulary& vocabulary) {
  return run_together({std::string(group.among), tests_code(group, vocabulary, "")}, " where ");
}

std::string Script::who(const Somebody& somebody, const Vocabulary& vocabulary) {
  if (somebody.kind == Somebody::you) return you();
  if (somebody.kind == Somebody::it) return it;
  if (somebody.is_everyone_else()) return "";
  // After a target, "each other creature" may mean other than that one.
  if (somebody.is_other && somebody.kind == Somebody::each && target) return "";
  it_is_unit = somebody.is_unit;
  if (somebody.kind == Somebody::this_unit && has_died) return "";
  if (somebody.kind == Somebody::this_unit) return it = voice == Voice::arrival ? "unit" : "self";
  if (somebody.kind == Somebody::the_target && target) {
    it_is_unit = target->is_unit;
    return it = "target";
  }
  const std::string group = group_code(somebody, vocabulary);
  const bool is_alone = somebody.is_player && somebody.among == "enemies" &&
                        vocabulary.is_one_on_one &&
                        (voice != Voice::play || !vocabulary.units.empty());
  if (somebody.kind == Somebody::each || is_alone) return it = group;
  if (somebody.kind == Somebody::automatic) {
    it.clear();
    const bool has_short_name =
        somebody.picked == "random" && (group == "enemies" || group == "allies");
    if (has_short_name) return group == "enemies" ? "random_enemy" : "random_ally";
    return fill_in("{} of {}", {somebody.picked, group});
  }
  // A unit can be played with nobody to aim at, and a branch of a choice may not be taken.
  const bool can_be_played_on =
      !is_in_choice && !somebody.is_other && somebody.among != "heroes" &&
      (voice == Voice::play || (voice == Voice::arrival && group == "enemies"));
  if (!target && can_be_played_on) {
    card_target = somebody;
  } else if (target != somebody || !(somebody.tests.empty() && group == "enemies")) {
    const std::string aim = "aim chosen of " + group;
    const bool is_from_unit = somebody.is_other && voice == Voice::arrival;
    statements.push_back(is_from_unit ? fill_in("each unit { {} }", {aim}) : aim);
  }
  target = somebody;
  has_hit_target = false;
  return it = "target";
}

std::string filled(std::string_view code, const Match& match, const std::string& who,
                   std::string_view usual) {
  const std::string number = match.number.empty() ? "1" : match.number;
  const std::string_view preposition = usual == "self" ? " for " : " to ";
  const std::pair<std::string_view, std::string> gaps[]{
      {"{n}", number},
      {"{who}", who},
      {"{of}", who == "self" ? "" : bracketed(who) + '.'},
      {"{to}", who == usual ? "" : std::string(preposition) + who},
      {"{thing}", match.thing},
      {"{is}", match.comparison},
  };
  std::string text;
  while (!code.empty()) {
    const std::string_view plain = code.substr(0, code.find('{'));
    text += plain;
    code.remove_prefix(plain.size());
    const auto* gap = std::find_if(std::begin(gaps), std::end(gaps),
                                   [&](const auto& each) { return code.starts_with(each.first); });
    const bool is_gap = gap != std::end(gaps);
    text += is_gap ? std::string_view(gap->second) : code.substr(0, 1);
    code.remove_prefix(std::min(is_gap ? gap->first.size() : 1, code.size()));
  }
  for (const std::string_view needless : {"repeat 1 { ", "each self { "}) {
    if (text.starts_with(needless))
      return text.substr(needless.size(), text.size() - needless.size() - 2);
  }
  return text;
}

std::string filled_own(std::string_view code, const Match& match, const std::string& who) {
  std::string text = on_one_line(code);
  std::vector<Token> tokens = tokenize(text, true);
  std::reverse(tokens.begin(), tokens.end());  // So that offsets hold as the text changes.
  for (const Token& token : tokens) {
    if (token.kind != Token::Kind::word) continue;
    if (token.is("who") && match.somebody) text.replace(token.offset, 3, bracketed(who));
    for (const auto& [name, number] : match.gaps) {
      if (token.is(name)) text.replace(token.offset, name.size(), bracketed(number));
    }
  }
  return text;
}

}  // namespace attrition::engine::sheet
