#include "sheets/notes.hpp"

#include <algorithm>

#include "sheets/fields.hpp"
#include "sheets/letters.hpp"
#include "sheets/reader/match.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::string_view design_talk =
    "nerf|nerfed|buffed|balance|balanced|playtest|playtesting|test|testing|tested|todo|was|maybe|"
    "probably|too|art|idea|changed|rework|reworked|rename|op|?";

constexpr std::string_view rule_openings =
    "DEAL|GAIN|GIVE|HEAL|DISCARD|LOSE|PAY|WHEN|draw|draws|lose|loses|take|takes|destroy|destroys|"
    "summon|summons|sacrifice|return|returns|shuffle|apply|applies|prevent|prevents|ignore|ignores|"
    "hits|targets|affects|counts|costs|requires|lasts|stays|enters|starts|triggers|if|while|once|"
    "also|then|can|may|must|you|your|each|double|doubles|immune|stun|stuns";

constexpr std::string_view common_keywords =
    "LOSE|exhausts|unplayable|taunt|guard|haste|flying|lifesteal|retain|piercing";

constexpr std::string_view rule_words = "only|cannot|unless|instead|until|whenever|per|t";

/// After a number.
constexpr std::string_view amount_words = "DAMAGE|HP|ARMOR|ATTACK|CARD|mana|energy|turn|turns|uses";

bool is_rule(Words words) {
  if (has_any(words, design_talk)) return false;
  if (fits(words[0], common_keywords)) return true;
  if (words.size() == 1) return false;
  const auto is_amount = [](const std::string& number, const std::string& word) {
    return is_digit(number[0]) && fits(word, amount_words);
  };
  // In "Rule: discard it", the rule starts after the sign.
  const auto opens_rule = [](const std::string& sign, const std::string& word) {
    return fits(sign, ":|;|(") && fits(word, rule_openings);
  };
  return fits(words[0], rule_openings) || has_any(words, rule_words) ||
         std::adjacent_find(words.begin(), words.end(), is_amount) != words.end() ||
         std::adjacent_find(words.begin(), words.end(), opens_rule) != words.end();
}

}  // namespace

bool may_hide_rules(std::string_view header) {
  return is_bookkeeping(header) &&
         !header_has(header,
                     "art artist artwork illustration illustrator img image picture pic icon "
                     "prompt sound audio sfx vfx animation file filename path url link name id key "
                     "slug set expansion edition changelog version todo author credit copyright");
}

bool states_a_rule(std::string_view cell) {
  const std::vector<Sentence> sentences = sentences_of(cell);
  return std::any_of(sentences.begin(), sentences.end(),
                     [](const Sentence& sentence) { return is_rule(words_of(sentence.text)); });
}

}  // namespace attrition::engine::sheet
