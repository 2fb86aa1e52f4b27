#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "attrition/error.hpp"

// Attrition's C++ interface. It uses the same words and the same JSON as the command and the
// JavaScript package. Anything that is refused throws an Error, and changes nothing.

namespace attrition {

namespace engine {
struct LoadedRuleset;
class Session;
}  // namespace engine

struct RulesetOptions {
  std::vector<std::string> variants{};
  std::vector<std::string> set{};  ///< `PATH=VALUE`, applied after the variants.
  std::string file = "ruleset";    ///< What diagnostics call the text.
};

struct SimulateOptions {
  std::uint64_t games = 1000;
  std::uint64_t seed = 1;
  std::vector<std::string> bots{};  ///< `NAME` for every side, or `SIDE=NAME`.
  bool summary = false;             ///< Only the main fields, which is faster.
};

class Game;

/// Immutable: it is cheap to copy, and any number of threads can share it.
class Ruleset {
 public:
  /// From TOML or JSON.
  explicit Ruleset(std::string_view text, const RulesetOptions& options = {});

  [[nodiscard]] Game start(std::uint64_t seed = 1) const;
  /// The report as JSON. It runs on the calling thread.
  [[nodiscard]] std::string simulate(const SimulateOptions& options = {}) const;
  /// Its sides, cards, tracks, controls and warnings, as JSON.
  [[nodiscard]] std::string describe() const;

 private:
  std::shared_ptr<const engine::LoadedRuleset> loaded_;
};

/// One game with its history. A copy plays on by itself.
class Game {
 public:
  Game(const Game& other);
  Game(Game&& other) noexcept;
  Game& operator=(Game other) noexcept;
  ~Game();

  /// Empty once the game is over.
  [[nodiscard]] std::vector<std::string> legal() const;
  void apply(std::string_view action);
  /// False if there was nothing to undo.
  bool undo();
  /// Keeps only the first `step` actions.
  void rewind(std::size_t step);

  /// Everything, as JSON.
  [[nodiscard]] std::string view() const;
  /// What one side may know, as JSON.
  [[nodiscard]] std::string view(std::string_view side) const;
  /// A few short lines on what a legal action costs and does.
  [[nodiscard]] std::vector<std::string> preview(std::string_view action) const;
  /// What a bot would do now; by default the side's own, else `greedy`.
  [[nodiscard]] std::string suggest(std::string_view bot = {}) const;

  /// Keeps a remark on this moment in the record.
  void note(std::string_view text);
  /// The replay, as JSON.
  [[nodiscard]] std::string record() const;

 private:
  friend class Ruleset;
  friend Game replay(std::string_view record);
  explicit Game(std::unique_ptr<engine::Session> session);

  std::unique_ptr<engine::Session> session_;
};

/// Plays a record again, and checks its hashes.
Game replay(std::string_view record);

/// Loads a ruleset with each of its variants in turn, and throws the errors of them all. Returns
/// the warnings of the base rules, as JSON.
std::string check(std::string_view text, std::string_view file = "ruleset");

/// The shipped rulesets, mechanics and bots, as JSON.
std::string list();
/// The TOML of a shipped ruleset or mechanic.
std::string show(std::string_view name);
/// The JSON Schema of a ruleset.
std::string schema();

}  // namespace attrition
