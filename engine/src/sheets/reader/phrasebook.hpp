#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The prose that the reader knows before it is taught anything.
//
// A pattern is words with spaces between them. `a|b` takes either, and a final `?` makes a part
// optional. A word in capitals is one of `synonyms`. These signs stand for more:
//
//   #  a number                     {n}
//   @  somebody                     {who}; {of} is "WHO." and {to} is " to WHO" or " for WHO"
//   $  a value or a track           {thing}
//   %  a keyword                    {thing}
//   =  a card's name                {thing}
//   ^  a card's tag: "spell"        {thing}
//   &  a bonus: "+1/+1 and guard"
//   ~  a comparison: "3 or less"    {is}

namespace attrition::engine::sheet {

struct Synonyms {
  std::string_view name;
  std::string_view words;
};

inline constexpr auto synonyms = std::to_array<Synonyms>({
    {"DEAL", "deal|deals|do|does|inflict|inflicts"},
    {"DAMAGE", "damage|dmg"},
    {"GAIN", "gain|gains|get|gets|add|receive|receives|+"},
    {"GIVE", "give|gives|grant|grants"},
    {"ARMOR", "armor|armour|block|shield|shields|defense|defence"},
    {"ATTACK", "attack|atk|power|strength"},
    {"HEAL", "heal|heals|restore|restores|recover|recovers|regain|regains"},
    {"HP", "hp|health|life"},
    {"CARD", "card|cards"},
    {"DISCARD", "discard|discards"},
    {"GRAVE", "discard|discards|graveyard"},
    {"DECK", "deck|library"},
    {"YOUR", "your|their"},
    {"LOSE", "exhaust|exile|banish|trash"},
    {"DOLLAR", "$"},
    {"PAY", "pay|spend"},
    {"HAVE", "have|has"},
    {"WHEN", "when|whenever|after"},
    {"START", "start|beginning"},
    {"UNIT", "creature|creatures|unit|units|minion|minions|monster|monsters"},
    {"FIELD", "play|battlefield|field|board"},
});

struct Phrase {
  enum Kind : std::uint8_t {
    helps,
    harms,
    hits,       ///< It aims at an enemy unless it names somebody.
    to_player,  ///< Only those who hold cards can do it.
    to_unit,
    to_own_unit,
    gives_bonus,
    is_lost,
    is_unplayable,
  };

