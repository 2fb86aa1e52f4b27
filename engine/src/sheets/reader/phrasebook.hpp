#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The prose that the reader knows before it is taught anything.
//
// A pattern is words with spaces between them. `a|b` takes either, a final `?` makes a part
// optional, and so do `[` and `]` around several. A word in capitals is one of `synonyms`. These
// signs stand for more:
//
//   #  a number                     {n}
//   !  a number, "any" or "target"  {n}
//   @  somebody                     {who}; {of} is "WHO." and {to} is " to WHO" or " for WHO"
//   $  a value or a track           {thing}
//   %  a keyword                    {thing}
//   =  a card's name                {thing}
//   ^  a card's tag: "spell"        {thing}, as a test of `card`
//   *  a kind of damage: "fire"     {thing}
//   &  a bonus: "+1/+1 and guard"
//   /  a unit's numbers: "1/1"
//   ~  a comparison: "3 or less"    {is}
//   <  the "or less" of a number    {is}

namespace attrition::engine::sheet {

struct Synonyms {
  std::string_view name;
  std::string_view words;
};

inline constexpr auto synonyms = std::to_array<Synonyms>({
    {"DEAL", "deal|deals|do|does|inflict|inflicts"},
    {"DAMAGE", "damage|dmg|⚔|💥"},
    {"GAIN", "gain|gains|get|gets|add|receive|receives|+"},
    {"GIVE", "give|gives|grant|grants"},
    {"ARMOR", "armor|armour|block|shield|shields|defense|defence|🛡"},
    {"ATTACK", "attack|atk|power|strength|⚔"},
    {"HEAL", "heal|heals|restore|restores|recover|recovers|regain|regains"},
    {"HP", "hp|health|life|❤|♥"},
    {"CARD", "card|cards|🃏"},
    {"DISCARD", "discard|discards"},
    {"GRAVE", "discard|discards|graveyard"},
    {"DECK", "deck|library"},
    {"YOUR", "your|their|its"},
    {"LOSE", "exhaust|exile|banish|trash"},
    {"DOLLAR", "$"},
    {"PAY", "pay|spend"},
    {"HAVE", "have|has"},
    {"WHEN", "when|whenever|after"},
    {"START", "start|beginning"},
    {"UNIT", "creature|creatures|unit|units|minion|minions|monster|monsters"},
    {"FIELD", "play|battlefield|battleground|field|board"},
    {"PUT", "put|place|return|add|take|move"},
    {"EXTRA", "extra|additional|more|bonus"},
    {"TOUGHNESS", "toughness|defense|defence|def"},
    {"PLAYER", "player|players|hero|heroes"},
});

/// Not poison or bleed, which are seldom just a hit.
inline constexpr std::string_view damage_kinds =
    "fire|ice|frost|cold|water|earth|lightning|holy|shadow|dark|arcane|magic|physical";

struct Phrase {
  enum Kind : std::uint8_t {
    helps,
    harms,
    hits,       ///< It aims at an enemy unless it names somebody.
    to_player,  ///< Only those who hold cards can do it.
    to_unit,
    to_own_unit,
    gives_bonus,
    chooses,  ///< It only says who "it" is, for what follows.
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
    {"DEAL|DAMAGE @ for? # DAMAGE", "damage {n}{to}", Phrase::hits},
    {"DEAL # * DAMAGE @?", "damage {n} as {thing}{to}", Phrase::hits},
    {"DEAL DAMAGE @? equal to", "damage {n}{to}", Phrase::hits},
    {"DEAL? # DAMAGE @? ,|that? ignoring|ignores ARMOR", "pierce {n}{to}", Phrase::hits},
    {"attack|attacks|hit|hits @? for # DAMAGE?", "damage {n}{to}", Phrase::hits},
    {"@ take|takes # DAMAGE", "damage {n}{to}", Phrase::hits},
    {"DEAL? # piercing|unblockable|true DAMAGE @?", "pierce {n}{to}", Phrase::hits},
    {"take|suffer # DAMAGE", "damage {n} to {who}", Phrase::harms},
    {"@? lose|loses # HP", "{of}hp -= {n}", Phrase::harms},
    {"@? lose|loses # ARMOR", "{of}armor -= {n}", Phrase::harms},
    {"@? lose|loses all YOUR? ARMOR", "{of}armor = 0", Phrase::harms},
    {"remove|destroy all ARMOR from|on @", "{of}armor = 0", Phrase::harms},
    {"choose|select|pick @", "", Phrase::chooses},

