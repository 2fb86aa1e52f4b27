#include "sheets/reader/conditions.hpp"

#include <algorithm>

#include "document/english.hpp"
#include "sheets/letters.hpp"
#include "sheets/reader/phrasebook.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::string_view players_events =
    "turn_start turn_end play playing draw discarded lost shuffled reshuffle empty_draw rest";

/// The code of the longest of several readings.
struct Longest {
  Words rest;
  std::string code{};

  void offer(const Match& match, std::string its_code) {
    if (its_code.empty() || match.rest.size() >= rest.size()) return;
    rest = match.rest;
    code = std::move(its_code);
  }
};

/// A WHO of one actor, for which nobody has to be asked.
std::string known_actor(const Match& match, Script script) {
  if (!match.somebody) return script.you();
  const Somebody& somebody = *match.somebody;
  const Vocabulary& vocabulary = *match.vocabulary;
  if (somebody.kind == Somebody::one && somebody.is_player && somebody.among == "enemies")
    return vocabulary.is_one_on_one ? group_code(somebody, vocabulary) : "";
  const bool is_known =
      somebody.kind <= Somebody::it || (somebody.kind == Somebody::the_target && script.target);
  return is_known ? script.who(somebody, vocabulary) : "";
}

void offer_each(std::span<const Meaning> meanings, const Match& at, const Script& script,
                Longest& longest) {
  for (const auto& [pattern, code] : meanings) {
    Match match = at.fresh();
    if (!match.take_pattern(pattern)) continue;
    const std::string who = known_actor(match, script);
    if (!who.empty()) longest.offer(match, filled(code, match, who));
  }
}

void offer_control(const Match& at, const Script& script, Longest& longest) {
  Match match = at.fresh();
  Somebody group{Somebody::each};
  if (match.take_pattern("you control|have")) {
    group.among = "party";
  } else if (!match.take_pattern("your|an opponent controls|has")) {
    return;
  } else {
    group.among = "enemies";
  }
  group.is_other = match.take("another");
  if (group.is_other || match.take("a|an|any")) match.comparison = "> 0";
  if (match.comparison.empty() && !match.take_comparison()) return;
  const std::string_view side = group.among;
  if (!match.take_noun(group) || !group.is_unit) return;
  if (side == "enemies" && group.among != side) return;
  const std::string count = count_code(group, match, script);
  if (!count.empty()) longest.offer(match, count + ' ' + match.comparison);
}

/// "You have less health than your opponent".
void offer_rivalry(const Match& at, const Script& script, Longest& longest) {
  for (const auto& [pattern, sign] :
       {Meaning{"you have less|lower HP than @", "<"}, {"you have more|higher HP than @", ">"}}) {
    Match match = at.fresh();
    const std::string rival = match.take_pattern(pattern) ? known_actor(match, script) : "";
    if (rival.empty()) continue;
    longest.offer(match, fill_in("{} {} {}", {filled("{of}hp", match, script.you()), sign,
                                              filled("{of}hp", match, rival)}));
  }
}

std::optional<When> stock_occasion(const Occasion& occasion, const Match& match) {
  const bool is_unit = match.bearer->is_unit;
  if (occasion.must_last && !is_unit && !match.bearer->stays) return {};
  When when{std::string(occasion.on)};
  when.may_be_once = occasion.must_last;
  if (when.on.starts_with("attacking") && !match.vocabulary->has_track("attacking")) return {};
  if (occasion.pattern.ends_with('^')) when.condition = match.thing;
  if (!match.somebody || match.somebody->kind == Somebody::this_unit) {
    if (occasion.is_a_units && !is_unit) return {};
    if (is_unit) when.it = when.on == on_arrival ? "unit" : "self";
    return when;
  }
  const Somebody& heard = *match.somebody;
  if (when.on.starts_with("attacking")) return {};
  if (heard.kind == Somebody::you) {
    when.of = is_unit ? "owner" : "";
    return occasion.is_a_units ? std::nullopt : std::optional(when);
  }
  if (heard.kind != Somebody::one && heard.kind != Somebody::each) return {};
  if (when.on == on_arrival) {
    // A rule on `play` would not know the unit, and one on `summoned` also hears tokens.
    if (occasion.pattern.find("played") != std::string_view::npos ||
        occasion.pattern.ends_with("play @"))
      return {};
    when.on = "summoned";
  }
  // One that has gone out is in no `where`, so it is tested apart.
  when.of = heard.among;
  when.is_everyone_else = heard.is_everyone_else();
  when.condition =
      run_together({tests_code(heard, *match.vocabulary, "subject."), when.condition}, " and ");
  when.it = "subject";
  return when;
}

