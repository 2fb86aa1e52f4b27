#include <gtest/gtest.h>

#include <string>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words burning{"effects.burn={takes=['n'], do='pierce n; armor += n'}"};

TEST(NamedEffect, TakesNumbersAndTheCallersTarget) {
  Table(burning)
      .a("burn(2); BURN(1 + 2)")
      .expect("legal = {end, use a on bo, use b}")
      .play("use a")
      .expect("bo.hp = 25; ada.armor = 5");
}

TEST(NamedEffect, EvaluatesEachArgumentOnceFromLeftToRight) {
  Table({"effects.f={takes=['a', 'b'], do='armor = a * 10 + b; pierce a + a'}"})
      .a("f(1d6, 1d6)")
      .dice({2, 5})
      .play("use a")
      .expect("ada.armor = 25; bo.hp = 26");
  Table({"effects.f={takes=['n'], do='armor += 5; pierce n'}"})
      .a("f(armor + 1)")
      .play("use a")
      .expect("bo.hp = 29");
}

TEST(NamedEffect, HasNamesOfItsOwn) {
  Table({"effects.f={takes=['n'], do='n += 1; let m = n * 2; armor += m'}"})
      .a("let n = 7; let m = 1; f(n); f(1); pierce n + m")
      .play("use a")
      .expect("ada.armor = 20; bo.hp = 22");
  Table({"effects.f.do='armor = n'"}).a("let n = 1; f()").is_refused({"unknown value \"n\""});
  Table({"effects.f.do='let n = 1'"}).a("f(); armor = n").is_refused({"unknown value \"n\""});
}

TEST(NamedEffect, ANameIsZeroUntilItsLetHasRunInThisCall) {
  Table({"effects.f.do='if armor == 0 { let m = 5 }; armor += m + 1'"})
      .a("repeat 2 { f(); if armor == 6 { let k = 2 }; pierce k }; f()")
      .play("use a")
      .expect("ada.armor = 8; bo.hp = 26");
}

TEST(NamedEffect, CallsOthersInsideLoopsAndNeverRunsOutOfNames) {
  std::string calls;
  for (int call = 0; call < 200; ++call) calls += "outer(hp / 10);";
  Table({"effects.inner={takes=['n'], do='repeat n { armor += 1 }'}",
         "effects.outer={takes=['n'], do='repeat 2 { inner(n - 1) }; armor += n'}"})
      .a(calls)
      .b("each enemies { outer(2) }")
      .play("use a, use b")
      .expect("ada.armor = 1400; bo.armor = 4");
}

TEST(NamedEffect, GoesOnAfterAChoiceAndSharesTheCard) {
  Table table({"cards.y.values.power=4",
               "effects.toss={takes=['n'], do='move 1 chosen from hand to discard; armor += n'}"});
  table.hand("ada", "x y").a("toss(hand); pierce card.power");
  table.play("use a, choose y").expect("ada.armor = 2; bo.hp = 26");
  table.plays_soundly();
}

TEST(NamedEffect, WorksInModifiersAndInTheLog) {
  Table({"effects.off={takes=['n'], do='amount -= n'}", "mana={start=3}", "cards.x.cost=3"})
      .hand("ada", "x")
      .rule("paying", "off(hand + 1)")
      .rule("taking", "off(1)")
      .a("damage 3")
      .play("play x, use a")
      .expect("ada.mana = 2; bo.hp = 28");
  Table({R"(effects.f={takes=['n'], do='say "Just {n}."'})"})
      .a("f(3)")
      .play("use a")
      .expect("events.-1.text ~ Just 3.");
}

TEST(NamedEffect, IsCheckedAgainstWhereItIsCalled) {
  Table(burning).rule("taking", "burn(1)").is_refused({"\"burn\"", "modifier", "\"pierce\""});
  Table(burning).rule("turn_start", "burn(1)").is_refused({"\"burn\"", "needs a target"});
  Table({"effects.f.do='amount = 1'"}).a("f()").is_refused({"\"f\"", "\"amount\""});
  Table(burning).a("burn(1, 2)").is_refused({"\"burn(n)\" takes 1 number, not 2"});
  Table(burning).a("burn 1").is_refused({"brackets", "\"burn(n)\""});
  Table(burning).a("armor = burn(1)").is_refused({"gives no number"});
  Table(burning).a("brun(1)").is_refused({"\"burn\""});
  Table({"effects.unused.do='damge 1'"}).is_refused({"\"damage\""});
  Table({"effects.draw.do=''"}).is_refused({"\"draw\" is a statement"});
  Table({"effects.f={takes=['hp', 'n', 'n'], do=''}"}).is_refused({"\"hp\"", "twice"});
}

/// Effects `e0` to `eN`, where each but the last is `body` with the next one's call for each `@`.
std::string chain_of(int length, std::string_view body, const std::string& last) {
  std::string all = "effects={";
  for (int at = 0; at < length; ++at) {
    all += "e" + std::to_string(at) + ".do='";
    for (const char letter : body)
      all += letter == '@' ? "e" + std::to_string(at + 1) + "()" : std::string(1, letter);
    all += "', ";
  }
  return all + "e" + std::to_string(length) + ".do='" + last + "'}";
}

TEST(NamedEffect, CannotCallItselfByAnyRoute) {
  Table({"effects.ping.do='pong()'", "effects.pong.do='ping()'"})
      .a("ping()")
      .is_refused({"\"ping\" calls itself, through \"pong\""});
  Table({"effects.f.do='if false { pick { 1: f() } }'"}).is_refused({"\"f\" calls itself"});
  Table({chain_of(300, "@; @", "e0()")}).a("e7()").is_refused({"\"e0\" calls itself"});
}

TEST(NamedEffect, CallsThatMultiplyMeetALimit) {
  Table({chain_of(10, "@; @", "armor += 1")}).a("e0()").play("use a").expect("ada.armor = 1024");
  Table({chain_of(30, "@; @", "")}).a("e0()").is_refused({"\"e0\"", "20,000 calls"});
  Table({chain_of(40, "@", "")}).a("e0()").is_refused({"32 levels"});
}

TEST(NamedEffect, AMechanicCanHaveTheSectionsName) {
  Table(
      {"mechanics.effects={keys.n=1, rules=[{on='turn_start', do='armor += $n'}]}", "effects.n=4"})
      .expect("ada.armor = 4");
}

}  // namespace
}  // namespace attrition::test
