#include <gtest/gtest.h>

#include <string>

#include "attrition/error.hpp"
#include "bots/bot.hpp"
#include "lab/summary.hpp"
#include "learning/coach.hpp"
#include "support/table.hpp"
#include "text/actions.hpp"

namespace attrition::test {
namespace {

std::string choice_of(Table& table, std::string_view bot = "greedy", std::uint64_t seed = 1) {
  const engine::Game& game = table.game();
  const engine::LearningCoach coach(*table.loaded(), {.games = 600});
  return action_text(game, suggest(game, *make_bot(bot, game.rules, &coach), seed));
}

Table& lost_cards(Table&& table) {
  return table.set({"rest={who='ada'}", "cards.x.effect='damage 3'", "cards.y.effect='damage 1'"});
}

TEST(Greedy, TakesTheKillAndDoesNotHealWhenWhole) {
  EXPECT_EQ(choice_of(Table({"actors.bo.hp=2"}).a("armor += 9").b("damage 2")), "use b on bo");
  EXPECT_EQ(choice_of(Table().a("heal 5")), "end");
}

TEST(Greedy, DoesNotGoRoundOnFreeActions) {
  for (const char* bot : {"greedy", "search:10", "staller"}) {
    Table table(
        {"end.rounds=2", "abilities.a.per_turn=50000", "cards.x.effect='move this to hand'"});
    const engine::Summary games = table.a("armor += 1").hand("ada", "x").simulate(1, bot);
    EXPECT_EQ(games.unfinished, 0) << bot;
  }
  EXPECT_EQ(Table({"end.rounds=5"}).simulate(1, "greedy").actions, 10);
}

TEST(Greedy, KillsAnEnemyEvenIfAnotherWillTakeItsPlace) {
  Table table({"actors.bo.hp=2", "actors.ogre.hp=50"});
  EXPECT_EQ(choice_of(table.rule("out", "summon ogre").a("damage 2")), "use a on bo");
}

TEST(Greedy, TriesAnAttackThatMayMiss) {
  int attacks = 0;
  Table table;
  table.a("if chance(50) { damage 4 }");
  for (int seed = 0; seed < 40; ++seed)
    attacks += choice_of(table, "greedy", seed) != "end" ? 1 : 0;
  EXPECT_GE(attacks, 35);
}

TEST(Greedy, DrawsUnlessFatigueIsNear) {
  const Words draws = {"draw.per_turn=1", "draw.when_empty=fatigue", "cards.x.effect='damage 3'",
                       "turn.max_plays=0"};
  EXPECT_EQ(choice_of(Table(draws).set({"actors.ada.cards={x=30}"}).a("draw 1")), "use a");
  EXPECT_EQ(choice_of(Table(draws).set({"actors.ada.cards={x=4}"}).a("draw 1")), "end");
}

TEST(Greedy, LearnsFromTheRulesWhichWayATrackShouldGo) {
  const auto way = [](Table& table) { return choice_of(table.a("t += 1").b("t -= 1")); };
  const Words track = {"tracks.t={start=3}", "tracks.u={}"};
  EXPECT_EQ(way(Table(track).rule("t >= 10", "win")), "use a");
  EXPECT_EQ(way(Table(track).rule("t >= 10", "kill for self")), "use b");
  EXPECT_EQ(way(Table(track).rule("t <= 0", "lose")), "use a");
  EXPECT_EQ(way(Table(track).rule("turn_start", "pierce t to self")), "use b");
  EXPECT_EQ(way(Table(track).rule("dealing", "amount += t")), "use a");
  EXPECT_EQ(way(Table(track).rule("turn_end", "u += t").rule("u >= 50", "lose")), "use b");
  EXPECT_EQ(way(Table(track).set({"missions.m={text='Ten', if='t >= 10'}"})), "use a");
  EXPECT_EQ(way(Table(track).set({"end={rounds=9, winner='most t'}"})), "use a");
  EXPECT_EQ(way(Table(track).set({"cards.x={pay={t=5}, effect='damage 9'}"}).deck("ada", "x")),
            "use a");
  EXPECT_EQ(way(Table(track).set({})), "end");
}

TEST(Greedy, SeesThatDoomIsBadOnlyForTheHeroes) {
  Table table({"doom={thresholds=[9]}"});
  table.a("doom += 1").b("doom -= 1");
  EXPECT_EQ(choice_of(table), "use b");
  EXPECT_EQ(choice_of(table.play("end")), "use a");
}

TEST(Greedy, ValuesWhatLasts) {
  const Words stays = {"cards.x={stays=true, rules=[{on='turn_end', do='damage 2 to enemies'}]}"};
  EXPECT_EQ(choice_of(Table(stays).hand("ada", "x").a("damage 1")), "play x");
  EXPECT_EQ(choice_of(Table({"karta={}", "cards.x.karta={shield=4}"}).hand("ada", "x")), "equip x");
  EXPECT_EQ(choice_of(Table({"actors.imp.hp=3"}).a("summon imp").b("damage 1")), "use a");
  EXPECT_EQ(choice_of(Table().a("extra_turns += 1")), "use a");
  EXPECT_EQ(
      choice_of(Table({"cards.x.effect='damage strength'"}).deck("ada", "x").a("strength += 1")),
      "use a");
}

TEST(Greedy, NegatesOnlyWhatIsWorthACard) {
  const auto answer = [](std::string_view hit) {
    return choice_of(lost_cards(Table()).hand("ada", "x x x y").b(hit).play("end, use b"));
  };
  EXPECT_EQ(answer("damage 1"), "take");
  EXPECT_EQ(answer("damage 30"), "negate hand");
  EXPECT_EQ(
      choice_of(
          lost_cards(Table()).hand("ada", "x x y").b("damage 30").play("end, use b, negate hand")),
      "choose y");
}

TEST(Greedy, RestsOnlyWhenItHasRunOut) {
  Table table({"turn={min_plays=2, max_plays=2}", "rest={who='ada'}", "cards.x.effect='damage 1'"});
  table.hand("ada", "x x x x x x").play("play x, play x, end, end");
  EXPECT_EQ(choice_of(table), "play x on bo");
  EXPECT_EQ(choice_of(lost_cards(Table()).hand("ada", "x x x").play("play x * 3; end * 2")),
            "rest short");
}

TEST(Greedy, CommitsItsBestCard) {
  Table table({"turn.commit=1", "cards.x.effect='damage 1'", "cards.y.effect='damage 4'"});
  EXPECT_EQ(choice_of(table.hand("ada", "x y z")), "commit y");
}

TEST(Greedy, GathersItsCoinsAndThenBuysTheBestCard) {
  Table table({"tracks.coins={}", "draw.when_empty=reshuffle", "cards.x.effect='coins += 1'",
               "cards.y={effect='damage 2', values={price=1}}",
               "cards.z={effect='damage 6', values={price=2}}",
               "piles.market={scope='game', cards=['y','z']}", "abilities.a.if='coins > 0'"});
  table.a("move 1 chosen from market where card.price <= coins to discard; coins -= card.price")
      .rule("turn_end", "coins = 0")
      .hand("ada", "x x");
  for (const char* action : {"play x", "play x", "use a", "choose z", "end"}) {
    EXPECT_EQ(choice_of(table), action);
    table.play(action);
  }
}

TEST(Bots, AGoalReplacesWhatGreedyAndSearchMaximise) {
  for (const char* bot : {"greedy", "search:30"}) {
    const Words once = {"abilities.a.pay={armor=1}", "abilities.b.pay={armor=1}",
                        "actors.ada.armor=1"};
    EXPECT_EQ(choice_of(Table(once).a("damage 9").b("spirit += 1"), bot), "use a on bo");
    EXPECT_EQ(
        choice_of(Table(once).set({"sides.red.goal='spirit'"}).a("damage 9").b("spirit += 1"), bot),
        "use b");
  }
}

TEST(Greedy, PlaysForTheScore) {
  for (const auto& [winner, choice] : {std::pair{"end.winner='most t'", "use a"},
                                       {"end.winner='least t'", "use b"},
                                       {"end.winner='most hp, then least t'", "use b"}}) {
    Table table({"tracks.t.start=5", "end.if='round > 5'", winner});
    EXPECT_EQ(choice_of(table.a("t += 1").b("t -= 1")), choice) << winner;
  }
}

TEST(Search, SpendsItsManaBetterThanGreedy) {
  Table table({"mana={start=4, max=4}", "end.rounds=1", "end.winner='most hp'",
               "cards.x={cost=3, effect='damage 4'}", "cards.y={cost=2, effect='damage 3'}"});
  table.hand("ada", "x y y");
  EXPECT_EQ(choice_of(table), "play x on bo");
  EXPECT_EQ(choice_of(table, "search"), "play y on bo");
}

TEST(Staller, KeepsEveryoneAlive) {
  EXPECT_EQ(choice_of(Table().a("damage 3"), "staller"), "end");
  EXPECT_EQ(choice_of(Table().a("heal 3 for enemies").b("damage 3").play("use b"), "staller"),
            "use a");
  EXPECT_EQ(choice_of(Table({"tracks.t={}"}).rule("t >= 5", "win").a("t += 1"), "staller"), "end");
}

TEST(Bots, ABadBudgetIsRefused) {
  Table table;
  for (const char* name :
       {"search:", "search:0", "search:-1", "search:1x", "search:99999999999", "greedy:5"}) {
    EXPECT_THROW(make_bot(name, table.loaded()->rules), Error) << name;
  }
}

}  // namespace
}  // namespace attrition::test
