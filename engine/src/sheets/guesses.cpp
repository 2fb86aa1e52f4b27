#include "sheets/guesses.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "ruleset/reading/spelling.hpp"
#include "sheets/cells.hpp"
#include "sheets/letters.hpp"
#include "sheets/notes.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::size_t most_guessed_decks = 12;

/// Headers of columns that only sort the cards. Any other may be a rule, and so marks them.
constexpr std::string_view category_words =
    "tier domain school element role group family suit species origin region kingdom realm temple "
    "guild theme alignment affinity tribes factions class archetype rank grade era age";

/// A column called Status may hold these, or such rules as Poison.
bool is_design_stage(std::string_view cell) {
  return header_has(cell,
                    "done draft wip final ok todo idea new ready approved test testing tested "
                    "playtest playtested active cut review implemented complete completed "
                    "progress live released planned");
}

bool is_rarity(std::string_view cell) {
  return is_among(folded(cell), "starter basic common uncommon rare epic legendary mythic");
}

/// Flavour may well start with "When" or "You", but it seldom has numbers or cards in it too.
bool is_plainly_a_rule(std::string_view cell) {
  return reads_like_rules(cell) && states_a_rule(cell);
}

/// "A/H", "Str / Def".
bool names_attack_and_health(std::string_view header) {
  const std::vector<std::string> words = words_in_header(header);
  return words.size() == 2 &&
         (is_among(words[0], "a p s") || field_called(words[0]) == Field::attack) &&
         (is_among(words[1], "h d t l") || field_called(words[1]) == Field::health);
}

/// What the cells of one column are like.
struct Contents {
  int rows = 0;
  int filled = 0;
  int numbers = 0;
  int ticks = 0;  ///< Yes or no, but not 1 or 0.
  int pairs = 0;
  int addresses = 0;  ///< And file names and colours.
  int sentences = 0;
  int words = 0;
  std::size_t distinct = 0;

  [[nodiscard]] bool mostly(int count) const { return 2 * count > filled; }
  [[nodiscard]] bool is_prose() const { return words > 3 * filled || mostly(sentences); }
  [[nodiscard]] bool could_be_names() const {
    return 2 * filled > rows && !mostly(numbers + ticks + addresses) && words < 5 * filled &&
           2 * static_cast<int>(distinct) > filled;
  }
};

bool is_address(std::string_view text) {
  const std::size_t dot = text.rfind('.');
  return text.starts_with("http") || text.starts_with("rgb") ||
         (text.starts_with('(') && text.find('=') != text.npos) ||
         (text.starts_with('#') && text.size() >= 7) ||
         (dot != text.npos && is_among(folded(text.substr(dot + 1)), "png jpg jpeg svg webp gif"));
}

Contents contents_of(const Layout& layout, std::size_t column) {
  Contents contents;
  std::set<std::string_view> seen;
  for (const Row& row : layout.body()) {
    const std::string& text = row[column].text;
    ++contents.rows;
    if (text.empty() || means_none(text) || text == layout.header()[column].text) continue;
    const bool is_number = signed_number_in(text).has_value();
    ++contents.filled;
    contents.numbers += is_number ? 1 : 0;
    contents.ticks += !is_number && boolean_in(text) ? 1 : 0;
    contents.pairs += number_pair_in(text) ? 1 : 0;
    contents.addresses += is_address(text) ? 1 : 0;
    contents.sentences += text.ends_with('.') && word_count(text) > 1 ? 1 : 0;
    contents.words += word_count(text);
    seen.insert(text);
  }
  contents.distinct = seen.size();
  return contents;
}

bool holds_ids(const Layout& layout, std::size_t column) {
  NameIndex seen;
  for (const Row& row : layout.body()) {
    const std::string& id = row[column].text;
    if (id.empty() || row.filled().size() == 1) continue;
    if (!is_id(id) || !seen.emplace(id, 0).second) return false;
  }
  return true;
}

class Guesser {
 public:
  explicit Guesser(Layout& layout) : layout_(layout) {
    for (std::size_t index = 0; index < layout.columns.size(); ++index)
      contents_.push_back(contents_of(layout, index));
  }

