#include "text/effect_text.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "ruleset/footprint.hpp"
#include "ruleset/words.hpp"
#include "text/call_text.hpp"
#include "text/card_clauses.hpp"
#include "text/occasions.hpp"
#include "text/statement_text.hpp"

namespace attrition::engine {
namespace {

/// More than anyone would read. It also bounds the recursion, which each `else if` deepens.
constexpr int most_statements = 200;

constexpr bool opens_block(Verb verb) { return row_of(verb).is(Trait::opens_block); }

/// Whether a clause tells "you" what to do, and so can follow "you may".
bool is_command(std::string_view clause) {
  const std::string word = fill_in(" {} ", {clause.substr(0, clause.find_first_of(" '"))});
  constexpr std::string_view others =
      " a an another any as at each for if it its that the this you ";
  return word[1] >= 'a' && word[1] <= 'z' && others.find(word) == std::string_view::npos;
}

/// Whether a clause holds others, so that what follows it might be taken for one of them.
bool is_open_ended(std::string_view clause) {
  for (const char* start : {"if ", "at ", "the next time "}) {
    if (clause.starts_with(start)) return true;
  }
  return clause.find(": ") != std::string::npos || clause.find(" may ") != std::string::npos;
}

/// "each enemy draws a card" for "for each enemy: it draws a card".
std::string for_each(const std::string& group, std::vector<std::string> steps) {
  if (steps.empty()) return "";
  for (const std::string_view start : {"it ", "move it ", "resolve it"}) {
    if (steps.size() == 1 && steps[0].starts_with(start))
      return steps[0].replace(start.rfind("it"), 2, group);
  }
  return fill_in("for {}: {}", {group, clause_series(std::move(steps))});
}

class EffectWriter {
 public:
  explicit EffectWriter(Wording& wording) : say_(wording), code_(wording.rules.code) {}

  std::vector<std::string> clauses(std::uint32_t next, std::uint32_t end) {
    std::vector<std::string> all;
    while (next < end && !is_cut_short()) {
      if (++statements_told_ > most_statements) {
        all.emplace_back("more besides");
        break;
      }
      const Statement& statement = code_.statements[next];
      if (statement.verb == Verb::call) {
        for (std::string& clause : call(next)) all.push_back(std::move(clause));
        next = after(next);
        continue;
      }
      const std::span<const Statement> rest = code_.statements_of({next, end});
      if (const std::size_t run = gains_in_a_row(say_, rest); run > 1) {
        all.push_back(gains_clause(say_, rest.first(run)));
        next += run;
        continue;
      }
      std::string clause =
          opens_block(statement.verb) ? block(next) : statement_clause(say_, statement);
      next = after(next);
      if (clause.empty()) continue;
      if (!all.empty() && all.back() == clause && !opens_block(statement.verb)) {
        all.back() += " twice";
      } else {
        all.push_back(std::move(clause));
      }
    }
    return all;
  }

 private:
  /// The `jump` over the `else` of the branch at `index`, or null.
  [[nodiscard]] const Statement* else_jump(std::uint32_t index) const {
    const std::uint32_t end = code_.statements[index].skip;
    std::uint32_t last = index;
    for (std::uint32_t next = index + 1; next < end; next = after(next)) last = next;
    return code_.statements[last].verb == Verb::jump ? &code_.statements[last] : nullptr;
  }

  /// The statement that follows the one at `index`, and any block that it opens.
  [[nodiscard]] std::uint32_t after(std::uint32_t index) const {
    const Statement& statement = code_.statements[index];
    if (statement.verb == Verb::call) return statement.skip;
    if (!opens_block(statement.verb)) return index + 1;
    const bool may_have_else = statement.verb == Verb::branch || statement.verb == Verb::may;
    const Statement* jump = may_have_else ? else_jump(index) : nullptr;
    return jump != nullptr ? jump->skip : statement.skip;
  }

  /// A block may or may not have run, so a `target` or `card` that it names loses that name.
  std::vector<std::string> inner_clauses(std::uint32_t begin, std::uint32_t end) {
    const auto [target, card] = std::pair(say_.voice.target, say_.voice.card);
    ++blocks_open_;
    std::vector<std::string> steps = clauses(begin, end);
    --blocks_open_;
    if (say_.voice.target != target) say_.voice.target = "the target";
    if (say_.voice.card != card) say_.voice.card = "the card";
    return steps;
  }