std::optional<When> take_occasion(Match& at) {
  std::optional<When> found;
  Words rest = at.rest;
  const bool starts_with_when = !rest.empty() && fits(rest[0], "WHEN");
  const auto offer = [&](const Match& match, std::optional<When> when) {
    if (!when || match.rest.size() >= rest.size()) return;
    rest = match.rest;
    found = std::move(when);
  };
  for (const OwnPhrase& phrase : at.vocabulary->own_phrases) {
    const Node& meaning = *phrase.meaning;
    Match match = at.fresh();
    if (meaning.find("on") == nullptr || !match.take_own(phrase)) continue;
    const auto code = [&](const char* key) { return filled_own(meaning[key].string(), match, ""); };
    offer(match, When{code("on"), code("of"), code("if"), at.bearer->is_unit ? "self" : ""});
  }
  for (const Occasion& occasion : occasions) {
    if (occasion.pattern.starts_with("WHEN") && !starts_with_when) continue;
    Match match = at.fresh();
    if (occasion.pattern.starts_with("WHEN you ") || occasion.pattern.ends_with("your control"))
      match.usual_side = "party";
    if (match.take_pattern(occasion.pattern)) offer(match, stock_occasion(occasion, match));
  }
  // "Your turn" is its owner's, who has one in the round in which the unit arrives. So are the
  // cards.
  if (found && at.bearer->is_unit && found->of.empty() && is_among(found->on, players_events))
    found->of = "owner";
  at.rest = rest;
  return found;
}

/// A few words before a colon or a dash, which is not the sign of "-1".
bool starts_with_label(Match at) {
  constexpr int longest_label = 5;
  const Words words = at.rest;
  const auto colon = std::find_if(words.begin(), words.end(),
                                  [](const std::string& word) { return fits(word, ":|-"); });
  if (colon == words.begin() || words.end() - colon < 2 || colon - words.begin() > longest_label)
    return false;
  return (*colon == ":" || !(is_digit(colon[1][0]) || colon[1] == ">")) &&
         !at.take_pattern("choose one|1") && !at.take_pattern("choose :|-") &&
         !at.take_pattern("PAY|discard|lose|sacrifice #") && !at.take_somebody() &&
         !at.take("GAIN|DEAL|if|give");
}

}  // namespace

std::string count_code(const Somebody& group, const Match& match, const Script& script) {
  if (group.is_everyone_else()) {
    const std::string allies = count_code(group.on_side("allies"), match, script);
    const std::string enemies = count_code(group.on_side("enemies"), match, script);
    return allies.empty() ? "" : fill_in("({} + {})", {enemies, allies});
  }
  // The player is `self` as a unit arrives, so `allies` would count the unit itself.
  if (group.is_other && script.voice == Voice::arrival) {
    if (group.tests.empty()) return "(count(party where is(unit)) - 1)";
    const std::string tests = tests_code(group, *match.vocabulary, "");
    return fill_in("(count(party where {}) - count(unit where {}))", {tests, tests});
  }
  return fill_in("count({})", {group_code(group, *match.vocabulary)});
}

