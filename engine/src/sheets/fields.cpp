#include "sheets/fields.hpp"

#include <algorithm>

#include "document/english.hpp"
#include "sheets/letters.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::size_t longest_common_name = 64;

/// Squeezed, and without a leading "card".
struct CommonNames {
  Field field;
  std::string_view sure;
  std::string_view loose{};
};

constexpr auto common_names = std::to_array<CommonNames>({
    {Field::id, "id"},
    {Field::name, "name nom nombre nome naam kartenname",
     "card cards title titel titre titulo karte carte carta displayname"},
    {Field::count,
     "count copies quantity qty qnt num numcopies numberofcopies noofcopies ofcopies copiesindeck "
     "indeck deckcount numberofcards ofcards numberindeck howmany anzahl menge quantite cantidad "
     "copias exemplaires aantal",
     "number amount no iterations frequency freq occurrences instances multiplicity"},
    {Field::cost,
     "cost costs mpcost apcost manacost energycost castingcost playcost kosten cout coste costo",
     "mana energy cmc manavalue price ap"},
    {Field::effect, "effect effects effekt effet efecto effetto efeito"},
    {Field::text,
     "text rules rulestext ruletext rule effecttext ability abilities abilitytext texte texto "
     "testo",
     "description desc body beschreibung descripcion"},
    {Field::lost, "lost exhaust exhausts exhausted loss lostafterplay",
     "exile banish oneshot singleuse"},
    {Field::tags, "tags tag"},
    {Field::image, "image imageurl"},
    {Field::type,
     "type types subtype subtypes supertype typeline category kind rarity tribe race typ tipo "
     "categoria categorie kategorie seltenheit rarete rareza rarita"},
    {Field::deck, "deck deckname faction class fraktion faccion fazione mazo mazzo",
     "decks factions classes color colour colors colours element attribute affinity hero "
     "character house clan guild school archetype team nation army side owner pile"},
    {Field::attack, "attack atk att attackpower angriff attaque ataque",
     "power strength str might damage dmg"},
    {Field::health, "health hp hitpoints life toughness leben vida", "defense defence def"},
    {Field::stats, "pt powertoughness atkhp attackhealth atkdef", "stats"},
    {Field::keywords, "keywords keyword sigils", "traits perks"},
    {Field::flavor, "flavor flavour flavortext flavourtext quote lore fluff"},
});

}  // namespace

HeaderMeaning meaning_of(std::string_view header) {
  if (header.size() > longest_common_name || header.ends_with(extra_suffix)) return {};
  if (header.ends_with(number_suffix)) return {Field::number, true};
  // "Cost (mana)" is the cost, but "Cost (upgraded)" only if nothing else is.
  const std::size_t remark = header.find_first_of("([");
  std::string name = header == "#" ? "number" : squeezed(header.substr(0, remark));
  if (name.starts_with("card") && name.size() > 5) name.erase(0, 4);
  for (const auto& [field, sure, loose] : common_names) {
    const bool is_sure = is_among(name, sure);
    if (is_sure || is_among(name, loose))
      return {field, is_sure && remark == std::string_view::npos};
  }
  if (header.starts_with(deck_count_prefix)) return {Field::deck_count, true};
  return {};
}

std::vector<std::string> words_in_header(std::string_view header) {
  std::string spaced;
  for (const char c : header) {
    const char last = spaced.empty() ? ' ' : spaced.back();
    if (is_small_letter(last) && ((c >= 'A' && c <= 'Z') || is_digit(c))) spaced += ' ';
    spaced += c;
  }
  std::vector<std::string> words(1);
  for (const char c : folded(spaced)) {
    if (is_small_letter(c) || is_digit(c) || (c & 0x80) != 0) {
      words.back() += c;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

bool header_has(std::string_view header, std::string_view words) {
  const std::vector<std::string> own = words_in_header(header);
  return std::any_of(own.begin(), own.end(),
                     [&](const std::string& word) { return is_among(word, words); });
}

std::string header_without(std::string_view header, std::string_view words) {
  std::vector<std::string> own = words_in_header(header);
  std::erase_if(own, [&](const std::string& word) { return is_among(word, words); });
  return run_together(own, " ");
}

bool names_a_language(std::string_view header) {
  return header_has(header, "lang langue language fr de es pt ja zh ru en");
}

bool is_bookkeeping(std::string_view header) {
  if (names_a_language(header)) return true;
  // "Set bonus" and "Back effect" are rules, but "Effect icon" is not.
  const std::vector<std::string> words = words_in_header(header);
  if (!words.empty() &&
      is_among(words.back(), "effect effects ability abilities bonus rule rules damage attack"))
    return false;
  return (!header.empty() && header.find_first_not_of("#-_") == std::string_view::npos) ||
         header_has(
             header,
             "art artist artwork illustration illustrator img image picture pic icon emoji "
             "sprite model prefab sound audio sfx vfx animation file filename path url link "
             "frame frames template layout font background bg border back note notes "
             "comment comments remark remarks todo version date author designer credit "
             "copyright id uuid guid key index idx serial set expansion edition print "
             "printed done skip ignore folder enabled changelog unlocked starter unique page sort "
             "slug hex css style prompt name") ||
         is_among(squeezed(header), "order code source no nr number cardnumber cardno");
}

}  // namespace attrition::engine::sheet
