#include "sheets/card_rules.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "document/english.hpp"
#include "document/json.hpp"
#include "document/strings.hpp"
#include "language/lexer.hpp"
#include "ruleset/reading/spelling.hpp"
#include "sheets/card_reader.hpp"
#include "sheets/fields.hpp"
#include "sheets/letters.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::array keys_from_text{"effect",   "target", "if",   "stays",
                                    "keywords", "auras",  "rules"};
/// The reader writes none of these, so a card with one is somebody's own work.
constexpr std::array keys_by_hand{"modes", "karta", "react"};

constexpr std::string_view drift_note = "The text and the effect may no longer agree";

const Node& key_of(const Node& card, std::string_view key) {
  return key == "rules" ? rules_of(card) : card[key];
}

bool is_bad_cell(std::string_view entry) {
  const std::string_view field = entry.substr(0, entry.find(": "));
  return field.size() < entry.size() &&
         std::find(field_names.begin(), field_names.end(), field) != field_names.end();
}

bool is_listed(const std::vector<std::string>& list, std::string_view entry) {
  return std::find(list.begin(), list.end(), entry) != list.end();
}

Reading reading_of(const Node& card, const std::vector<std::string>& unread,
                   Vocabulary& vocabulary) {
  std::vector<ColumnRule> columns;
  if (const std::int64_t strength = card["unit"]["strength"].integer(); strength != 0)
    columns.push_back({"Attack ", std::to_string(strength), !vocabulary.reads_strength});
  for (const auto& [id, value, place] : card["values"].members()) {
    if (value.integer() == 0) continue;
    columns.push_back({name_from_id(id) + ' ', std::to_string(value.integer()),
                       !vocabulary.values_read.contains(id)});
  }
  for (const Member& cell : card["extra"].members()) {
    const std::string label = cell.key + ": ";
    columns.push_back({label, cell.value.string(), is_listed(unread, label + cell.value.string())});
  }
  return read_prose(card, columns, vocabulary);
}

/// Each statement, keyword and number of a key.
void gather_parts(const Node& node, std::set<std::string>& parts) {
  for (const Node& item : node.items()) gather_parts(item, parts);
  for (const Member& member : node.members()) gather_parts(member.value, parts);
  if (node.is(Node::Type::integer) || node.is(Node::Type::boolean)) parts.insert(write_json(node));
  const std::string line = on_one_line(node.string());
  for (const std::string_view part : split_at(';', line)) parts.emplace(trimmed(part));
}

bool has_same_rules(const Node& card, const Node& other) {
  return std::all_of(keys_from_text.begin(), keys_from_text.end(), [&](const char* key) {
    return card[key].is(Node::Type::string)
               ? on_one_line(card[key].string()) == on_one_line(other[key].string())
               : write_json(key_of(card, key)) == write_json(key_of(other, key));
  });
}

/// A card that fell short may have been read when less was known, so it need only be part of this.
bool came_from(const Reading& reading, const Node& card) {
  const auto has = [&](const char* key) { return card.find(key) != nullptr; };
  const auto is_own_work = [](const Member& key) {
    return !is_among(key.key, "hp strength rules");
  };
  const std::vector<Member>& unit = card["unit"].members();
  if (std::any_of(unit.begin(), unit.end(), is_own_work) || (has("unit") && has("rules")) ||
      std::any_of(keys_by_hand.begin(), keys_by_hand.end(), has))
    return false;
  if (has_same_rules(card, reading.keys)) return true;
  const bool has_rules = !has_same_rules(card, {});
  const std::string& mark = card["simulated"].string();
  if (has_rules &&
      (mark.empty() || mark == "full" || is_listed(strings_in(card["unread"]), drift_note)))
    return false;
  return std::all_of(keys_from_text.begin(), keys_from_text.end(), [&](const char* key) {
    if (key == std::string_view("stays")) return true;  // It may only be there to be done by hand.
    std::set<std::string> written;
    std::set<std::string> read;
    gather_parts(key_of(card, key), written);
    gather_parts(reading.keys[key], read);
    return std::includes(read.begin(), read.end(), written.begin(), written.end());
  });
}

std::multiset<std::int32_t> numbers_in(std::string_view code) {
  std::multiset<std::int32_t> numbers;
  for (const Token& token : tokenize(code, true)) {
    if (token.kind == Token::Kind::number) numbers.insert(token.number);
  }
  return numbers;
}

/// Code can say the same in many ways, so only its numbers are compared.
bool disagrees(const Reading& reading, const Node& card) {
  const auto numbers = [](const Node& keys) {
    std::string code = keys["effect"].string();
    for (const Node& rule : rules_of(keys).items()) code += "; " + rule["do"].string();
    return numbers_in(code);
  };
  return reading.unread.empty() && reading.does_something && numbers(reading.keys) != numbers(card);
}

void mark(Node& card, bool does_something, const std::vector<std::string>& unread) {
  card.set("simulated", !does_something ? "none" : unread.empty() ? "full" : "partial");
  put(card, "unread", string_list(unread));
}

class Follower {
 public:
  Follower(Node& card, const Change& change, Vocabulary& now)
      : card_(card),
        change_(change),
        old_(change.old),
        now_(now),
        old_unread_(strings_in(old_["unread"])) {
    cells_ = change.unread_cells != nullptr ? *change.unread_cells : old_unread_;
    reading_ = reading_of(card_, cells_, now_);
    const bool has_new_cost = write_json(card_["cost"]) != write_json(old_["cost"]);
    std::copy_if(cells_.begin(), cells_.end(), std::back_inserter(bad_cells_),
                 [&](const std::string& entry) {
                   const bool is_mended =
                       change.unread_cells == nullptr && has_new_cost && entry.starts_with("cost");
                   return is_bad_cell(entry) && !is_mended && !is_listed(reading_.unread, entry);
                 });
  }