  void guess() {
    // Of two columns that could each be it, the plainest name wins.
    each_open([&](std::size_t index) {
      if (is_among(squeezed(header(index)), "name cardname deck cost")) by_header(index, true);
    });
    for (const bool sure : {true, false})
      each_open([&](std::size_t index) { by_header(index, sure); });
    pair_attack_with_health();
    find_by_word(Field::deck, "deck faction");
    find_by_word(Field::count, "copies qty quantity");
    if (!layout_.has(Field::name)) find_names();
    each_open([&](std::size_t index) { layout_.columns[index].field = by_cells(index); });
  }

 private:
  [[nodiscard]] const std::string& header(std::size_t index) const {
    return layout_.header()[index].text;
  }

  template <class Visit>
  void each_open(Visit visit) {
    for (std::size_t index = 0; index < layout_.columns.size(); ++index) {
      if (!layout_.columns[index].field) visit(index);
    }
  }

  [[nodiscard]] int count_cells(std::size_t index, bool (*test)(std::string_view)) const {
    int count = 0;
    for (const Row& row : layout_.body()) count += test(row[index].text) ? 1 : 0;
    return count;
  }

  [[nodiscard]] bool cells_fit(std::size_t index, Field field, bool is_sure) const {
    const Contents& cells = contents_[index];
    switch (field) {
      case Field::id: return holds_ids(layout_, index);
      case Field::name: return is_sure || !cells.mostly(cells.numbers);
      case Field::count: return is_sure || !is_serial(layout_, index);
      case Field::effect:
      case Field::text:
      case Field::type: return !cells.mostly(cells.numbers);
      case Field::attack:
      case Field::health: return cells.filled == 0 || cells.numbers > 0;
      case Field::stats: return cells.mostly(cells.pairs);
      case Field::deck:
        return !cells.mostly(cells.addresses + cells.ticks) && cells.filled > 0 &&
               (is_sure || (cells.distinct <= most_guessed_decks && !cells.mostly(cells.numbers)));
      default: return true;
    }
  }

  void by_header(std::size_t index, bool sure) {
    const auto [field, is_sure] = meaning_of(header(index));
    if (!field || is_sure != sure || !cells_fit(index, *field, sure)) return;
    std::optional<Field>& given = layout_.columns[index].field;
    // A wrong count would change every deck, so between two the user has to choose.
    const bool can_share = sure && (is_repeatable(*field) || field == Field::count);
    if (!layout_.has(*field) || can_share) {
      given = field;
    } else if (field == Field::deck) {
      given = Field::type;
    } else if (field == Field::effect) {
      given = Field::text;
    } else if (*field <= Field::count) {
      given = Field::note;
    } else if (field == Field::text && header(index).find_first_of("([") == std::string::npos) {
      // A description beside the text is flavour, unless it reads like rules.
      if (4 * count_cells(index, reads_like_rules) <= contents_[index].filled &&
          count_cells(index, is_plainly_a_rule) == 0)
        given = Field::flavor;
    }
  }

  /// Either without the other is a number like any other. So are Attack and Defense where most
  /// cards have only one of them, since they are then what a card does and not what it is.
  void pair_attack_with_health() {
    const std::optional<std::size_t> attack = layout_.column_of(Field::attack);
    const std::optional<std::size_t> health = layout_.column_of(Field::health);
    int both_over_one = 0;
    for (const Row& row : layout_.body()) {
      const bool attacks = whole_number_in(row[attack].text) > 0;
      const bool defends = whole_number_in(row[health].text) > 0;
      both_over_one += attacks && defends ? 1 : attacks || defends ? -1 : 0;
    }
    if (attack && health && (meaning_of(header(*health)).is_sure || both_over_one > 0)) return;
    for (const std::optional<std::size_t> column : {attack, health}) {
      if (column) layout_.columns[*column].field.reset();
    }
  }

  /// "Faction name" or "Qty per deck", if only one column is so called and none more plainly.
  void find_by_word(Field field, std::string_view words) {
    if (layout_.has(field) || layout_.has(Field::deck_count)) return;
    std::vector<std::size_t> found;
    each_open([&](std::size_t index) {
      const Contents& cells = contents_[index];
      const bool are_right =
          field == Field::count ? cells.mostly(cells.numbers) : !cells.is_prose();
      if (are_right && header_has(header(index), words) && cells_fit(index, field, false) &&
          !header_has(header(index), "max limit total icon image art color colour back"))
        found.push_back(index);
    });
    if (found.size() == 1) layout_.columns[found[0]].field = field;
  }

