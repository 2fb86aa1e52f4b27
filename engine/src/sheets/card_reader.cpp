#include "sheets/card_reader.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "language/names.hpp"
#include "ruleset/reading/spelling.hpp"
#include "sheets/card_types.hpp"
#include "sheets/cells.hpp"
#include "sheets/letters.hpp"
#include "sheets/notes.hpp"
#include "sheets/reader/prose.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::size_t max_tags = 64;
constexpr std::size_t longest_unread_cell = 200;
constexpr std::string_view type_separator = " · ";

/// The words of a header that only say that it is text. "Death" in "Death effect" says when.
constexpr std::string_view plain_text_words =
    "text effect effects ability abilities rules rule description desc body card main primary "
    "secondary first second third line column special 1 2 3 4 5 6 7 8 9 a b texte texto";

/// Stops at one more than a card can have.
std::vector<std::string> tags_in(std::string_view cell) {
  std::string text = folded(cell);
  for (const std::string_view separator : {";", "/", "\n", " - ", "·"}) {
    for (auto at = text.find(separator); at != text.npos; at = text.find(separator, at))
      text.replace(at, separator.size(), ",");
  }
  std::vector<std::string> tags;
  for (const std::string_view part : split_at(',', text)) {
    const std::string_view tag = trimmed(part);
    if (tag.empty() || means_none(tag) || tags.size() > max_tags) continue;
    tags.push_back(is_id(tag) ? std::string(tag) : id_from_name(tag));
  }
  return tags;
}

/// "1 bone" and "2 bones" are paid from one track.
std::string currency_id(std::string_view name) {
  const bool is_plural = name.ends_with('s') && !name.ends_with("ss") && !name.ends_with("us");
  return track_id(name.substr(0, name.size() - (is_plural ? 1 : 0)));
}

class CardReader {
 public:
  CardReader(const Layout& layout, const Row& row, const Node& old, Destination& destination,
             Findings& findings)
      : layout_(layout), row_(row), old_(old), destination_(destination), findings_(findings) {}