    {"@? GAIN &", "", Phrase::gives_bonus},
    {"@ HAVE &", "", Phrase::gives_bonus},
    {"GIVE @ &", "", Phrase::gives_bonus},
    {"GIVE & @", "", Phrase::gives_bonus},
    {"@? & @?", "", Phrase::gives_bonus},
    {"put|place # & counter|counters @", "", Phrase::gives_bonus},
    {"@ lose|loses # ATTACK", "{of}strength -= {n}", Phrase::to_unit},
    {"destroy|kill @", "kill to {who}", Phrase::to_unit},
    {"sacrifice @", "kill to {who}", Phrase::to_own_unit},
    {"@ sacrifice|sacrifices a|an|one|1 UNIT",
     "each {who} { kill to chosen of party where is(unit) }", Phrase::to_player},
    {"return @ to its|their owner|owners '? s? hand|hands", "dismiss {who} to hand",
     Phrase::to_unit},
    {"return @ to your? hand", "dismiss {who} to hand", Phrase::to_unit},
    {"exile|banish @", "dismiss {who} to lost", Phrase::to_unit},
    {"silence @", "silence {who}", Phrase::to_unit},
    {"gain|take control of @", "convert {who}", Phrase::to_unit},
    {"summon|summons #? /? =", "repeat {n} { summon {thing} }"},
    {"create|make # / =", "repeat {n} { summon {thing} }"},

    // "Gain a Gold" is a card, where one has that name.
    {"@? gain|gains a|an =", "move 1 from supply where card_is({thing}) to discard{to}",
     Phrase::to_player},
    {"@? GAIN # ARMOR", "{of}armor += {n}"},
    {"GIVE @ # ARMOR", "{of}armor += {n}"},
    {"ARMOR|defend # DAMAGE?", "{of}armor += {n}"},
    {"# ARMOR", "{of}armor += {n}"},
    {"@? GAIN ARMOR equal to", "{of}armor += {n}"},
    {"double your ARMOR", "each {who} { armor += armor }"},
    {"@? HEAL # HP|DAMAGE? @?", "heal {n}{to}"},
    {"HEAL @? for|by? # HP|DAMAGE?", "heal {n}{to}"},
    {"@? GAIN HP equal to", "heal {n}{to}"},
    {"@? HEAL HP? equal to", "heal {n}{to}"},
    {"fully HEAL @?", "each {who} { heal max_hp }"},
    {"HEAL @? to full HP?", "each {who} { heal max_hp }"},
    {"@? GAIN # HP", "heal {n}{to}"},
    {"@? GAIN # EXTRA? $", "{of}{thing} += {n}", Phrase::to_player},
    {"GIVE @ # $", "{of}{thing} += {n}", Phrase::to_player},
    {"@? lose|loses # $", "{of}{thing} -= {n}", Phrase::harms},