  std::vector<std::string> steps_in(std::uint32_t opener) {
    return inner_clauses(opener + 1, code_.statements[opener].skip);
  }

  std::string body(std::uint32_t opener) { return clause_series(steps_in(opener)); }

  std::string else_body(std::uint32_t opener) {
    const Statement* jump = else_jump(opener);
    return jump != nullptr ? clause_run(inner_clauses(code_.statements[opener].skip, jump->skip))
                           : "";
  }

  std::vector<std::string> call(std::uint32_t index) {
    const Call& called = code_.calls[code_.statements[index].id];
    Voice& voice = say_.voice;
    if (code_.named_effects[called.effect].text.empty()) {
      // An `aim` in it lasts only to its end.
      const auto outer = std::pair(voice.target, voice.is_aimed);
      std::vector<std::string> told = clauses(index + 1, called.body_end);
      std::tie(voice.target, voice.is_aimed) = outer;
      return told;
    }
    // The designer's words stand for the whole body, and so for its first mention of the target.
    const Footprint body = footprint_of(code_, Effect{index, called.body_end});
    if (body.reads.has(Fact::target)) voice.new_target.clear();
    std::vector<std::string> told = call_clauses(say_, called);
    if (body.writes.has(Fact::card)) voice.card = "that card";
    if (blocks_open_ > 0 && told.back().ends_with('!')) told.back().pop_back();
    return told;
  }

  std::string block(std::uint32_t index) {
    static_assert(std::count_if(all_verbs.begin(), all_verbs.end(), opens_block) == 9,
                  "a new kind of block needs its words here");
    switch (code_.statements[index].verb) {
      case Verb::branch: return branch(index);
      case Verb::repeat: return repeat(index);
      case Verb::each: return each(index);
      case Verb::each_card: return each_card(index);
      case Verb::pick: return pick(index);
      case Verb::choose: return choose(index);
      case Verb::may: return may(index);
      case Verb::at: return delay(index);
      default: return "";  // An `option` is worded by its `pick` or `choose`.
    }
  }

  std::string branch(std::uint32_t index) {
    const Expr test = code_.statements[index].amount;
    // The test is worded after the blocks, but reads what came before them.
    Voice before = say_.voice;
    const std::string then = body(index);
    const std::string otherwise = else_body(index);
    // A test of a mechanic's key or of a param is settled before the game begins.
    if (test.is_constant()) return test.is(0) ? otherwise : then;
    if (then.empty() && otherwise.empty()) return "";
    std::swap(say_.voice, before);
    const std::string words = say_.condition(test, then.empty());
    say_.voice = before;
    if (then.empty() || otherwise.empty()) return fill_in("if {}, {}{}", {words, then, otherwise});
    return fill_in("if {}, {}; otherwise, {}", {words, then, otherwise});
  }

  std::string repeat(std::uint32_t index) {
    const Expr times = code_.statements[index].amount;
    const std::vector<std::string> told = steps_in(index);
    std::string steps = clause_series(told);
    if (steps.empty() || times.is(1)) return steps;
    if (!say_.is_figure(times))
      return fill_in("as many times as {}: {}", {say_.number(times), steps});
    const std::string often = times.is(2) ? "twice" : say_.number(times) + " times";
    const bool is_simple = times.is_constant() && told.size() == 1 && !is_open_ended(steps) &&
                           !steps.ends_with("twice") && !steps.ends_with("times");
    if (!is_simple) return fill_in("do this {}: {}", {often, steps});
    return fill_in(times.is(2) ? "{} {}" : "{}, {}", {steps, often});
  }

  std::string each(std::uint32_t index) {
    const std::string group = say_.recipient(code_.statements[index].who);
    const AsMember member(say_.voice);
    return for_each(group, steps_in(index));
  }

  std::string each_card(std::uint32_t index) {
    const std::string cards = cards_in_loop(say_, code_.statements[index]);
    const std::string outer = std::exchange(say_.voice.card, "it");
    std::vector<std::string> steps = steps_in(index);
    say_.voice.card = outer;
    return for_each(cards, std::move(steps));
  }

