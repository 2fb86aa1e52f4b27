#include "loader/cards/ranks.hpp"

#include <algorithm>
#include <utility>

#include "document/algorithms.hpp"
#include "document/strings.hpp"
#include "loader/cards/inheritance.hpp"
#include "ruleset/limits.hpp"

namespace attrition::engine {
namespace {

constexpr std::string_view rank_gap = "{rank}";

/// Only as an id would spell it: no sign, and no 0 in front.
std::optional<int> rank_in(std::string_view text) {
  if (text.empty() || (text.size() > 1 && text[0] == '0')) return std::nullopt;
  int rank = 0;
  for (const char digit : text) {
    rank = rank * 10 + (digit - '0');
    if (digit < '0' || digit > '9' || rank > limits::stored) return std::nullopt;
  }
  return rank;
}

void fill_in_rank(Node* node, int rank) {
  if (node == nullptr || !node->is(Node::Type::string)) return;
  node->replace_value(replace_all(node->string(), rank_gap, std::to_string(rank)));
}

bool has_tag(const Node& card, std::string_view tag) {
  const std::vector<Node>& tags = card["tags"].items();
  return any_of(tags, [&](const Node& own) { return own.string() == tag; });
}

Node& part_of(Node& card, std::string_view key, Node empty) {
  empty.place = card.place;
  return card[key].is(Node::Type::null) ? card.set(key, std::move(empty)) : *card.find(key);
}

}  // namespace

std::optional<RankRange> rank_range(std::string_view text) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) return std::nullopt;
  const std::optional<int> first = rank_in(trimmed(text.substr(0, dots)));
  const std::optional<int> last = rank_in(trimmed(text.substr(dots + 2)));
  if (!first || !last || *first > *last) return std::nullopt;
  return RankRange{*first, *last};
}

std::optional<RankedId> split_ranked_id(std::string_view id) {
  const std::size_t mark = id.rfind('_');
  if (mark == std::string_view::npos) return std::nullopt;
  const std::optional<int> rank = rank_in(id.substr(mark + 1));
  if (!rank) return std::nullopt;
  return RankedId{id.substr(0, mark), *rank};
}

Node card_of_rank(Node family, RankedId id, const Node& own) {
  family.erase("ranks");
  part_of(family, "values", Node::table()).set("rank", id.rank).place = family.place;
  const std::string name = family["name"].string();
  if (!name.empty() && name.find(rank_gap) == std::string::npos)
    family.set("name", name + ' ' + std::string(rank_gap));
  Node card = own.is(Node::Type::table) ? with_inherited_keys(family, own) : std::move(family);
  for (const char* key : {"name", "text", "image"}) fill_in_rank(card.find(key), id.rank);
  if (Node* modes = card.find("modes")) {
    for (Member& mode : modes->members()) {
      for (const char* key : {"name", "text"}) fill_in_rank(mode.value.find(key), id.rank);
    }
  }
  Node& tags = part_of(card, "tags", Node::list());
  if (tags.is(Node::Type::list) && !has_tag(card, id.family))
    tags.push(id.family).place = tags.place;
  return card;
}

bool is_of_family(const Member& card, std::string_view family) {
  const std::optional<RankedId> id = split_ranked_id(card.key);
  return id && id->family == family && has_tag(card.value, family) &&
         card.value["values"].find("rank") != nullptr;
}

std::vector<std::string_view> ids_in_family(const Node& cards, std::string_view family) {
  const std::vector<Member>& all = cards.members();
  const std::string stem = std::string(family) + '_';
  std::vector<std::string_view> ids;
  auto card = std::partition_point(all.begin(), all.end(),
                                   [&](const Member& each) { return each.key < stem; });
  for (; card != all.end() && card->key.starts_with(stem); ++card) {
    if (!is_of_family(*card, family)) continue;
    // Numbers of one length are in order already, and a shorter one is lower.
    auto later = ids.end();
    while (later != ids.begin() && (later - 1)->size() > card->key.size()) --later;
    ids.insert(later, card->key);
  }
  return ids;
}

}  // namespace attrition::engine
