#include "loader/loading.hpp"

namespace attrition::engine::loading {
namespace {

/// `^` stands before the word at which the only error must point.
void expect_error_in(std::string line, const std::string& words) {
  const std::size_t mark = line.find('^');
  line.erase(mark, 1);
  const std::vector<Diagnostic> found =
      errors_of(table, {.overrides = {"keywords.wall={}", "turn.phases=['act', 'buy']", line}});
  ASSERT_EQ(found.size(), 1U) << line;
  EXPECT_THAT(found[0].message, HasSubstr(words)) << line;
  EXPECT_EQ(found[0].column, static_cast<int>(mark) + 1) << line;
}

void expect_errors_in_effects(std::initializer_list<std::pair<std::string, std::string>> effects) {
  for (const auto& [effect, words] : effects)
    expect_error_in("abilities.a.effect='" + effect + "'", words);
}

TEST(RealCardErrors, PointIntoChoices) {
  expect_errors_in_effects({
      {"^choose { a: heal 1; a: heal 2 }", R"(two branches are called "a")"},
      {"^choose { }", "needs branches"},
      {"choose { heal ^1 }", R"(expected ":")"},
      {"choose { a if ^chance(5): heal 1 }", "cannot depend on luck"},
      {"may ^heal 1", R"(expected "{")"},
      {"aim^", "expected an actor or a group"},
      {"heal count(enemies where (^chosen of allies).hp)", "which a filter cannot do"},
      {"move 1 from top 2 ^deck to hand", R"(expected "of")"},
      {"resolve ^card", "needs a card"},
      {"resolve ^x", R"(expected "card")"},
  });
  expect_error_in("rules=[{on='taking', do='^may { amount = 0 }'}]", "cannot ask for a choice");
}

TEST(RealCardErrors, PointIntoUnits) {
  expect_errors_in_effects({
      {"^unit.hp += 1", "it brings none"},
      {"^convert", "say whom"},
      {"dismiss target ^to target.hand", "a pile of its owner"},
  });
  expect_error_in("cards.x.unit=^{strength=1}", R"(needs "hp")");
  expect_error_in("cards.x.unit={hp=1, cards=^['y']}", "a unit holds no cards");
}

TEST(RealCardErrors, PointIntoKeywordsBoostsAndAuras) {
  expect_errors_in_effects({
      {"give ^wal", R"(did you mean "wall")"},
      {"heal has(^wal)", R"(did you mean "wall")"},
      {"give wall until ^dawn", "turn_end, round_end or turn_start"},
      {"let n = 1; ^n += 1 until turn_end", "is for values, tracks and cards"},
      {"^silence", "say whom"},
      {"at ^turn_strat { heal 1 }", R"(did you mean "turn_start")"},
      {"at paying { ^draw 1 }", "decides what is legal"},
  });
  expect_error_in("actors.ada.keywords=[^'wal']", R"(did you mean "wall")");
  expect_error_in("actors.ada.auras=[{to='^random_ally', speed=1}]", "cannot depend on luck");
}

TEST(RealCardErrors, PointIntoSingleCopies) {
  expect_errors_in_effects({
      {"each card in ^hnad { heal 1 }", R"(did you mean "hand")"},
      {"each card in hand { card.^has(wall) = 1 }", "keywords cannot change"},
      {"each card in hand { card.^charges += 1 until turn_end }", "charges cannot change"},
      {"create 1 copy of ^x in hand", R"(of "card" or of "this")"},
      {"create 1 copy of ^this in hand", "needs a copy of a card"},
  });
}

TEST(RealCardErrors, PointIntoReactionsAndPhases) {
  expect_errors_in_effects({
      {"^cancel", "nothing to cancel"},
      {"if phase_is(^by) { heal 1 }", R"(did you mean "buy")"},
  });
  expect_error_in("cards.x.react={on=^'draw'}", R"("playing" or "taking")");
  expect_error_in("cards.x={react={on='playing'}, effect='^amount = 0'}", "a reaction to a hit");
  expect_error_in("cards.x.face_down=^true", R"(a card that "stays")");
  expect_error_in("cards.x.phase=^'by'", R"(did you mean "buy")");
}

/// `form` with each number from 1 to `count` in place of its `@`.
std::string numbered(const std::string& form, int count) {
  std::string all;
  for (int number = 1; number <= count; ++number)
    all += std::string(form).replace(form.find('@'), 1, std::to_string(number));
  return all;
}

TEST(RealCardErrors, NameEachLimitAndAllowAllUpToIt) {
  const auto check = [](const char* before, const char* item, const char* after, int limit) {
    EXPECT_THAT(errors({before + numbered(item, limit) + after}), IsEmpty()) << before;
    EXPECT_THAT(errors({before + numbered(item, limit + 1) + after}),
                ElementsAre(HasSubstr(std::to_string(limit))))
        << before;
  };
  check("turn.phases=[", "'p@', ", "]", 16);
  check("actors.ada.auras=[", "{to='allies', speed=@}, ", "]", 16);
  check("abilities.a.effect='choose { ", "b@: heal 1; ", "}'", 32);
  EXPECT_THAT(errors({}, numbered("[keywords.k@]\n", 64)), IsEmpty());
  EXPECT_THAT(errors({}, numbered("[keywords.k@]\n", 65)), ElementsAre(HasSubstr("64")));
}

}  // namespace
}  // namespace attrition::engine::loading