std::string take_condition(Match& at, const Script& script) {
  Longest longest{at.rest};
  for (const OwnPhrase& phrase : at.vocabulary->own_phrases) {
    const Node& meaning = *phrase.meaning;
    Match match = at.fresh();
    if (meaning.find("on") != nullptr || !match.take_own(phrase)) continue;
    const std::string who = known_actor(match, script);
    const std::string code = filled_own(meaning["if"].string(), match, who);
    if (who.empty() || code.empty()) continue;
    // A designer's `self` is the player, as on any other card.
    longest.offer(match, script.voice == Voice::unit_rule
                             ? fill_in("count(owner where {}) > 0", {code})
                             : code);
  }
  offer_each(conditions, at, script, longest);
  offer_control(at, script, longest);
  offer_rivalry(at, script, longest);
  const auto offer_any = [&](std::span<const std::string_view> patterns, std::string_view code) {
    for (const std::string_view pattern : patterns) {
      if (Match match = at.fresh(); match.take_pattern(pattern))
        longest.offer(match, std::string(code));
    }
  };
  if (script.has_hit_target && script.it == "target") offer_any(deaths, target_has_died);
  if (script.voice == Voice::play || script.voice == Voice::arrival)
    offer_any(earlier_plays, "plays > 1");
  at.rest = longest.rest;
  return longest.code;
}

std::string take_count(Match& at, const Script& script) {
  Longest longest{at.rest};
  offer_each(things_counted, at, script, longest);
  Match match = at.fresh();
  Somebody group{Somebody::each};
  if (match.take_pattern("of your")) group.among = "party";
  if (match.take_noun(group)) longest.offer(match, count_code(group, match, script));
  at.rest = longest.rest;
  return longest.code;
}

std::string take_amount(Match& at, const Script& script) {
  if (Match counted = at.fresh(); counted.take_pattern("the number of")) {
    std::string count = take_count(counted, script);
    if (!count.empty()) at.rest = counted.rest;
    return count;
  }
  Longest longest{at.rest};
  offer_each(amounts, at, script, longest);
  at.rest = longest.rest;
  return longest.code;
}

std::string_view take_delay(Match& at) {
  for (const auto& [pattern, moment] : delays) {
    if (at.take_pattern(pattern)) return moment;
  }
  return at.bearer->is_one_shot && at.take_pattern(closing_delay) ? "turn_end" : "";
}

std::optional<std::size_t> closing_trigger(const Match& at) {
  for (std::size_t start = 1; start < at.rest.size(); ++start) {
    // After several clauses, it is not plain which of them it is about.
    if (fits(at.rest[start], ",|;|:|.|and|then|or")) break;
    Match end = at.fresh();
    end.rest = at.rest.subspan(start);
    if (fits(end.rest[0], "WHEN|at|each|every") && take_occasion(end) && end.rest.empty())
      return start;
  }
  return {};
}

std::optional<std::vector<When>> take_opening(Match& at, std::vector<Unknown>& unknown) {
  if (Match delayed = at.fresh(); !take_delay(delayed).empty()) return {};
  const std::string& first = at.rest[0];
  const bool is_label = starts_with_label(at);
  const std::string_view ends = is_label ? ",|:|-|/" : ",|:|-";

  std::vector<When> found;
  Match read = at.fresh();
  do {
    const Words start = read.rest;
    std::optional<When> when = take_occasion(read);
    if (when && (fits(first, "WHEN|at") || (!read.rest.empty() && fits(read.rest[0], ends)))) {
      if (when->is_everyone_else) {
        found.emplace_back(*when).of = "enemies";
        when->of = "allies";
      }
      found.push_back(std::move(*when));
      continue;
    }
    const auto end = std::find_if(start.begin(), start.end(),
                                  [&](const std::string& word) { return fits(word, ends); });
    if (end == start.end() || !(is_label || fits(first, "WHEN|at|during|once|on|upon"))) return {};
    unknown.push_back(unknown_in({start.begin(), end}, Unknown::trigger));
    read.rest = {end, start.end()};
  } while (read.take("/"));
  read.take(",|:|-");
  at.rest = read.rest;
  return found;
}

}  // namespace attrition::engine::sheet