    {"@? draw|draws # CARD?", "draw {n}{to}", Phrase::to_player},
    {"@? draw|draws ! EXTRA|new? CARD", "draw {n}{to}", Phrase::to_player},
    {"@? draw|draws CARD equal to", "draw {n}{to}", Phrase::to_player},
    {"@? draw|draws CARD? until you|they have # CARD [ in YOUR? hand ]",
     "each {who} { draw {n} - hand }", Phrase::to_player},
    {"draw # ^ [ from your DECK ]", "move {n} from deck where {thing} to hand{to}",
     Phrase::to_player},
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
    {"@? DISCARD down to # CARD? [ in YOUR? hand ]",
     "each {who} { move hand - {n} chosen from hand to discard }", Phrase::to_player},
    {"discard your hand ,? and|then draw that many|number of? CARD?",
     "each {who} { let held = hand; move all from hand to discard; draw held }", Phrase::to_player},
    {"discard any number of CARD ,? and|then draw that many|number of? CARD?",
     "each {who} { let held = hand; move up to held chosen from hand to discard; draw held - hand "
     "}",
     Phrase::to_player},
    {"@? DISCARD the top #? CARD of YOUR DECK", "move {n} from deck to discard{to}",
     Phrase::to_player},
    {"@? mill|mills # CARD?", "move {n} from deck to discard{to}", Phrase::to_player},
    {"LOSE # CARD from|in your hand", "move {n} chosen from hand to lost{to}", Phrase::to_player},
    {"LOSE # CARD", "move {n} chosen from hand to lost{to}", Phrase::to_player},
    {"LOSE up to # CARD from|in your hand", "move up to {n} chosen from hand to lost{to}",
     Phrase::to_player},
    {"PUT ! CARD from your GRAVE [ and put|add it ] back? to|into|in your? hand",
     "move {n} chosen from discard to hand{to}", Phrase::to_player},
    {"PUT ! ^ from your GRAVE [ and put|add it ] back? to|into|in your? hand",
     "move {n} chosen from discard where {thing} to hand{to}", Phrase::to_player},
    {"PUT # random CARD from your GRAVE to|into|in your? hand",
     "move {n} random from discard to hand{to}", Phrase::to_player},
    {"PUT # random ^ from your GRAVE to|into|in your? hand",
     "move {n} random from discard where {thing} to hand{to}", Phrase::to_player},
    {"PUT ! CARD from your GRAVE on|onto [ the? top of ] your DECK",
     "move {n} chosen from discard to top of deck{to}", Phrase::to_player},
    {"search your DECK for ! CARD [ , reveal it ] ,? and? put|add it|them to|into|in your hand "
     "[ ,|. then? shuffle [ your DECK ] ]",
     "move {n} chosen from deck to hand{to}; shuffle{to}", Phrase::to_player},
    {"search your DECK for ! ^ [ , reveal it ] ,? and? put|add it|them to|into|in your hand "
     "[ ,|. then? shuffle [ your DECK ] ]",
     "move {n} chosen from deck where {thing} to hand{to}; shuffle{to}", Phrase::to_player},
    {"look at the top # CARD [ of your DECK ] ,|.|and put|add one|1 [ of them ] to|into|in your "
     "hand ,|.? and? put? the rest|other|others on the bottom [ of your DECK ]",
     "move 1 chosen from top {n} of deck to hand{to}; move {n} - 1 from deck to deck{to}",
     Phrase::to_player},
    {"look at the top # CARD [ of your DECK ] ,|.|and put|add one|1 [ of them ] to|into|in your "
     "hand ,|.? and? discard the rest|other|others",
     "move 1 chosen from top {n} of deck to hand{to}; move {n} - 1 from deck to discard{to}",
     Phrase::to_player},
    {"put # CARD from your hand on top of your DECK",
     "move {n} chosen from hand to top of deck{to}", Phrase::to_player},
    {"put # CARD from your hand on the bottom of your DECK",
     "move {n} chosen from hand to deck{to}", Phrase::to_player},
    {"@? shuffle|shuffles YOUR DECK", "shuffle{to}", Phrase::to_player},
    {"@? shuffle|shuffles YOUR hand back? into YOUR DECK",
     "move all from hand to deck{to}; shuffle{to}", Phrase::to_player},
    {"@? shuffle|shuffles YOUR GRAVE back? into YOUR DECK",
     "move all from discard to deck{to}; shuffle{to}", Phrase::to_player},
    {"add|put|create # = to|into|in your? hand", "create {n} {thing} in hand{to}",
     Phrase::to_player},
    {"add|put # = to|into|in your GRAVE", "create {n} {thing} in discard{to}", Phrase::to_player},
    {"shuffle # = into your DECK", "create {n} {thing} in deck{to}; shuffle{to}",
     Phrase::to_player},

