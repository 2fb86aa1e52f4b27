#include "sheets/export.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "loader/cards/expansion.hpp"
#include "ruleset/reading/spelling.hpp"
#include "sheets/card_reader.hpp"
#include "sheets/placing.hpp"
#include "sheets/reader/prose.hpp"
#include "sheets/templates.hpp"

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

NameIndex first_deck(const LoadedRuleset& ruleset) {
  const Ruleset& rules = ruleset.rules;
  if (costs_are_prices(ruleset.written) && ruleset.written["piles"].find("supply") != nullptr) {
    NameIndex copies;
    for (const Member& card : ruleset.written["piles"]["supply"]["cards"].members())
      copies[card.key] = static_cast<int>(card.value.integer());
    return copies;
  }
  for (const SideKind& side : rules.sides) {
    for (const ActorId actor : side.actors) {
      NameIndex copies = copies_held(rules, rules.actors[actor]);
      if (!copies.empty()) return copies;
    }
  }
  return {};
}

/// The keys of a table that some cards have, in the order in which they are met.
std::vector<std::string> keys_in(const Node& cards, std::string_view table) {
  std::vector<std::string> keys;
  for (const Member& card : cards.members()) {
    for (const Member& entry : card.value[table].members()) {
      const bool is_expression = table != "extra" && !entry.value.is(Node::Type::integer);
      if (is_expression || std::find(keys.begin(), keys.end(), entry.key) != keys.end()) continue;
      keys.push_back(entry.key);
      if (keys.size() > max_columns) return keys;
    }
  }
  return keys;
}

std::string text_of_value(const Node& value) {
  return value.is(Node::Type::integer) ? std::to_string(value.integer()) : value.string();
}

/// A cell that could not be read goes back as it came.
std::string bad_cell(const Node& card, Field field) {
  const std::string label = fill_in("{}: ", {name_of(field)});
  for (const Node& entry : card["unread"].items()) {
    if (entry.string().starts_with(label)) return entry.string().substr(label.size());
  }
  return "";
}

std::string cell_of(Field field, const Member& card, const NameIndex& deck) {
  const Node& value = card.value[name_of(field)];
  switch (field) {
    case Field::id: return card.key;
    case Field::name: return shown_name(card);
    case Field::count: return std::to_string(std::max(number_of(deck, card.key), 0));
    case Field::lost: return value.boolean() ? "yes" : "";
    case Field::tags: return run_together(strings_in(value), ", ");
    case Field::attack: return text_of_value(card.value["unit"]["strength"]);
    case Field::health: return text_of_value(card.value["unit"]["hp"]);
    case Field::cost:
      if (std::string bad = bad_cell(card.value, field); !bad.empty()) return bad;
      return value.string() == x_cost ? "X" : text_of_value(value);
    default: return value.string();
  }
}

struct ExportColumn {
  std::string header;
  std::function<std::string(const Member& card)> cell;
};

std::vector<ExportColumn> columns_for(const LoadedRuleset& ruleset, const Node& cards,
                                      const NameIndex& deck, bool lists_decks) {
  std::vector<ExportColumn> columns;
  const bool has_prices = costs_are_prices(ruleset.written);
  const auto add = [&](Field field) {
    columns.push_back({std::string(name_of(field)), [&deck, field, has_prices](const Member& card) {
                         const Node* price = card.value["values"].find("price");
                         const bool is_price =
                             field == Field::cost && has_prices && price != nullptr;
                         return is_price ? text_of_value(*price) : cell_of(field, card, deck);
                       }});
  };
  for (int field = 0; field <= static_cast<int>(Field::image); ++field) {
    add(static_cast<Field>(field));
  }
  for (const auto& [key, field] : {std::pair("type", Field::type),
                                   {"unit", Field::attack},
                                   {"unit", Field::health},
                                   {"flavor", Field::flavor}}) {
    const auto has_it = [wanted = key](const Member& card) {
      return card.value.find(wanted) != nullptr;
    };
    if (std::any_of(cards.members().begin(), cards.members().end(), has_it)) add(field);
  }
  for (const NamedDeck& named : ruleset.rules.decks) {
    if (!lists_decks) break;
    NameIndex copies;
    for (const CardId card : named.cards) ++copies[ruleset.rules.cards[card].id];
    columns.push_back({std::string(deck_count_prefix) + named.id, [copies](const Member& card) {
                         return copies.contains(card.key) ? std::to_string(copies.at(card.key))
                                                          : "";
                       }});
  }
  for (const std::string_view table : {"pay", "values", "extra"}) {
    for (const std::string& key : keys_in(cards, table)) {
      if (table == "values" && key == "price" && has_prices) continue;
      const bool is_mistakable =
          field_called(key) ||
          (table == "values" && (is_bookkeeping(key) || header_has(key, cost_words)));
      const std::string_view suffix = table == "pay"     ? " cost"
                                      : !is_mistakable   ? ""
                                      : table == "extra" ? extra_suffix
                                                         : number_suffix;
      columns.push_back({key + std::string(suffix), [table, key](const Member& card) {
                           const Node& value = card.value[table][key];
                           return table == "extra" || value.is(Node::Type::integer)
                                      ? text_of_value(value)
                                      : "";
                         }});
    }
  }
  if (columns.size() > max_columns)
    throw Error("sheet", fill_in("too many columns: the limit is {}", {max_columns}));
  return columns;
}

}  // namespace

std::string export_sheet(const LoadedRuleset& ruleset, std::string_view actor) {
  const Ruleset& rules = ruleset.rules;
  const NameIndex deck =
      actor.empty() ? first_deck(ruleset) : copies_held(rules, actor_called(rules, actor));
  const Node cards = expanded_cards(ruleset.written);
  // A column of copies could not keep the order of a list, or a family of ranks as one entry.
  const auto is_plain = [&](const Member& named) {
    const auto& entries = named.value.members();
    return named.value.is(Node::Type::table) &&
           std::all_of(entries.begin(), entries.end(), [&](const Member& entry) {
             return entry.key == "name" || cards.find(entry.key) != nullptr;
           });
  };
  const std::vector<Member>& decks = ruleset.written["decks"].members();
  const bool lists_decks =
      actor.empty() && !rules.decks.empty() && std::all_of(decks.begin(), decks.end(), is_plain);
  const std::vector<ExportColumn> columns = columns_for(ruleset, cards, deck, lists_decks);

  std::vector<std::string> cells;
  cells.reserve(columns.size());
  for (const ExportColumn& column : columns) cells.push_back(column.header);
  std::string csv = std::string(byte_order_mark) + csv_line(cells);
  for (const Member& card : cards.members()) {
    cells.clear();
    for (const ExportColumn& column : columns) cells.push_back(column.cell(card));
    csv += csv_line(cells);
  }
  return csv;
}

}  // namespace attrition::engine::sheet