  std::string choose(std::uint32_t index) {
    std::vector<std::string> branches;
    for (std::uint32_t at = index + 1; at < code_.statements[index].skip && !is_cut_short();
         at = code_.statements[at].skip) {
      const Expr test = code_.statements[at].amount;
      if (test.is(0)) continue;
      const std::string terms =
          test.is_constant() ? "" : fill_in(" (only if {})", {say_.condition(test)});
      const std::string steps = body(at);
      branches.push_back((steps.empty() ? "do nothing" : steps) + terms);
    }
    if (branches.empty()) return "";
    return actor_does(say_.decider(), "choose", "one: " + run_together(branches, "; or "));
  }

  std::string may(std::uint32_t index) {
    const std::string decider = say_.decider();
    const std::vector<std::string> told = steps_in(index);
    const std::string otherwise = else_body(index);
    if (told.empty() && otherwise.empty()) return "";
    std::string steps = told.empty() ? "do nothing" : clause_series(told);
    const std::size_t verb_end = steps.find("s ");
    if (told.empty() || (decider == "you" && all_of(told, is_command))) {
      steps = fill_in("{} may {}", {decider, steps});
    } else if (decider == "it" && steps.starts_with("it ") && verb_end + 1 == steps.find(' ', 3) &&
               steps.find(" and ") == std::string::npos && !steps.starts_with("it goes") &&
               !steps.starts_with("it misses")) {
      steps.erase(verb_end, 1).insert(3, "may ");
    } else {
      steps = fill_in("if {} {}, {}", {decider, verb_for(decider, "wish"), steps});
    }
    return otherwise.empty() ? steps : fill_in("{}; otherwise, {}", {steps, otherwise});
  }

  std::string delay(std::uint32_t index) {
    Voice outer = say_.voice;
    const std::string occasion = next_occasion(say_, code_.delays[code_.statements[index].id]);
    const std::string steps = clause_run(steps_in(index));
    outer.new_target = say_.voice.new_target;
    say_.voice = outer;
    return steps.empty() ? "" : fill_in("{}, {}", {occasion, steps});
  }

  std::string pick(std::uint32_t index) {
    std::vector<std::uint32_t> options;
    std::int64_t total = 0;
    bool fixed = true;
    for (std::uint32_t at = index + 1; at < code_.statements[index].skip;
         at = code_.statements[at].skip) {
      options.push_back(at);
      fixed = fixed && code_.statements[at].amount.is_constant();
      total += std::max(code_.statements[at].amount.constant, 0);
    }
    std::vector<std::string> outcomes;
    bool any = false;
    for (const std::uint32_t at : options) {
      if (is_cut_short()) break;
      const Expr weight = code_.statements[at].amount;
      const std::string steps = body(at);
      any = any || !steps.empty();
      const std::string odds = fixed ? fill_in("{} in {}", {std::max(weight.constant, 0), total})
                                     : "weight " + say_.number(weight);
      outcomes.push_back(fill_in("{} ({})", {steps.empty() ? "nothing" : steps, odds}));
    }
    return any ? "at random: " + run_together(outcomes, "; or ") : "";
  }

  [[nodiscard]] bool is_cut_short() const { return statements_told_ > most_statements; }

  Wording& say_;
  const Code& code_;
  int statements_told_ = 0;
  int blocks_open_ = 0;  ///< Inside one, a clause is only part of a sentence.
};

}  // namespace

std::vector<std::string> effect_clauses(Wording& wording, Effect effect) {
  return EffectWriter(wording).clauses(effect.begin, effect.end);
}

std::string clause_series(std::vector<std::string> clauses) {
  // "And" cannot join a command to a statement.
  const bool is_mixed = any_of(clauses, is_command) && !all_of(clauses, is_command);
  for (std::string& clause : clauses) {
    // Brackets show where an inner block ends.
    const bool has_else = clause.find("; otherwise") != std::string::npos;
    if (is_open_ended(clause) && (has_else || &clause != &clauses.back()))
      clause = fill_in("({})", {clause});
  }
  return is_mixed ? run_together(clauses, ", then ") : series(clauses);
}

std::string clause_run(std::vector<std::string> clauses) {
  return clauses.size() == 1 ? clauses[0] : clause_series(std::move(clauses));
}

}  // namespace attrition::engine
