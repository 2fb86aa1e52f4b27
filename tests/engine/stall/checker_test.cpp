#include "stall/proof/checker.hpp"

#include <gtest/gtest.h>

#include "stall/proof/ranking.hpp"

namespace attrition::engine::proof {
namespace {

constexpr QuantityId in_hand = 0;
constexpr QuantityId in_discard = 1;

/// Four cards. A play discards one; a rest takes two discards, and returns so many.
Ledger plays_and_rests(Amount returned) {
  return {.quantities = {{.start = 4}, {}},
          .steps = {{.changes = {{in_hand, -1}, {in_discard, 1}}, .must_stop = true},
                    {.changes = {{in_hand, returned}, {in_discard, -2}}}}};
}

std::optional<Amount> bound_of(const Ledger& ledger) {
  Effort effort{100'000};
  const std::optional<Certificate> certificate = find_certificate(ledger, effort);
  return certificate ? check_certificate(ledger, *certificate) : std::nullopt;
}

TEST(Checker, GivesTheBoundThatFollows) {
  EXPECT_EQ(check_certificate(plays_and_rests(1), {{{in_hand, 2}, {in_discard, 1}}}), 8);
  EXPECT_EQ(check_certificate(plays_and_rests(1), {{{in_hand, 3}, {in_discard, 2}}}), 12);
}

TEST(Checker, RefusesASumThatAStepRaisesOrThatStopsTooLittle) {
  const Ledger ledger = plays_and_rests(1);
  EXPECT_FALSE(check_certificate(ledger, {{{in_hand, 1}}}));
  EXPECT_FALSE(check_certificate(ledger, {{{in_hand, 1}, {in_discard, 1}}}));
  EXPECT_FALSE(check_certificate(ledger, {}));
  EXPECT_FALSE(check_certificate(ledger, {{{in_discard, -1}}}));
  EXPECT_FALSE(check_certificate(ledger, {{{7, 1}}}));
  EXPECT_FALSE(check_certificate(plays_and_rests(unbounded),
                                 {{{in_hand, 1}, {in_discard, Amount{1} << 52}}}));
}

TEST(Checker, LetsAStepThatHasStoppedRaiseLaterSums) {
  EXPECT_EQ(
      check_certificate(plays_and_rests(1), {{{in_hand, 1}, {in_discard, 1}}, {{in_hand, 1}}}), 8);
}

TEST(Ranking, FindsTheLeastBoundOrNone) {
  EXPECT_EQ(bound_of(plays_and_rests(1)), 8);
  EXPECT_FALSE(bound_of(plays_and_rests(2)));
}

TEST(Ranking, GoesLevelByLevelPastAGainWithoutBound) {
  const Ledger ledger{
      .quantities = {{.start = 1}, {}},
      .steps = {{.changes = {{0, -1}, {1, unbounded}}}, {.changes = {{1, -1}}, .must_stop = true}}};
  EXPECT_EQ(bound_of(ledger), unbounded);
}

}  // namespace
}  // namespace attrition::engine::proof
