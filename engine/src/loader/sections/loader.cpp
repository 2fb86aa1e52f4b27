#include "loader/sections/loader.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "loader/cards/ranks.hpp"

namespace attrition::engine {
namespace {

ActorSetId actor_set_named(Loader& loader, const Node& name, const MechanicScope* mechanic) {
  const std::string& id = name.string();
  if (mechanic != nullptr && id == "$who") return mechanic->who;
  if (mechanic != nullptr && id == "$foes") return mechanic->foes;
  if (id == "everyone" && (mechanic != nullptr || !loader.names.groups.contains(id)))
    return everybody;
  if (id == "unit" && (!loader.names.groups.contains(id) ||
                       (mechanic != nullptr && is_shipped_mechanic(mechanic->id))))
    return loader.rules.units;
  loader.names.look_up(loader.names.groups, id, name.place, "side, actor or tag");
  return loader.names.groups.contains(id) ? loader.names.actor_set(id, name.place) : everybody;
}

}  // namespace

std::vector<Definition> Loader::definitions(std::string_view table) {
  std::vector<Definition> found;
  NameIndex order;
  const auto gather = [&](const Node& holder, MechanicScope* mechanic) {
    for (const Member& entry : holder[table].members()) {
      const auto [first, fresh] = order.emplace(entry.key, static_cast<int>(found.size()));
      if (fresh) {
        found.push_back({&entry, mechanic});
      } else if (mechanic != nullptr) {
        findings.error(found[first->second].entry->key_place,
                       in_quotes(entry.key) + " is also among the " + std::string(table) +
                           " of the mechanic " + in_quotes(mechanic->id) + "; give it another id");
      }
    }
  };
  gather(tree, nullptr);
  for (MechanicScope& mechanic : mechanics) {
    if (mechanic.on) gather(*mechanic.definition, &mechanic);
  }
  std::vector<Definition> sorted;
  for (const auto& [id, position] : order) sorted.push_back(found[position]);
  return sorted;
}

const Node& Loader::unless_shadowed(const Node& holder, std::string_view key) const {
  return tree["mechanics"].find(key) != nullptr ? Node::none() : holder[key];
}

ActorSetId Loader::read_who(const Node& who, ActorSetId otherwise, const MechanicScope* mechanic) {
  if (who.is(Node::Type::null)) return otherwise;
  const std::span<const Node> listed = one_or_many(who);
  if (listed.size() == 1) return actor_set_named(*this, listed[0], mechanic);
  ActorSet all = names.empty_actor_set("");
  for (const Node& name : listed) {
    const ActorSet& part = rules.actor_sets[actor_set_named(*this, name, mechanic)];
    all.name += (all.name.empty() ? "" : &name == &listed.back() ? " and " : ", ") + part.name;
    std::transform(part.sides.begin(), part.sides.end(), all.sides.begin(), all.sides.begin(),
                   std::bit_or<std::uint8_t>());
  }
  all.name = cut_short(all.name);
  return names.add_actor_set(std::move(all), who.place);
}

ActorSetId Loader::read_section_who(std::string_view section, ActorSetId otherwise) {
  const Node& shared = tree[section];
  const ActorSetId listed = read_who(shared["who"], otherwise);
  const ActorSetId base = shared["enabled"].boolean() ? listed : nobody_at_all;
  ActorSet actor_set = rules.actor_sets[base];
  for (std::size_t actor = 0; actor < actor_set.sides.size(); ++actor) {
    const Node* own = actors[actor].value.find(section);
    if (own == nullptr) continue;
    actor_set.sides[actor] = turns_on(*own) ? rules.actor_sets[everybody].sides[actor] : 0;
  }
  if (actor_set.sides == rules.actor_sets[base].sides) return base;
  actor_set.name = "those with " + std::string(section);
  actor_set.side = no_side;
  return names.add_actor_set(std::move(actor_set), shared.place);
}

std::vector<CardId> Loader::read_cards(const Node& cards, int limit, std::string_view where) {
  std::vector<CardId> read;
  const auto add = [&](std::string_view id, Place place, std::size_t copies) {
    const int card = names.look_up(names.cards, id, place, "card");
    if (!findings.within_limit(place, read.size() + copies, limit, "cards " + std::string(where)))
      return false;
    if (card >= 0) read.insert(read.end(), copies, static_cast<CardId>(card));
    return true;
  };
  // A rank with a count of its own keeps its place in the family.
  NameIndex counts;
  for (const Member& card : cards.members()) counts.emplace(card.key, int_of(card.value));
  NameIndex with_family;
  const auto add_all = [&](const std::string& id, Place place, int copies) {
    if (with_family.contains(id)) return true;
    if (names.cards.contains(id)) return add(id, place, copies);
    const std::vector<std::string_view> family = ids_in_family(tree["cards"], id);
    for (const std::string_view rank : family) {
      const int own = number_of(counts, rank);
      if (own >= 0) with_family.emplace(rank, 0);
      if (!add(rank, place, own >= 0 ? own : copies)) return false;
    }
    return !family.empty() || add(id, place, copies);
  };
  for (const Node& card : cards.items()) {
    if (!add_all(card.string(), card.place, 1)) return {};
  }
  for (const Member& card : cards.members()) {
    if (!add_all(card.key, card.key_place, int_of(card.value))) return {};
  }
  return read;
}

std::string name_of(const Node& entry, std::string_view id) {
  const std::string& written = entry["name"].string();
  return written.empty() ? cut_short(name_from_id(id)) : cut_short(written);
}

std::span<const Node> one_or_many(const Node& node) {
  if (node.is(Node::Type::list) || node.is(Node::Type::null)) return node.items();
  return {&node, 1};
}

bool turns_on(const Node& section) {
  return section.is(Node::Type::table) &&
         (section.find("enabled") == nullptr || section["enabled"].boolean());
}

int choice_position(const Node& node, const Key& key) {
  const std::vector<std::string_view> choices = split_at(' ', key.choices);
  const auto found = std::find(choices.begin(), choices.end(), node.string());
  return found == choices.end() ? 0 : static_cast<int>(found - choices.begin());
}

}  // namespace attrition::engine
