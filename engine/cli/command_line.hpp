#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace attrition::engine::cli {

/// The command line is wrong, whatever is in the files that it names.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Option {
  enum class Count : std::uint8_t {
    once,
    many,
    optional
  };  ///< `optional` is for one without a flag.

  const char* name;   ///< `--seed`, or `RULESET` for one that is required and has no flag.
  const char* value;  ///< What its value is called in the help; empty for a switch.
  const char* help;
  Count count = Count::once;
};

/// What was given, by Option::name.
class Arguments {
 public:
  [[nodiscard]] bool has(std::string_view name) const { return !all(name).empty(); }
  [[nodiscard]] const std::vector<std::string>& all(std::string_view name) const;
  /// Empty if it was not given.
  [[nodiscard]] std::string text(std::string_view name) const;
  /// Throws UsageError if it is not a whole number from `min` to `max`.
  [[nodiscard]] std::uint64_t number(std::string_view name, std::uint64_t otherwise,
                                     std::uint64_t min = 0, std::uint64_t max = UINT64_MAX) const;

  std::map<std::string, std::vector<std::string>, std::less<>> values;
};

struct Command {
  const char* name;
  const char* help;
  std::vector<Option> options;
  /// Throws an Error to refuse its input.
  void (*run)(const Arguments& arguments);
};

struct Invocation {
  const Command* command = nullptr;  ///< Null where only `help` is wanted.
  Arguments arguments;
  std::string help;
};

/// Throws UsageError.
Invocation parse_command_line(const std::vector<Command>& commands, int count,
                              const char* const* words);

}  // namespace attrition::engine::cli
