#include "language/names.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "document/algorithms.hpp"
#include "document/strings.hpp"
#include "ruleset/library.hpp"
#include "ruleset/words.hpp"

namespace attrition::engine {
namespace {

// Each takes room for every actor or card, and their ids are 16 bits wide.
constexpr int max_groups = 8000;
constexpr int max_words = 60'000;

constexpr std::string_view base_prefix = "base_";

constexpr std::array<std::string_view, 9> fixed_who_words{
    "self",  "target",   "source",       "enemies",    "allies",
    "party", "everyone", "random_enemy", "random_ally"};

constexpr std::array<std::string_view, 18> keywords{
    "base_strength", "base_spirit", "base_speed", "round", "amount", "true", "false",
    "and",           "or",          "not",        "if",    "else",   "to",   "for",
    "from",          "in",          "all",        "chosen"};

/// The statements of release 1.0.0. Later ones are not reserved, so old ids stay valid.
constexpr std::array<std::string_view, 20> first_statements{
    "damage", "pierce", "heal",     "draw", "move", "create", "shuffle", "summon", "kill", "lose",
    "win",    "tie",    "end_turn", "say",  "let",  "if",     "else",    "repeat", "each", "pick"};

int position_among(std::span<const std::string_view> words, std::string_view word) {
  const auto found = std::find(words.begin(), words.end(), word);
  return found == words.end() ? -1 : static_cast<int>(found - words.begin());
}

}  // namespace

std::vector<std::string_view> words_to_complete() {
  std::vector<std::string_view> words(fixed_who_words.begin(), fixed_who_words.end());
  words.insert(words.end(), value_names.begin(), value_names.end());
  for (const std::string_view pile : pile_names) {
    if (built_in_pile(pile)) words.push_back(pile);
  }
  for (const Verb verb : all_verbs) words.push_back(row_of(verb).spelling);
  for (const Op op : all_ops) words.push_back(row_of(op).spelling);
  words.insert(words.end(), {mode_test_word, "chosen", "owner", "unit", "until"});
  std::erase_if(words, [](std::string_view word) { return !is_id(word); });
  return words;
}

std::optional<Who::Kind> who_word(std::string_view word) {
  using Kind = Who::Kind;
  constexpr std::array kinds{Kind::self,     Kind::target,  Kind::source,
                             Kind::enemies,  Kind::allies,  Kind::party,
                             Kind::everyone, Kind::enemies, Kind::allies};
  const int position = position_among(fixed_who_words, word);
  return position < 0 ? std::nullopt : std::optional(kinds[position]);
}

std::span<const std::string_view> who_words() { return fixed_who_words; }

std::optional<Value> built_in_value(std::string_view word) {
  const int position = position_among(value_names, word);
  return position < 0 ? std::nullopt : std::optional(static_cast<Value>(position));
}

std::optional<Pile> built_in_pile(std::string_view word) {
  const int position = word == "playing" ? -1 : position_among(pile_names, word);
  return position < 0 ? std::nullopt : std::optional(static_cast<Pile>(position));
}

bool is_reserved(std::string_view word) {
  return built_in_value(word) || (built_in_pile(word) && word != "committed") || who_word(word) ||
         position_among(keywords, word) >= 0;
}

bool is_base_stat(std::string_view word) {
  return word.starts_with(base_prefix) && is_reserved(word);
}

std::string_view without_base(std::string_view word) {
  return is_base_stat(word) ? word.substr(base_prefix.size()) : word;
}

bool is_reserved_statement(std::string_view word) {
  return position_among(first_statements, word) >= 0;
}

bool is_shipped_mechanic(std::string_view word) {
  const std::span<const std::string_view> names = shipped_mechanic_names();
  return contains(names, word);
}

Names::Names(Ruleset& rules, Findings& findings) : rules_(rules), findings_(findings) {
  for (const std::string_view text : word_names) word(text, {});
}

void Names::join(NameIndex& index, std::string_view group, int member) {
  const auto [entry, fresh] = index.emplace(group, static_cast<int>(members_.size()));
  if (fresh) members_.emplace_back();
  members_[entry->second].push_back(member);
}

void Names::start_actor_sets() {
  ActorSet all = empty_actor_set("everyone");
  std::fill(all.sides.begin(), all.sides.end(), (1 << limits::sides) - 1);
  add_actor_set(std::move(all), {});
  add_actor_set(empty_actor_set("nobody"), {});
}

ActorSet Names::empty_actor_set(std::string name) const {
  return {std::move(name), std::vector<std::uint8_t>(rules_.actors.size())};
}

ActorSetId Names::add_actor_set(ActorSet actor_set, Place place) {
  findings_.require_within_limit(place, rules_.actor_sets.size(), max_groups, "groups of actors");
  rules_.actor_sets.push_back(std::move(actor_set));
  return static_cast<ActorSetId>(rules_.actor_sets.size() - 1);
}

ActorSetId Names::actor_set(std::string_view name, Place place) {
  if (const int known = number_of(actor_sets_, name); known >= 0)
    return static_cast<ActorSetId>(known);
  ActorSet named = empty_actor_set(std::string(name));
  if (const int side = number_of(sides, name); side >= 0) {
    named.name = rules_.sides[side].name;
    named.side = static_cast<SideId>(side);
    std::fill(named.sides.begin(), named.sides.end(), 1 << side);
  }
  if (const int actor = number_of(actors, name); actor >= 0) named.name = rules_.actors[actor].name;
  for (const int actor : members_[number_of(groups, name)]) {
    named.sides[actor] = rules_.actor_sets[everybody].sides[actor];
  }
  const ActorSetId id = add_actor_set(std::move(named), place);
  actor_sets_.emplace(name, id);
  return id;
}

std::uint32_t Names::card_set(std::string_view name, Place place) {
  const auto [entry, fresh] = card_sets_.emplace(name, static_cast<int>(card_sets_.size()));
  if (fresh) {
    findings_.require_within_limit(place, card_sets_.size(), max_groups, "groups of cards");
    CardSet& set = rules_.card_sets.emplace_back();
    const int card = number_of(cards, name);
    set.name = card >= 0 ? rules_.cards[card].name : name;
    set.has.resize(rules_.cards.size());
    for (const int member : members_[number_of(card_groups, name)]) set.has[member] = true;
  }
  return entry->second;
}

Word Names::word(std::string_view text, Place place) {
  const auto [entry, fresh] = words_.emplace(text, static_cast<int>(words_.size()));
  if (fresh) rules_.words.emplace_back(text);
  findings_.require_within_limit(place, words_.size(), max_words, "causes, kinds and modes");
  return static_cast<Word>(entry->second);
}

std::optional<Value> Names::value(std::string_view name) const {
  const int track = number_of(tracks, name);
  return track >= 0 ? track_value(track) : built_in_value(name);
}

int Names::use(const NameIndex& index, std::string_view id) {
  const auto found = index.find(id);
  if (found == index.end()) return -1;
  used_.insert(&found->first);
  return found->second;
}

bool Names::is_used(const NameIndex& index, std::string_view id) const {
  const auto found = index.find(id);
  return found != index.end() && used_.contains(&found->first);
}

int Names::look_up(const NameIndex& index, std::string_view id, Place place,
                   std::string_view what) {
  // An id that was declared with capitals has been reported, and put in lower case.
  const int number = use(index, findings_.failed() && !index.contains(id) ? lower_case(id) : id);
  if (number < 0) findings_.error(place, Nearest(id).among(index).unknown(what));
  return number;
}

}  // namespace attrition::engine
