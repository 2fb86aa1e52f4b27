#include "api/questions.hpp"

#include <limits>

#include "api/stall_report.hpp"
#include "bots/bot.hpp"
#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "lab/questions/questions.hpp"
#include "lab/questions/simulate.hpp"
#include "lab/review/inspections.hpp"
#include "loader/cards/ranks.hpp"
#include "loader/controls.hpp"
#include "session/options.hpp"
#include "text/unknown.hpp"

namespace attrition::engine {
namespace {

constexpr std::int64_t most_rivals = 32;
constexpr std::int64_t most_values = 1000;
constexpr std::int64_t most_sweep_points = 1024;
constexpr std::size_t most_measures = 32;

void require(bool holds, std::string_view pattern, std::initializer_list<Filler> fillers = {}) {
  if (!holds) throw Error("option", fill_in(pattern, fillers));
}

bool is_given(const Node& node) { return !node.is(Node::Type::null); }

std::int64_t whole_option(const Node& node, std::string_view name, std::int64_t otherwise,
                          std::int64_t min, std::int64_t max) {
  if (!is_given(node)) return otherwise;
  require(node.is(Node::Type::integer) && node.integer() >= min && node.integer() <= max,
          "{} must be a whole number from {} to {}", {name, with_commas(min), with_commas(max)});
  return node.integer();
}

// compare

Rival read_rival(const LoadedRuleset& ruleset, const Node& node) {
  Rival rival{node["name"].string(), {strings_in(node["variants"]), strings_in(node["set"])}};
  if (!rival.name.empty()) return rival;
  std::vector<std::string> parts;
  for (const std::string& id : rival.change.variants) {
    const std::string& name = ruleset.written["variants"][id]["name"].string();
    parts.push_back(name.empty() ? name_from_id(id) : name);
  }
  parts.insert(parts.end(), rival.change.overrides.begin(), rival.change.overrides.end());
  rival.name = parts.empty() ? "Base rules" : run_together(parts, " + ");
  return rival;
}

/// By default, every variant that is not in force already.
std::vector<Rival> read_rivals(const LoadedRuleset& ruleset, const Node& options) {
  std::vector<Rival> rivals{read_rival(ruleset, options["baseline"])};
  Node asked = options["rivals"];
  if (asked.items().empty()) {
    asked = Node::list();
    const std::vector<std::string>& in_force = ruleset.options.variants;
    for (const Member& variant : ruleset.written["variants"].members()) {
      if (contains(in_force, variant.key)) continue;
      asked.push(Node::table({{"variants", string_list({variant.key})}}));
    }
  }
  require(std::ssize(asked.items()) <= most_rivals, "at most {} variants can be compared at once",
          {most_rivals});
  for (const Node& node : asked.items()) {
    Rival rival = read_rival(ruleset, node);
    const auto is_same = [&](const Rival& other) { return other.change == rival.change; };
    if (any_of(rivals, is_same)) continue;
    // Rows are told apart by name.
    const auto is_namesake = [&](const Rival& other) { return other.name == rival.name; };
    while (any_of(rivals, is_namesake)) rival.name += '\'';
    rivals.push_back(std::move(rival));
  }
  require(rivals.size() > 1, "there is nothing to compare: name a variant, or a value to try");
  return rivals;
}

// sweep and tune

std::vector<Node> range_values(const std::string& path, const Node& range) {
  const auto number = [&](const char* key, std::int64_t otherwise, std::int64_t least) {
    return whole_option(range[key], fill_in("the {} for {}", {key, path}), otherwise, least,
                        limits::result);
  };
  require(is_given(range["min"]) && is_given(range["max"]), "the range for {} needs both its ends",
          {path});
  const std::int64_t min = number("min", 0, -limits::result);
  const std::int64_t max = number("max", 0, -limits::result);
  const std::int64_t step = number("step", 1, 1);
  require(min <= max, "the range for {} runs backwards, from {} to {}", {path, min, max});
  std::vector<Node> values;
  for (std::int64_t value = min; value <= max && std::ssize(values) <= most_values; value += step) {
    values.emplace_back(value);
  }
  return values;
}

/// A switch or a menu needs no list of values.
std::vector<Node> all_choices(const LoadedRuleset& ruleset, const std::string& path) {
  const std::optional<Control> control = find_control(ruleset, path);
  if (control && control->kind == Control::Kind::toggle) return {false, true};
  require(control && !control->choices.empty(), "say which values to try for {}, such as 1..5",
          {in_quotes(path)});
  return {control->choices.begin(), control->choices.end()};
}

/// An override creates what is missing, so a slip in an id would quietly vary nothing.
void require_known_id(const LoadedRuleset& ruleset, std::string_view path) {
  const std::vector<std::string_view> steps = split_at('.', path);
  const std::vector<NamedDeck>& decks = ruleset.rules.decks;
  if (steps.size() > 2 && steps[0] == "decks" &&
      ruleset.resolved["decks"].find(steps[1]) == nullptr)
    throw Error("option", no_such("deck", steps[1], ids_in(decks)));
  if (steps.size() < 2 || (steps[0] != "actors" && steps[0] != "cards")) return;
  if (ruleset.resolved[steps[0]].find(steps[1]) != nullptr) return;
  if (steps[0] == "cards" && !ids_in_family(ruleset.resolved["cards"], steps[1]).empty()) return;
  throw Error("option", steps[0] == "actors"
                            ? no_such("actor", steps[1], ids_in(ruleset.rules.actors))
                            : no_such("card", steps[1], ids_in(ruleset.rules.cards)));
}

Grid read_grid(const LoadedRuleset& ruleset, const Node& vary, std::size_t most_axes) {
  require(!vary.items().empty() && vary.items().size() <= most_axes,
          "name from 1 to {} keys to vary", {most_axes});
  Grid grid;
  for (const Node& node : vary.items()) {
    const std::string& path = node["path"].string();
    const std::string shown = printable(path, 80);
    require_known_id(ruleset, path);
    for (const Axis& other : grid.axes) require(other.path != path, "{} is varied twice", {shown});
    Axis axis{path, is_given(node["values"])    ? node["values"].items()
                    : node.members().size() > 1 ? range_values(shown, node)
                                                : all_choices(ruleset, path)};
    require(!axis.values.empty() && std::ssize(axis.values) <= most_values,
            "{} needs from 1 to {} values; a larger step gives fewer",
            {shown, with_commas(most_values)});
    for (const Node& value : axis.values) {
      require(is_given(value) && !value.is(Node::Type::table),
              "the values for {} must be numbers, words, switches or lists", {shown});
    }
    grid.axes.push_back(std::move(axis));
  }
  return grid;
}

// tune and find

Condition read_condition(const Ruleset& rules, const Node& where) {
  Condition condition{.cause = where["cause"].string(),
                      .at_end = where["if"].string(),
                      .ever = where["ever"].string()};
  if (const Node* winner = where.find("winner")) {
    condition.winner = is_given(*winner) ? side_named(rules, winner->string()) : no_side;
  }
  const std::vector<std::string_view> causes(rules.words.begin(), rules.words.end());
  require(contains(causes, condition.cause), "{}", {no_such("cause", condition.cause, causes)});
  const auto round = [&](const char* end, std::int32_t otherwise) {
    return static_cast<std::int32_t>(
        whole_option(where["rounds"][end], "a round", otherwise, 0, limits::result));
  };
  condition.first_round = round("min", 0);
  condition.last_round = round("max", limits::result);
  require(condition.first_round <= condition.last_round, "the rounds run backwards, from {} to {}",
          {condition.first_round, condition.last_round});
  return condition;
}

Target read_mean(const Node& options) {
  constexpr double boundless = std::numeric_limits<double>::infinity();
  const Node& mean = options["mean"];
  Target target{.is_mean = true,
                .min = is_given(mean["min"]) ? mean["min"].real() : -boundless,
                .max = is_given(mean["max"]) ? mean["max"].real() : boundless};
  require(!options["measures"].items().empty(),
          "a target for a mean needs a measure to take it of");
  require(target.min <= target.max && (target.min != -boundless || target.max != boundless),
          "a target for a mean needs a least, a most or both, in that order");
  require(options["where"].members().empty(),
          "a target is either a mean or a share of some kind of game, not both");
  return target;
}

Target read_target(const Ruleset& rules, const Node& options) {
  if (is_given(options["mean"])) return read_mean(options);
  Target target{read_condition(rules, options["where"])};
  const Condition& condition = target.condition;
  require(condition.winner || !condition.cause.empty() || condition.has_rounds() ||
              !condition.probes().empty(),
          "a target needs a winner, a cause, rounds or an expression");
  const auto end = [&](const char* key, double otherwise) {
    const Node& node = options["share"][key];
    const bool is_number = node.is(Node::Type::real) || node.is(Node::Type::integer);
    return !is_given(node) ? otherwise : is_number ? node.real() : -1;
  };
  target.min = end("min", 0);
  target.max = end("max", 1);
  require(
      target.min >= 0 && target.min <= target.max && target.max <= 1 && target.max - target.min < 1,
      "a target needs a share of the games: a least, a most or both, between none and all");
  return target;
}

// The questions about good play.

/// Seats the learner for every player who has been given no bot. Unless a number of games is asked
/// for, the study is limited to about `seconds` of one core's work. 0 sets no limit.
Setup for_good_play(const std::shared_ptr<const LoadedRuleset>& ruleset, const Node& options,
                    std::uint64_t usual_games, std::uint64_t seconds = 0) {
  constexpr std::uint64_t effort_a_second = 100'000'000;
  Setup setup = read_setup(ruleset, options, usual_games);
  for (const SideId side : players_of(ruleset->rules)) {
    if ((setup.own_bots & only_side(side)) != 0) setup.bots[side] = "learner";
    setup.own_bots &= ~only_side(side);
  }
  if (!is_given(options["games"])) setup.effort = seconds * effort_a_second;
  return setup;
}

/// Null if the question is not one of those about good play.
std::unique_ptr<Study> make_inspection(const std::shared_ptr<const LoadedRuleset>& ruleset,
                                       std::string_view question, const Node& options) {
  if (question == "review") {
    const Setup setup = for_good_play(ruleset, options, 2000, 10);
    return make_review(setup, [ruleset, seed = setup.seed] {
      return stall_report(ruleset, default_stall_nodes, seed);
    });
  }
  if (question == "cards")
    return make_card_worths(for_good_play(ruleset, options, 20'000, 60), Pricing::of_all);
  if (question == "skill") return make_skill_ladder(for_good_play(ruleset, options, 2000, 20));
  if (question == "combos") return make_combos(for_good_play(ruleset, options, 4000));
  if (question != "matchups") return nullptr;
  const std::string& of = options["of"].string();
  require(!is_given(options["of"]) || of == "decks" || of == "bots",
          "matchups are of decks or of bots, not {}", {in_quotes(of)});
  return make_matchups(for_good_play(ruleset, options, 1000),
                       of == "bots" ? Entrants::bots : Entrants::decks);
}

}  // namespace

Setup read_setup(std::shared_ptr<const LoadedRuleset> ruleset, const Node& options,
                 std::uint64_t usual_games) {
  const Ruleset& rules = ruleset->rules;
  Setup setup{std::move(ruleset)};
  setup.games = whole_option(options["games"], "games", usual_games, 1, most_games);
  setup.seed = is_given(options["seed"]) ? read_seed(options["seed"].string()) : 1;
  setup.measures = strings_in(options["measures"]);
  require(setup.measures.size() <= most_measures, "at most {} measures can be taken at once",
          {most_measures});
  setup.bots = chosen_bots(rules, strings_in(options["bots"]));
  for (std::size_t side = 0; side < setup.bots.size(); ++side) {
    if (setup.bots[side].empty()) {
      setup.bots[side] = default_bot(rules.sides[side]);
      setup.own_bots |= only_side(static_cast<SideId>(side));
    }
    read_bot_name(setup.bots[side], rules);  // An unknown one is refused now, not by some worker.
  }
  return setup;
}

std::unique_ptr<Study> make_study(std::shared_ptr<const LoadedRuleset> ruleset,
                                  std::string_view question, const Node& options,
                                  std::shared_ptr<const LoadedRuleset> newer) {
  if (std::unique_ptr<Study> inspection = make_inspection(ruleset, question, options))
    return inspection;
  const LoadedRuleset& loaded = *ruleset;
  const Setup setup = read_setup(std::move(ruleset), options, question == "find" ? 100'000 : 1000);
  if (newer) {
    const bool has_two_names = newer->options.file != loaded.options.file;
    Rival rival{has_two_names ? newer->options.file : "After", {}, std::move(newer)};
    return make_comparison(setup,
                           {{has_two_names ? loaded.options.file : "Before"}, std::move(rival)});
  }
  if (question == "compare") return make_comparison(setup, read_rivals(loaded, options));
  if (question == "sweep") {
    Grid grid = read_grid(loaded, options["vary"], 2);
    require(grid.size() <= most_sweep_points, "a sweep has at most {} points, and this has {}",
            {with_commas(most_sweep_points), with_commas(static_cast<std::int64_t>(grid.size()))});
    return make_sweep(setup, std::move(grid));
  }
  if (question == "tune") {
    Grid grid = read_grid(loaded, options["vary"], 4);
    return make_tuning(setup, std::move(grid), read_target(loaded.rules, options));
  }
  if (question == "find") {
    const Condition condition = read_condition(loaded.rules, options["where"]);
    return make_finding(setup, condition,
                        whole_option(options["count"], "count", 5, 1, most_finds));
  }
  return std::make_unique<ReportStudy>(setup, options["summary"].boolean());
}

}  // namespace attrition::engine
