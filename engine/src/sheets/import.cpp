#include "sheets/import.hpp"

#include <algorithm>
#include <utility>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "loader/cards/expansion.hpp"
#include "loader/cards/ranks.hpp"
#include "sheets/card_reader.hpp"
#include "sheets/card_rules.hpp"
#include "sheets/card_types.hpp"
#include "sheets/cells.hpp"
#include "sheets/entries.hpp"
#include "sheets/letters.hpp"
#include "sheets/own_keys.hpp"
#include "sheets/placing.hpp"
#include "sheets/teaching.hpp"
#include "sheets/templates.hpp"

namespace attrition::engine::sheet {
namespace {

bool lists_units(const OpenSheet& sheet) {
  return std::any_of(sheet.tabs.begin(), sheet.tabs.end(), [](const OpenTab& tab) {
    return tab.layout.has(Field::health) || tab.layout.has(Field::stats);
  });
}

/// "stamina" for a column "Stamina cost", so that text can call the mana that.
std::string name_of_mana(const Layout& layout) {
  const std::optional<std::size_t> column = layout.column_of(Field::cost);
  if (!column || !layout.has_header) return "";
  for (const Row& row : layout.body()) {
    const auto amounts = amounts_in(row[column].text);
    if (amounts.size() == 1 && whole_number_in(row[column].text)) return amounts[0].first;
  }
  return header_without(
      layout.columns[*column].header,
      "cost costs price mana energy card play casting cmc value kosten cout coste costo");
}

/// Decides between the columns for text and for the effect, of which either may hold prose.
std::string settle_text(RowCard& row, const Node& old, Vocabulary& vocabulary) {
  Node& card = row.card;
  std::optional<std::string> text = row.text;
  std::string objection;
  if (!row.effect_cell.empty()) objection = vocabulary.objection("effect", row.effect_cell, card);
  if (!objection.empty() || (vocabulary.is_sandbox && !row.effect_cell.empty())) {
    const std::string beside = text.value_or("");
    text = row.effect_cell;
    if (row.has_flavor_for_text && !reads_like_rules(beside)) {
      if (!beside.empty()) card.set("flavor", beside);
    } else if (!beside.empty() && folded(beside) != folded(row.effect_cell)) {
      // The two may say the same in other words, so the second is not simply done as well.
      *text += (row.has_labelled_text ? "\n" : "\nAlso: ") + beside;
    }
  } else if (const std::string code = on_one_line(row.effect_cell);
             !code.empty() && code != on_one_line(old["effect"].string())) {
    card.set("effect", code);
  }
  if (text || row.has_keyword_cells || !row.keyword_lines.empty()) {
    std::string whole = text.value_or("");
    if (!row.keyword_lines.empty())
      whole = run_together({row.keyword_lines, with_capital(whole)}, "\n");
    if (whole != tidied(old["text"].string())) put(card, "text", whole);
  }
  return objection;
}

class Importer {
 public:
  Importer(const std::vector<Tab>& tabs, const ImportOptions& options)
      : options_(options),
        sheet_(tabs, options),
        template_(options.into != nullptr
                      ? nullptr
                      : load_ruleset_tree(game_template(options.game, lists_units(sheet_)))),
        base_(options.into != nullptr ? *options.into : *template_),
        old_cards_(expanded_cards(base_.written)),
        entries_(entries_of(sheet_, base_.written,
                            options.into != nullptr ? old_cards_ : Node::table())) {}

  Import run() {
    sheet_.warn_of_columns();
    Node& tree = import_.ruleset = base_.written;
    remember_choices();
    read_cells();
    // With every card declared, the text of one can name another.
    for (const std::string& track : place_cards(tree, written_cards())) {
      sheet_.findings.warn({}, fill_in("costs are paid from a new track, {}, which rises by 1 each "
                                       "turn until you change its rule",
                                       {track}));
    }
    read_rules(*load_ruleset_tree(tree));
    import_.cards = written_cards();
    place_cards(tree, import_.cards);
    deal();
    add_tracks_for_play_by_hand();
    load_ruleset_tree(tree);

    import_.skipped = std::move(entries_.skipped);
    import_.mapping = sheet_.mapping();
    import_.warnings = sheet_.findings.diagnostics();
    return std::move(import_);
  }

