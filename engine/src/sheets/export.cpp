#include "sheets/export.hpp"

#include <algorithm>
#include <vector>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "loader/cards/expansion.hpp"
#include "ruleset/reading/spelling.hpp"
#include "sheets/card_reader.hpp"
#include "sheets/placing.hpp"

namespace attrition::engine::sheet {
namespace {

/// Without it, Excel reads UTF-8 as the system's code page.
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

NameIndex copies_held(const Ruleset& rules, const ActorKind& actor) {
  NameIndex copies;
  for (const std::vector<CardId>& tier : actor.tiers) {
    for (const CardId card : tier) ++copies[rules.cards[card].id];
  }
  return copies;
}

NameIndex first_deck(const Ruleset& rules) {
  for (const SideKind& side : rules.sides) {
    for (const ActorId actor : side.actors) {
      NameIndex copies = copies_held(rules, rules.actors[actor]);
      if (!copies.empty()) return copies;
    }
  }
  return {};
}

std::vector<std::string> extra_headers(const Node& cards) {
  std::vector<std::string> headers;
  for (const Member& card : cards.members()) {
    for (const Member& extra : card.value["extra"].members()) {
      if (std::find(headers.begin(), headers.end(), extra.key) != headers.end()) continue;
      headers.push_back(extra.key);
      if (headers.size() + field_names.size() <= max_columns) continue;
      throw Error("sheet", fill_in("too many columns: the limit is {}", {max_columns}));
    }
  }
  return headers;
}

std::string cell_of(Field field, const Member& card, const NameIndex& deck) {
  const Node& value = card.value[name_of(field)];
  switch (field) {
    case Field::id: return card.key;
    case Field::name: return shown_name(card);
    case Field::count: return std::to_string(std::max(number_of(deck, card.key), 0));
    case Field::lost: return value.boolean() ? "yes" : "";
    case Field::tags: return run_together(strings_in(value), ", ");
    case Field::cost:
      if (value.is(Node::Type::integer)) return std::to_string(value.integer());
      return value.string() == x_cost ? "X" : value.string();
    default: return value.string();
  }
}

}  // namespace

std::string export_sheet(const LoadedRuleset& ruleset, std::string_view actor) {
  const Ruleset& rules = ruleset.rules;
  const NameIndex deck =
      actor.empty() ? first_deck(rules) : copies_held(rules, actor_called(rules, actor));
  const Node cards = expanded_cards(ruleset.written);
  const std::vector<std::string> extras = extra_headers(cards);

  std::vector<std::string> cells(field_names.begin(), field_names.end());
  for (const std::string& header : extras) {
    cells.push_back(field_called(header) ? header + std::string(extra_suffix) : header);
  }
  std::string csv = std::string(byte_order_mark) + csv_line(cells);
  for (const Member& card : cards.members()) {
    cells.clear();
    for (std::size_t field = 0; field < field_names.size(); ++field) {
      cells.push_back(cell_of(static_cast<Field>(field), card, deck));
    }
    for (const std::string& header : extras) cells.push_back(card.value["extra"][header].string());
    csv += csv_line(cells);
  }
  return csv;
}

}  // namespace attrition::engine::sheet
