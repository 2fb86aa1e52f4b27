#include "loader/loading.hpp"

namespace attrition::engine::loading {
namespace {

std::vector<Statement> compiled(const std::string& effect, Overrides overrides = {}) {
  overrides.push_back("abilities.a.effect=" + effect);
  return load(overrides)->rules.code.statements;
}

TEST(Language, FoldsWhatIsKnownAtLoad) {
  const std::vector<std::pair<std::string, int>> sums{{"2 + 3 * 4 % 5", 4},
                                                      {"-7 / 2", -4},
                                                      {"7 % -2", -1},
                                                      {"5 / 0", 0},
                                                      {"not 1 == 2 and 3", 1},
                                                      {"99999999999 * n", limits::result},
                                                      {"steps[9] + steps[-1] + len(steps)", 12},
                                                      {"max(1, N, 2)", 3},
                                                      {"false and hp > 2d6", 0},
                                                      {"hp * (n - 3)", 0},
                                                      {"chance(100)", 1},
                                                      {"(1 +\n2)", 3}};
  for (const auto& [sum, value] : sums) {
    EXPECT_TRUE(compiled("draw " + sum, {"params={n=3, steps=[3, 7]}"})[0].amount.is(value)) << sum;
  }
  EXPECT_FALSE(compiled("draw 2d6 * 0")[0].amount.is_constant());
}

TEST(Language, LaysOutBlocksInLine) {
  using Link = std::pair<Verb, std::uint32_t>;
  const auto links = [](const std::string& effect) {
    std::vector<Link> all;
    for (const Statement& statement : compiled(effect))
      all.emplace_back(statement.verb, statement.skip);
    return all;
  };
  const Link draw{Verb::draw, 0};
  EXPECT_THAT(links("if hp { draw 1 }\nelse if mana { draw 2 } else { draw 3 }"),
              ElementsAre(Link{Verb::branch, 3}, draw, Link{Verb::jump, 7}, Link{Verb::branch, 6},
                          draw, Link{Verb::jump, 7}, draw));
  EXPECT_THAT(links("repeat 2 { each party { draw 1 } }"),
              ElementsAre(Link{Verb::repeat, 5}, Link{Verb::each, 4}, draw, Link{Verb::next, 1},
                          Link{Verb::again, 0}));
  EXPECT_THAT(links("pick { 3: draw 1; 1: { draw 2 } }"),
              ElementsAre(Link{Verb::pick, 7}, Link{Verb::option, 4}, draw, Link{Verb::jump, 7},
                          Link{Verb::option, 7}, draw, Link{Verb::jump, 7}));
}

TEST(Language, TakesEveryFormInTheManual) {
  for (const char* effect :
       {"damage 3 as fire to enemies where hp < 5; PIERCE 1 for random of everyone as ice",
        "(lowest hp of party).armor += 2 as gift; target.base_speed -= 1; let n = d6; n += 1",
        "move up to 2 chosen from hand where card.cost > 1 to top of target.deck",
        "move top of market to hand; move all from discard to deck for allies", "move this to lost",
        "create hand.power + top of target.deck.power x in top of market",
        "shuffle market; shuffle for bo",
        "if count(target.hand where card_is(x)) and target.is(blue) or mode_is(m) { end_turn }",
        "summon bo for blue; kill 'Bad luck'; lose for target; win \"x\"; tie",
        "draw hits(3, 4) + count(enemies) + this.charges + amount + market + red.hp"}) {
    EXPECT_THAT(errors({"piles.market.scope=game", "cards.y={values={power=2}, modes={m={}}}",
                        std::string("cards.x.effect=") + effect}),
                IsEmpty())
        << effect;
  }
}

TEST(Language, OwnIdsShadowLaterWordsAndMayBeStatements) {
  EXPECT_THAT(compiled("pick += 1; heal = top + random + hits; heal heal",
                       {"tracks={pick={}, heal={}, top={}}", "params={random=1, hits=2}"}),
              testing::SizeIs(3));
  for (const std::string id : {"draw", "end", "x", "d6", "top", "or", "in", "to"}) {
    std::string effect = "create 2 @ in @; move 1 from @ to top of @";
    while (effect.find('@') != std::string::npos) effect.replace(effect.find('@'), 1, id);
    EXPECT_EQ(compiled(effect, {"cards." + id + "={}", "piles." + id + "={}"}).size(), 2U) << id;
  }
  EXPECT_EQ(compiled("card.hp += 1", {"actors.card={}"})[0].who.kind, Who::Kind::actor_set);
  EXPECT_EQ(compiled("damage 1 to enemies", {"sides.blue.id=enemies"})[0].who.kind,
            Who::Kind::enemies);
}

TEST(Language, AsksForATargetOnlyIfOneIsUsed) {
  const auto play = [](const std::string& ability) {
    return load({"abilities.a=" + ability})->rules.abilities[0].play;
  };
  EXPECT_EQ(play("{effect='damage 1 to enemies'}").aim, Aim::none);
  EXPECT_EQ(play("{effect='damage 1'}").aim, Aim::enemy);
  EXPECT_FALSE(play("{effect='damage 1'}").condition_aims);
  EXPECT_EQ(play("{if='target.hp < 5', target='ally'}").aim, Aim::ally);
  EXPECT_TRUE(play("{if='target.hp < 5'}").condition_aims);
}

TEST(Language, FillsInPhrasesAndKeepsTheCaseOfCauses) {
  const auto loaded = load(
      {"cards.x.effect=let n = 2; say '{self} plays {card}: {n + 1} {nope}'; win 'Heart Attack'"});
  std::vector<Phrase::Piece::Kind> kinds;
  for (const Phrase::Piece& piece : loaded->rules.code.phrases[0].pieces)
    kinds.push_back(piece.kind);
  using Kind = Phrase::Piece::Kind;
  EXPECT_THAT(kinds, ElementsAre(Kind::actor, Kind::text, Kind::card, Kind::text, Kind::number,
                                 Kind::text));
  EXPECT_EQ(loaded->rules.code.phrases[0].pieces.back().text, " {nope}");
  EXPECT_THAT(messages(loaded->warnings), ElementsAre(HasSubstr("{nope}")));
  EXPECT_EQ(loaded->rules.words.back(), "Heart Attack");
}

TEST(Language, SaysWhyAHoleIsNotFilledIn) {
  EXPECT_THAT(messages(load({"cards.x.effect=say '{card.power}'"})->warnings),
              ElementsAre(HasSubstr("unknown card value \"power\"")));
}

TEST(Language, RefusesLuckWhereItWouldDecideWhatIsLegal) {
  for (const std::string path :
       {"cards.x.cost", "cards.x.pay.hp", "cards.x.if", "turn.min_plays", "turn.max_plays",
        "turn.commit", "turn.play_if", "turn.end_if", "turn.target_if", "rest.min_discard",
        "missions.m.if", "tracks.t.min", "tracks.t.max", "sides.red.goal"}) {
    expect_one_error_each({{{path + "='1d6'"}, "luck"}, {{path + "=random_enemy.hp"}, "luck"}});
  }
  expect_one_error_each({
      {{"rules=[{on='paying', do='amount = 1d6'}]"}, "luck"},
      {{"rules=[{on='hp < 1d6', do=''}]"}, "luck"},
      {{"actors.ada.rules=[{on='play', of='random_ally', do=''}]"}, "luck"},
      {{"cards.x.effect=pick { 1d6: draw 1 }"}, "luck"},
      {{"cards.x.effect=move 1 chosen from hand where chance(50) to lost"}, "luck"},
  });
  EXPECT_THAT(errors({"draw.per_turn='1d6'", "turn.order=highest 1d20", "tracks.t.start='1d6'"}),
              IsEmpty());
}

TEST(Language, RefusesWhatAnEventDoesNotHave) {
  const auto rule = [](const std::string& keys) {
    return Overrides{"tracks.doom.scope=game", "rules=[{" + keys + "}]"};
  };
  expect_one_error_each({
      {rule("on='round_start', do='heal 1; draw 1'"), "round_start"},
      {rule("on='doom >= 7', do='win'"), "doom >= 7"},
      {rule("on='turn_end', do='damage 1'"), "needs a target, and a turn_end rule"},
      {rule("on='draw', do='heal amount'"), "an amount"},
      {rule("on='out', if='card_is(x)', do=''"), "a card"},
      {rule("on='play', do='move this to lost'"), "a copy"},
      {rule("on='play', do='heal 1 for subject'"), "a subject"},
      {rule("on='play', of='allies', do=''"), "\"who\""},
      {rule("on='beat', do='each everyone { heal 1 for source }'"), "a source"},
      {rule("on='armor > 1', do=''"), "only hp or a track"},
  });
  EXPECT_THAT(
      errors(rule(
          "on='beat', do='doom += 1; each red { heal 1 }; damage 1 to everyone; win for red'")),
      IsEmpty());
}

TEST(Language, AMoveBetweenSharedPilesNeedsAnActorOnlyIfItsFilterReadsOne) {
  const auto moving = [](const std::string& rest) {
    return errors({"piles={market={scope='game'}, trash={scope='game'}}",
                   "rules=[{on='round_start', do='move 1 from market where " + rest + "'}]"});
  };
  EXPECT_THAT(moving("card_is(x) to trash"), IsEmpty());
  EXPECT_THAT(moving("hp > 0 to trash for ada"), IsEmpty());
  EXPECT_THAT(moving("hp > 0 to trash"), ElementsAre(HasSubstr("round_start")));
}

TEST(Language, NeverSuggestsTheWordThatWasWritten) {
  expect_one_error_each({
      {{"cards.x.effect=draw self.round"}, "\"round\" is not an actor's value"},
      {{"params.n=1", "cards.x.effect=draw target.n"}, "write it by itself"},
      {{"cards.x.effect=let n = 1; self.n += 1"}, "write it by itself"},
      {{"cards.x.effect=true = 1"}, "read only"},
      {{"rules=[{on='round >= 3', do=''}]"}, "only hp or a track"},
      {{"rules=[{on='deck == 0', do=''}]"}, "only hp or a track"},
  });
}

TEST(Language, RestrictsModifiersAndReadOnlyValues) {
  expect_one_error_each({
      {{"rules=[{on='taking', do='damage 1'}]"}, "modifier"},
      {{"rules=[{on='healing', do='move 1 chosen from hand to lost'}]"}, "choice"},
      {{"rules=[{on='paying', do='armor += 1'}]"}, "paying"},
      {{"rules=[{on='paying', once=true, do='amount -= 1'}]"}, "once"},
      {{"rules=[{on='damaged', do='amount = 0'}]"}, "can be changed only"},
      {{"cards.x.effect=turns += 1"}, "read only"},
      {{"cards.x.effect=hand = 0"}, "read only"},
      {{"cards.x.pay.plays=1"}, "read only"},
      {{"cards.x.effect=win 'stalled'"}, "do not finish"},
      {{"cards.x.effect=win ''"}, "empty"},
      {{"cards.x.effect=say “hi"}, "curly"},
      {{"cards.x.if=hp = 3"}, "=="},
  });
}

}  // namespace
}  // namespace attrition::engine::loading
