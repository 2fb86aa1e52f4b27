#include "loader/cards/inheritance.hpp"

#include <array>
#include <string_view>

#include "document/algorithms.hpp"
#include "ruleset/reading/spelling.hpp"

namespace attrition::engine {
namespace {

/// Whether `own` has a key that a text would describe.
bool outdates_text(const Node& own) {
  constexpr std::array<std::string_view, 11> harmless{"type",  "flavor", "unread",   "like",
                                                      "ranks", "name",   "tags",     "image",
                                                      "cost",  "extra",  "simulated"};
  return any_of(own.members(),
                [&](const Member& member) { return !contains(harmless, member.key); });
}

/// What a table is: a card or a mode, the `modes` of a card, or any other.
enum class Holder : std::uint8_t { play, modes, other };

void lay_over(Node& base, const Node& own, Holder holder) {
  if (holder == Holder::play && outdates_text(own)) base.erase("text");
  base.place = own.place;
  NameIndex positions;
  for (const Member& member : base.members())
    positions.emplace(member.key, static_cast<int>(positions.size()));
  for (const Member& member : own.members()) {
    const int position = number_of(positions, member.key);
    if (position < 0) {
      base.members().push_back(member);
      continue;
    }
    if (member.value.is(Node::Type::null)) continue;  // It counts as left out.
    Member& old = base.members()[position];
    if (!old.value.is(Node::Type::table) || !member.value.is(Node::Type::table)) {
      old = member;
    } else if (holder == Holder::modes) {
      lay_over(old.value, member.value, Holder::play);
    } else {
      lay_over(old.value, member.value, member.key == "modes" ? Holder::modes : Holder::other);
    }
  }
}

}  // namespace

Node with_inherited_keys(const Node& model, const Node& own) {
  Node card = model;
  // It says how much of the text the model's effect covers.
  if (own.find("effect") != nullptr) {
    card.erase("simulated");
    card.erase("unread");
  }
  lay_over(card, own, Holder::play);
  return card;
}

}  // namespace attrition::engine