  RowCard read(const std::string& id) {
    result_.card = is_new() ? Node::table() : old_;
    keep_tables();
    read_name(id);
    if (layout_.has(Field::type)) put(card(), "type", joined(Field::type, type_separator));
    if (layout_.has(Field::cost)) read_cost();
    read_unit();
    for (std::size_t index = 0; index < layout_.columns.size(); ++index) read_column(index);
    read_text();
    if (layout_.has(Field::flavor)) put(card(), "flavor", joined(Field::flavor, "\n"));
    if (layout_.has(Field::image)) put(card(), "image", cell(Field::image).text);
    read_tags();
    put(card(), "pay", pay_);
    put(card(), "values", values_);
    put(card(), "extra", extra_);
    result_.effect_cell = means_none(cell(Field::effect).text) ? "" : cell(Field::effect).text;
    result_.effect_place = cell(Field::effect).place;
    result_.has_lost_cell = layout_.has(Field::lost);
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_new() const { return old_.is(Node::Type::null); }
  [[nodiscard]] const Cell& cell(Field field) const { return layout_.cell(row_, field); }
  Node& card() { return result_.card; }

  void keep_tables() {
    for (const auto& [key, table] :
         {std::pair("values", &values_), {"pay", &pay_}, {"extra", &extra_}}) {
      if (const Node* kept = old_.find(key)) *table = *kept;
    }
  }

  [[nodiscard]] std::string joined(Field field, std::string_view separator) const {
    std::vector<std::string> texts;
    for (std::size_t index = 0; index < layout_.columns.size(); ++index) {
      const std::string& text = row_[index].text;
      if (layout_.columns[index].field == field && !means_none(text)) texts.push_back(text);
    }
    return run_together(texts, separator);
  }

  void leave_unread(std::size_t column, std::string_view wanted) {
    const auto& [header, field] = layout_.columns[column];
    const std::string& text = row_[column].text;
    result_.unread_cells.push_back(fill_in(
        "{}: {}", {name_of(field.value_or(Field::note)), printable(text, longest_unread_cell)}));
    findings_.warn(
        row_[column].place,
        fill_in("line {} has {} in the column {}, which is not {}, so its card is marked",
                {row_.place().line, in_quotes(text), in_quotes(header), wanted}));
  }

  /// Words are left for the designer. A number that is too large is past a limit.
  void object_to_count(std::size_t column) {
    constexpr std::string_view wanted = "a whole number from 0 to 500";
    const auto& [text, place] = row_[column];
    const bool is_too_many = text.find_first_not_of("0123456789.eE+") == std::string::npos &&
                             std::strtod(text.c_str(), nullptr) > limits::cards_per_actor;
    if (!is_too_many) return leave_unread(column, wanted);
    findings_.error(place, fill_in("the count {} is not {}: the limit is {} copies of a card. If "
                                   "{} is not the count, say --column count=",
                                   {in_quotes(text), wanted, limits::cards_per_actor,
                                    in_quotes(layout_.columns[column].header)}));
  }

  void read_name(const std::string& id) {
    std::string name(trimmed(without_formatting(cell(Field::name).text)));
    std::replace(name.begin(), name.end(), '\n', ' ');
    const bool is_implied = !is_new() && old_.find("name") == nullptr && name == name_from_id(id);
    if (!name.empty() && !is_implied) card().set("name", name);
  }

  void set_cost(Node cost) {
    if (destination_.costs_are_prices && cost.is(Node::Type::integer)) {
      values_.set("price", std::move(cost));
    } else {
      card().set("cost", std::move(cost));
    }
  }

  void read_cost() {
    const std::size_t column = layout_.column_of(Field::cost).value_or(0);
    const std::string& text = row_[column].text;
    const std::string plain = folded(text);
    // Arithmetic without a name in it, such as 1/2 or 1-3, is not meant as arithmetic.
    const bool has_name = std::any_of(plain.begin(), plain.end(), is_small_letter);
    const bool is_mana = !destination_.costs_are_prices;
    const std::optional<std::int32_t> number = whole_number_in(text);
    if (text.empty() || means_none(text) || plain == "free") {
      is_mana ? card().erase("cost") : values_.erase("price");
    } else if (is_mana && is_among(plain, "x {x} [x] (x)")) {
      set_cost(x_cost);
    } else if (plain == "unplayable") {
      lines_.emplace_back("Unplayable.");
    } else if (number && plain.find('x') == std::string::npos) {
      set_cost(*number);
    } else if (const auto amounts = amounts_in(text); !amounts.empty()) {
      card().erase("cost");
      for (const auto& [name, amount] : amounts) {
        is_among(name, "mana energy") ? set_cost(amount)
                                      : void(pay_.set(currency_id(name), amount));
      }
    } else if (is_mana && has_name && !boolean_in(text) &&
               destination_.checker.objection("cost", text).empty()) {
      set_cost(text);
    } else {
      if (const auto total = coloured_mana_in(text)) set_cost(*total);
      leave_unread(column, "a whole number, X or blank");
    }
  }

  std::optional<std::int32_t> stat_in(Field field) {
    const std::optional<std::size_t> column = layout_.column_of(field);
    const std::string& text = row_[column].text;
    if (!column || text.empty() || means_none(text) || is_among(folded(text), "n/a na")) return {};
    if (field == Field::stats) {
      const bool is_type =
          word_count(text) == 1 && is_one_shot_type(text) && special_type_in(text, false).empty();
      if (!number_pair_in(text) && !is_type) leave_unread(*column, "two numbers, such as 2/3");
      return {};
    }
    const std::optional<std::int32_t> number = signed_number_in(text);
    if (!number) leave_unread(*column, "a whole number");
    return number;
  }

  void read_unit() {
    if (!layout_.has(Field::attack) && !layout_.has(Field::health) && !layout_.has(Field::stats))
      return;
    std::optional<std::int32_t> attack = stat_in(Field::attack);
    std::optional<std::int32_t> health = stat_in(Field::health);
    stat_in(Field::stats);
    if (const auto pair = number_pair_in(cell(Field::stats).text)) std::tie(attack, health) = *pair;

    const std::string type = card()["type"].string();
    const bool is_gear =
        !is_unit_type(type) && has_type(type, "weapon equipment item armor armour gear");
    const bool is_unit =
        health > 0 && destination_.has_units && !is_one_shot_type(type) && !is_gear;
    for (const auto& [field, number] :
         {std::pair(Field::attack, attack), {Field::health, health}}) {
      const std::optional<std::size_t> column = layout_.column_of(field);
      const std::string id =
          column ? value_id(layout_.columns[*column].header) : std::string(name_of(field));
      set_value(id, is_unit ? std::nullopt : number);
    }
    if (!is_unit) return void(card().erase("unit"));
    Node unit = old_.find("unit") != nullptr ? old_["unit"] : Node::table();
    if (attack.value_or(0) != unit["strength"].integer()) unit.set("strength", attack.value_or(0));
    unit.set("hp", health.value_or(1));
    card().set("unit", std::move(unit));
  }

  void set_value(const std::string& id, std::optional<std::int32_t> number) {
    const Node* old = values_.find(id);
    if (old != nullptr && old->is(Node::Type::string) && !number) return;  // An expression.
    if (number.value_or(0) != 0 || (number && old != nullptr)) {
      values_.set(id, *number);
    } else {
      values_.erase(id);
    }
  }

  void read_column(std::size_t index) {
    const auto& [header, field] = layout_.columns[index];
    const std::string& text = row_[index].text;
    const bool is_blank = text.empty() || means_none(text);
    if (!field || field == Field::note) {
      put(extra_, header, text);
      // A cell that was there before, and was not marked then, is one that the designer let pass.
      const bool has_passed = old_["extra"][header].string() == text && !was_unread(header);
      if (field || is_blank || has_passed || boolean_in(text) == false) return;
      if (!may_hide_rules(header) || states_a_rule(text))
        result_.unread_cells.push_back(header + ": " + text);
    } else if (field == Field::count || field == Field::deck_count) {
      if (!is_blank && !copies_in(row_[index])) object_to_count(index);
    } else if (field == Field::lost) {
      const std::optional<bool> lost = field_called(text) == Field::lost ? true : boolean_in(text);
      if (!lost) return leave_unread(index, "yes, no or blank");
      if (*lost != old_["lost"].boolean()) put(card(), "lost", *lost);
    } else if (field == Field::pay) {
      const std::optional<std::int32_t> amount = whole_number_in(text);
      if (!is_blank && !amount) return leave_unread(index, "a whole number");
      if (pay_[track_id(header)].is(Node::Type::string) && !amount) return;
      amount > 0 ? void(pay_.set(track_id(header), *amount)) : void(pay_.erase(track_id(header)));
    } else if (field == Field::number) {
      const std::optional<std::int32_t> number = signed_number_in(text);
      set_value(value_id(header), number);
      if (is_blank || number) return void(extra_.erase(header));
      extra_.set(header, text);
      result_.unread_cells.push_back(header + ": " + text);
    } else if (field == Field::flag && boolean_in(text) != false) {
      // A remark such as "(x = yes)" is no part of the keyword.
      const std::string name =
          with_capital(header_without(header.substr(0, header.find(" (")), "is has"));
      lines_.push_back(boolean_in(text) ? name + '.' : name + ": " + text);
    } else if (field == Field::keywords && !is_blank) {
      lines_.insert(lines_.begin(), with_capital(text));
    }
  }

  [[nodiscard]] bool was_unread(const std::string& header) const {
    const std::vector<std::string> unread = strings_in(old_["unread"]);
    return std::any_of(unread.begin(), unread.end(),
                       [&](const std::string& entry) { return entry.starts_with(header + ": "); });
  }

  /// Keywords come first, as on a card. They are text like any other, so that they can be taught.
  void read_text() {
    result_.keyword_lines = run_together(lines_, "\n");
    std::vector<std::string> texts;
    const auto is_text = [](const Column& column) { return column.field == Field::text; };
    const auto columns = std::count_if(layout_.columns.begin(), layout_.columns.end(), is_text);
    for (std::size_t index = 0; index < layout_.columns.size(); ++index) {
      const std::string& header = layout_.columns[index].header;
      const std::string& text = row_[index].text;
      if (!is_text(layout_.columns[index]) || text.empty() || means_none(text)) continue;
      const bool is_alone = columns == 1 && !layout_.has(Field::effect);
      const std::string label =
          is_alone ? "" : with_capital(header_without(header, plain_text_words));
      if (label.empty() && std::find(texts.begin(), texts.end(), text) != texts.end()) continue;
      result_.has_labelled_text |= texts.empty() && !label.empty();
      // A line that starts with a small letter would run on from the one before.
      const std::string line = texts.empty() ? text : with_capital(text);
      texts.push_back(label.empty() ? line : fill_in("{}: {}", {label, text}));
      result_.has_flavor_for_text = columns == 1 && header_has(header, "description desc");
    }
    if (columns > 0) result_.text = run_together(texts, "\n");
    result_.has_keyword_cells = layout_.has(Field::keywords) || layout_.has(Field::flag);
  }

  void read_tags() {
    std::vector<std::string> tags = strings_in(old_["tags"]);
    const std::vector<std::string> stale =
        layout_.has(Field::tags) ? tags
                                 : tags_in(layout_.has(Field::type) ? old_["type"].string() : "");
    std::erase_if(tags, [&](const std::string& tag) {
      return std::find(stale.begin(), stale.end(), tag) != stale.end();
    });
    for (std::string& tag : tags_in(joined(Field::tags, ","))) tags.push_back(std::move(tag));
    findings_.within_limit(cell(Field::tags).place, tags.size(), max_tags, "tags of a card");
    put(card(), "tags", string_list(tags));
    if (layout_.has(Field::type)) add_tags(card(), card()["type"].string());
  }

  const Layout& layout_;
  const Row& row_;
  const Node& old_;
  Destination& destination_;
  Findings& findings_;
  RowCard result_;
  Node values_ = Node::table();
  Node pay_ = Node::table();
  Node extra_ = Node::table();
  std::vector<std::string> lines_;  ///< Of keywords.
};

}  // namespace

