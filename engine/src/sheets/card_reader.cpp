#include "sheets/card_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "ruleset/reading/spelling.hpp"
#include "sheets/cells.hpp"
#include "sheets/letters.hpp"
#include "sheets/prose.hpp"
#include "sheets/rows.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr int max_tags = 64;

/// A card with one of these does more than its effect, so its text is no guide to that.
constexpr std::array keys_with_rules{"modes", "rules",    "karta", "unit",
                                     "react", "keywords", "auras"};

/// A blank value removes the key.
void put(Node& table, std::string_view key, Node value) {
  const bool is_blank = !value.is(Node::Type::integer) && !value.boolean() &&
                        value.string().empty() && value.items().empty() && value.members().empty();
  if (is_blank) {
    table.erase(key);
  } else {
    table.set(key, std::move(value));
  }
}

class CardReader {
 public:
  CardReader(const Layout& layout, const Row& row, const Node& old, Checker& checker,
             Findings& findings)
      : layout_(layout), row_(row), old_(old), checker_(checker), findings_(findings) {}

  /// The cells that can be wrong.
  void read_figures() {
    read_count();
    if (layout_.has(Field::cost)) read_cost();
    if (layout_.has(Field::lost)) read_lost();
  }

  RowCard read(const std::string& id) {
    result_.card = is_new() ? Node::table() : old_;
    read_name(id);
    read_figures();
    read_extras();
    read_rules();
    if (layout_.has(Field::tags)) put(card(), "tags", tags_in(cell(Field::tags), findings_));
    if (layout_.has(Field::image)) put(card(), "image", cell(Field::image).text);
    put(card(), "extra", extra_);
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_new() const { return old_.is(Node::Type::null); }
  [[nodiscard]] const Cell& cell(Field field) const { return layout_.cell(row_, field); }
  [[nodiscard]] const std::string& header(Field field) const {
    return layout_.columns[layout_.column_of(field).value_or(0)].header;
  }
  Node& card() { return result_.card; }

  void refuse(Field field, std::string_view wanted) {
    findings_.error(
        cell(field).place,
        fill_in("line {} has {} in the column {}, which must be {}; change the cell, or leave the "
                "column unread with --column {}=",
                {row_.place().line, in_quotes(cell(field).text), in_quotes(header(field)), wanted,
                 name_of(field)}));
  }

  void warn(std::string_view pattern) {
    findings_.warn(row_.place(), fill_in(pattern, {in_quotes(name_cell(layout_, row_).text)}));
  }

  void read_name(const std::string& id) {
    std::string name = cell(Field::name).text;
    std::replace(name.begin(), name.end(), '\n', ' ');
    const bool is_implied = !is_new() && old_.find("name") == nullptr && name == name_from_id(id);
    if (!name.empty() && !is_implied) card().set("name", name);
  }

  void read_count() {
    const std::string& text = cell(Field::count).text;
    if (text.empty()) return;
    const auto copies = whole_number_in(text);
    if (!copies || *copies > limits::cards_per_actor) {
      return refuse(Field::count, "a whole number from 0 to 500, or blank for 1");
    }
    result_.copies = *copies;
  }

  void read_extras() {
    if (const Node* kept = old_.find("extra")) extra_ = *kept;
    for (std::size_t index = 0; index < layout_.columns.size(); ++index) {
      const Column& column = layout_.columns[index];
      if (!column.field) put(extra_, column.header, row_[index].text);
    }
  }

  void read_cost() {
    const std::string& text = cell(Field::cost).text;
    const std::string plain = folded(text);
    // Arithmetic without a name in it, such as 1/2 or 1-3, is not meant as arithmetic.
    const bool has_name = std::any_of(plain.begin(), plain.end(), is_small_letter);
    const bool has_x = plain.find('x') != std::string::npos;
    if (text.empty() || means_none(text) || plain == "free") {
      card().erase("cost");
    } else if (is_among(plain, "x {x} [x] (x)")) {
      card().set("cost", x_cost);
    } else if (plain == "unplayable") {
      card().set("if", false);
    } else if (const auto cost = whole_number_in(text); cost && !has_x) {
      card().set("cost", *cost);
    } else if (has_name && !boolean_in(text) && checker_.objection("cost", text).empty()) {
      card().set("cost", text);
    } else {
      refuse(Field::cost, "a whole number, X or blank");
    }
  }

  void read_lost() {
    const std::string& text = cell(Field::lost).text;
    const std::optional<bool> lost = field_called(text) == Field::lost ? true : boolean_in(text);
    if (!lost) return refuse(Field::lost, "yes, no or blank");
    if (*lost != old_["lost"].boolean()) put(card(), "lost", *lost);
  }

  Reading reading_of(const Node& of) {
    return read_prose(of["text"].string(), of["cost"].string() == x_cost, checker_);
  }

  /// Sets the text. Returns the effect, if the sheet spells one in the effect language.
  std::string read_text() {
    const std::string& text = cell(Field::text).text;
    const std::string& effect = cell(Field::effect).text;
    if (layout_.has(Field::text) && text != tidied(old_["text"].string())) {
      put(card(), "text", text);
    }
    if (effect.empty() || means_none(effect)) return "";
    objection_ = checker_.objection("effect", effect, old_);
    if (objection_.empty()) return on_one_line(effect);
    // The effect is prose. A text beside it is flavour, which is kept but not read.
    if (!text.empty()) extra_.set(header(Field::text), text);
    card().set("text", effect);
    return "";
  }

  /// Swaps what the old text implied for what the new one does.
  void follow(const Reading& before, const Reading& now) {
    put(card(), "effect", now.effect);
    if (before.aim != now.aim) put(card(), "target", now.aim == "enemy" ? "" : now.aim);
    if (now.lost || (before.lost && !layout_.has(Field::lost))) put(card(), "lost", now.lost);
    if (before.unplayable) card().erase("if");
    if (now.unplayable) card().set("if", false);
    card().set("simulated", now.mark());
    result_.unread = now.unread;
  }

  void read_rules() {
    const std::string spelt = read_text();
    const Reading now = reading_of(card());
    const Reading before = reading_of(old_);
    const std::string old_effect = on_one_line(old_["effect"].string());
    const auto has = [&](const char* key) { return old_.find(key) != nullptr; };
    const bool was_by_hand = (!old_effect.empty() && old_effect != before.effect) ||
                             std::any_of(keys_with_rules.begin(), keys_with_rules.end(), has);
    const bool same_text = card()["text"].string() == old_["text"].string();
    const bool is_by_hand = !spelt.empty() && spelt != now.effect;

    if (is_by_hand && spelt != old_effect) {
      if (was_by_hand && !old_effect.empty()) warn("the sheet replaces the effect of {}");
      card().set("effect", spelt);
      card().set("simulated", "full");
    } else if (was_by_hand || is_by_hand) {
      result_.kept_effect = !is_by_hand;
      if (!same_text) warn("{} keeps its effect, which was written by hand, but its text changed");
      if (old_["simulated"].string() == "none") card().set("simulated", "full");
    } else if (is_new() || !same_text || old_effect != now.effect) {
      follow(before, now);
      explain_objection(now);
    } else if (old_.find("simulated") != nullptr) {
      result_.unread = now.unread;
    }
  }

  /// A cell without capitals or full stops was probably meant for the compiler.
  void explain_objection(const Reading& now) {
    const Cell& effect = cell(Field::effect);
    const bool like_code = is_small_letter(effect.text[0]) && !effect.text.ends_with('.');
    if (objection_.empty() || !like_code || now.unread.empty()) return;
    findings_.warn(effect.place, objection_);
  }

  const Layout& layout_;
  const Row& row_;
  const Node& old_;
  Checker& checker_;
  Findings& findings_;
  RowCard result_;
  Node extra_ = Node::table();
  std::string objection_;
};

}  // namespace

Node tags_in(const Cell& cell, Findings& findings) {
  std::string text = cell.text;
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == ';' || c == '/' || c == '\n'; }, ',');
  std::vector<std::string> tags;
  for (const std::string_view part : split_at(',', text)) {
    const std::string_view tag = trimmed(part);
    if (tag.empty() || means_none(tag)) continue;
    tags.push_back(is_id(tag) ? std::string(tag) : id_from_name(tag));
  }
  if (!findings.within_limit(cell.place, tags.size(), max_tags, "tags")) findings.refuse();
  return string_list(tags);
}

std::string shown_name(const Member& card) {
  const std::string& written = card.value["name"].string();
  return written.empty() ? name_from_id(card.key) : written;
}

void check_figures(const Layout& layout, const Row& row, Checker& checker, Findings& findings) {
  CardReader(layout, row, Node(), checker, findings).read_figures();
}

RowCard read_card(const Layout& layout, const Row& row, const std::string& id, const Node& old,
                  Checker& checker, Findings& findings) {
  return CardReader(layout, row, old, checker, findings).read(id);
}

}  // namespace attrition::engine::sheet
