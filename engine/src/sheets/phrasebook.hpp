#pragma once

#include <array>
#include <string_view>

// The prose that is read into effects.
//
// A pattern is words with spaces between them. `a|b` takes either, and a final `?` makes a word
// optional. `#` is a number, `@` is a recipient, and a word in capitals is one of `synonyms`,
// which come before any other choice.
// In an effect, `#` is that number, `@` is " to WHO" and `~` is "WHO.", or nothing for no
// recipient.

namespace attrition::engine::sheet {

struct Synonyms {
  std::string_view name;
  std::string_view words;
};

inline constexpr std::array<Synonyms, 9> synonyms{{
    {"DEAL", "deal|deals|do|does|inflict|inflicts"},
    {"DAMAGE", "damage|dmg"},
    {"GAIN", "gain|gains|get|gets|add|+"},
    {"ARMOR", "armor|armour|block|shield|shields|defense|defence"},
    {"HEAL", "heal|heals|restore|restores|recover|recovers|regain|regains"},
    {"HP", "hp|health|life"},
    {"CARD", "card|cards"},
    {"DISCARD", "discard|discards"},
    {"LOSE", "exhaust|exile|banish|trash"},
}};

struct Phrase {
  enum Kind { helps, harms, hits, is_lost, is_unplayable };

  std::string_view pattern;
  std::string_view effect;
  Kind kind = helps;  ///< `hits` aims at an enemy unless it names a recipient.
};

inline constexpr auto phrases = std::to_array<Phrase>({
    {"DEAL? # DAMAGE @?", "damage #@", Phrase::hits},
    {"DEAL|DAMAGE|attack # @?", "damage #@", Phrase::hits},
    {"attack|hit @? for # DAMAGE?", "damage #@", Phrase::hits},
    {"@ take|takes # DAMAGE", "damage #@", Phrase::hits},
    {"DEAL? # piercing|unblockable|true DAMAGE @?", "pierce #@", Phrase::hits},
    {"destroy|kill @", "kill@", Phrase::hits},
    {"take|suffer # DAMAGE", "damage # to self"},
    {"@? lose|loses # HP", "~hp -= #", Phrase::harms},
    {"@? GAIN # ARMOR", "~armor += #"},
    {"give @ # ARMOR", "~armor += #"},
    {"ARMOR|defend #", "armor += #"},
    {"@? HEAL # HP|DAMAGE? @?", "heal #@"},
    {"HEAL @? for? # HP|DAMAGE?", "heal #@"},
    {"@? GAIN # HP", "heal #@"},
    {"@? GAIN # mana|energy", "~mana += #"},
    {"@? GAIN # strength", "~strength += #"},
    {"@? GAIN # spirit", "~spirit += #"},
    {"@? GAIN # speed", "~speed += #"},
    {"@? lose|loses # strength", "~strength -= #", Phrase::harms},
    {"@? draw|draws # CARD?", "draw #@"},
    {"+ # CARD", "draw #"},
    {"@? DISCARD # CARD?", "move # chosen from hand to discard@", Phrase::harms},
    {"@? DISCARD # random CARD", "move # random from hand to discard@", Phrase::harms},
    {"@? DISCARD # CARD at random", "move # random from hand to discard@", Phrase::harms},
    {"DISCARD your hand", "move all from hand to discard"},
    {"LOSE # CARD from|in your hand", "move # chosen from hand to lost"},
    {"LOSE # CARD", "move # chosen from hand to lost"},
    {"return # CARD from your discard pile? to your hand", "move # chosen from discard to hand"},
    {"shuffle your deck", "shuffle"},
    {"take # extra|bonus turn|turns", "extra_turns += #"},
    {"end your|the? turn", "end_turn"},
    {"LOSE|exhausts|lost", "", Phrase::is_lost},
    {"LOSE|lose this CARD?", "", Phrase::is_lost},
    {"lost after play|use", "", Phrase::is_lost},
    {"remove this CARD? from the game", "", Phrase::is_lost},
    {"unplayable", "", Phrase::is_unplayable},
});

struct Recipient {
  std::string_view pattern;
  std::string_view who;
  std::string_view aim{};  ///< The card's `target`; if empty, the phrase decides.
};

inline constexpr auto recipients = std::to_array<Recipient>({
    {"all|each|every? enemies|opponents|foes", "enemies"},
    {"each|every enemy|opponent|foe", "enemies"},
    {"a? random enemy|opponent|foe", "random_enemy"},
    {"a|an|one|the|your|target? enemy|opponent|foe", "target", "enemy"},
    {"all|each|every? other? allies", "allies"},
    {"each|every other? ally", "allies"},
    {"a? random ally", "random_ally"},
    {"an|one|target? ally", "target", "ally"},
    {"the|your? party", "party"},
    {"any target", "target", "any"},
    {"a|the? target", "target"},
    {"everyone", "everyone"},
    {"all|each|every player|players", "everyone"},
    {"you|yourself|self", "self"},
});

}  // namespace attrition::engine::sheet
