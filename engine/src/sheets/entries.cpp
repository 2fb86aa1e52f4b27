#include "sheets/entries.hpp"

#include <algorithm>
#include <set>

#include "document/english.hpp"
#include "document/utf8.hpp"
#include "ruleset/reading/spelling.hpp"
#include "sheets/card_reader.hpp"
#include "sheets/letters.hpp"
#include "sheets/reader/sentences.hpp"
#include "sheets/rows.hpp"

namespace attrition::engine::sheet {
namespace {

/// One row of a card.
struct Listing {
  std::size_t entry;
  const OpenTab* tab;
  CardRow card;
};

/// All that a row says of its card, which leaves out how many there are and where.
std::string identity_of(const Layout& layout, const Row& row) {
  std::string identity;
  for (std::size_t index = 0; index < layout.columns.size(); ++index) {
    const auto& [header, field] = layout.columns[index];
    const bool is_about_copies = field == Field::count || field == Field::deck ||
                                 field == Field::deck_count || field == Field::note;
    if (!is_about_copies && !row[index].text.empty())
      identity += header + '\t' + row[index].text + '\t';
  }
  return identity;
}

bool has_stats(const Entry& entry) {
  const Layout& layout = entry.tab->layout;
  return !layout.cell(*entry.row, Field::health).text.empty() ||
         !layout.cell(*entry.row, Field::stats).text.empty();
}

void choose_ids(std::vector<Entry>& cards, const Node& ruleset, const Node& old_cards,
                Findings& findings) {
  NameIndex taken;
  for (Entry& card : cards) {
    const Cell& cell = card.tab->layout.cell(*card.row, Field::id);
    card.id = cell.text.empty() || is_id(cell.text) ? cell.text : id_from_name(cell.text);
    if (card.id.empty() || taken.emplace(card.id, 0).second) continue;
    findings.error(cell.place, "two cards have the id " + in_quotes(card.id));
  }

  std::multimap<std::string, std::string> old_ids;
  for (const Member& old : old_cards.members()) old_ids.emplace(folded(shown_name(old)), old.key);
  const auto name_of_card = [](const Entry& card) {
    return without_formatting(name_cell(card.tab->layout, *card.row).text);
  };
  for (Entry& card : cards) {
    auto [old, end] = old_ids.equal_range(folded(name_of_card(card)));
    for (; old != end && card.id.empty(); ++old) {
      if (taken.emplace(old->second, 0).second) card.id = old->second;
    }
  }

  std::set<std::string> seats;
  for (const Member& actor : ruleset["actors"].members()) seats.insert(actor.key);
  for (const Node& side : ruleset["sides"].items()) seats.insert(side["id"].string());
  NameIndex copies;
  for (Entry& card : cards) {
    // A unit is an actor with its card's id, and a deck's `name` sits among the ids of its cards.
    const auto is_spoken_for = [&](const std::string& id) {
      return id == "name" || (has_stats(card) && (seats.contains(id) || is_language_word(id)));
    };
    if (is_spoken_for(card.id) && old_cards.find(card.id) == nullptr) card.id.clear();
    if (!card.id.empty()) continue;
    const std::string name = name_of_card(card);
    std::string stem = name.empty() ? "unnamed" : id_from_name(name);
    if (is_spoken_for(stem)) stem += "_card";
    card.id = stem;
    while (!taken.emplace(card.id, 0).second)
      card.id = fill_in("{}_{}", {stem, ++copies[stem] + 1});
    if (name.empty()) {
      findings.warn(card.row->place(),
                    fill_in("the card on line {} has no name, and is called {}",
                            {card.row->place().line, in_quotes(name_from_id(card.id))}));
    } else if (card.id != stem) {
      findings.warn(name_cell(card.tab->layout, *card.row).place,
                    fill_in("another card has the id {}, so {} is kept apart as {}",
                            {stem, in_quotes(name), card.id}));
    }
  }
}

void count_copies(const std::vector<Listing>& listings, bool has_tabs, Entries& entries) {
  const auto has = [&](Field field) {
    return std::any_of(listings.begin(), listings.end(),
                       [&](const Listing& listing) { return listing.tab->layout.has(field); });
  };
  std::set<std::string_view> sections;
  for (const Listing& listing : listings) sections.insert(listing.card.section);
  sections.erase("");
  entries.has_counts =
      has(Field::count) || has(Field::deck_count) || listings.size() > entries.cards.size();
  SheetDecks& decks = entries.decks;
  decks.are_from_headings = !has(Field::deck) && !has(Field::deck_count);

  for (const auto& [index, tab, card] : listings) {
    const Layout& layout = tab->layout;
    Entry& entry = entries.cards[index];
    for (std::size_t column = 0; column < layout.columns.size(); ++column) {
      const auto& [header, field] = layout.columns[column];
      if (field != Field::deck_count) continue;
      const std::string name =
          header.starts_with(deck_count_prefix) ? header.substr(deck_count_prefix.size()) : header;
      decks.add_to(name, entry.id, copies_in((*card.row)[column]).value_or(0),
                   !layout.has(Field::count));
    }
    const std::int32_t copies = copies_in(layout.cell(*card.row, Field::count)).value_or(1);
    if (layout.has(Field::deck_count)) {
      if (layout.has(Field::count) && copies > 0) decks.all.set(entry.id, copies);
    } else if (!decks.are_from_headings) {
      for (std::string& id : decks.add(entry.id, copies, layout.cell(*card.row, Field::deck).text))
        entry.decks.push_back(std::move(id));
    } else {
      decks.add(entry.id, copies, has_tabs ? tab->name : sections.size() > 1 ? card.section : "");
    }
  }
}

}  // namespace

Entries entries_of(OpenSheet& sheet, const Node& ruleset, const Node& old_cards) {
  Findings& findings = sheet.findings;
  Entries entries;
  std::vector<Listing> listings;
  NameIndex known;
  for (const OpenTab& tab : sheet.tabs) {
    SortedRows rows = sort_rows(tab.layout, findings);
    for (Node& row : rows.skipped.items()) {
      if (!tab.name.empty()) row.add("tab", tab.name);
      entries.skipped.push(std::move(row));
    }
    for (const CardRow& card : rows.cards) {
      const auto [found, is_new] =
          known.emplace(identity_of(tab.layout, *card.row), entries.cards.size());
      if (is_new) entries.cards.push_back({&tab, card.row, ""});
      listings.push_back({static_cast<std::size_t>(found->second), &tab, card});
      if (!findings.within_limit(card.row->place(), entries.cards.size(), limits::card_kinds,
                                 "kinds of card"))
        findings.refuse();
    }
  }
  for (const std::string& name : sheet.tabs_left_out)
    entries.skipped.push(Node::table({{"line", 0}, {"reason", "tab"}, {"text", name}}));
  choose_ids(entries.cards, ruleset, old_cards, findings);
  if (findings.failed()) findings.refuse();
  count_copies(listings, sheet.tabs.size() > 1, entries);
  return entries;
}

}  // namespace attrition::engine::sheet
