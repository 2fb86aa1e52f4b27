#include "stall/tempting_ruleset.hpp"

#include <map>
#include <string>

#include "state/luck.hpp"
#include "support/claims.hpp"

namespace attrition::test {
namespace {

// `<name>` stands for any one of that name's forms.
// clang-format off
const std::map<std::string, std::string> forms = {
  {"n", "1 | 1 | 1 | 2 | 3"},
  {"hp", "1 | 3 | 4 | 6"},
  {"bound", "0 | 1 | 2 | 3 | 4"},
  {"shared", "g | g | h"},
  {"own", "t | t | s | <shared>"},
  {"number", "<n> | <n> | <n> | <n> | <n> | t | g | hand | 1d2 | 2 - t | min(turns, 2) | round - 2 | strength"},
  {"comparison", ">= | >= | > | <= | == | != | < "},
  {"game_test", "<shared> <comparison> <bound> | <shared> >= <n> | round <comparison> <bound> | round % 2 == 0 | pool == 0 | everyone.hand == 0 |"
                "<game_test> and <game_test> | <game_test> or <game_test> | chance(50) | count(red) < 2"},
  {"test", "<own> <comparison> <bound> | <own> <comparison> <bound> | <game_test> | t | not t | hp <= 1 | turns >= <n> |"
           "deck == 0 | hand + deck == 0 | hand == 0 | plays > 0 | discard > 0 | not is(unit) | has(k) | mana > 0 | armor == 0 | lost < 2 | is(red)"},
  {"ending", "tie | win for red | lose for red | lose for blue | lose for everyone | lose for ada | kill for everyone"},
  {"game_statement", "<shared> += <n> | <shared> += 1 | <shared> -= <n> | <shared> = <bound> | if <game_test> { <ending> } |"
                     "if <shared> >= <n> { g = 0; h += 1 } | move 1 from pool to spent | everyone.hp -= 1 | pierce 1 to red |"
                     "damage <n> to everyone | heal 1 for blue | each red { <statement> } | summon imp for blue"},
  {"group", "self | self | enemies | party | allies | everyone | lowest hp of enemies | everyone where is(unit) | red | owner of everyone"},
  {"pile", "hand | hand | deck | deck | discard | discard | lost | active"},
  {"pick", "1 | 1 | 2 | all | 1 chosen | 1 random | up to 1 chosen"},
  {"until", "turn_end | round_end | turn_start"},
  {"statement", "<own> += <number> | <own> += 1 | <own> -= <number> | <own> = <bound> | <game_statement> | hp -= <n> |"
                "heal <number> | heal 9 for <group> | hp = 2 | armor = <n> | armor += 1 | max_hp -= 1 | max_hp += 1 |"
                "pierce <number> to <group> | damage <number> to <group> | draw <n> | draw 1 for <group> |"
                "move <pick> from <pile> to <pile> | move <pick> from <pile> to <pile> for <group> | <rare> | <rare> |"
                "if <test> { <effect> } | if <test> { <effect> } else { <statement> } | if <test> { <own_ending> } |"
                "if <own> > 0 { t -= 1; <statement> }"},
  {"own_ending", "lose | win | kill for self | <ending>"},
  {"rare", "mana += 1 | fatigue = 0 | skips = 1 | enemies.skips = 1 | extra_turns = 1 | end_turn | shuffle | enemies.t += 1 |"
           "create 1 y in <pile> | summon imp | summon pup | repeat <n> { <statement> } | each <group> { <statement> } |"
           "may { <statement> } | choose { p if <test>: <statement>; q: <statement> } | pick { 1: <statement>; t: <statement> } |"
           "t += 1 until <until> | g -= 1 until <until> | max_hp += 1 until <until> | give k | give k until <until> | remove k |"
           "silence <group> | dismiss party to hand | convert enemies | at <moment> { <statement> } |"
           "move 1 from <pile> to <pile>; resolve card | move 1 from <pile> to <pile>; move card to <pile> |"
           "each card in <pile> { card.cost -= 1 } | move 1 from enemies.hand to self.hand | move all from spent to pool |"
           "move 1 from pool to hand | move 1 from hand to pool | aim chosen of everyone; heal 1 for target |"
           "move 1 chosen from top 2 of deck to hand"},
  {"moment", "turn_start | turn_end | round_end | play | damaged"},
  {"relief", "heal 9 | heal 9 for everyone | armor = 3 | <own> = 0 | <own> -= 2 | max_hp = 3; heal 9 | move all from discard to deck |"
             "move all from lost to hand | move all from spent to pool | fatigue = 0; heal 9 | everyone.skips = 1 | end_turn | strength = 0"},
  {"effect", "<statement> | <statement> | <statement>; <statement> | <relief> | <statement>; <relief>"},
  {"card_effect", "<effect> | <effect> | <effect> | <effect>; move this to <pile> | damage <n> | armor += 0"},
  {"event", "turn_start | turn_start | turn_end | turn_end | play | draw | damaged | healed | rest | out | empty_draw |"
            "reshuffle | discarded | lost | summoned | t >= <n> | t <= 0 | t == 2 | s >= 2 | hp <= 1"},
  {"more", ", once=false | , once=false | , once=false | , once=false | , once=true | , who='red' | , who='blue' | , if='<test>' | , if='<test>'"},
  {"own_rule", "{on='<event>', do='<effect>'<more>} | {on='<event>', do='<effect>'<more>} | {on='<moment>', of='enemies', do='<effect>'} |"
               "{on='taking', do='amount -= 1'<more>} | {on='dealing', do='amount = 0'<more>} | {on='paying', do='amount -= 1'} |"
               "{on='taking', if='t > 0', do='t -= 1; amount = 0'} | {on='playing', if='<test>', do='cancel'}"},
  {"round", "round_start | round_end"},
  {"rule", "<own_rule> | <own_rule> | {on='<round>', do='<game_statement>'} | {on='<round>', who='red', do='<effect>'} |"
           "{on='<shared> <comparison> <bound>', do='<game_statement>'} | {on='<round>', if='<game_test>', do='<ending>'}"},
  {"clock", "{on='<round>', do='g += <n>'}, {on='g >= 4', do='<ending>'} | {on='<round>', do='g += 1; if g >= 3 { <ending> }'} |"
            "{on='turn_end', do='<own> += 1'}, {on='<round>', who='red', if='<own> <comparison> 3', do='<own_ending>'} |"
            "{on='turn_end', do='t += 1 + plays'}, {on='t >= 3', do='max_hp -= 1; t = <bound>'} |"
            "{on='turn_start', do='s += 1'}, {on='s >= 3', do='<own_ending>'} | {on='<moment>', do='hp -= 1'} |"
            "{on='<round>', do='move 1 from pool to spent; if pool == 0 { <ending> }'} | {on='<round>', do='damage 1 to red'} |"
            "{on='turn_end', do='move 1 from deck to lost; if deck == 0 { <own_ending> }'} | {on='turn_start', do='pierce 1 to enemies'} |"
            "{on='turn_start', if='round >= 3', do='<own_ending>'} | {on='empty_draw', do='t += 1; hp -= t'} |"
            "{on='<round>', who='blue', if='round % 2 == 0', do='strength += 1'}, {on='turn_end', do='damage strength to enemies'} |"
            "{on='turn_end', if='<test>', do='hp -= <number>'} | {on='play', do='t += 1'}, {on='t >= 4', do='<own_ending>'} |"
            "{on='turn_end', do='t += 1; pierce t to self'} | {on='<round>', if='round % 3 == 1', do='<game_statement>'}"},
  {"pressure", "draw={opening=1, shuffle=false, per_turn=1, when_empty='fatigue'} | draw={opening=1, per_turn=1, when_empty='lose'} |"
               "draw={opening=1, shuffle=false, per_turn=1, when_empty='fatigue'} & fatigue.step=0 |"
               "draw={per_turn=2, shuffle=false, when_empty='flip', max_reshuffles=1, discard_hand=true} |"
               "rest={who='red', min_discard=<n>} & turn.min_plays=1 & draw.opening='all' | turn.end_if=false |"
               "rest={short=false} & turn={min_plays=1, commit=1} & draw.opening='all' | end.rounds=3 | end.if='<test>' |"
               "doom={thresholds=[2, 1]} | narrator={length=2, day=2} | draw.per_turn=1 | draw.per_turn=1 |"
               "turn.min_plays=1 & draw={per_turn='1 - hand', when_empty='flip'} | turn.min_plays=1 & draw.per_turn=<bound> & end.if='<no_cards>'"},
  {"no_cards", "hand == 0 | hand + deck == 0 | everyone.hand == 0 | enemies.deck == 0"},
  {"card", "x | x | y"},
  {"section", "draw.when_empty=reshuffle | draw.discard_hand=true | draw.skip_first=true | draw.hand_limit=1 | mana={max=2} |"
              "mana={start=2, growth=0} & cards.<card>.cost=<n> | mana={max=2} & abilities.a.cost=1 | cards.<card>.lost=true |"
              "cards.<card>.stays=true & cards.<card>.rules=[<own_rule>] | cards.<card>.charges=2 | cards.<card>.if='<game_test>' |"
              "cards.x={stays=true, charges=2, rules=[<own_rule>]} | cards.<card>.pay={t=1} | abilities.a.pay={<own>=1} |"
              "abilities.a.if='t < 2' | turn.max_plays=1 | turn.played_to='active' | turn.order='side' | turn.play_if='t == 0' |"
              "turn.phases=['one', 'two'] | speed={track=3} | speed={system='ticks', threshold=2} | rest={lose=0, min_discard=1} |"
              "rest={negate=true} | end.last_side=false | end={last_side=false, needs_players=true} & sides.blue.bot='greedy' |"
              " actors.ada.vital=true | sides.red.actors=['ada', 'bo'] |"
              "sides=[{id='red', actors=['ada']}, {id='blue', actors=['bo']}, {id='green', actors=['imp']}] |"
              "tracks.t.max=2 | tracks.g.max=3 | tracks.t.gain='amount - 1' | tracks.t.start=3 | tracks.t.max='hp' | tracks.t.who='red' |"
              "actors.bo.rules=[<own_rule>] | actors.imp.rules=[<own_rule>] | keywords.k.rules=[<own_rule>] | actors.ada.keywords=['k'] |"
              "actors.ada.cards=['pup', 'x'] | cards.pup.unit={hp=1, ready=true, abilities=['a'], rules=[<own_rule>]} |"
              "cards.y={react={on='playing', of='everyone'}, effect='cancel; <statement>'} | cards.y={react={on='taking'}, effect='amount = 0; <statement>'} |"
              "cards.x={stays=true, auras=[{to='party', if='t > 0', max_hp=1}]} | piles.pool.refill_from='spent' |"
              "karta={} & cards.x={karta={shield=1}} | timing={order='play', fall_together=true} | <expedition>"},
  {"dungeon", "sides.blue.actors=[] & dungeon={rooms=3, patrol=<bound>0, encounters.lair.tiers=[['imp']], features={pit={kind='trap'}, fog={kind='hazard', effect='<statement>'}}, chances.hazard=50}"},
  {"expedition", "<dungeon> | <dungeon> & campaign={expeditions=2, weeks=2, party=1}"},
  {"rules", "<rule> | <clock> | <clock>, <rule> | <rule>, <clock> | <clock>, <rule>, <rule> | <rule>, <rule>"},
  {"ruleset", "tracks={t={max=9}, s={scope='side'}, g={scope='game'}, h={scope='game', max=4}} & keywords.k={} &"
              "piles={pool={scope='game', cards=['y', 'y']}, spent={scope='game'}} & capacity.actors=4 & draw.opening=2 &"
              "actors={ada={hp=<hp>, cards=['x', 'y', 'x'], abilities=['a']}, bo={hp=<hp>, cards=['y']}, imp={hp=1}} &"
              "abilities={a={effect='<effect>'}} & cards.x.effect='<card_effect>' & cards.y.effect='<card_effect>' &"
              "cards.pup.unit={hp=1} & rules=[<rules>] & <pressure> & <sections>"},
  {"sections", "name='Tempting' | <section> | <section> & <section> | <section> & <section> & <section>"},
};
// clang-format on

/// Deep down it takes a name's first form, which holds little more.
std::string expand(const std::string& form, engine::Generator& generator, int depth = 0) {
  std::string text;
  for (std::size_t at = 0; at < form.size(); ++at) {
    if (form[at] != '<' || at + 1 == form.size() || form[at + 1] < 'a') {
      text += form[at];
      continue;
    }
    const std::size_t end = form.find('>', at);
    const std::vector<std::string> choices =
        split(forms.at(form.substr(at + 1, end - at - 1)), '|');
    text += expand(choices[depth > 7 ? 0 : generator.below(choices.size())], generator, depth + 1);
    at = end;
  }
  return text;
}

}  // namespace

RandomRuleset tempting_ruleset(std::uint64_t seed) {
  engine::Generator generator(seed);
  return {"bare", split(expand("<ruleset>", generator), '&')};
}

}  // namespace attrition::test
