#include "text/changes.hpp"

#include <cstdlib>
#include <tuple>

#include "document/english.hpp"
#include "text/names.hpp"
#include "text/wording.hpp"

namespace attrition::engine {
namespace {

std::string plain_change(const Ruleset& rules, const Event& event) {
  const std::string actor = actor_name(rules, event.actor);
  const auto [value, amount, now] = std::tuple(event.value, event.amount, event.now);
  const bool rises = amount > 0;
  if (value == Value::bleeding && (now == 0 || now == amount)) {
    return fill_in("{} {} bleeding", {actor, now != 0 ? "starts" : "stops"});
  }
  if (value == Value::skips && rises) return actor + " will miss " + count_of(now, "turn");
  if (value == Value::extra_turns && rises) {
    return actor + " earns " + count_of(amount, "bonus turn");
  }
  if (rules.scope(value) != Scope::actor || value == Value::act) {
    const std::string subject = changed_value(rules, event);
    return fill_in("{} {}{} by {} to {}", {subject, rises ? "rise" : "fall",
                                           is_plural(subject) ? "" : "s", std::abs(amount), now});
  }
  return fill_in("{} {} {}{}",
                 {actor, rises ? "gains" : "loses", amount_of(rules, std::abs(amount), value),
                  now == amount ? "" : fill_in(rises ? ", making {}" : ", leaving {}", {now})});
}

}  // namespace

std::string changed_value(const Ruleset& rules, const Event& event) {
  std::string name = value_name(rules, event.value);
  const Scope scope = rules.scope(event.value);
  if (scope == Scope::game || event.actor.kind == no_id) return name;
  const std::string owner =
      scope == Scope::side ? rules.sides[event.actor.side].name : actor_name(rules, event.actor);
  return possessive(owner) + ' ' + name;
}

std::string change_clause(const Ruleset& rules, const Event& event) {
  if (!is_track(event.value)) return plain_change(rules, event);
  const std::string_view exact = exact_label_of(rules, event.value, event.now);
  if (!exact.empty()) return fill_in("{} is now {}", {changed_value(rules, event), exact});
  const Track& track = rules.track(event.value);
  if (track.scope == Scope::actor && track.min.is(0) && track.max.is(1)) {
    return fill_in("{} {} {}", {actor_name(rules, event.actor), event.now != 0 ? "gains" : "loses",
                                value_name(rules, event.value)});
  }
  const std::string_view former = exact_label_of(rules, event.value, event.now - event.amount);
  if (event.now == 0 && !former.empty())
    return fill_in("{} is no longer {}", {changed_value(rules, event), former});
  const std::string_view label = label_of(track, event.now);
  const bool is_new = label != label_of(track, event.now - event.amount);
  return run_together({plain_change(rules, event), std::string(is_new ? label : "")}, ": ");
}

std::string keyword_clause(const Ruleset& rules, const Event& event) {
  const std::string actor = actor_name(rules, event.actor);
  const auto id = static_cast<KeywordId>(event.id);
  if (event.now == 0) return fill_in("{} loses {}", {actor, rules.keywords[id].name});
  return fill_in(event.now == event.amount ? "{} gains {}" : "{} now has {}",
                 {actor, keyword_name(rules, {id, event.now})});
}

}  // namespace attrition::engine