 private:
  /// A row with the id of a whole family changes the family.
  [[nodiscard]] const Node& old_card(const std::string& id) const {
    static const Node none;
    if (options_.into == nullptr) return none;
    const Node* old = old_cards_.find(id);
    return old != nullptr ? *old : base_.written["cards"][id];
  }

  void remember_choices() {
    Node* kept = import_.ruleset.find("sheet");
    if (kept == nullptr || import_.ruleset["mechanics"].find("sheet") != nullptr) return;
    if (!options_.columns.empty()) kept->set("columns", string_list(options_.columns));
    const std::string mana = name_of_mana(sheet_.tabs[0].layout);
    if (!mana.empty()) kept->set("mana", mana);
  }

  void read_cells() {
    const std::string& game = base_.written["sheet"]["game"].string();
    const bool has_supply = game == "deckbuilder";
    Checker checker(base_);
    Destination destination{checker, costs_are_prices(base_.written), game != "sandbox"};
    for (const Entry& entry : entries_.cards) {
      const Node& old = old_card(entry.id);
      Node& card = rows_
                       .emplace_back(read_card(entry.tab->layout, *entry.row, entry.id, old,
                                               destination, sheet_.findings))
                       .card;
      for (const std::string& deck : entry.decks) add_tags(card, deck);
      if (!old.is(Node::Type::null)) continue;
      if (has_supply && has_type(card["type"].string(), "action"))
        table_at(card, "pay").set("actions", 1);
    }
    if (sheet_.findings.failed()) sheet_.findings.refuse();
  }

  void read_rules(const LoadedRuleset& declared) {
    Vocabulary before(base_);
    Vocabulary now(declared);
    for (const Entry& entry : entries_.cards) now.rules_left += rules_used_by(old_card(entry.id));
    UnknownWords unknown;
    import_.coverage = Node::table({{"full", 0}, {"partial", 0}, {"none", 0}});
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      const Entry& entry = entries_.cards[index];
      RowCard& row = rows_[index];
      const Node& old = old_card(entry.id);
      const std::string objection = settle_text(row, old, now);
      const bool is_replaced =
          !old["effect"].string().empty() && row.card["effect"].string() != old["effect"].string();
      const Followed followed =
          follow_text(row.card, {old, &row.unread_cells, row.has_lost_cell}, before, now);
      warn_of_rules(entry, row, followed, is_replaced, objection);
      unknown.add(entry.id, followed.unknown);

      Node& listed =
          import_.rows.push(Node::table({{"id", entry.id},
                                         {"line", entry.row->place().line},
                                         {"unread", string_list(strings_in(row.card["unread"]))},
                                         {"kept_effect", followed.kept_effect}}));
      if (!entry.tab->name.empty()) listed.add("tab", entry.tab->name);
      if (entries_.decks.all.find(entry.id) == nullptr) continue;
      const std::string mark =
          row.card.find("simulated") != nullptr ? row.card["simulated"].string() : "full";
      import_.coverage.set(mark, import_.coverage[mark].integer() + 1);
    }
    import_.unknown = unknown.list();
  }

  void warn_of_rules(const Entry& entry, const RowCard& row, const Followed& followed,
                     bool is_replaced, const std::string& objection) {
    const auto warn = [&](std::string_view pattern) {
      sheet_.findings.warn(entry.row->place(),
                           fill_in(pattern, {in_quotes(shown_name({entry.id, row.card}))}));
    };
    if (followed.has_drifted) {
      warn(followed.kept_effect ? "{} keeps its effect, which was written by hand, but its text "
                                  "changed, so it is marked"
                                : "the effect of {} does not follow its text, so it is marked");
    } else if (is_replaced && !followed.took_reading) {
      warn("the sheet replaces the effect of {}");
    }
    // A cell without capitals or full stops was probably meant for the compiler.
    const std::string& cell = row.effect_cell;
    if (!objection.empty() && is_small_letter(cell[0]) && !cell.ends_with('.') &&
        row.card.find("unread") != nullptr)
      sheet_.findings.warn(row.effect_place, objection);
  }