RowCard read_card(const Layout& layout, const Row& row, const std::string& id, const Node& old,
                  Destination& destination, Findings& findings) {
  return CardReader(layout, row, old, destination, findings).read(id);
}

std::optional<std::int32_t> copies_in(const Cell& cell) {
  const std::optional<std::int32_t> copies = means_none(cell.text) ? 0 : whole_number_in(cell.text);
  return copies <= limits::cards_per_actor ? copies : std::nullopt;
}

std::string value_id(std::string_view header) {
  if (is_among(squeezed(header), "vp vps victory victorypoints")) return "vp";
  const std::string id = id_from_name(run_together(words_in_header(header), " "));
  return is_among(id, "cost charges") ? id + "_value" : id;
}

std::string track_id(std::string_view header) {
  const std::string name = header_without(header, cost_words);
  if (is_among(name, "life health hp")) return "hp";
  const std::string id = id_from_name(name.empty() ? header : name);
  return is_reserved(id) && !is_among(id, "mana armor") ? id + "_points" : id;
}

void add_tags(Node& card, std::string_view cell) {
  std::vector<std::string> tags = strings_in(card["tags"]);
  for (std::string& tag : tags_in(cell)) {
    if (is_language_word(tag) || tags.size() >= max_tags) continue;
    if (std::find(tags.begin(), tags.end(), tag) == tags.end()) tags.push_back(std::move(tag));
  }
  put(card, "tags", string_list(tags));
}

bool is_language_word(std::string_view id) {
  return is_reserved(id) ||
         is_among(id,
                  "unit owner subject random lowest highest top card this owned until of where");
}

void put(Node& table, std::string_view key, Node value) {
  const bool is_blank = !value.is(Node::Type::integer) && !value.boolean() &&
                        value.string().empty() && value.items().empty() && value.members().empty();
  if (is_blank) {
    table.erase(key);
  } else {
    table.set(key, std::move(value));
  }
}

std::string shown_name(const Member& card) {
  const std::string& written = card.value["name"].string();
  return written.empty() ? name_from_id(card.key) : written;
}

}  // namespace attrition::engine::sheet