    {"@? GAIN? DOLLAR #", "{of}coins += {n}", Phrase::to_player},
    {"worth? # coin|coins|gold", "{of}coins += {n}", Phrase::to_player},
    {"@? gain|gains # =", "move {n} from supply where card_is({thing}) to discard{to}",
     Phrase::to_player},
    {"@? gain|gains # = to|into YOUR hand",
     "move {n} from supply where card_is({thing}) to hand{to}", Phrase::to_player},
    {"gain a card costing up to DOLLAR? # coin|coins|gold?",
     "move 1 chosen from supply where card.price <= {n} to discard{to}", Phrase::to_player},
    {"gain a card costing DOLLAR? # coin|coins|gold? or less",
     "move 1 chosen from supply where card.price <= {n} to discard{to}", Phrase::to_player},

    {"take # EXTRA turn|turns [ after this one ]", "{of}extra_turns += {n}"},
    {"take another turn [ after this one ]", "{of}extra_turns += 1"},
    {"@? skip|skips|lose|loses YOUR next turn", "{of}skips += 1", Phrase::to_player},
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
    {"@ HAVE # HP <", "{of}hp {is}"},
    {"@ is|are at? ~ HP", "{of}hp {is}"},
    {"@ is|are at # HP <", "{of}hp {is}"},
    {"@ HAVE less than half YOUR? HP", "2 * {of}hp < {of}max_hp"},
    {"@ is|are below half HP", "2 * {of}hp < {of}max_hp"},
    {"@ HAVE ~ ATTACK", "{of}strength {is}"},
    {"@ HAVE # ARMOR <", "{of}armor {is}"},
    {"@ HAVE ~ ARMOR", "{of}armor {is}"},
    {"@ HAVE ~ CARD in YOUR? hand", "{of}hand {is}"},
    {"@ HAVE ~ CARD in YOUR DECK", "{of}deck {is}"},
    {"@ HAVE ~ CARD in YOUR GRAVE", "{of}discard {is}"},
    {"@ HAVE ~ $", "{of}{thing} {is}"},
    {"@ HAVE # $ <", "{of}{thing} {is}"},
    {"@ HAVE a|an ^ in YOUR? hand", "count({of}hand where {thing}) > 0"},
    {"@ HAVE any? ARMOR", "{of}armor > 0"},
    {"@ HAVE %", "{of}has({thing})"},
    {"@ is|are already? damaged", "{of}hp < {of}max_hp"},
    {"@ is|are at full HP", "{of}hp == {of}max_hp"},
    {"your HP is ~", "{of}hp {is}"},
    {"your hand is empty", "{of}hand == 0"},
    {"your DECK is empty", "{of}deck == 0"},
    {"your GRAVE is empty", "{of}discard == 0"},
});

/// Of the target, once it has been hit. It goes out only when the effect is over.
inline constexpr auto deaths = std::to_array<std::string_view>({
    "it dies",
    "it is killed|destroyed",
    "this|that DAMAGE? kills|destroys it",
    "the target dies",
    "this|that|it kills|destroys the target",
});

/// Of a card that is being played, which `plays` counts too.
inline constexpr auto earlier_plays = std::to_array<std::string_view>({
    "you [ ' ve ] have? already? played another card this turn",
    "you [ ' ve ] have? already played a card this turn",
});

/// What can follow "for each" or "the number of", besides units and players.
inline constexpr auto things_counted = std::to_array<Meaning>({
    {"CARD in your? hand", "{of}hand"},
    {"CARD in your DECK", "{of}deck"},
    {"CARD in your GRAVE", "{of}discard"},
    {"CARD in @ ' s hand", "{of}hand"},
    {"^ in your hand", "count({of}hand where {thing})"},
    {"^ in your GRAVE", "count({of}discard where {thing})"},
    {"ARMOR you have", "{of}armor"},
    {"$ you have", "{of}{thing}"},
});

/// What else can follow "equal to".
inline constexpr auto amounts = std::to_array<Meaning>({
    {"your current? ARMOR", "{of}armor"},
    {"your current? HP", "{of}hp"},
    {"your missing HP", "({of}max_hp - {of}hp)"},
    {"your $", "{of}{thing}"},
    {"your hand size", "{of}hand"},
    {"@ ' s ATTACK", "{of}strength"},
});

inline constexpr auto durations = std::to_array<Meaning>({
    {"until the? end of the|this|your? turn", "turn_end"},
    {"until eot", "turn_end"},
    {"for? this turn only?", "turn_end"},
    {"for the rest of the|this turn", "turn_end"},
    {"until the? end of the|this? round", "round_end"},
    {"this round", "round_end"},
    {"until your next turn", "turn_start"},
    {"until the START of your next turn", "turn_start"},
    {"permanently", ""},
});

/// Moments that come once, for `at`.
inline constexpr auto delays = std::to_array<Meaning>({
    {"at the? START of your next turn", "turn_start"},
    {"next turn", "turn_start"},
    {"at the? end of this turn", "turn_end"},
});

/// The same, though only on a card that does not stay in play.
inline constexpr std::string_view closing_delay = "at the? end of the|your? turn";

/// The `on` of a card's own effect.
inline constexpr std::string_view on_arrival = "arrival";

struct Occasion {
  std::string_view pattern;
  std::string_view on;
  bool is_a_units = false;  ///< Without an `@`, it is about this card's own unit.
  bool must_last = false;   ///< It could mean just once, but not on a unit or a relic.
};

inline constexpr auto occasions = std::to_array<Occasion>({
    {"WHEN @ enters|enter the? FIELD?", on_arrival, true},
    {"WHEN @ enters|enter the? FIELD? under your control", on_arrival, true},
    {"WHEN @ comes into play", on_arrival, true},
    {"WHEN @ is summoned|deployed", on_arrival, true},
    {"WHEN @ is played", on_arrival, true},
    {"WHEN you summon|deploy @", on_arrival, true},
    {"WHEN you play @", on_arrival, true},
    {"when|on|upon? summoned|summon|deployed|deploy|enter|entry|arrival|etb|battlecry", on_arrival,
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
    {"WHEN @ is|are|get|gets damaged", "damaged"},
    {"WHEN @ is|are dealt DAMAGE", "damaged"},
    {"when damaged", "damaged", true},
    {"WHEN @ is|are healed", "healed"},
    {"WHEN @ gain|gains HP", "healed"},
    {"WHEN @ draw|draws a card", "draw"},
    {"WHEN @ DISCARD a card", "discarded"},
    {"WHEN @ play|plays a card", "play"},
    {"WHEN @ play|plays|cast|casts a|an|another ^", "play"},
    {"at? the? START of each? of? your turn|turns|upkeep", "turn_start"},
    {"at? the? end of each? of? your turn|turns", "turn_end"},
    {"at the START of your end step|phase", "turn_end"},
    {"at|on? the? START of the? turn", "turn_start", false, true},
    {"at|on? the? end of the? turn", "turn_end", false, true},
    {"at|on? turn start", "turn_start", false, true},
    {"at|on? turn end", "turn_end", false, true},
    {"each|every turn", "turn_start"},
    {"at? the? START of each|every round", "round_start"},
    {"at? the? end of each|every round", "round_end"},
});

/// What holds for as long as a card is in play, as the keys of a rule.
struct Modifier {
  std::string_view pattern;
  std::string_view on;
  std::string_view effect;
  bool is_a_units = false;  ///< It is about this card's own unit, and not about its player.
};

inline constexpr auto modifiers = std::to_array<Modifier>({
    {"your CARD cost # mana|energy? less [ to play|cast ]", "paying", "amount -= {n}"},
    {"your ^ cost # mana|energy? less [ to play|cast ]", "paying", "amount -= {n}"},
    {"^ you play|cast cost # mana|energy? less [ to play|cast ]", "paying", "amount -= {n}"},
    {"you take # less DAMAGE [ from all sources ]", "taking", "amount -= {n}"},
    {"[ this UNIT? ] takes # less DAMAGE [ from all sources ]", "taking", "amount -= {n}", true},
    {"DAMAGE dealt to this UNIT? is reduced by #", "taking", "amount -= {n}", true},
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
