#include "text/effect_text.hpp"

#include <algorithm>
#include <utility>

#include "document/english.hpp"
#include "ruleset/footprint.hpp"
#include "ruleset/words.hpp"
#include "text/call_text.hpp"
#include "text/statement_text.hpp"

namespace attrition::engine {
namespace {

/// More than anyone would read. It also bounds the recursion, which each `else if` deepens.
constexpr int most_statements = 200;

constexpr bool opens_block(Verb verb) { return row_of(verb).is(Trait::opens_block); }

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
      ++blocks_open_;
      std::string clause =
          opens_block(statement.verb) ? block(next) : statement_clause(say_, statement);
      --blocks_open_;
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
    const Statement* jump = statement.verb == Verb::branch ? else_jump(index) : nullptr;
    return jump != nullptr ? jump->skip : statement.skip;
  }

  std::string body(std::uint32_t opener) {
    return clause_series(clauses(opener + 1, code_.statements[opener].skip));
  }

  std::vector<std::string> call(std::uint32_t index) {
    const Call& called = code_.calls[code_.statements[index].id];
    if (code_.named_effects[called.effect].text.empty()) return clauses(index + 1, called.body_end);
    // The designer's words stand for the whole body, and so for its first mention of the target.
    if (!say_.voice.new_target.empty() &&
        footprint_of(code_, Effect{index, called.body_end}).reads.has(Fact::target)) {
      say_.voice.new_target.clear();
    }
    std::vector<std::string> told = call_clauses(say_, called);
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
      case Verb::pick: return pick(index);
      default: return "";  // An `option` is worded by its `pick`.
    }
  }

  std::string branch(std::uint32_t index) {
    const Statement& statement = code_.statements[index];
    const Statement* jump = else_jump(index);
    const std::string then = body(index);
    const std::vector<std::string> others =
        clauses(statement.skip, jump != nullptr ? jump->skip : statement.skip);
    const std::string otherwise = others.size() == 1 ? others[0] : clause_series(others);
    // A test of a mechanic's key or of a param is settled before the game begins.
    if (statement.amount.is_constant()) return statement.amount.is(0) ? otherwise : then;
    if (then.empty() && otherwise.empty()) return "";
    const std::string test = say_.condition(statement.amount, then.empty());
    if (then.empty() || otherwise.empty()) return fill_in("if {}, {}{}", {test, then, otherwise});
    return fill_in("if {}, {}; otherwise, {}", {test, then, otherwise});
  }

  std::string repeat(std::uint32_t index) {
    const Expr times = code_.statements[index].amount;
    std::string steps = body(index);
    if (steps.empty() || times.is(1)) return steps;
    if (times.is(2)) return "do this twice: " + steps;
    return fill_in(say_.is_figure(times) ? "do this {} times: {}" : "as many times as {}: {}",
                   {say_.number(times), steps});
  }

  std::string each(std::uint32_t index) {
    const std::string group = say_.recipient(code_.statements[index].who);
    const std::string outer = std::exchange(say_.voice.self, "it");
    const std::string steps = body(index);
    say_.voice.self = outer;
    return steps.empty() ? "" : fill_in("for {}: {}", {group, steps});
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
  for (std::string& clause : clauses) {
    // Brackets show where an inner block ends.
    const bool is_block = clause.starts_with("if ") || clause.find(": ") != std::string::npos;
    const bool has_else = clause.find("; otherwise") != std::string::npos;
    if (is_block && (has_else || &clause != &clauses.back())) clause = fill_in("({})", {clause});
  }
  return series(clauses);
}

}  // namespace attrition::engine
