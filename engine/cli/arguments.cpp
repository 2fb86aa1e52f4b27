#include "command_line.hpp"
#include "document/utf8.hpp"
#include "session/options.hpp"

namespace attrition::engine::cli {

const std::vector<std::string>& Arguments::all(std::string_view name) const {
  static const std::vector<std::string> none;
  const auto found = values.find(name);
  return found != values.end() ? found->second : none;
}

std::string Arguments::text(std::string_view name) const {
  return has(name) ? all(name).back() : "";
}

std::uint64_t Arguments::number(std::string_view name, std::uint64_t otherwise, std::uint64_t min,
                                std::uint64_t max) const {
  if (!has(name)) return otherwise;
  const auto given = read_unsigned(text(name));
  if (given && *given >= min && *given <= max) return *given;
  throw UsageError(std::string(name) + " takes a whole number from " + std::to_string(min) +
                   " to " + std::to_string(max) + ", not " + in_quotes(text(name)));
}

}  // namespace attrition::engine::cli
