#include "stall/exploration.hpp"

#include <algorithm>

#include "document/algorithms.hpp"
#include "stall/position.hpp"
#include "state/luck.hpp"

namespace attrition::engine {
namespace {

constexpr std::int32_t on_path = -1;  // In place of a position's rounds left.
constexpr std::size_t most_decisions = std::size_t{1} << 21;

/// Counts through every way in which the chance of one step can fall, as an odometer does. The
/// steps of a whole path share one stack of decisions.
class Odometer final : public Oracle {
 public:
  struct Decision {
    std::uint32_t outcome = 0;
    std::uint32_t outcomes = 0;
  };

  std::uint32_t decide(std::uint32_t outcomes) override {
    if (next_ == decisions_.size()) decisions_.push_back({0, outcomes});
    return decisions_[next_++].outcome;
  }

  /// The step whose decisions start at `first` is about to be taken.
  void rewind(std::size_t first) { next_ = first; }

  /// Moves the last step on to its next outcome. False if it has had them all.
  bool advance(std::size_t first) {
    for (; decisions_.size() > first; decisions_.pop_back()) {
      if (++decisions_.back().outcome < decisions_.back().outcomes) return true;
    }
    return false;
  }

  [[nodiscard]] std::size_t size() const { return decisions_.size(); }
  [[nodiscard]] std::vector<std::uint32_t> outcomes() const {
    std::vector<std::uint32_t> all(decisions_.size());
    std::transform(decisions_.begin(), decisions_.end(), all.begin(),
                   [](Decision it) { return it.outcome; });
    return all;
  }

 private:
  std::vector<Decision> decisions_;
  std::size_t next_ = 0;
};

class Explorer {
 public:
  Explorer(UncappedPlay& play, const Influence& influence, std::size_t depth)
      : play_(play), influence_(influence), depth_(depth), game_(play.rules()) {
    game_.oracle = &odometer_;
  }

  Exploration run(std::int64_t until) {
    found_.complete = true;
    path_.push_back({});  // The empty table, whose one step is the start of the game.
    while (!path_.empty() && !found_.cycle) {
      if (play_.spent() >= until || found_.rounds_left.full() ||
          odometer_.size() > most_decisions) {
        found_.complete = false;
        while (!path_.empty()) leave();
      } else if (next_step()) {
        take_step(path_.size() - 1);
        arrive();
      } else {
        leave();
      }
    }
    return std::move(found_);
  }

 private:
  /// A position on the current path, and the step from it that is being tried.
  struct Level {
    Position position;
    std::int32_t round = 0;
    std::int32_t longest = 0;
    std::size_t first_decision = 0;
    std::uint32_t untried = 1;  ///< Its legal actions are tried from the last, which is `end`.
    bool started = false;
    Action action;
  };

  // Only some positions of the path are kept: the last `window`, and one in every `stride`.
  static constexpr std::size_t stride = 128;
  static constexpr std::size_t window = 2 * stride;

  void keep(std::size_t level) {
    const auto put = [&](std::vector<State>& states, std::size_t index) {
      index < states.size() ? void(states[index] = game_) : states.push_back(game_);
    };
    put(recent_, (level - 1) % window);
    if ((level - 1) % stride == 0) put(landmarks_, (level - 1) / stride);
    if (level >= oldest_recent_ + window) oldest_recent_ = level - window + 1;
  }

  void return_to(std::size_t level) {
    if (level >= oldest_recent_) return game_.restore(recent_[(level - 1) % window]);
    oldest_recent_ = (level - 1) / stride * stride + 1;
    game_.restore(landmarks_[(level - 1) / stride]);
    for (std::size_t at = oldest_recent_; keep(at), at < level; ++at) take_step(at);
  }

  /// Readies the game and the odometer for the last level's next step, if it has one.
  bool next_step() {
    Level& level = path_.back();
    const bool same_action = level.started && odometer_.advance(level.first_decision);
    if (!same_action && level.untried == 0) return false;
    if (path_.size() > 1 && level.started) return_to(path_.size() - 1);
    if (!same_action) --level.untried;
    if (!same_action && path_.size() > 1) {
      if (level.started) play_.list(game_, legal_);
      level.action = legal_[level.untried];
    }
    return level.started = true;
  }

  void take_step(std::size_t level) {
    odometer_.rewind(path_[level].first_decision);
    level == 0 ? play_.start(game_, 0) : play_.apply(game_, path_[level].action);
  }

  void arrive() {
    Level& from = path_.back();
    play_.spend(static_cast<std::int64_t>(odometer_.size() - from.first_decision) / 8);
    from.longest = std::max(from.longest, game_.round);
    if (UncappedPlay::ran_away(game_)) {
      found_.ran_away = true;
      found_.complete = false;
    }
    if (game_.over()) return;

    const Position position = position_of(game_, influence_);
    if (const std::int32_t* left = found_.rounds_left.find(position.key())) {
      if (*left == on_path) return close_cycle(position.key());
      from.longest = std::max(from.longest, game_.round + *left);
      return;
    }
    if (influence_.uses_only_limit && from.action.kind == Action::Kind::use &&
        position.table == from.position.table && game_.round == from.round && has_used_one_more()) {
      return;
    }
    if (path_.size() > depth_) {
      found_.complete = false;
      return;
    }
    found_.rounds_left.set(position.key(), on_path);
    play_.list(game_, legal_);
    keep(path_.size());
    path_.push_back({.position = position,
                     .round = game_.round,
                     .longest = game_.round,
                     .first_decision = odometer_.size(),
                     .untried = static_cast<std::uint32_t>(legal_.size())});
  }

  /// False if the use led on to a bonus turn, which looks the same but has its uses afresh.
  [[nodiscard]] bool has_used_one_more() const {
    const std::span<const std::uint16_t> uses = game_.ability_uses(path_.back().action.actor);
    return any_of(uses, [](std::uint16_t count) { return count > 0; });
  }

  void leave() {
    const Level level = path_.back();
    path_.pop_back();
    std::int32_t& longest = path_.empty() ? found_.longest : path_.back().longest;
    longest = std::max(longest, level.longest);
    if (!path_.empty()) found_.rounds_left.set(level.position.key(), level.longest - level.round);
  }

  void close_cycle(std::uint64_t key) {
    Line line{.outcomes = odometer_.outcomes()};
    for (const Level& level : std::span(path_).subspan(1))
      line.steps.push_back({level.action, level.round, level.position.key()});
    found_.cycle = close(std::move(line), key, game_.round);
    found_.complete = false;
  }

  UncappedPlay& play_;
  const Influence& influence_;
  std::size_t depth_;
  Game game_;
  Odometer odometer_;
  std::vector<Level> path_;
  std::vector<State> recent_;
  std::vector<State> landmarks_;
  std::size_t oldest_recent_ = 1;
  std::vector<Action> legal_;
  Exploration found_;
};

}  // namespace

Exploration explore(UncappedPlay& play, const Influence& influence, std::int64_t until,
                    std::size_t depth) {
  return Explorer(play, influence, depth).run(until);
}

}  // namespace attrition::engine
