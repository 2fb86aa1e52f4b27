#include <gmock/gmock.h>

#include "attrition/attrition.hpp"
#include "document/json.hpp"
#include "io/playing.hpp"

namespace attrition {
namespace {

using engine::read_json;
using engine::by_text::refusal_of;
using engine::by_text::small_duel;
using testing::HasSubstr;

TEST(Interface, PlaysUndoesAndReplays) {
  Game game = Ruleset(show("fatigue-duel")).start(7);
  const std::string opening = game.view();
  EXPECT_FALSE(game.undo());
  game.apply(game.legal().front());
  EXPECT_TRUE(game.undo());
  EXPECT_EQ(game.view(), opening);
  while (!game.legal().empty()) game.apply(game.suggest("random"));
  EXPECT_EQ(replay(game.record()).view(), game.view());
}

TEST(Interface, ACopyPlaysOnByItself) {
  const Game game = Ruleset(small_duel).start();
  Game copy = game;
  copy.apply("end");
  EXPECT_EQ(read_json(game.view("red"))["to_act"].string(), "ada");
  EXPECT_EQ(read_json(copy.view("red"))["to_act"].string(), "bo");
}

TEST(Interface, RefusesWithoutChangingAnything) {
  Game game = Ruleset(small_duel).start();
  const std::string before = game.view();
  EXPECT_THAT(refusal_of([&] { game.apply("play fireball"); }), HasSubstr("costs 4"));
  EXPECT_THAT(refusal_of([&] { return game.view("rde"); }), HasSubstr("red"));
  EXPECT_THAT(refusal_of([&] { return game.suggest("gredy"); }), HasSubstr("greedy"));
  EXPECT_EQ(game.view(), before);
}

TEST(Interface, DescribesARuleset) {
  const engine::Node about = read_json(Ruleset(small_duel, {.set = {"end.seconds=90"}}).describe());
  EXPECT_EQ(write_json(about["cards"]["strike"]["modes"]),
            R"({"wide":{"name":"Wide","text":"Deal 1 damage to each enemy.","cost":0,"pay":{},)"
            R"("target":null,"role":"attack","lost":false,"stays":false}})");
  EXPECT_EQ(write_json(about["clocks"]), R"({"game":90,"side":null})");
}

TEST(Interface, ReportsOnASimulation) {
  const Ruleset rules(small_duel, {.set = {"end={rounds=3, winner='red'}"}});
  const engine::Node report = read_json(rules.simulate({.games = 10, .bots = {"pass"}}));
  EXPECT_EQ(write_json(report["wins"]), R"({"red":10,"blue":0})");
  EXPECT_EQ(write_json(report["rounds"]),
            R"({"mean":3,"median":3,"p5":3,"p95":3,"min":3,"max":3,"histogram":{"3":10}})");
  EXPECT_EQ(report["actions"].integer(), 60);
}

}  // namespace
}  // namespace attrition
