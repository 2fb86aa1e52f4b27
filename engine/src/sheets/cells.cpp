#include "sheets/cells.hpp"

#include <algorithm>
#include <string>

#include "document/strings.hpp"
#include "ruleset/limits.hpp"
#include "sheets/letters.hpp"
#include "sheets/reader/sentences.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::size_t longest_number = 64;
constexpr std::string_view signs_before = "x $ € £ + ' { [";
constexpr std::string_view units_after =
    "x $ € £ } ] mana energy ap mp gold coin coins copy copies card cards pc pcs";

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

/// `E+02`, if that comes next.
int take_exponent(std::string_view& text) {
  std::string_view rest = text;
  if (!rest.starts_with('e')) return 0;
  rest.remove_prefix(1);
  const bool negative = rest.starts_with('-');
  if (negative || rest.starts_with('+')) rest.remove_prefix(1);
  const std::string_view digits = take_digits(rest);
  if (digits.empty() || digits.size() > 3) return 0;
  text = rest;
  int exponent = 0;
  for (const char digit : digits) exponent = exponent * 10 + (digit - '0');
  return negative ? -exponent : exponent;
}

}  // namespace

std::optional<std::int32_t> whole_number_in(std::string_view cell) {
  if (cell.size() > longest_number) return std::nullopt;
  const std::string plain = folded(cell);
  const std::size_t first = plain.find_first_of("0123456789");
  if (first == std::string::npos) return std::nullopt;
  const std::string_view sign = trimmed(std::string_view(plain).substr(0, first));
  std::string_view rest = std::string_view(plain).substr(first);

  std::string digits(take_digits(rest));
  std::ptrdiff_t whole_digits = std::ssize(digits);
  if (rest.starts_with('.') || rest.starts_with(',')) {
    rest.remove_prefix(1);
    const std::string_view fraction = take_digits(rest);
    // The mark may be there to set off thousands.
    if (fraction.size() == 3 && digits != "0" && !rest.starts_with('e')) return std::nullopt;
    digits += fraction;
  }
  whole_digits += take_exponent(rest);
  rest = trimmed(rest);
  if (!sign.empty() && !is_among(sign, signs_before)) return std::nullopt;
  if (!rest.empty() && !is_among(rest, units_after)) return std::nullopt;

  std::int32_t number = 0;
  for (std::ptrdiff_t at = 0; at < std::max(whole_digits, std::ssize(digits)); ++at) {
    const int digit = at < std::ssize(digits) ? digits[at] - '0' : 0;
    if (at < whole_digits) number = number * 10 + digit;
    if (number > limits::stored || (at >= whole_digits && digit != 0)) return std::nullopt;
  }
  return number;
}

std::optional<std::int32_t> signed_number_in(std::string_view cell) {
  const std::string plain = folded(cell);
  if (!plain.starts_with('-')) return whole_number_in(plain);
  const std::optional<std::int32_t> size = whole_number_in(plain.substr(1));
  return size ? std::optional(-*size) : std::nullopt;
}

std::optional<std::pair<std::int32_t, std::int32_t>> number_pair_in(std::string_view cell) {
  const std::size_t slash = cell.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  const std::optional<std::int32_t> first = whole_number_in(cell.substr(0, slash));
  const std::optional<std::int32_t> second = whole_number_in(cell.substr(slash + 1));
  return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

std::vector<std::pair<std::string, std::int32_t>> amounts_in(std::string_view cell) {
  std::vector<std::string> words = words_of(cell);
  std::erase_if(words, [](const std::string& word) { return is_among(word, ", ; + & and"); });
  std::vector<std::pair<std::string, std::int32_t>> amounts;
  for (std::size_t at = 0; at < words.size(); at += 2) {
    const std::optional<std::int32_t> amount = whole_number_in(words[at]);
    if (!amount || at + 1 == words.size()) return {};
    const std::string& name = words[at + 1];
    if (name.size() < 3 || !std::all_of(name.begin(), name.end(), is_small_letter)) return {};
    amounts.emplace_back(name, *amount);
  }
  return amounts;
}

std::optional<std::int32_t> coloured_mana_in(std::string_view cell) {
  std::string signs(cell);
  std::erase_if(signs, [](char c) { return c == '{' || c == '}' || c == ' '; });
  std::string_view colours = signs;
  const std::string_view digits = take_digits(colours);
  if (colours.empty() || colours.find_first_not_of("WUBRGC") != colours.npos) return std::nullopt;
  return whole_number_in(digits).value_or(0) + static_cast<std::int32_t>(colours.size());
}

std::optional<bool> boolean_in(std::string_view cell) {
  std::string word = folded(cell);
  if (word.ends_with('.')) word.pop_back();
  const std::optional<std::int32_t> number = whole_number_in(word);
  if (number == 1 ||
      is_among(word,
               "yes y true t x on checked ✓ ✔ ✅ ☑ ja j wahr oui vrai si sim verdadero vero")) {
    return true;
  }
  if (number == 0 || word.empty() || means_none(word) ||
      is_among(word, "no n false f off unchecked ☐ nein falsch non faux nao falso")) {
    return false;
  }
  return std::nullopt;
}

bool reads_like_rules(std::string_view cell) {
  const std::vector<std::string> words = words_of(cell);
  return std::any_of(words.begin(), words.end(), [](const std::string& word) {
    return is_digit(word[0]) ||
           is_among(word,
                    "damage card cards deck discard discards target opponent opponents player "
                    "players played mana hp unplayable");
  });
}

bool means_none(std::string_view cell) { return is_among(folded(cell), "- -- none"); }

}  // namespace attrition::engine::sheet