  /// A card that inherits keys is written with only its own.
  [[nodiscard]] Node written_cards() const {
    const Node& all_written = base_.written["cards"];
    Node cards = Node::table();
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      const std::string& id = entries_.cards[index].id;
      const Node& written = all_written[id];
      const Node* old = old_cards_.find(id);
      const std::optional<RankedId> rank = split_ranked_id(id);
      const bool is_rank = rank && all_written.find(rank->family) != nullptr &&
                           old_cards_.find(rank->family) == nullptr;
      const bool inherits = old != nullptr && (is_rank || written.find("like") != nullptr);
      cards.add(id, inherits ? own_keys(written, *old, rows_[index].card) : rows_[index].card);
    }
    return cards;
  }

  void deal() {
    SheetDecks& decks = entries_.decks;
    Node& tree = import_.ruleset;
    if (const std::size_t shared = decks.share_neutral_cards(); shared > 0) {
      sheet_.findings.warn(
          {}, fill_in("every deck also gets the cards that are neutral or in no deck: {}",
                      {count_of(static_cast<std::int64_t>(shared), "kind")}));
    }
    const auto warn_of_size = [&](const std::string& name, const Node& deck) {
      if (size_of(deck) <= limits::cards_per_actor) return;
      sheet_.findings.warn(
          {},
          fill_in("{} has {} cards, and the limit for one actor is {}, so the last are left out",
                  {name, with_commas(size_of(deck)), limits::cards_per_actor}));
    };
    if (decks.rivals().empty() && tree["piles"].find("supply") == nullptr)
      warn_of_size("the deck", decks.all);
    for (const SheetDeck& deck : decks.named) {
      warn_of_size(in_quotes(deck.name), deck.cards);
      import_.decks.add(deck.id, deck.cards);
    }
    const auto has_points = [](const Member& card) {
      return card.value["values"].find("vp") != nullptr;
    };
    const std::vector<Member>& cards = import_.cards.members();
    if (options_.game == "deckbuilder" && std::none_of(cards.begin(), cards.end(), has_points))
      sheet_.findings.warn(
          {}, "no card has victory points, by which this game is won; give the sheet a column VP");
    import_.deck = decks.all;
    place_decks(tree, decks, import_.cards);
    for (const std::string& actor : options_.actors) give_deck(tree, actor, decks.all);
    if (options_.into == nullptr) {
      deal_new_game(tree, decks, entries_.has_counts);
    } else if (options_.actors.empty() && options_.deals_again) {
      deal_again(tree, decks, entries_.has_counts);
    }
  }

  void add_tracks_for_play_by_hand() {
    Node& tree = import_.ruleset;
    const bool is_all_simulated =
        import_.coverage["partial"].integer() + import_.coverage["none"].integer() == 0;
    if (is_all_simulated || tree.find("sheet") == nullptr) return;
    const Node tracks = by_hand_tracks();
    for (const Member& track : tracks.members()) {
      if (tree["tracks"].find(track.key) == nullptr && tree["params"].find(track.key) == nullptr)
        table_at(tree, "tracks").add(track.key, track.value);
    }
  }

  const ImportOptions& options_;
  OpenSheet sheet_;
  std::shared_ptr<const LoadedRuleset> template_;
  const LoadedRuleset& base_;
  Node old_cards_;
  Entries entries_;
  std::vector<RowCard> rows_;  ///< One for each entry.
  Import import_;
};

/// The findings word their refusal as a ruleset's.
[[noreturn]] void refuse_sheet(const Error& error) {
  throw Error(error.code() == "option" ? "option" : "sheet", error.what(), error.diagnostics());
}

}  // namespace

Import import_sheet(const std::vector<Tab>& tabs, const ImportOptions& options) {
  try {
    for (const std::string& actor : options.actors) {
      if (options.into != nullptr) actor_called(options.into->rules, actor);
    }
    return Importer(tabs, options).run();
  } catch (const Error& error) {
    refuse_sheet(error);
  }
}

Import import_sheet(std::string_view bytes, const ImportOptions& options) {
  return import_sheet({Tab{"", std::string(bytes)}}, options);
}

Node mapping_of(const std::vector<Tab>& tabs, const ImportOptions& options) {
  try {
    return OpenSheet(tabs, options).mapping();
  } catch (const Error& error) {
    refuse_sheet(error);
  }
}

Node summary_of(const Import& import) {
  return Node::table({{"cards", import.cards},
                      {"deck", import.deck},
                      {"decks", import.decks},
                      {"coverage", import.coverage},
                      {"skipped", import.skipped}});
}

}  // namespace attrition::engine::sheet
