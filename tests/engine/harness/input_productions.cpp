#include "harness/grammar.hpp"

namespace attrition::test {
namespace {

// Laid out by hand, a name and its forms together.
// clang-format off
constexpr Production all_inputs[] = {
  // The first letter is the place of the code: see fuzz_effect.
  {"placed_code", "a<effect+stalhcomr> | l<effect+stalhr> | n<effect+lhr> | o<effect+sjlhr> | p<effect+staklxr> |"
                  "g<effect+stakolhr> | h<condition+stcomr> | i<number+alr> | j<number+sr> | k highest <number+slr>"},
  {"overrides", "<override> | <override>\n<overrides> | <real_cards>\n<overrides> | <fighting>\n<overrides>"},
  {"lines", "<line> | <line>\n<lines> | <line>\n<line>\n<lines>"},
  {"actions", "<action> | <action>\n<action>\n<action>\n<action>\n<actions>\n<actions> | commit <card>\n<actions>"},
  {"measures", "<number> | <number>\n<measures>"},

  // Card text. The first letter is the kind of game: see fuzz_text.
  {"taught_text", "<template><taught>\n<taught>\n<prose>\n<prose>\n<prose>\n<prose>\n<prose>\n<prose>"},
  {"template", "a | b | b | b | c | d | e"},
  {"taught", "\"Burn {n}\" = 'pierce n' | \"Burn {n}\" = 'repeat n { <plain> }' | \"Freeze {who}\" = 'who.skips += 1' |"
             "\"Freeze {who}\" = 'each who { <plain> }' | Harvest = {on='<actor_event>'} | Harvest = {on='arrival'} |"
             "Harvest = {on='<modifier>', of='allies'} | \"You are rich\" = {if='hand <comparison> <small>'} |"
             "Swoop = {keyword='haste'} | \"Rarity {n}\" = '' | \"This grows {n} and {m}\" = 'strength += n; hp += m' |"
             "\"Burn {n}\" = '<effect+stnlh>' | \"You are rich\" = {if='<condition+st>'}"},
  {"prose", "<sentence> | <sentence> <sentence> | <sentence> <prose> | Guard, Haste. <prose> | Swoop. <prose>"},
  {"sentence", "<deed>. | <deed>. | <deed>, then <deed>. | <deed> and <deed>. | <trigger>, <deed>. | <label>: <deed>. |"
               "If <fact>, <deed>. | <deed> if <fact>. | <deed>. If <fact>, <deed> instead. | You may <deed>. |"
               "<trigger>, if <fact>, <deed>. | Choose one: <deed>; or <deed>. | <deed> for each <counted>. |"
               "<deed> twice. | <deed> <lasting>. | Next turn, <deed>. | <somebody> have <bonus>. | Exhaust. |"
               "Play this only if <fact>. | Unplayable. | Rarity <amount>. | If you do, <deed>. | Otherwise, <deed>."},
  {"amount", "1 | 2 | 3 | two | a | X | 1d6 | 0 | <extreme>"},
  {"somebody", "an enemy | you | all enemies | target creature | a random enemy | each player | it | this | everyone |"
               "your other creatures | another friendly creature | your opponent | any target | each creature |"
               "an enemy creature with <amount> or less health | a Beast"},
  {"bonus", "+1/+1 | +<small>/+<small> | -<small>/-<small> | +<small> attack | guard | +2 health and haste"},
  {"deed", "draw <amount> cards | deal <amount> damage | deal <amount> damage to <somebody> | gain <amount> armor |"
           "heal <somebody> for <amount> | <somebody> loses <amount> life | gain <amount> mana | +<small> Coins |"
           "give <somebody> <bonus> | <somebody> gets <bonus> | destroy <somebody> | sacrifice <somebody> |"
           "return <somebody> to its owner's hand | silence <somebody> | gain control of <somebody> |"
           "summon <amount> Wolf | <somebody> discards <amount> cards | mill <amount> | add a Wolf to your hand |"
           "trash up to <amount> cards from your hand | shuffle your discard pile into your deck | end your turn |"
           "take an extra turn | <somebody> loses the game | burn <amount> | freeze <somebody> | sing a song |"
           "this grows <amount> and <amount>"},
  {"trigger", "When this enters play | When this dies | When <somebody> dies | When this attacks | Harvest |"
              "Whenever <somebody> takes damage | Whenever you draw a card | When you play <somebody> |"
              "At the start of your turn | At the end of each round | When it rains"},
  {"label", "Death | Battlecry | Harvest | Omen"},
  {"fact", "you are rich | your hand is empty | you have <amount> or less health | <somebody> is damaged |"
           "<somebody> has guard | you control <somebody> | you have at least <amount> cards in hand | it rains"},
  {"counted", "card in your hand | enemy creature | armor you have | creature you control | cloud"},
  {"lasting", "until end of turn | this round | until your next turn"},
};
// clang-format on

}  // namespace

std::span<const Production> input_productions() { return all_inputs; }

}  // namespace attrition::test