  Followed follow(Vocabulary& before) {
    const bool is_new = old_.is(Node::Type::null);
    const bool same_text = card_["text"].string() == old_["text"].string();
    const bool changes_kind =
        !is_new && (card_.find("unit") == nullptr) != (old_.find("unit") == nullptr);
    const bool has_new_rules = !changes_kind && !has_same_rules(card_, old_);
    const bool is_rewritten = has_new_rules && !came_from(reading_, card_);
    const bool is_marked = old_.find("simulated") != nullptr;
    if (is_rewritten) return keep_new_rules(is_new, same_text);
    if (!is_new && !is_marked && same_text && bad_cells_.empty())
      return {{}, !has_same_rules(old_, {})};
    const Reading was = is_new ? Reading{} : reading_of(old_, old_unread_, before);
    if (is_new || has_new_rules || came_from(was, old_) || came_from(reading_, old_))
      return take_reading(was);
    return keep_old_rules(same_text);
  }

 private:
  Followed take_reading(const Reading& was) {
    for (const char* key : keys_from_text) {
      const bool is_units = key == std::string_view("rules") && card_.find("unit") != nullptr;
      if (is_units) card_.erase(key);
      Node& holder = is_units ? *card_.find("unit") : card_;
      if (const Node* value = reading_.keys.find(key)) {
        holder.set(key, *value);
      } else {
        holder.erase(key);
      }
    }
    const bool lost = reading_.keys["lost"].boolean();
    if (lost || (was.keys["lost"].boolean() && !change_.decides_lost)) put(card_, "lost", lost);
    now_.rules_left -= rules_used_by(reading_.keys);
    now_.bytes_written += write_json(reading_.keys).size();
    if (now_.bytes_written > limits::source_bytes)
      throw Error("sheet", "the cards' text comes to too many effects: the limit is 2 MB");

    std::vector<std::string> unread = reading_.unread;
    unread.insert(unread.end(), bad_cells_.begin(), bad_cells_.end());
    const auto& values = card_["values"].members();
    const bool is_scored = std::any_of(values.begin(), values.end(), [&](const Member& value) {
      return value.key != "price" && now_.values_read.contains(value.key);
    });
    const bool says_something = !card_["text"].string().empty();
    mark(card_,
         reading_.does_something || card_.find("unit") != nullptr || is_scored ||
             (says_something && unread.empty()),
         unread);
    return {.unknown = reading_.unknown, .took_reading = true};
  }

  /// The effect has just been written by hand.
  Followed keep_new_rules(bool is_new, bool same_text) {
    const bool says_something = !card_["text"].string().empty();
    const bool has_drifted =
        says_something && (disagrees(reading_, card_) || (same_text && !is_new));
    std::vector<std::string> unread = bad_cells_;
    if (has_drifted) unread.emplace_back(drift_note);
    for (const std::string& entry : reading_.unread) {
      if (is_listed(cells_, entry) && entry.find(": ") != std::string::npos)
        unread.push_back(entry);
    }
    if (is_new || !unread.empty() || old_.find("simulated") != nullptr) mark(card_, true, unread);
    return {{}, false, has_drifted};
  }

  Followed keep_old_rules(bool same_text) {
    // Text that is taken away is generated from the effect, and so agrees with it.
    const bool says_something = !card_["text"].string().empty();
    std::vector<std::string> unread =
        says_something ? strings_in(card_["unread"]) : std::vector<std::string>();
    std::erase_if(unread, is_bad_cell);
    unread.insert(unread.end(), bad_cells_.begin(), bad_cells_.end());
    const bool is_called_full = card_["simulated"].string() == "full";
    const bool has_drifted =
        says_something && (!same_text || (is_called_full && disagrees(reading_, card_)));
    const bool falls_short =
        says_something && card_.find("simulated") != nullptr && !is_called_full;
    if (!is_listed(unread, drift_note) && (has_drifted || (falls_short && unread.empty())))
      unread.emplace_back(drift_note);
    if (!unread.empty() || card_.find("simulated") != nullptr) mark(card_, true, unread);
    return {{}, true, has_drifted};
  }

  Node& card_;
  const Change& change_;
  const Node& old_;
  Vocabulary& now_;
  std::vector<std::string> old_unread_;
  std::vector<std::string> cells_;
  std::vector<std::string> bad_cells_;
  Reading reading_;
};

}  // namespace

const Node& rules_of(const Node& card) {
  return card.find("unit") != nullptr ? card["unit"]["rules"] : card["rules"];
}

bool contradicts_its_text(const Node& card, Vocabulary& vocabulary) {
  return !card["text"].string().empty() && disagrees(reading_of(card, {}, vocabulary), card);
}

std::vector<std::string> unread_cells_of(const Node& card) {
  std::vector<std::string> cells = strings_in(card["unread"]);
  std::erase_if(cells, [&](const std::string& entry) {
    return !is_bad_cell(entry) && card["extra"].find(entry.substr(0, entry.find(": "))) == nullptr;
  });
  return cells;
}

Followed follow_text(Node& card, const Change& change, Vocabulary& before, Vocabulary& now) {
  return Follower(card, change, now).follow(before);
}

}  // namespace attrition::engine::sheet
