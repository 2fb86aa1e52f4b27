#include "loader/cards/expansion.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "document/algorithms.hpp"
#include "document/utf8.hpp"
#include "loader/cards/inheritance.hpp"
#include "loader/cards/ranks.hpp"
#include "loader/sections/loader.hpp"
#include "ruleset/reading/conform.hpp"

namespace attrition::engine {

extern const Section cards_section;

namespace {

constexpr int max_like_chain = 100;
// A short file must not grow into more than a replay can hold.
constexpr int max_copied_parts = 60'000;
constexpr int max_copied_bytes = 2'000'000;

class CardExpander {
 public:
  CardExpander(const Node& cards, Findings& findings) : cards_(cards), findings_(findings) {
    for (const Member& card : cards.members())
      written_.emplace(card.key, static_cast<int>(written_.size()));
  }

  std::vector<Member> expand() {
    std::vector<Member> all;
    for (const Member& card : cards_.members()) {
      if (rank_of(card.key)) continue;  // It comes with its family.
      if (ranks_of(card.key).is(Node::Type::null)) {
        all.push_back({card.key, in_full(card.key), card.key_place});
      } else {
        add_family(card, all);
      }
    }
    // A card without its model would only bring false errors.
    if (lacks_a_model_) findings_.refuse();
    return all;
  }

 private:
  [[nodiscard]] const Node& written(std::string_view id) const {
    const int position = number_of(written_, id);
    return position < 0 ? Node::none() : cards_.members()[position].value;
  }

  /// Its own `ranks` or those that it inherits, or a null node.
  [[nodiscard]] const Node& ranks_of(std::string_view id) const {
    const Node* card = &written(id);
    for (int step = 0; step < max_like_chain; ++step) {
      if (!(*card)["ranks"].is(Node::Type::null) || card->find("like") == nullptr) break;
      card = &written((*card)["like"].string());
    }
    return (*card)["ranks"];
  }

  /// Nothing unless a family makes a card of this id.
  [[nodiscard]] std::optional<RankedId> rank_of(std::string_view id) const {
    const std::optional<RankedId> split = split_ranked_id(id);
    if (!split) return std::nullopt;
    const std::optional<RankRange> range = rank_range(ranks_of(split->family).string());
    if (!range || split->rank < range->first || split->rank > range->last) return std::nullopt;
    return split;
  }

  void add_family(const Member& family, std::vector<Member>& all) {
    const Node& ranks = ranks_of(family.key);
    const std::optional<RankRange> range = rank_range(ranks.string());
    if (!range) {
      findings_.error(ranks.place,
                      R"("ranks" takes the lowest and the highest in quotes, as in "2..14", )"
                      "each a whole number from 0 to 1,000,000");
      findings_.refuse();
    }
    findings_.require_within_limit(ranks.place, all.size() + (range->last - range->first + 1),
                                   limits::card_kinds, "kinds of card, with every rank");
    if (const Node* rank = family.value["values"].find("rank"))
      findings_.error(rank->place, R"("ranks" gives each of these cards its "rank")");
    for (int rank = range->first; rank <= range->last; ++rank) {
      const std::string id = family.key + '_' + std::to_string(rank);
      all.push_back({id, in_full(id), family.key_place});
    }
  }

  /// The result lasts until the next call.
  const Node& in_full(const std::string& id) {
    if (const int position = number_of(finished_, id); position >= 0) return full_[position];
    open_.push_back(id);
    const std::optional<RankedId> rank = rank_of(id);
    Node card = rank ? from_family(*rank, written(id)) : from_model(written(id));
    open_.pop_back();
    finished_.emplace(id, static_cast<int>(full_.size()));
    full_.push_back(std::move(card));
    return full_.back();
  }

  Node from_family(RankedId rank, const Node& own) {
    const std::string id(rank.family);
    if (!own.is(Node::Type::null) && !own.is(Node::Type::table)) return own;
    for (const char* key : {"like", "ranks"}) {
      if (own.find(key) == nullptr) continue;
      findings_.error(own[key].place, in_quotes(open_.back()) + " is one of the ranks of " +
                                          in_quotes(id) + ", so it cannot have " + in_quotes(key));
      findings_.refuse();
    }
    Node family = copy_of(id, ranks_of(id).place);
    chains_[open_.back()] = chains_[id];
    return card_of_rank(std::move(family), rank, own);
  }