  void find_names() {
    if (layout_.columns.size() < 2) return;
    for (const int pass : {0, 1, 2}) {
      for (std::size_t index = 0; index < layout_.columns.size(); ++index) {
        const std::optional<Field> field = layout_.columns[index].field;
        const bool is_open = pass == 0   ? header_has(header(index), "name title")
                             : pass == 1 ? !field && !is_bookkeeping(header(index))
                                         : !field || field == Field::text;
        if (pass > 0 && layout_.has(Field::id)) return;
        if (!is_open || !contents_[index].could_be_names()) continue;
        layout_.columns[index].field = Field::name;
        layout_.guessed_name = true;
        return;
      }
    }
  }

  [[nodiscard]] std::optional<Field> by_cells(std::size_t index) const {
    const Contents& cells = contents_[index];
    const std::string& name = header(index);
    const bool is_numbers = cells.mostly(cells.numbers);
    if (name.empty() && layout_.has_header) return {};
    // It describes another card than this one.
    if (header_has(name, "upgraded")) return Field::note;
    if (const int rules = may_hide_rules(name) ? count_cells(index, states_a_rule) : 0; rules > 0) {
      const bool has_text = layout_.has(Field::text) || layout_.has(Field::effect);
      if (!has_text && cells.mostly(rules)) return Field::text;
      // A translation only says the text again.
      if (!has_text || !names_a_language(name)) return {};
    }
    if (is_bookkeeping(name) || cells.mostly(cells.addresses) || header_has(name, "color colour"))
      return Field::note;
    if (cells.filled == 0) return Field::note;
    if (header_has(name, "status") && cells.mostly(count_cells(index, is_design_stage)))
      return Field::note;
    if (name.ends_with(extra_suffix)) return {};
    if (is_numbers && header_has(name, "rarity")) return Field::note;
    if (is_cost(index)) return cost_field(index);
    if (is_numbers) return Field::number;
    if (cells.mostly(cells.pairs) && names_attack_and_health(name) && !layout_.has(Field::stats))
      return Field::stats;
    if (cells.ticks > 0 && cells.ticks + cells.numbers == cells.filled) return Field::flag;
    if (header_has(name, "flavor flavour")) return Field::flavor;
    if (header_has(name, "type subtype") || count_cells(index, is_rarity) == cells.filled)
      return Field::type;
    if (header_has(name, "tags tag")) return Field::tags;
    if (header_has(name, "keyword keywords")) return Field::keywords;
    if (header_has(name, text_words) || cells.is_prose()) return Field::text;
    if (cells.words > 2 * cells.filled || !header_has(name, category_words)) return {};
    return Field::type;
  }

  [[nodiscard]] bool is_cost(std::size_t index) const {
    return header_has(header(index), cost_words) && contents_[index].numbers > 0 &&
           !is_bookkeeping(header(index)) &&
           !header_has(
               header(index),
               "upgrade upgraded total sell buy real discard defend upkeep activation ability");
  }

  /// A lone "Stamina cost" is the mana. Where there are several costs, each has a track.
  [[nodiscard]] Field cost_field(std::size_t index) const {
    for (std::size_t other = 0; other < layout_.columns.size(); ++other) {
      if (other != index && is_cost(other)) return Field::pay;
    }
    return layout_.has(Field::cost) ? Field::pay : Field::cost;
  }

  Layout& layout_;
  std::vector<Contents> contents_;
};

}  // namespace

bool is_serial(const Layout& layout, std::size_t column) {
  int rises = 0;
  std::int32_t last = -1;
  for (const Row& row : layout.body()) {
    if (const auto number = whole_number_in(row[column].text)) {
      if (*number <= std::exchange(last, *number)) return false;
      ++rises;
    } else if (row[column].text.starts_with('#') && whole_number_in(row[column].text.substr(1))) {
      return true;
    }
  }
  return rises >= 3;
}

void guess_fields(Layout& layout) { Guesser(layout).guess(); }

}  // namespace attrition::engine::sheet
