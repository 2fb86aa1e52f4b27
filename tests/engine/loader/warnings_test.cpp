#include "loader/loading.hpp"

namespace attrition::engine::loading {
namespace {

/// Overrides that earn one warning, and a further one that makes it untrue.
struct Idle {
  Overrides overrides;
  std::string words;
  std::string remedy;
};

TEST(Warnings, AreGivenUntilTheThingHasAnEffect) {
  const std::vector<Idle> cases{
      {{"cards.x.cost=1", "cards.y.cost=2"}, "[mana] is off", "mana={}"},
      {{"cards.x.cost=1"}, "[mana] is off", "abilities.a.effect=draw hand.cost"},
      {{"combat={}", "cards.x.keywords=['drain']"}, "works only on an actor", "cards.x.unit.hp=1"},
      {{"cards.x.cost='hand + 1'", "abilities.a.effect=draw hand.cost"},
       "reads 0",
       "cards.x.cost=2"},
      {{"abilities.b={}", "keywords.k.abilities=['b']", "cards.x={stays=true,keywords=['k']}"},
       "works only on an actor",
       "cards.x={stays=true,auras=[{keywords=['k']}]}"},
      {{"cards.x.cost=1", "mana.who=blue"}, "everyone who has it", "actors.bo.cards=['x']"},
      {{"cards.x.cost=11", "mana={}"}, "nobody can pay", "mana.carry=true"},
      {{"cards.x.cost=11", "mana={}"}, "nobody can pay", "abilities.a.effect=mana += 1"},
      {{"cards.x.pay.t=3", "tracks.t.max=2"}, "nobody can pay", "tracks.t.max=3"},
      {{"actors.ada.strength=2"}, "\"strength\"", "cards.x.effect=damage strength"},
      {{"actors.ada.speed=2"}, "[speed]", "speed={}"},
      {{"cards.z={}"}, "in no deck", "cards.x.effect=create 1 z in hand"},
      {{"cards.z={}"}, "in no deck", "piles.market.cards=['z']"},
      {{"abilities.b={}"}, "\"b\"", "abilities.b.who=blue"},
      {{"actors.rat={}"}, "never summoned", "cards.x.effect=summon rat"},
      {{"params.n=1"}, "never read", "cards.x.effect=draw n"},
      {{"effects.f.do='draw 1'"}, "never called", "cards.x.effect=f()"},
      {{"effects.f={do='', text='Go {n}.'}", "cards.x.effect=f()"},
       "\"{n}\"",
       "effects.f.text=Go."},
      {{"tracks.t={}"}, "\"t\"", "cards.x.effect=t += 1"},
      {{"cards.x.karta={}"}, "[karta] is off", "actors.ada.karta={}"},
      {{"sides.green={}"}, "no actors", "sides.green.actors=['bo']"},
      {{"actors.bo.tags=['party']"}, "word of the effect language", "actors.bo.tags=['guests']"},
      {{"mechanics.frost={}"}, "is off", "frost={}"},
      {{"rules=[{on='rest', do=''}]"}, "never fire", "rest={}"},
      {{"rules=[{on='reshuffle', do=''}]"}, "never fire", "actors.bo.draw.when_empty=flip"},
      {{"cards.x.rules=[{on='play', do=''}]"}, "never in play", "cards.x.stays=true"},
      {{"tracks.t={}", "rules=[{on='t > 3', do=''}]"}, "nothing changes", "cards.x.pay.t=1"},
      {{"tracks.t.max=3", "rules=[{on='t > 3', do='t = 0'}]"}, "stays within", "tracks.t.max=4"},
      {{"rules=[{on='taking', if='kind_is(fire)', do=''}]"},
       "\"fire\"",
       "cards.x.effect=damage 1 as fire"},
      {{"cards.x={lost=true, modes={m={}}}"}, "inherit nothing", "cards.x.effect=draw 1"},
      {{"fatigue.step=2"}, "when_empty", "draw.when_empty=fatigue"},
      {{"end.winner=red"}, "on time", "end.rounds=9"},
      {{"end.winner=red"}, "on time", "end.if='round > 9'"},
  };
  for (auto [overrides, words, remedy] : cases) {
    EXPECT_THAT(messages(load(overrides)->warnings), ElementsAre(HasSubstr(words))) << overrides[0];
    overrides.push_back(remedy);
    EXPECT_THAT(messages(load(overrides)->warnings), IsEmpty()) << remedy;
  }
}

TEST(Warnings, SpareWhatAVariantUses) {
  const auto loaded =
      load({}, "[cards.z]\ncost = 1\n[variants.v]\nmana = {}\nactors.bo.cards = ['z']");
  EXPECT_THAT(messages(loaded->warnings), IsEmpty());
}

}  // namespace
}  // namespace attrition::engine::loading
