#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

// What the importer remembers. Play reads none of it: the importer writes what it means into cards.

namespace attrition::engine {
namespace {

// Each phrase is tried on every clause, and is written out wherever it fits.
constexpr int max_phrases = 500;
constexpr int max_phrase_bytes = 1000;

constexpr std::array phrase_fields{
    keys::text.named("on", "When",
                     "The words say when a card's rule runs. This is that rule's `on`, or "
                     "`arrival` for the card's own effect."),
    keys::text.named("of", "Of", "With `on`: whose events the rule hears."),
    keys::text.named("if", "Condition",
                     "Without `on`, the words are a condition, which follows \"if\"."),
    keys::text.named("keyword", "Keyword", "The words are another name for this keyword."),
};
constexpr std::array phrase_forms{keys::text, keys::table(phrase_fields)};
constexpr Key phrase_key = keys::any_of(phrase_forms);

constexpr std::array sheet_fields{
    keys::choice("duel creatures deckbuilder coop sandbox")
        .named("game", "Template", "The kind of game that the sheet was first made into."),
    keys::ids.named("columns", "Columns", "Corrections, each `FIELD=HEADER`, for the next import."),
    keys::text.named("mana", "Word for mana", "What card text calls mana, such as `stamina`."),
    keys::text.named("address", "Address",
                     "Where the sheet is published. It is fetched only on request."),
};

constexpr std::array sheet_keys{
    keys::by_name(phrase_key)
        .named("phrases", "Phrases",
               "Your own words for card text, each with the effect that it means: `\"Gain {n} "
               "ore\" = \"ore += n\"`. They take effect when cards are next read. "
               "Words that are no effect take a table of these keys."),
    keys::table(sheet_fields).named("sheet", "Card sheet", "How the cards were imported."),
};

void check_phrases(Loader& loader) {
  const Node& phrases = loader.unless_shadowed(loader.tree, "phrases");
  loader.findings.within_limit(phrases.place, phrases.members().size(), max_phrases, "phrases");
  for (const Member& phrase : phrases.members()) {
    std::size_t bytes = phrase.key.size() + phrase.value.string().size();
    for (const Member& part : phrase.value.members()) bytes += part.value.string().size();
    loader.findings.within_limit(phrase.key_place, bytes, max_phrase_bytes,
                                 "bytes in a phrase and its meaning");
  }
}

}  // namespace

extern const Section sheet_section{sheet_keys, nullptr, check_phrases};

}  // namespace attrition::engine
