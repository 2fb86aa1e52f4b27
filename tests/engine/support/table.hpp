#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "loader/load.hpp"
#include "support/files.hpp"

namespace attrition::engine {
class Game;
struct Summary;
}  // namespace attrition::engine

namespace attrition::test {

using Words = std::vector<std::string_view>;

/// A game for a test to set up, play and inspect in one chain. It starts when it is first needed.
///
///     Table({"draw.when_empty=fatigue"}).a("draw 3").play("use a").expect("ada.hp = 24");
///
/// The default ruleset is `bare`: ada (red) and bo (blue) have 30 hp, no cards and no draws, and
/// the abilities `a` and `b`, which do nothing. There are blank cards `x`, `y` and `z`.
class Table {
 public:
  explicit Table(const Words& overrides = {});
  Table(const Table& other) = delete;
  Table& operator=(const Table& other) = delete;
  ~Table();

  // Setting up.
  Table& ruleset(std::string_view name);
  Table& text(std::string_view toml_or_json);
  Table& variant(std::string_view name);
  Table& set(const Words& overrides);
  /// The effects of the two abilities.
  Table& a(std::string_view effect);
  Table& b(std::string_view effect);
  /// Appends a rule. `more` is its other keys, as in `"if='hp <= 0', once=true"`.
  Table& rule(std::string_view on, std::string_view effect, std::string_view more = "");
  /// Gives an actor these cards, as in `"x x y"`: in its deck, or all dealt.
  Table& deck(std::string_view actor, std::string_view cards);
  Table& hand(std::string_view actor, std::string_view cards);
  Table& seed(std::uint64_t seed);
  /// Scripts all luck, and fails the test unless every outcome is used. Outcomes count from 1: the
  /// face of a die, the nth actor, branch or distinct card; for a chance, 2 is success. The view
  /// then has no events.
  Table& dice(const std::vector<std::uint32_t>& outcomes);

  /// Takes actions. `,` separates them, and `* N` repeats all since the last `;`:
  /// `"play x, end * 3; rest short"`. Throws if one is refused.
  Table& play(std::string_view script);

  /// Checks claims about the view, separated by `;`. A path may start with an actor's id.
  ///
  ///     ada.hp = 24;  ada.hand = [x, y];  size ada.lost = 2;  result = null;  hash = absent
  ///     legal = {end, play x}     in any order
  ///     events.-1.text ~ Thorns   the last event's text holds that
  Table& expect(std::string_view claims);
  /// From here on, the view is this side's.
  Table& seen_by(std::string_view side);
  /// The action is refused, with all of these words, and changes nothing.
  Table& refuses(std::string_view action, const Words& words = {});
  /// The ruleset does not load, and its errors hold all of these words.
  void is_refused(const Words& words);

  /// The ruleset passes the random-play harness for this many actions.
  void plays_soundly(int actions = 200);

  /// A value of the view, as `expect` spells it.
  std::string at(std::string_view path);
  engine::Node view();
  const engine::Game& game();
  std::shared_ptr<const engine::LoadedRuleset> loaded();
  /// Games from the table's seed, with one kind of bot on every side.
  engine::Summary simulate(std::uint64_t games, std::string_view bot = "random");

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace attrition::test
