#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "state/luck.hpp"

namespace attrition::test {

/// Writes random text from a grammar, in which `<name>` stands for one of that name's forms.
///
/// Some forms need a word, such as `target`, that not every place has. `<effect+tl>` grants some to
/// what is inside, `<number-l>` withholds one, and a form that starts with `?t ` needs `t`:
///
///     s self   t target   c card   o this   a amount   k kind   m mode   j subject   n a local
///     l luck, and reading hidden cards      h hits, draws, summons and choices
///     r the names in the workshop's variant `real_cards`      x something to cancel
class Grammar {
 public:
  explicit Grammar(std::uint64_t seed) : generator_(seed) {}

  std::string write(std::string_view form, const std::string& granted = "", int depth = 0);
  std::uint32_t below(std::size_t bound) {
    return generator_.below(static_cast<std::uint32_t>(bound));
  }

 private:
  std::string expand(std::string_view name, const std::string& granted, int depth);

  engine::Generator generator_;
};

/// A name, and its forms between ` | `. The first needs nothing, and ends the recursion.
struct Production {
  std::string_view name;
  std::string_view forms;
};

/// The effect language, and overrides of tests/rulesets/workshop.toml.
std::span<const Production> ruleset_productions();

/// Inputs for the fuzz targets: lines of the above, and card text with its phrases.
std::span<const Production> input_productions();

}  // namespace attrition::test
