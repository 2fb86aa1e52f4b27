#include "session/options.hpp"

#include <algorithm>
#include <charconv>

#include "attrition/error.hpp"
#include "document/english.hpp"
#include "document/utf8.hpp"
#include "text/unknown.hpp"

namespace attrition::engine {

std::optional<std::uint64_t> read_unsigned(std::string_view digits) {
  std::uint64_t number = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, number);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

std::uint64_t read_seed(std::string_view digits) {
  if (const auto seed = read_unsigned(digits)) return *seed;
  throw Error("option", fill_in("a seed is a whole number from 0 to 18446744073709551615, not {}",
                                {in_quotes(digits)}));
}

SideId side_named(const Ruleset& rules, std::string_view id) {
  const std::vector<std::string_view> ids = ids_in(rules.sides);
  const auto found = std::find(ids.begin(), ids.end(), id);
  if (found == ids.end()) throw Error("option", no_such("side", id, ids));
  return static_cast<SideId>(found - ids.begin());
}

std::vector<std::string> chosen_bots(const Ruleset& rules,
                                     const std::vector<std::string>& choices) {
  std::vector<std::string> bots(rules.sides.size());
  std::string for_all;
  for (const std::string& choice : choices) {
    const std::size_t sign = choice.find('=');
    const bool has_side = sign != std::string::npos;
    std::string& bot = has_side ? bots[side_named(rules, choice.substr(0, sign))] : for_all;
    bot = has_side ? choice.substr(sign + 1) : choice;
    if (bot.empty()) throw Error("option", fill_in("{} names no bot", {in_quotes(choice)}));
  }
  std::replace(bots.begin(), bots.end(), std::string(), for_all);
  return bots;
}

}  // namespace attrition::engine
