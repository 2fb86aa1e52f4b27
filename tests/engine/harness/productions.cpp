#include "harness/grammar.hpp"

namespace attrition::test {
namespace {

// Laid out by hand, a name and its forms together.
// clang-format off
constexpr Production all_productions[] = {
  // Words.
  {"small", "1 | 0 | 1 | 2 | 2 | 3 | 4 | 6"},
  {"positive", "1 | 2 | 3 | 5"},
  {"extreme", "0 | -1 | -7 | 40 | 600 | 999999 | 1000000000 | -1000000000"},
  {"flag", "true | false"},
  {"actor", "ada | bo | cy | imp"},
  {"cast", "red | blue | ada | bo | imp | hero | small | ?r cub"},
  {"card", "c0 | c1 | c2 | c3 | c4 | c5 | ?r <unit> | ?r <unit> | ?r veto | ?r snare"},
  {"unit", "cub | elk"},
  {"keyword", "wall | eager | barbs"},
  {"phase", "act | buy"},
  {"until", "until turn_end | until round_end | until turn_start"},
  {"cards", "'<card>' | '<card>', <cards> | '<card>', '<card>', <cards>"},
  {"kind", "fire | damage | pierce | fatigue | bleed | long"},
  {"own_value", "hp | hp | max_hp | armor | strength | spirit | speed | mana | fatigue | act | bleeding |"
                "extra_turns | skips | grit | grit | clues"},
  {"counter", "turns | bonus_turns | plays | rests | reshuffles | base_speed | hand | deck | plots"},
  {"open_pile", "discard | discard | lost | active | equipped | bag | chest | market"},
  {"any_pile", "<open_pile> | deck | deck | hand | hand | plots | supply | committed"},
  {"comparison", ">= | > | <= | < | == | !="},
  {"operator", "+ | + | - | * | / | % | and | or | <comparison>"},

  // Expressions.
  {"who", "everyone | <cast> | ?s self | ?s source | ?t target | ?t target | ?j subject | ?s enemies |"
          "?s allies | ?s party | ?sl random_enemy | ?sl random_ally | ?l (random of <who>) |"
          "(<who> where <condition+s>) | (lowest <number+s> of <who>) | (highest hp of <who>) |"
          "?rs owner | ?r (owner of <who>) | ?r (everyone where is(unit))"},
  {"whom", "<who> | ?rsh chosen of <who> | ?rsh chosen of everyone"},
  {"for", "for <who> | ?s <nothing> | ?s <nothing>"},
  {"owner", "<who>. | ?s <nothing> | ?s <nothing>"},
  {"readable_pile", "<open_pile> | ?l <any_pile>"},
  {"number", "<small> | <small> | <small> | <small> | <term> | <term> | (<term> <operator> <term>) |"
             "(<number> <operator> <number>) | min(<term>, <small>) | max(<term>, <number>) | (<extreme>)"},
  {"term", "<small> | round | toll | steps[<number>] | len(steps) | dread | <owner><own_value> |"
           "<owner><counter> | count(<who>) | <owner>is(<cast>) | ?a amount | ?n n | ?k kind_is(<kind>) |"
           "?m mode_is(wild) | ?c card.power | ?c card.cost | ?c card.charges | ?c card_is(spell) |"
           "?o this.power | <owner><readable_pile>.power | top of <owner><readable_pile>.power |"
           "count(<owner><readable_pile> where <card_test+c>) | ?l <positive>d6 | ?l chance(40) |"
           "?l hits(<number>, <number>) | <owner>owned | ?l <owner>owned.power |"
           "?l count(<owner>owned where <card_test+c>) | ?r <owner>has(<keyword>) | ?r <owner>is(unit) |"
           "?rc card.has(<keyword>) | ?r phase_is(<phase>)"},
  {"formula", "owned / 2 | <own_value> - <small> | round | count(discard where card_is(spell)) | this.charges"},
  {"card_test", "card_is(<card>) | card.power > 0 | not card_is(spell) | <condition>"},
  {"condition", "true | <term> <comparison> <number> | <term> <comparison> <number> | not <term> |"
                "?s <own_value> <comparison> <small> | dread <comparison> <small> and <term>"},

  // Effects.
  {"effect", "<statement> | <statement>; <effect> | <statement>; <statement>"},
  {"statement", "dread += 1 | <change> | <change> | <card_statement> | <card_statement> | <block> | <rare> |"
                "?h <hit> | ?h <hit> | ?h <hit> | ?h draw <number> <for> | ?h summon <actor> <for> | <call> |"
                "?r <boost> | ?r <boost> | ?r <on_units> | ?r <on_copies> | ?r <on_copies> | ?rsh <question> |"
                "?rsh <question> | ?rsh <delay> | ?x cancel"},
  {"boost", "dread += 1 <until> | <change> <until> | give <keyword> <for> | give <keyword> <number> <for> <until> |"
            "remove <keyword> <for> | silence <whom>"},
  {"on_units", "silence everyone | ?h summon <unit> <for> | ?h summon <unit> <for>; give <keyword> to unit |"
               "?h dismiss <whom> | ?h dismiss <whom> to <any_pile> | ?sh convert <whom> |"
               "?h damage <number> to <whom> by <who> | ?h pierce <number> to <whom> by <whom> |"
               "?sh (chosen of <who>).<own_value> += <small> <until> | ?sh each chosen of <who> { <effect> } |"
               "?sh heal <small> for chosen of <who> | ?sh kill for chosen of <who>"},
  {"copy_number", "cost | power | power"},
  {"on_copies", "each card in market { card.power += 1 } | each card in <pile> { <statement+c> } |"
                "each card in <who>.<any_pile> where <card_test+c> { <effect+c> } | ?s each card in owned { <on_copies+c> } |"
                "?c card.<copy_number> -= <small> | ?c card.<copy_number> = <number> <until> |"
                "?o this.<copy_number> += <number> | ?o this.<copy_number> -= <small> <until> |"
                "?o this.charges -= <small> | ?c card.charges += <number> | ?c move card to <destination> <for> |"
                "?c create <small> copy of card in <destination> <for> | ?o create 1 copy of this in <destination> <for> |"
                "move <how_many> from top <number> of <pile> to <destination> <for>"},
  {"question", "may { <effect> } | may { <effect> } else { <effect> } | aim <whom>; <statement+t> |"
               "choose { one: { <effect> }; two if <condition-l>: { <effect> } } |"
               "move <choice> by <who> from <pile> to <destination> <for> |"
               "move <choice> from top <small> of <pile> to <destination> <for> |"
               "move top of <pile> to <destination>; resolve card | move 1 chosen from hand to discard; resolve card on <who>"},
  {"delay", "at turn_start { <effect-x> } | at <actor_event> { <effect-x> } | at round_end { <effect-x> } |"
            "at play { <statement+c> } | at taking { amount -= <small> } | at paying { amount -= <small> } |"
            "at <modifier> { amount += <number+a> } | at playing { <effect+ctx> } | at damaged { <effect+t> } |"
            "at draw { <statement+c> } | at discarded { <statement+c> }"},
  {"call", "brood(<number>) | brood(<small>) | ?sth scorch(<number>, <number>)"},
  {"hit", "damage <number> to <who> | ?t damage <number> | ?t pierce <number> as fire |"
          "pierce <number> to <who> | heal <number> <for>"},
  {"change", "dread = <number> | <owner><own_value> += <number> | <owner><own_value> += <number> as fire |"
             "<owner><own_value> -= <number> | <owner><own_value> = <number>"},
  {"card_statement", "shuffle supply | shuffle <pile> <for> | create <number> <card> in <destination> <for> |"
                     "move <how_many> from <pile> to <destination> <for> |"
                     "move <how_many> from <pile> where <card_test+c> to <destination> <for> |"
                     "move top of <pile> to <destination> <for>; <statement+c> |"
                     "?h move <choice> from <pile> to <destination> <for> |"
                     "?h move <choice> from <pile> where <offer-l> to <destination> <for> |"
                     "?o move this to <destination> <for>"},
  {"offer", "<card_test+c>"},
  {"how_many", "<number> | all | <number> random"},
  {"choice", "<number> chosen | up to <number> chosen"},
  {"pile", "<any_pile> | <any_pile> | <who>.<any_pile>"},
  {"destination", "<pile> | <pile> | top of <pile>"},
  {"block", "let n = <number>; <statement+n> | if <condition> { <effect> } |"
            "if <condition> { <effect> } else if <condition> { <effect> } else { <effect> } |"
            "repeat <number> { <effect> } | each <who> { <effect+s> } |"
            "pick { <number-l>: { <effect> }; <positive>: { <effect> } }"},
  {"rare", "say \"Now {round}.\" | ?sc say \"{self} has {card}.\" | end_turn | end_turn for <who> |"
           "kill \"fate\" for <who> | if round > 5 { <ending> }"},
  {"ending", "tie | win <for> | lose \"rout\" <for>"},

  // Rules.
  {"rules", "[<rule>] | [<rule>, <rule>] | [<rule>, <rule>, <rule>, <rule>]"},
  {"rule", "{on='<game_event>', <body+lh>} | {on='<game_event>', who='<cast>', <body+slh>} |"
           "{on='dread <comparison> <small>', <body+lh>} | {<hearing+s>} | {<hearing+s>} | {<hearing+s>} |"
           "{who='<cast>', of='<who+s>', <hearing+sj>}"},
  {"game_event", "game_start | round_start | round_end | beat"},
  {"actor_event", "turn_start | turn_end | reshuffle | empty_draw | out | summoned | ?r shuffled | ?r phase"},
  {"watched", "hp | grit | clues"},
  {"modifier", "dealing | taking | healing"},
  {"hearing", "on='<actor_event>', <body+lh> | on='<actor_event>', <body+lh> | on='rest', <body+klh> |"
              "on='draw', <body+clh> | on='play', <body+camlh> | on='damaged', <body+taklh> |"
              "on='healed', <body+taklh> | on='<watched> <comparison> <number>', <body+lh> |"
              "on='<modifier>', do='amount += <number+takl>' | on='<modifier>', <body+takl> |"
              "on='paying', do='if <condition+cam> { amount -= <number+cam> }' |"
              "?r on='discarded', <body+clh> | ?r on='lost', <body+clh> | ?r on='playing', <body+ctxlh>"},
  {"body", "do='<effect>' | do='<effect>', if='<condition>' | do='<effect>', once=true"},

  // Overrides.
  {"key", "<small> | <small> | '<number+s>'"},
  {"rolled_key", "<key> | '<number+sl>'"},
  {"play", "effect='<effect+stalh>' | effect='<effect+stalh>', <terms>"},
  {"terms", "cost=<key> | pay={<own_value>=<key>} | if='<condition+st>' | target='ally' | target='any' |"
            "?r phase='<phase>' | ?r phase=['<phase>', '<phase>']"},
  {"card_play", "<play+com> | <play+com> | <play+com>, lost=true | <play+com>, stays=true |"
                "?r <play+com>, charges=<positive> | ?r <play+com>, stays=true, charges=2, rules=<rules+so>"},
  {"card_key", "effect='<effect+stalhcom>' | cost=<key> | charges=<positive> | stays=true | lost=true |"
               "modes.wild={<card_play>} | rules=<rules+so> | rules=<rules+so> |"
               "values.power='<formula>' | karta={shield=<small>, strength=<small>, speed=<small>} |"
               "?r keywords=<keywords> | ?r auras=[<aura+so>] | ?r phase='<phase>' | ?r values.power='<number+so>'"},
  {"keywords", "['<keyword>'] | {<keyword>=<positive>} | ['eager', 'barbs']"},
  {"aura", "{to='<who>', strength=<small>} | {to='<who>', max_hp=<key>} | {to='<who>', max_hp=-1, speed='<number+t>'} |"
           "{to='<who>', if='<condition+t>', keywords=<keywords>} | {to='<who>', spirit='<number+t>'}"},
  {"unit_key", "hp=<positive> | ready=true | keywords=<keywords> | auras=[<aura+s>] | rules=<rules+s> |"
               "rules=<rules+s> | abilities=['a', 'b'] | vital=true | armor=<small> | speed=<small> |"
               "tracks.grit=<small> | turn.<turn_key>"},
  {"keyword_key", "ready=true | rules=<rules+s> | abilities=['b'] | auras=[<aura+s>] | lost=true | stays=true"},
  {"reaction", "react={on='playing', of='<who+s>'}, effect='<effect+stcoxlh>' |"
               "react={on='playing', of='everyone', if='<condition+stc>', play=true}, effect='<effect+stcolh>' |"
               "react={on='taking'}, effect='amount -= <number+sta>; <effect+staoxlh>' |"
               "react={on='taking', of='<who+s>', if='<condition+stak>'}, effect='<effect+staoxlh>'"},
  {"timing", "order='play' | fall_together=true | spare_wards=true | summons_miss_play=true"},
  {"real_cards", "cards.<unit>.unit.<unit_key> | cards.<unit>.unit.<unit_key> | keywords.<keyword>.<keyword_key> |"
                 "cards.<unit>.effect='unit.<own_value> += <small>; <effect+stalhcom>' | cards.veto={<reaction>} |"
                 "cards.c1={<reaction>, cost=<small>} | cards.snare.rules=<rules+so> | units.max=<key> |"
                 "timing.<timing> | draw.limit_created=true | turn.order='side' | actors.<actor>.keywords=<keywords> |"
                 "actors.<actor>.auras=[<aura+s>] | actors.<actor>.turn.phases=['buy'] | cards.<unit>.lost=true |"
                 "cards.c2={stays=true, face_down=true, cost=<small>, rules=<rules+so>}"},
  // What both `[combat]` and `[blocking]` are played with, and then what each has of its own.
  {"fighter", "haste | drain | venom | <keyword>"},
  {"in_combat", "guard | stealth | ward | <fighter>"},
  {"in_blocking", "defender | flying | reach | swift | overrun | tireless | <fighter>"},
  {"fighting", "combat={guards=<flag>, all_strike_back=<flag>}\n"
               "cards.cub.unit={hp=<positive>, strength=<small>, keywords=['<in_combat>']}\n"
               "cards.elk.unit={hp=<positive>, strength=<positive>, keywords=['<in_combat>']}\n"
               "cards.c3={stays=true, charges=2, keywords=['weapon'], auras=[{to='self', strength=2}]} |"
               "blocking.wounds_heal=<flag>\nturn.order='side'\n"
               "cards.cub.unit={hp=<positive>, strength=<small>, keywords=['<in_blocking>']}\n"
               "cards.elk.unit={hp=<positive>, strength=<positive>, keywords=['<in_blocking>']}"},
  {"actor_key", "hp=<positive> | armor=<small> | speed=<small> | strength=<small> | vital=true |"
                "reveal='hand' | reveal='top' | cards=[<cards>] | equipped=['c5'] | tracks.grit=<small> |"
                "rules=<rules+s> | rules=<rules+s> | <section>"},
  {"section", "mana={start=<rolled_key>, growth=<key>, max=<key>, carry=<flag>} | mana={} | <draw> | <draw> |"
              "fatigue={first=<rolled_key>, step=<key>, pierce=<flag>} | turn.<turn_key> | turn.<turn_key> |"
              "rest={} | rest={short=<flag>, long=<flag>, min_discard=<key>, lose=<rolled_key>, "
              "long_heal=<key>, redraw=<flag>, redraw_damage=<key>, negate=<flag>} |"
              "karta={slots=<positive>, spill=<flag>, bleed=<rolled_key>}"},
  {"draw", "draw.when_empty=<when_empty> | draw={shuffle=<flag>, opening=<small>, per_turn=<rolled_key>, "
           "skip_first=<flag>, hand_limit=<rolled_key>, discard_hand=<flag>, when_empty=<when_empty>} |"
           "draw={when_empty='reshuffle', max_reshuffles=<small>, after_reshuffles='fatigue', opening='all'}"},
  {"when_empty", "'nothing' | 'lose' | 'fatigue' | 'reshuffle' | 'flip'"},
  {"turn_key", "min_plays=<key> | max_plays=<key> | commit=<key> | played_to='active' |"
               "play_if='<condition+scm>' | end_if='<condition+s>' | target_if='<condition+stcm>'"},
  {"seats", "'<actor>' | '<actor>', '<actor>' | '<actor>', <seats>"},
  {"seating", "sides.red.actors=[<seats>] | sides.blue.actors=[<seats>] | sides=[{id='red', actors=[<seats>]},"
              " {id='blue', actors=[<seats>]}, {id='green', actors=[<seats>]}, {id='gold', actors=['imp']}] |"
              "sides.blue.player=<flag> | capacity={actors=<positive>, cards=12} | actors.imp={hp=1, tiers=[[<cards>], [<cards>]]}"},
  {"order", "turn.order='side' | turn.order='lowest <number+sl>' | turn.order='highest committed.power' |"
            "turn.first='random' | speed={track=4, follow=<flag>} | speed={system='ticks', threshold=<positive>} |"
            "speed={system='lanes', lanes=[<positive>, <positive>], bonus='actions'} | stats.max=<small>"},
  {"finish", "end.rounds=<positive>0 | end.winner='most <number+sl>' | end.last_side=false | end.seconds=9 |"
             "end.if='round > <small> and <condition+sl>' | end.winner='least <number+s>, then most <number+sl>' |"
             "end.seconds_per_side=9 | end.missions='hidden' | end={last_side=false, needs_players=true} |"
             "missions={hoard.if='grit > <number+s> + 3', hold.if='armor > 9', last.if='round > 12'}"},
  {"track", "tracks.grit={who='<cast>', start=<rolled_key>, min=-3, max='<number+s>'} |"
            "tracks.grit.gain='(amount <operator> kind_is(fire)) <operator> <number+sak>' |"
            "tracks.grit.gain='<number+sakl>' | tracks.clues={scope='side', who='<cast>', max='<number+s>'} |"
            "tracks.clues.gain='<number+sal>' | tracks.dread={scope='game', start='<number+l>', gain='<number+al>'}"},
  {"pile_key", "piles.market={scope='game', size=<positive>, refill_from='supply'} |"
               "piles.supply.refill_from='market' | piles.bag={cards=[<cards>], refill_from='<any_pile>'} |"
               "piles.bag={who='<cast>', size=<positive>, refill_from='<any_pile>'} |"
               "piles.plots={cards=[<cards>], hidden=true} |"
               "piles.chest={scope='side', cards=[<cards>], size=<small>, refill_from='supply'}"},
  {"dungeon_key", "patrol=30 | respawn=50, drop=<key> | objective='rescue' | objective='threat' | alert_at=1 |"
                  "retreat={items=['clues'], cost={grit=<small>}, can_walk='<condition+s>'} |"
                  "chances={hazard=50, tool=50, obstacle=50} | retreat.can_walk='not room_is(trap)'"},
  {"feature", "kind='trap' | kind='hazard' | kind='tool' | kind='treasure' | kind='survivor'"},
  {"tables", "encounters.lair.tiers=[[<seats>], ['imp']], features.snare={kind='trap', effect='<effect+slh>'}"},
  {"expedition", "dungeon={rooms=4, <dungeon_key>, <tables>} |"
                 "dungeon={rooms=<positive>0, <dungeon_key>, <tables>, features.find={<feature>, effect='<effect+slh>'}} |"
                 "dungeon={rooms=9, chances.obstacle=90, <tables>, obstacles.gate={pay={grit=1}, effect='<effect+slh>'}}"},
  {"campaign", "campaign={expeditions=2, weeks=3, party=<positive>, gold=3, recruits=['cy'], recruit_cost=<small>}"},
  // No model is like another card, so that no two overrides make a circle.
  {"model", "c0 | c1 | c2"},
  {"derived", "cards.c3.like='<model>' | cards.c4={like='<model>', <card_key>}"},
  {"family", "cards.pip={ranks='<small>..6', name='Pip {rank}', effect='armor += this.rank; <effect+stalhcom>'} |"
             "cards.pip={ranks='1..<positive>', like='<model>'}"},
  {"named_deck", "decks.kit=[<cards>] | decks.kit={name='Kit', <card>=<positive>}"},
  {"override", "rules=<rules> | cards.<card>.<card_key> | cards.<card>.<card_key> | cards.<card>.<card_key> |"
               "cards.<card>.effect='<effect+stalhcom>' | abilities.a={<play>, per_turn=<positive>} |"
               "abilities.b={<play>} | actors.<actor>.<actor_key> | actors.<actor>.<actor_key> | <section> |"
               "<section> | <seating> | <order> | <finish> | <track> | <pile_key> | <derived> | <named_effect> |"
               "bots.plan={prefer=[<plan>], never=['<line>'], else='<fallback>'} | tests=[{<test>}] |"
               "?r <real_cards> | ?r <real_cards> | ?r <real_cards> | ?r <real_cards> | ?r <real_cards>"},
  {"named_effect", "effects.brood.do='<change+n>; <card_statement+n>' | effects.brood.text='Brood {n}.' |"
                   "effects.scorch.do='<hit+stn>; if <condition+stn> { let k = n; brood(k) }; <change+stn>'"},
  {"mechanic_rule", "{on='turn_end', do='TRACK += <small>0'} | {on='damaged', do='TRACK -= <number+sa>'} |"
                    "{on='play', do='everyone.TRACK += <number+sl>'}"},

  // Strategies, designers' tests and scripts.
  {"fallback", "random | pass | greedy"},
  {"pattern", "end | play | play <card> | play spell | play c4:wild | use | use a | use b | rest | rest long |"
              "choose | choose <card> | choose <cast> | done | commit <card> | equip | negate | negate hand |"
              "take | sacrifice c5 | ?r react | ?r react veto | ?r pass | ?r yes | ?r no | ?r next"},
  {"line", "<pattern> | <pattern> if <condition+stc> | <pattern> on <who+s> | <pattern> as <who+s> |"
           "<pattern> on <who+s> as <who+s> if <condition+stc>"},
  {"plan", "'<line>' | '<line>', <plan> | '<line>', '<line>', <plan>"},
  {"action", "end | end | next | pass | use a | use b | play <card> | play <card> on <actor> | play <card>#2 |"
             "choose <card> | choose <actor> | choose one | done | yes | no | react veto | commit <card> |"
             "take | negate hand | set <actor>.<own_value> <small> | set dread <extreme> |"
             "move <card> from <actor>.<any_pile> to <actor>.<any_pile> | move <card> from <any_pile> to <any_pile>"},
  {"script", "'end' | '<action>' | '<action>', <script> | 'use a', <script>"},
  {"test", "expect=['<condition>'] | script=[<script>], expect=['<condition>', '<condition>'] |"
           "seed=<small>, set={actors.<actor>.<actor_key>}, script=[<script>], expect=['<condition>'] |"
           "name='Set', set=['draw.opening=<small>'], expect=['<number> == <number>']"},

  // A plain duel: two actors, and cards that are plain numbers.
  {"plain", "damage <small> | pierce <small> | heal <small> | armor += <small> | draw <small> |"
            "damage <small> to everyone | damage <small> to self | damage <small> to enemies"},
  {"plain_card", "jab | strike | blast | guard | mend | insight | drain | storm"},
  {"plain_section", "mana={start=<small>, growth=<small>, max=<small>, carry=<flag>} | mana.enabled=false |"
                    "draw.when_empty=<when_empty> | draw.hand_limit=<small> | draw.per_turn=<small> |"
                    "draw.opening=<positive> | draw.opening='all' | draw.skip_first=true | draw.discard_hand=true |"
                    "draw.max_reshuffles=<small> | fatigue={first=<small>, step=<small>, pierce=<flag>} |"
                    "turn.min_plays=<small> | turn.max_plays=<small> | turn.played_to='active'"},
  {"plain_override", "cards.<plain_card>={cost=<small>, effect='<plain>', lost=<flag>} |"
                     "cards.<plain_card>={cost=<small>, effect='<plain>; <plain>'} | <plain_section> |"
                     "actors.bo.<plain_section> | actors.ada.hp=<positive> | actors.bo.armor=<small> |"
                     "actors.ada.cards.<plain_card>=<positive>0 | end.rounds=<positive> | end.max_rounds=9 |"
                     "actors.bo.reveal='top' | actors.bo.cards={jab=20, mend=9} |"
                     "turn.first='random' | speed={} | cards.storm.effect='extra_turns += 1; target.skips = 1' |"
                     "cards.mend.effect='create 2 jab in hand' | cards.blast.stays=true |"
                     "rules=[{on='<actor_event>', do='draw 1; armor += 1'}] | rules=[{on='damaged', do='armor += 1'}]"},
};
// clang-format on

}  // namespace

std::span<const Production> ruleset_productions() { return all_productions; }

}  // namespace attrition::test
