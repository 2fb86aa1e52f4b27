#include "sheets/card_types.hpp"

#include <algorithm>

#include "document/strings.hpp"
#include "sheets/reader/sentences.hpp"

namespace attrition::engine::sheet {

bool has_type(std::string_view type, std::string_view words) {
  const std::vector<std::string> written = words_of(type);
  const std::vector<std::string_view> wanted = split_at(' ', words);
  return std::find_first_of(written.begin(), written.end(), wanted.begin(), wanted.end(),
                            is_form_of) != written.end();
}

bool is_unit_type(std::string_view type) {
  return has_type(type, "creature unit minion monster ally follower troop");
}

bool is_lasting_type(std::string_view type) {
  return has_type(type, "relic artifact artefact enchantment passive permanent ongoing power aura");
}

bool is_one_shot_type(std::string_view type) {
  return !is_unit_type(type) && !is_lasting_type(type) &&
         has_type(type,
                  "spell action event instant sorcery skill attack defense tactic consumable "
                  "reaction trap");
}

}  // namespace attrition::engine::sheet
