#include "stall/proof/checker.hpp"

#include <map>

// This shares no code with the search for certificates, and trusts nothing that it found.

namespace attrition::engine::proof {

std::optional<Amount> check_certificate(const Ledger& ledger, const Certificate& certificate) {
  using Wide = __int128;
  // Weights, changes and counts are below 2^53, 2^40 and 2^40. Anything past this is unbounded.
  constexpr Wide vast = Wide{1} << 120;
  struct Entry {
    std::size_t step;
    Amount most;
  };
  std::vector<std::vector<Entry>> entries(ledger.quantities.size());
  for (std::size_t step = 0; step < ledger.steps.size(); ++step) {
    for (const Change change : ledger.steps[step].changes)
      entries[change.quantity].push_back({step, change.most});
  }

  std::vector<std::optional<Amount>> counts(ledger.steps.size());  // Of the steps that stop.
  for (const Sum& sum : certificate) {
    Wide highest = 0;  // Its start, and all that the steps that have stopped can add.
    std::map<std::size_t, Wide> rises;
    for (const auto [quantity, weight] : sum) {
      if (quantity >= entries.size() || weight <= 0 || weight >= Amount{1} << 53) return {};
      const Amount start = ledger.quantities[quantity].start;
      highest = start >= unbounded ? vast : std::min(vast, highest + Wide{weight} * start);
      for (const auto [step, most] : entries[quantity]) {
        Wide& rise = rises[step];
        rise = most >= unbounded || rise == vast ? vast : rise + Wide{weight} * most;
      }
    }
    for (const auto& [step, rise] : rises) {
      if (rise <= 0 || counts[step] == 0) continue;
      if (!counts[step]) return {};
      const bool is_vast = *counts[step] == unbounded || rise >= vast / *counts[step];
      highest = is_vast ? vast : std::min(vast, highest + rise * *counts[step]);
    }
    for (const auto& [step, rise] : rises) {
      if (rise >= 0) continue;
      const Wide count = highest == vast ? unbounded : std::min<Wide>(highest / -rise, unbounded);
      counts[step] = std::min(counts[step].value_or(unbounded), static_cast<Amount>(count));
    }
  }

  Amount most = 0;
  for (std::size_t step = 0; step < counts.size(); ++step) {
    if (!ledger.steps[step].must_stop) continue;
    const std::optional<Amount> count = counts[step];
    if (!count) return {};
    most = std::max(most, *count);
  }
  return most;
}

}  // namespace attrition::engine::proof