  std::string_view pattern;
  std::string_view effect;
  Kind kind = helps;
};

inline constexpr auto phrases = std::to_array<Phrase>({
    {"DEAL? # DAMAGE @?", "damage {n}{to}", Phrase::hits},
    {"DEAL|DAMAGE|attack # @?", "damage {n}{to}", Phrase::hits},
    {"attack|attacks|hit|hits @? for # DAMAGE?", "damage {n}{to}", Phrase::hits},
    {"@ take|takes # DAMAGE", "damage {n}{to}", Phrase::hits},
    {"DEAL? # piercing|unblockable|true DAMAGE @?", "pierce {n}{to}", Phrase::hits},
    {"take|suffer # DAMAGE", "damage {n} to {who}", Phrase::harms},
    {"@? lose|loses # HP", "{of}hp -= {n}", Phrase::harms},
    {"@? lose|loses # ARMOR", "{of}armor -= {n}", Phrase::harms},

    {"@? GAIN &", "", Phrase::gives_bonus},
    {"GIVE @ &", "", Phrase::gives_bonus},
    {"GIVE & @", "", Phrase::gives_bonus},
    {"& @", "", Phrase::gives_bonus},
    {"put|place a & counter @", "", Phrase::gives_bonus},
    {"destroy|kill @", "kill to {who}", Phrase::to_unit},
    {"sacrifice @", "kill to {who}", Phrase::to_own_unit},
    {"return @ to its|their owner|owners '? s? hand|hands", "dismiss {who} to hand",
     Phrase::to_unit},
    {"return @ to your? hand", "dismiss {who} to hand", Phrase::to_unit},
    {"exile|banish @", "dismiss {who} to lost", Phrase::to_unit},
    {"silence @", "silence {who}", Phrase::to_unit},
    {"gain|take control of @", "convert {who}", Phrase::to_unit},
    {"summon #? =", "repeat {n} { summon {thing} }"},

    {"@? GAIN # ARMOR", "{of}armor += {n}"},
    {"GIVE @ # ARMOR", "{of}armor += {n}"},
    {"ARMOR|defend #", "{of}armor += {n}"},
    {"@? HEAL # HP|DAMAGE? @?", "heal {n}{to}"},
    {"HEAL @? for? # HP|DAMAGE?", "heal {n}{to}"},
    {"@? GAIN # HP", "heal {n}{to}"},
    {"@? GAIN # $", "{of}{thing} += {n}", Phrase::to_player},
    {"GIVE @ # $", "{of}{thing} += {n}", Phrase::to_player},
    {"@? lose|loses # $", "{of}{thing} -= {n}", Phrase::harms},

    {"@? draw|draws # CARD?", "draw {n}{to}", Phrase::to_player},
    {"@? draw|draws # CARD from YOUR DECK", "draw {n}{to}", Phrase::to_player},
    {"+ # CARD", "draw {n}{to}", Phrase::to_player},
    {"@? DISCARD # CARD?", "move {n} chosen from hand to discard{to}", Phrase::to_player},
    {"@? DISCARD # CARD from YOUR? hand", "move {n} chosen from hand to discard{to}",
     Phrase::to_player},
    {"@? choose|chooses and DISCARD # CARD", "move {n} chosen from hand to discard{to}",
     Phrase::to_player},
    {"@? DISCARD up to # CARD", "move up to {n} chosen from hand to discard{to}",
     Phrase::to_player},
    {"@? DISCARD # random CARD", "move {n} random from hand to discard{to}", Phrase::to_player},
    {"@? DISCARD # CARD at random", "move {n} random from hand to discard{to}", Phrase::to_player},
    {"@? DISCARD YOUR hand", "move all from hand to discard{to}", Phrase::to_player},
    {"@? DISCARD the top #? CARD of YOUR DECK", "move {n} from deck to discard{to}",
     Phrase::to_player},
    {"@? mill|mills # CARD?", "move {n} from deck to discard{to}", Phrase::to_player},
    {"LOSE # CARD from|in your hand", "move {n} chosen from hand to lost{to}", Phrase::to_player},
    {"LOSE # CARD", "move {n} chosen from hand to lost{to}", Phrase::to_player},
    {"LOSE up to # CARD from|in your hand", "move up to {n} chosen from hand to lost{to}",
     Phrase::to_player},
    {"return|put|add|take # CARD from your GRAVE pile? to|into your? hand",
     "move {n} chosen from discard to hand{to}", Phrase::to_player},
    {"return|put|add|take # ^ from your GRAVE pile? to|into your? hand",
     "move {n} chosen from discard where card_is({thing}) to hand{to}", Phrase::to_player},
    {"search your DECK for # CARD and put|add it|them to|into your hand",
     "move {n} chosen from deck to hand{to}; shuffle{to}", Phrase::to_player},
    {"search your DECK for # ^ and put|add it|them to|into your hand",
     "move {n} chosen from deck where card_is({thing}) to hand{to}; shuffle{to}",
     Phrase::to_player},
    {"put # CARD from your hand on top of your DECK",
     "move {n} chosen from hand to top of deck{to}", Phrase::to_player},
    {"put # CARD from your hand on the bottom of your DECK",
     "move {n} chosen from hand to deck{to}", Phrase::to_player},
    {"@? shuffle|shuffles YOUR DECK", "shuffle{to}", Phrase::to_player},
    {"@? shuffle|shuffles YOUR hand back? into YOUR DECK",
     "move all from hand to deck{to}; shuffle{to}", Phrase::to_player},
    {"@? shuffle|shuffles YOUR GRAVE pile? back? into YOUR DECK",
     "move all from discard to deck{to}; shuffle{to}", Phrase::to_player},
    {"add|put # = to|into|in your hand", "create {n} {thing} in hand{to}", Phrase::to_player},
    {"add|put # = to|into|in your GRAVE pile?", "create {n} {thing} in discard{to}",
     Phrase::to_player},
    {"shuffle # = into your DECK", "create {n} {thing} in deck{to}; shuffle{to}",
     Phrase::to_player},

    {"@? GAIN? DOLLAR #", "{of}coins += {n}", Phrase::to_player},
    {"@? gain|gains # =", "move {n} from supply where card_is({thing}) to discard{to}",
     Phrase::to_player},

    {"take # extra|bonus turn|turns", "{of}extra_turns += {n}"},
    {"@? skip|skips YOUR next turn", "{of}skips += 1", Phrase::to_player},
    {"this? end|ends your|the? turn", "end_turn"},
    {"your turn ends", "end_turn"},
    {"@? win|wins the game", "win{to}", Phrase::to_player},
    {"@? lose|loses the game", "lose{to}", Phrase::to_player},

    {"no effect|effects|ability|abilities", ""},
    {"LOSE|exhausts|lost", "", Phrase::is_lost},
    {"LOSE|lose this CARD?", "", Phrase::is_lost},
    {"lost after play|use", "", Phrase::is_lost},
    {"remove this CARD? from the game", "", Phrase::is_lost},
    {"unplayable", "", Phrase::is_unplayable},
});

/// What is given up for something else: "discard a card to draw two".
struct Payment {
  std::string_view pattern;
  std::string_view can_pay;
  std::string_view effect;
};

inline constexpr auto payments = std::to_array<Payment>({
    {"discard # CARD", "{of}hand >= {n}", "move {n} chosen from hand to discard{to}"},
    {"LOSE # CARD from your hand", "{of}hand >= {n}", "move {n} chosen from hand to lost{to}"},
    {"PAY|lose # HP", "{of}hp >= {n}", "{of}hp -= {n}"},
    {"PAY|lose # ARMOR", "{of}armor >= {n}", "{of}armor -= {n}"},
    {"PAY|lose # $", "{of}{thing} >= {n}", "{of}{thing} -= {n}"},
});

/// A pattern, and the code that it stands for.
struct Meaning {
  std::string_view pattern;
  std::string_view code;
};

inline constexpr auto conditions = std::to_array<Meaning>({
    {"@ HAVE ~ HP", "{of}hp {is}"},
    {"@ HAVE ~ ARMOR", "{of}armor {is}"},
    {"@ HAVE ~ CARD in YOUR? hand", "{of}hand {is}"},
    {"@ HAVE ~ CARD in YOUR DECK", "{of}deck {is}"},
    {"@ HAVE ~ CARD in YOUR GRAVE pile?", "{of}discard {is}"},
    {"@ HAVE ~ $", "{of}{thing} {is}"},
    {"@ HAVE ARMOR", "{of}armor > 0"},
    {"@ HAVE %", "{of}has({thing})"},
    {"@ is|are damaged", "{of}hp < {of}max_hp"},
    {"@ is|are at full HP", "{of}hp == {of}max_hp"},
    {"your HP is ~", "{of}hp {is}"},
    {"your hand is empty", "{of}hand == 0"},
    {"your DECK is empty", "{of}deck == 0"},
    {"your GRAVE pile? is empty", "{of}discard == 0"},
});

/// What can follow "for each", besides units and players.
inline constexpr auto things_counted = std::to_array<Meaning>({
    {"card in your hand", "{of}hand"},
    {"card in your DECK", "{of}deck"},
    {"card in your GRAVE pile?", "{of}discard"},
    {"ARMOR you have", "{of}armor"},
    {"$ you have", "{of}{thing}"},
});

inline constexpr auto durations = std::to_array<Meaning>({
    {"until the? end of the|this|your? turn", "turn_end"},
    {"this turn", "turn_end"},
    {"until the? end of the|this? round", "round_end"},
    {"this round", "round_end"},
    {"until your next turn", "turn_start"},
    {"until the START of your next turn", "turn_start"},
});

/// Moments that come once, for `at`.
inline constexpr auto delays = std::to_array<Meaning>({
    {"at the? START of your next turn", "turn_start"},
    {"next turn", "turn_start"},
    {"at the? end of this turn", "turn_end"},
});

/// The `on` of a card's own effect.
inline constexpr std::string_view on_arrival = "arrival";

struct Occasion {
  std::string_view pattern;
  std::string_view on;
  bool is_a_units = false;  ///< Without an `@`, it is about this card's own unit.
};

inline constexpr auto occasions = std::to_array<Occasion>({
    {"WHEN @ enters|enter the? FIELD?", on_arrival, true},
    {"WHEN @ comes into play", on_arrival, true},
    {"WHEN @ is summoned|deployed", on_arrival, true},
    {"WHEN @ is played", on_arrival, true},
    {"WHEN you summon|deploy @", on_arrival, true},
    {"WHEN you play @", on_arrival, true},
    {"when|on|upon? summoned|summon|deployed|deploy|enter|entry|arrival|battlecry", on_arrival,
     true},
    {"when|on? played|play", on_arrival},
    {"WHEN you play this CARD?", on_arrival},
    {"WHEN this CARD? enters|is play|played", on_arrival},
    {"WHEN @ dies|die|falls", "out", true},
    {"WHEN @ is destroyed|killed|defeated", "out", true},
    {"when|on|upon? destroyed|killed|death|deathrattle", "out", true},
    {"WHEN @ attacks", "attacking >= 1", true},
    {"when|on? attack|attacking", "attacking >= 1", true},
    {"WHEN @ take|takes DAMAGE", "damaged"},
    {"WHEN @ is|are damaged", "damaged"},
    {"when damaged", "damaged", true},
    {"WHEN @ is|are healed", "healed"},
    {"WHEN @ draw|draws a card", "draw"},
    {"WHEN @ DISCARD a card", "discarded"},
    {"WHEN @ play|plays a card", "play"},
    {"WHEN @ play|plays|cast|casts a|an ^", "play"},
    {"at? the? START of each? of? your turn|turns|upkeep", "turn_start"},
    {"at? the? end of each? of? your turn|turns", "turn_end"},
    {"at? the? START of each|every round", "round_start"},
    {"at? the? end of each|every round", "round_end"},
});

/// Other words for the shipped keywords, and for mana. One that the ruleset has itself comes first.
inline constexpr auto other_keyword_names = std::to_array<Meaning>({
    {"taunt", "guard"},
    {"provoke", "guard"},
    {"charge", "haste"},
    {"lifesteal", "drain"},
    {"lifelink", "drain"},
    {"deathtouch", "venom"},
    {"poisonous", "venom"},
    {"fly", "flying"},
    {"trample", "overrun"},
    {"vigilance", "tireless"},
    {"first strike", "swift"},
});

}  // namespace attrition::engine::sheet
