#pragma once

#include <vector>

namespace attrition::engine {

/// `[i][j]` is how often entrant i beats j, where a tie counts half.
using WinGrid = std::vector<std::vector<double>>;

/// Entrants are judged against the mix of them that none beats: Nash averaging. Weak ones have no
/// part in that mix, so adding some changes nothing.
struct NashRanking {
  explicit NashRanking(const WinGrid& wins);

  std::vector<double> mix;          ///< Each one's share of it.
  std::vector<double> against_mix;  ///< At most a half.
  std::vector<std::size_t> order;   ///< Best first.
};

}  // namespace attrition::engine
