#include "sheets/card_types.hpp"

#include <algorithm>
#include <vector>

#include "document/strings.hpp"
#include "sheets/reader/sentences.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::string_view unit_words =
    "creature unit minion monster ally follower troop character";
constexpr std::string_view one_shot_words =
    "spell action event instant sorcery skill attack defense tactic consumable reaction trap";
constexpr std::string_view lasting_words =
    "relic artifact artefact enchantment passive permanent ongoing aura continuous duration "
    "attachment";
/// Beside a word such as Spell, these are only a school or a theme.
constexpr std::string_view often_lasting_words =
    "equipment gear land location building structure terrain field upgrade quest";
/// They take effect at some other time than one's own turn.
constexpr std::string_view answering_words =
    "trap reaction response interrupt secret counter delayed";
constexpr std::string_view undealt_words = "hero leader commander avatar boss token";

std::string type_among(std::string_view type, std::string_view words) {
  if (type.empty()) return "";
  const std::vector<std::string> written = words_of(type);
  const std::vector<std::string_view> wanted = split_at(' ', words);
  const auto found =
      std::find_first_of(written.begin(), written.end(), wanted.begin(), wanted.end(), is_form_of);
  return found == written.end() ? "" : *found;
}

}  // namespace

bool has_type(std::string_view type, std::string_view words) {
  return !type_among(type, words).empty();
}

bool is_unit_type(std::string_view type) { return has_type(type, unit_words); }

std::string lasting_type_in(std::string_view type) {
  const std::string word = type_among(type, lasting_words);
  return word.empty() && !has_type(type, one_shot_words) ? type_among(type, often_lasting_words)
                                                         : word;
}

bool is_lasting_type(std::string_view type) {
  return has_type(type, "power") || !lasting_type_in(type).empty();
}

bool is_one_shot_type(std::string_view type) {
  return !is_unit_type(type) && !is_lasting_type(type) && has_type(type, one_shot_words);
}

bool is_monsters_deck(std::string_view name) {
  return has_type(name, "enemy monster boss encounter threat villain");
}

std::string special_type_in(std::string_view type, bool is_unit) {
  std::string word = type_among(type, answering_words);
  if (!word.empty() || has_type(type, one_shot_words)) return word;
  word = type_among(type, undealt_words);
  return word.empty() && !is_unit ? type_among(type, unit_words) : word;
}

}  // namespace attrition::engine::sheet