  /// In a resolved ruleset, a card that is like a family is in full, and the family is its cards.
  [[nodiscard]] bool is_resolved(const Node& own) const {
    const std::string& id = own["like"].string();
    const auto is_of_it = [&](const Member& card) { return is_of_family(card, id); };
    return own["values"].find("rank") != nullptr && !written_.contains(id) &&
           any_of(cards_.members(), is_of_it);
  }

  Node from_model(const Node& own) {
    const Node& like = own["like"];
    if (!like.is(Node::Type::string) || is_resolved(own) || !is_model(like)) return own;
    check_chain(like.place, open_.size());
    Node base = copy_of(like.string(), like.place);
    const int chain = chains_[open_.back()] = chains_[like.string()] + 1;
    check_chain(like.place, chain);
    base.erase("name");
    return with_inherited_keys(base, own);
  }

  /// Reports a `like` that names no card, or that leads back to its own.
  bool is_model(const Node& like) {
    const std::string& id = like.string();
    const std::optional<RankedId> rank = rank_of(id);
    const auto start = std::find_if(open_.begin(), open_.end(), [&](const std::string& card) {
      return card == id || (rank && card == rank->family);
    });
    if (start != open_.end()) {
      std::string circle = in_quotes(open_.back());
      for (auto card = start; card != open_.end(); ++card)
        circle += (card == start ? " is like " : ", which is like ") + in_quotes(*card);
      findings_.error(like.place, "a card cannot be like itself: " + cut_short(circle));
    } else if (rank || written_.contains(id)) {
      return true;
    } else {
      Nearest nearest(id);
      for (const Member& card : cards_.members()) {
        if (card.key != open_.back()) nearest.among(card.key);
      }
      findings_.error(like.place, nearest.unknown("card"));
    }
    lacks_a_model_ = true;
    return false;
  }

  void check_chain(Place place, std::size_t length) {
    findings_.require_within_limit(place, length, max_like_chain, R"(steps in a chain of "like")");
  }

  /// A model is checked first, so that its errors are not reported again for every copy.
  Node copy_of(const std::string& id, Place place) {
    const Node& model = in_full(id);
    if (checked_.emplace(id, 0).second) {
      Node alone = Node::table({{id, model, model.place}});
      conform(alone, cards_section.keys[0], "cards", findings_);
      if (findings_.failed()) findings_.refuse();
    }
    count_copied(model);
    findings_.require_within_limit(place, parts_, max_copied_parts, "keys copied between cards");
    findings_.require_within_limit(place, bytes_, max_copied_bytes, "bytes copied between cards");
    return model;
  }

  void count_copied(const Node& node) {
    ++parts_;
    bytes_ += node.string().size();
    for (const Node& item : node.items()) count_copied(item);
    for (const Member& member : node.members()) {
      bytes_ += member.key.size();
      count_copied(member.value);
    }
  }

  const Node& cards_;
  Findings& findings_;
  NameIndex written_;   ///< To its place in `cards_`.
  NameIndex finished_;  ///< To its place in `full_`.
  NameIndex chains_;    ///< To the number of models behind it.
  NameIndex checked_;
  std::vector<Node> full_;
  std::vector<std::string> open_;  ///< Each is waiting for the next, its model.
  bool lacks_a_model_ = false;
  std::size_t parts_ = 0;
  std::size_t bytes_ = 0;
};

bool needs_expanding(const Member& card) {
  return card.value.find("like") != nullptr || card.value.find("ranks") != nullptr;
}

}  // namespace

void expand_cards(Node& cards, Findings& findings) {
  std::vector<Member>& members = cards.members();
  if (members.size() > limits::card_kinds) return;  // Conforming will refuse them.
  if (none_of(members, needs_expanding)) return;
  members = CardExpander(cards, findings).expand();
}

Node expanded_cards(const Node& written) {
  Findings findings;
  findings.add_source("ruleset", "");
  Node cards = written["cards"];
  expand_cards(cards, findings);
  return cards;
}

}  // namespace attrition::engine
