#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "lab/report/sections.hpp"
#include "lab/statistics.hpp"
#include "rules/values.hpp"

// Hit points, cards and tracks as each round begins, over the games that reach it and the actors
// that are still in them. Units come and go, so they are left out.

namespace attrition::engine {
namespace {

// Rounds 1 to 100 have a row each, then every 10th up to 1,000, then every 100th, and so on.

std::optional<std::size_t> row_of_round(std::int32_t round) {
  std::size_t skipped = 0;
  for (; round > 100; round /= 10, skipped += 90) {
    if (round % 10 != 0) return {};
  }
  return skipped + round;
}

std::int64_t round_of_row(std::size_t row) {
  std::int64_t step = 1;
  for (; row > 100 && step < limits::result; row -= 90) step *= 10;
  return static_cast<std::int64_t>(row) * step;
}

/// A number that is followed from round to round.
struct Quantity {
  std::string_view id;
  std::string_view name;
  Value track = Value::hp;
};

/// What every actor has. Its tracks come after these.
constexpr std::array<Quantity, 4> basics{{{"hp", "Hit points"},
                                          {"cards_left", "Cards not lost"},
                                          {"hand", "Cards in hand"},
                                          {"deck", "Cards in deck"}}};

std::array<std::int32_t, basics.size()> basics_of(const Game& game, Slot slot) {
  const ConstRow row = game.row(slot);
  return {game.actor(slot)[Value::hp], static_cast<int>(row.all().size()) - row.size(Pile::lost),
          row.size(Pile::hand), row.size(Pile::deck)};
}

/// Whose it is: the game's, a side's, or that of the actors of one kind on one side.
struct Holder {
  Scope scope;
  SideId side = 0;
  ActorId actor = 0;
};

std::vector<Quantity> quantities_of(const Ruleset& rules, Holder holder) {
  std::vector<Quantity> quantities;
  if (holder.scope == Scope::actor) quantities.assign(basics.begin(), basics.end());
  for (int index = 0; index < std::ssize(rules.tracks); ++index) {
    const Track& track = rules.tracks[index];
    if (track.scope != holder.scope || track.show == Track::Show::never) continue;
    if (track.scope == Scope::actor && !rules.actor_sets[track.who].has(holder.actor, holder.side))
      continue;
    quantities.push_back({track.id, track.name, track_value(index)});
  }
  return quantities;
}

std::string sheet_name(Holder holder, std::size_t quantity) {
  std::string name = "by_round";
  for (const std::size_t part : {static_cast<std::size_t>(holder.scope), std::size_t{holder.side},
                                 std::size_t{holder.actor}, quantity}) {
    name += '.' + std::to_string(part);
  }
  return name;
}

class RoundCounter final : public Counter {
 public:
  RoundCounter(const Ruleset& rules, Tally& tally)
      : Counter({Event::Type::round}),
        rules_(rules),
        tally_(tally),
        game_(lines_of({Scope::game})),
        actors_(rules.actors.size() * limits::sides) {
    for (SideId side = 0; side < rules.sides.size(); ++side) {
      sides_.push_back(lines_of({Scope::side, side}));
    }
  }

  void hear(const Game& game, const Event& /*event*/) override {
    const std::optional<std::size_t> row = row_of_round(game.round);
    if (!row) return;
    if (rules_.plan.capacity.shared_tracks > 0) {
      sample_tracks(game, game_, 0, *row);
      for (SideId side = 0; side < game.side_count(); ++side)
        sample_tracks(game, sides_[side], side, *row);
    }
    for (const Slot slot : game.each_of(game.living & ~game.units())) {
      const Actor& actor = game.actor(slot);
      Lines& lines = actors_[actor.kind * limits::sides + actor.side];
      if (lines.empty() || *row >= lines.front().sheet->rows.size()) [[unlikely]]
        reach(lines, actor, *row);
      const auto numbers = basics_of(game, slot);
#pragma GCC unroll 4
      for (std::size_t index = 0; index < numbers.size(); ++index)
        lines[index].sheet->rows[*row].add(numbers[index]);
      sample_tracks(game, std::span(lines).subspan(basics.size()), slot, *row);
    }
  }

  void finish(const Game& /*game*/, std::uint64_t /*number*/) override {}

 private:
  struct Line {
    Value track;
    Sheet* sheet;
  };
  using Lines = std::vector<Line>;

  /// An actor's sheets grow together, so that one test covers them all.
  [[gnu::noinline]] void reach(Lines& lines, const Actor& actor, std::size_t row) {
    if (lines.empty()) lines = lines_of({Scope::actor, actor.side, actor.kind});
    for (const Line& line : lines)
      line.sheet->rows.resize(std::max(line.sheet->rows.size(), row + 1));
  }

  Lines lines_of(Holder holder) {
    Lines lines;
    for (const Quantity& quantity : quantities_of(rules_, holder)) {
      lines.push_back({quantity.track, &tally_.sheet(sheet_name(holder, lines.size()))});
    }
    return lines;
  }

  static void sample_tracks(const Game& game, std::span<const Line> lines, std::uint8_t owner,
                            std::size_t row) {
    for (const Line& line : lines) (*line.sheet)[row].add(track_cell(game, line.track, owner));
  }

  const Ruleset& rules_;
  Tally& tally_;
  Lines game_;
  std::vector<Lines> sides_;
  std::vector<Lines> actors_;  ///< By kind, then side; filled in when first seen.
};

bool ever_varies(const Sheet& sheet) {
  Bars all;
  for (const Spread& row : sheet.rows) {
    const Bars bars = row.bars();
    for (const Bar& bar : bars.all()) all.add(bar);
    if (all.all().size() > 1) return true;
  }
  return false;
}

void write_holder(const Ruleset& rules, const Tally& tally, Holder holder, Answer& answer) {
  const Node side = holder.scope == Scope::game ? Node() : rules.sides[holder.side].id;
  const Node actor = holder.scope == Scope::actor ? rules.actors[holder.actor].id : Node();
  const std::vector<Quantity> quantities = quantities_of(rules, holder);
  for (std::size_t index = 0; index < quantities.size(); ++index) {
    const Sheet& sheet = tally.sheet(sheet_name(holder, index));
    if (!ever_varies(sheet)) continue;
    for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
      const Bars bars = sheet.bars(row);
      if (bars.all().empty()) continue;
      answer.row({{"id", quantities[index].id},
                  {"name", quantities[index].name},
                  {"side", side},
                  {"actor", actor},
                  {"round", round_of_row(row)},
                  {"samples", bars.total()},
                  {"mean", to_six_places(mean_of(bars).value)},
                  {"p5", percentile(bars, 5)},
                  {"p25", percentile(bars, 25)},
                  {"median", percentile(bars, 50)},
                  {"p75", percentile(bars, 75)},
                  {"p95", percentile(bars, 95)}});
    }
  }
}

void write_by_round(const Ruleset& rules, const Tally& tally, Answer& answer) {
  answer.table("by_round", "Hit points, cards and tracks as each round begins");
  for (SideId side = 0; side < rules.sides.size(); ++side) {
    for (ActorId actor = 0; actor < rules.actors.size(); ++actor) {
      write_holder(rules, tally, {Scope::actor, side, actor}, answer);
    }
    write_holder(rules, tally, {Scope::side, side}, answer);
  }
  write_holder(rules, tally, {Scope::game}, answer);
}

}  // namespace

ReportSection by_round_section() { return {make_counter<RoundCounter>, write_by_round}; }

}  // namespace attrition::engine
