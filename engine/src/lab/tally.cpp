#include "lab/tally.hpp"
#include "document/english.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace attrition::engine {
namespace {

constexpr auto comes_before = [](const Bar& bar, std::int64_t key) { return bar.key < key; };

constexpr std::int32_t largest_exact = 255;
constexpr std::size_t rank_digits = 16;

/// Where a Spread keeps a number: by its top eight bits, so that each doubling takes 128 places.
std::int32_t place_of(std::int32_t number) {
  const auto size = static_cast<std::uint32_t>(std::abs(number));
  const int shift = std::max(24 - std::countl_zero(size), 0);
  const auto place = static_cast<std::int32_t>(128 * shift + (size >> shift));
  return number < 0 ? -place : place;
}

/// The number nearest to zero that a Spread keeps at this place.
std::int64_t number_at(std::int32_t place) {
  const int shift = std::max(std::abs(place) / 128 - 1, 0);
  const std::int64_t size = std::int64_t{std::abs(place) - 128 * shift} << shift;
  return place < 0 ? -size : size;
}

template <class Part>
const Part& named(const std::map<std::string, Part, std::less<>>& parts, std::string_view name) {
  static const Part nothing;
  const auto found = parts.find(name);
  return found != parts.end() ? found->second : nothing;
}

}  // namespace

void Bar::cite(std::uint64_t game) {
  for (std::uint64_t& example : examples) {
    if (game == example) return;
    if (game < example) std::swap(game, example);
  }
}

Bar& Bars::reach(std::int64_t key) {
  const auto place = std::lower_bound(bars_.begin(), bars_.end(), key, comes_before);
  return place != bars_.end() && place->key == key ? *place : *bars_.insert(place, {key});
}

void Bars::add(std::int64_t key, std::uint64_t game, std::uint64_t count) {
  Bar& bar = reach(key);
  bar.count += count;
  if (game < bar.examples.back()) bar.cite(game);
}

void Bars::add(const Bar& bar) {
  Bar& own = reach(bar.key);
  own.count += bar.count;
  for (const std::uint64_t game : bar.examples) own.cite(game);
}

Bar Bars::operator[](std::int64_t key) const {
  const auto place = std::lower_bound(bars_.begin(), bars_.end(), key, comes_before);
  return place != bars_.end() && place->key == key ? *place : Bar{key};
}

std::uint64_t Bars::total() const {
  std::uint64_t sum = 0;
  for (const Bar& bar : bars_) sum += bar.count;
  return sum;
}

void Spread::reach(std::int32_t place) {
  if (counts_.empty()) first_ = place;
  if (place < first_) {
    counts_.insert(counts_.begin(), first_ - place, 0);
    first_ = place;
  }
  counts_.resize(std::max<std::size_t>(counts_.size(), place - first_ + 1));
  const auto size = static_cast<std::int32_t>(counts_.size());
  exact_ = first_ < -largest_exact ? 0 : std::clamp(largest_exact + 1 - first_, 0, size);
}

[[gnu::noinline]] std::uint64_t& Spread::cell(std::int32_t number) {
  const std::int32_t place = place_of(number);
  reach(place);
  return counts_[place - first_];
}

void Spread::add(const Bar& bar) {
  const auto number = std::clamp<std::int64_t>(bar.key, -limits::result, limits::result);
  cell(static_cast<std::int32_t>(number)) += bar.count;
}

void Spread::merge(const Spread& other) {
  if (other.empty()) return;
  reach(other.first_);
  reach(other.first_ + static_cast<std::int32_t>(other.counts_.size()) - 1);
  const auto ours = counts_.begin() + (other.first_ - first_);
  std::transform(other.counts_.begin(), other.counts_.end(), ours, ours, std::plus());
}

Bars Spread::bars() const {
  Bars bars;
  std::int32_t place = first_;
  for (const std::uint64_t count : counts_) {
    if (count > 0) bars.add({number_at(place), count});
    ++place;
  }
  return bars;
}

const Bars& Tally::bars(std::string_view name) const { return named(bars_, name); }
const Sheet& Tally::sheet(std::string_view name) const { return named(sheets_, name); }

Bars Tally::lengths() const {
  Bars bars;
  for (const auto& [round, games] : summary.rounds) bars.add({round, games});
  return bars;
}

void Tally::offer(const std::string& name, std::uint64_t rank,
                  const std::function<std::string()>& make) {
  std::string& kept = texts_[name];
  const std::string digits = hex_digits(rank);
  if (kept.empty() || digits < kept.substr(0, rank_digits)) kept = digits + make();
}

std::string_view Tally::text(std::string_view name) const {
  const std::string_view kept = named(texts_, name);
  return kept.substr(std::min(rank_digits, kept.size()));
}

std::vector<std::string> Tally::names_of_texts() const {
  std::vector<std::string> names;
  names.reserve(texts_.size());
  for (const auto& [name, text] : texts_) names.push_back(name);
  return names;
}

void Tally::merge(const Tally& other) {
  summary.merge(other.summary);
  cause_names.insert(other.cause_names.begin(), other.cause_names.end());
  for (const auto& [name, theirs] : other.texts_) {
    std::string& ours = texts_[name];
    if (ours.empty() || theirs < ours) ours = theirs;
  }
  for (const auto& [name, theirs] : other.bars_) {
    Bars& ours = bars(name);
    for (const Bar& bar : theirs.all()) ours.add(bar);
  }
  for (const auto& [name, theirs] : other.sheets_) {
    Sheet& ours = sheet(name);
    for (std::size_t row = 0; row < theirs.rows.size(); ++row) {
      if (!theirs.rows[row].empty()) ours[row].merge(theirs.rows[row]);
    }
  }
}

}  // namespace attrition::engine
