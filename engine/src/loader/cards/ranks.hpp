#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"

// A family is a card with `ranks`. It stands for one kind of card for each rank: `foe_2`, `foe_3`.

namespace attrition::engine {

struct RankRange {
  int first = 0;
  int last = 0;
};

/// Reads "2..14". Nothing if it is not such a range.
std::optional<RankRange> rank_range(std::string_view text);

struct RankedId {
  std::string_view family;
  int rank = 0;
};

/// `foe_4` as "foe" and 4. Nothing if the id does not end in a number.
std::optional<RankedId> split_ranked_id(std::string_view id);

/// The card of one rank: the family's keys, with those written for that rank alone over them.
Node card_of_rank(Node family, RankedId id, const Node& own);

/// The ids of a family's cards, lowest rank first; none if there is no such family. `cards` are
/// conformed, and have no family left in them: each card tells by its id, its tag and its `rank`.
std::vector<std::string_view> ids_in_family(const Node& cards, std::string_view family);

/// Whether a card in full, with this id, is one of a family's.
bool is_of_family(const Member& card, std::string_view family);

}  // namespace attrition::engine
