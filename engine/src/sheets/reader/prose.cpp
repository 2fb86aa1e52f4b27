#include "sheets/reader/prose.hpp"

#include <algorithm>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "ruleset/limits.hpp"
#include "sheets/card_types.hpp"
#include "sheets/cells.hpp"
#include "sheets/letters.hpp"
#include "sheets/reader/body.hpp"
#include "sheets/reader/conditions.hpp"
#include "sheets/reader/phrasebook.hpp"
#include "sheets/reader/scope.hpp"
#include "sheets/reader/standing.hpp"

namespace attrition::engine::sheet {
namespace {

/// No card has more; what comes after them is left unread.
constexpr std::size_t max_sentences = 24;
constexpr std::size_t max_words = 60;  // Of a sentence. Each sign counts as one.
constexpr std::size_t max_words_in_all = 150;

/// A rule, or the card's own effect, with the sentences that it has so far.
struct Passage {
  std::vector<When> occasions;
  Script script;
};

class ProseReader {
 public:
  ProseReader(const Node& card, Vocabulary& vocabulary)
      : card_(card),
        vocabulary_(vocabulary),
        bearer_{words_of(card["name"].string()), card.find("unit") != nullptr,
                card["cost"].string() == x_cost, is_lasting_type(card["type"].string()),
                is_one_shot_type(card["type"].string())} {
    const std::vector<std::string> tags = strings_in(card["tags"]);
    bearer_.is_monsters =
        vocabulary.is_coop && std::any_of(tags.begin(), tags.end(), is_monsters_deck);
    play_.voice = bearer_.is_unit ? Voice::arrival : Voice::play;
  }

  void read_text() {
    const std::string& text = card_["text"].string();
    sentences_ = sentences_of(text);
    // "Deal {0} damage and heal {1}" is filled in by the designer's own program.
    const bool has_blanks = text.find("{0}") != std::string::npos;
    for (std::size_t words_read = 0; next_ < sentences_.size();) {
      const Sentence& sentence = sentences_[next_++];
      if (sentence.starts_line) close_passage();
      const std::vector<std::string> words = words_of(sentence.text);
      if (next_ > max_sentences || words_read > max_words_in_all) {
        reading_.unread.push_back(sentence.text + " …");
        break;
      }
      words_read += words.size();
      const std::size_t known = reading_.unknown.size();
      const bool is_readable = words.size() <= max_words && !vocabulary_.is_sandbox && !has_blanks;
      const Words left = is_readable ? read_sentence(sentence, words) : words;
      if (left.empty()) continue;
      reading_.unread.push_back(left.size() == words.size() ? sentence.text
                                                            : with_capital(text_of(left)));
      if (reading_.unknown.size() == known && !is_governed() && is_readable)
        reading_.unknown.push_back(unknown_in(left, Unknown::phrase));
      is_restricted_ |= restricts_play(words);
      governs_all_ |= governs_the_rest(words);
      governs_line_ |= governs_its_line(words);
      previous_.reset();
      if (has_any(words, "it|them")) play_.awaits_it = false;
    }
    close_passage();
  }

  /// A type may be a rule too: a trap waits, and a relic's "Gain 1 mana" is not done just once.
  void read_type() {
    const std::string& type = card_["type"].string();
    const bool is_done_once = !bearer_.is_unit && !play_.statements.empty() && !play_.has_trigger;
    std::string word = special_type_in(type, bearer_.is_unit);
    if (word.empty() && is_done_once) word = lasting_type_in(type);
    if (!word.empty()) read_column({"Type: ", with_capital(word)});
  }

  void read_column(const ColumnRule& column) {
    std::vector<std::string> words = words_of(column.label + column.cell);
    if (!words.empty() && words.back() == ".") words.pop_back();
    const auto is_it = [&](const OwnPhrase& phrase) {
      Match match = at(words);
      return match.take_own(phrase) && match.rest.empty();
    };
    const bool is_taught =
        std::any_of(vocabulary_.own_phrases.begin(), vocabulary_.own_phrases.end(), is_it);
    if (words.empty() || vocabulary_.is_sandbox || (!is_taught && !column.must_be_read)) return;
    Script script = play_;
    Match match = at(words);
    // "Coins 2" is "+2 coins".
    std::vector<std::string> as_gain{"+", words.back()};
    as_gain.insert(as_gain.end(), words.begin(), words.end() - 1);
    if (!is_taught && Match(match).take_name(vocabulary_.resources)) match = at(as_gain);
    if (take_clause(match, script) && match.rest.empty()) {
      // Beside a text, a column of numbers may only repeat it.
      const bool may_be_a_stat =
          bearer_.is_unit || (!bearer_.is_one_shot && fits(words[0], "ATTACK|ARMOR"));
      if (is_taught || (sentences_.empty() && !may_be_a_stat)) {
        play_ = std::move(script);
        return;
      }
      const std::vector<std::string>& said = play_.statements;
      if (!script.statements.empty() &&
          std::find(said.begin(), said.end(), script.statements.back()) != said.end()) {
        return;
      }
    }
    if (is_taught && read_keywords(words)) return;
    unread_columns_.push_back(column.label + column.cell);
    const std::string pattern = signed_number_in(column.cell)
                                    ? "{n}"
                                    : unknown_in(words_of(column.cell), Unknown::phrase).words;
    reading_.unknown.push_back({Unknown::column, column.label + pattern});
  }

  Reading finish() {
    const std::string effect = play_.code();
    // With no rules, a card lies where it was played until somebody moves it.
    if (vocabulary_.is_sandbox) reading_.keys.add("stays", true);
    if (vocabulary_.is_sandbox) return std::move(reading_);
    write_keys(effect);
    if (is_restricted_ || !vocabulary_.takes(reading_.keys, card_)) {
      reading_.keys = Node::table();
      reading_.does_something = false;
      reading_.unread.clear();
      for (const Sentence& sentence : sentences_) reading_.unread.push_back(sentence.text);
      if (sentences_.empty()) reading_.unread.push_back(effect);
    }
    reading_.unread.insert(reading_.unread.end(), unread_columns_.begin(), unread_columns_.end());
    if (play_.lost) reading_.keys.add("lost", true);
    // It has to be on the table for people to carry it out.
    const bool lasts = bearer_.stays || is_unit_type(card_["type"].string());
    if (lasts && !bearer_.is_unit && !reading_.unread.empty()) reading_.keys.set("stays", true);
    return std::move(reading_);
  }

 private:
  [[nodiscard]] Match at(Words words) const { return {&vocabulary_, &bearer_, words}; }
  [[nodiscard]] bool is_governed() const { return governs_all_ || governs_line_; }

  /// Returns the words that are not in force.
  Words read_sentence(const Sentence& sentence, Words words) {
    if (Match label = at(words); label.take_pattern("passive :|-") && !label.rest.empty())
      return read_sentence(sentence, label.rest).empty() ? Words() : words;
    if (!governs_all_ && (read_keywords(words) || read_aura(words) || read_modifier(words) ||
                          read_points(words) || read_restriction(words) || read_price(words)))
      return {};
    if (is_keyword_list(words)) return words;

    Match match = at(words);
    const bool lasts = bearer_.is_unit || bearer_.stays;
    if (const auto start =
            lasts && !fits(words[0], "WHEN|at|if") ? closing_trigger(match) : std::nullopt) {
      std::vector<std::string> turned(words.begin(), words.end());
      turned.emplace_back(",");
      std::rotate(turned.begin(), turned.begin() + static_cast<std::ptrdiff_t>(*start),
                  turned.end());
      return read_sentence(sentence, turned).empty() ? Words() : words;
    }
    const std::size_t known = reading_.unknown.size();
    std::optional<std::vector<When>> opening = take_opening(match, reading_.unknown);
    const bool has_opening = opening.has_value();
    if (opening) {
      close_passage();
      begin({std::move(*opening), {}}, !sentence.starts_line && !play_.statements.empty());
    }
    const bool is_in_force = !is_governed() && reading_.unknown.size() == known;
    Script& script = passage_ ? passage_->script : play_;
    Script tried = script;
    BodyReader body(match, reading_.unknown);
    const std::optional<Words> options = after_choose_one(match);
    if (options && options->empty())
      return read_listed_choice(body, is_in_force, script) ? Words() : words;

    const Words left = body.read(match.rest, tried, has_opening ? std::nullopt : previous_);
    previous_ = body.only_clause;
    // "Exhaust" is about the card, whatever came before it.
    play_.lost |= tried.lost && left.empty() && !has_opening && !governs_all_;
    if (tried.lost != script.lost && tried.statements == script.statements && left.empty() &&
        !governs_all_ && !has_opening)
      return {};
    if (left.size() == words.size() && !passage_ && is_in_force && read_code(sentence.text)) {
      reading_.unknown.resize(known);
      return {};
    }
    if (!is_in_force || (has_opening && !left.empty()) || match.rest.empty()) return words;
    script = std::move(tried);
    return left;
  }

  bool read_code(const std::string& text) {
    if (!may_hold_code_ || text.find_first_of("=;{") == std::string::npos) return false;
    may_hold_code_ = vocabulary_.objection("effect", text, card_).empty();
    if (may_hold_code_) play_.statements.push_back(text);
    return may_hold_code_;
  }

  /// "Choose one:", and then a line or a bullet for each branch.
  bool read_listed_choice(BodyReader& body, bool is_in_force, Script& script) {
    std::vector<std::vector<std::string>> lines;
    std::size_t words_listed = 0;
    for (std::size_t index = next_; index < std::min(sentences_.size(), max_sentences); ++index) {
      const std::vector<std::string> words = words_of(sentences_[index].text);
      words_listed += words.size();
      if (words.size() > max_words || words_listed > max_words_in_all) return false;
      if (sentences_[index].starts_line || lines.empty()) lines.emplace_back();
      if (!lines.back().empty()) lines.back().emplace_back("then");
      lines.back().insert(lines.back().end(), words.begin(), words.end());
    }
    Script tried = script;
    governs_all_ = true;
    if (!body.read_choice({lines.begin(), lines.end()}, tried) || !is_in_force) return false;
    script = std::move(tried);
    next_ = std::min(sentences_.size(), max_sentences);
    return true;
  }

  bool read_keywords(Words words) {
    Match match = at(words);
    Node found = keywords_;
    while (match.take_name(vocabulary_.keywords)) {
      // A shipped keyword is about fighting, and so says nothing on a spell.
      const bool is_own = vocabulary_.ruleset->written["keywords"].find(match.thing) != nullptr;
      if (!bearer_.is_unit && !is_own) return false;
      const std::optional<std::int32_t> number =
          match.rest.empty() ? std::nullopt : whole_number_in(match.rest[0]);
      if (number && !vocabulary_.takes_a_number(match.thing)) return false;
      if (number > 0) match.rest = match.rest.subspan(1);
      found.set(match.thing, number > 0 ? *number : 1);
      while (match.take(",|;|and|/")) continue;
    }
    if (match.rest.empty()) keywords_ = std::move(found);
    return match.rest.empty();
  }

  /// "Flying, guard", of which some are unknown. Those that are known are put in force.
  bool is_keyword_list(Words words) {
    std::vector<Words> items;
    for (auto start = words.begin(); start != words.end();) {
      const auto end = std::find_if(start, words.end(),
                                    [](const std::string& word) { return fits(word, ",|;"); });
      items.emplace_back(start, end);
      start = end == words.end() ? end : end + 1;
    }
    const auto is_keyword = [&](Words item) {
      const std::size_t length = item.size() - (!item.empty() && is_digit(item.back()[0]) ? 1 : 0);
      Match match = at(item);
      Script script = play_;
      const bool is_short =
          length == 1 || (length == 2 && items.size() > 1 && is_small_letter(item[1][0]));
      return is_short && is_small_letter(item[0][0]) && !take_clause(match, script);
    };
    if (!std::all_of(items.begin(), items.end(), is_keyword)) return false;
    for (const Words item : items) {
      if (governs_all_ || !read_keywords(item))
        reading_.unknown.push_back(unknown_in(item, Unknown::keyword));
    }
    return true;
  }

  bool read_aura(Words words) {
    std::vector<Node> auras = auras_in(at(words));
    const bool fits_in = auras_.items().size() + auras.size() <= limits::auras;
    if (auras.empty() || !fits_in || passage_ || is_governed()) return false;
    for (Node& aura : auras) auras_.push(std::move(aura));
    return true;
  }

  bool read_modifier(Words words) {
    std::optional<Node> rule = modifier_in(at(words));
    if (!rule || passage_ || is_governed() || play_.has_trigger) return false;
    rules_.push(std::move(*rule));
    return true;
  }

  /// "3 VP", where a column says the same.
  [[nodiscard]] bool read_points(Words words) const {
    Match match = at(words);
    return vocabulary_.values_read.contains("vp") && !passage_ && !is_governed() &&
           match.take_pattern("worth? # vp|vps|victory point|points?") && match.rest.empty() &&
           match.number == std::to_string(card_["values"]["vp"].integer());
  }

  /// "Spend 2 ore", as the first thing that a card does.
  bool read_price(Words words) {
    Match match = at(words);
    const bool is_cost =
        match.take_pattern("as? an? additional cost [ to play|cast this card|spell? ] ,|:");
    if (!is_cost && !fits(words[0], "PAY")) return false;
    if (passage_ || play_.has_trigger || !play_.statements.empty()) return false;
    Script paid = play_;
    paid.is_in_choice = true;  // The card is not played on the unit that pays for it.
    const std::optional<std::string> can_pay = take_payment(match, paid);
    // The card's own cost comes out of the mana first.
    if (!can_pay || !match.rest.empty() || can_pay->starts_with("mana ")) return false;
    // The card is still in hand when that is asked.
    restrictions_.push_back(can_pay->starts_with("hand ") ? *can_pay + " + 1" : *can_pay);
    play_.statements = std::move(paid.statements);
    if (paid.target) play_.target = Somebody{Somebody::it};
    return true;
  }

  bool read_restriction(Words words) {
    Match match = at(words);
    if (!match.take_pattern("play|use|cast this? card? only if|when|while") &&
        !match.take_pattern("this? card? can only be played if|when|while")) {
      return false;
    }
    const Words asked = match.rest;
    const std::string condition = take_condition(match, Script{});
    if (condition.empty() || !match.rest.empty()) {
      reading_.unknown.push_back(unknown_in(asked, Unknown::condition));
      return false;
    }
    restrictions_.push_back(condition);
    return true;
  }

  /// `goes_on` if its line has already said something that the card does as it is played.
  void begin(Passage passage, bool goes_on) {
    const std::vector<When>& all = passage.occasions;
    const auto is_arrival = [](const When& when) { return when.on == on_arrival; };
    if (all.size() == 1 && is_arrival(all[0])) {
      play_.has_trigger = true;
      play_.it = all[0].it;
      play_.it_is_unit = bearer_.is_unit;
      return;
    }
    // On a spell, "at the end of your turn" may mean once or for ever.
    const bool may_be_spell = !bearer_.is_unit && !bearer_.stays && !play_.statements.empty();
    if (all.empty() || bearer_.is_one_shot || may_be_spell || play_.unplayable ||
        (goes_on && all[0].may_be_once) || vocabulary_.rules_left < std::ssize(all)) {
      governs_line_ = true;
      return;
    }
    passage.script = {.voice = bearer_.is_unit ? Voice::unit_rule : Voice::card_rule,
                      .it = all[0].it};
    if (all[0].it == "unit") passage.script.it = "self";
    passage.script.it_is_unit =
        all[0].it != "subject" || all[0].condition.starts_with("subject.is(unit)");
    // After "give a unit +1/+1", "at the end of your turn, it …" may still be about that unit.
    if (goes_on && play_.target && all[0].of == "owner") passage.script.it.clear();
    for (const When& when : all) {
      if (when.on != "out") continue;
      // Nothing more can be done to one that has gone out.
      passage.script.it.clear();
      passage.script.has_died |= when.of.empty();
    }
    passage_ = std::move(passage);
  }

  void close_passage() {
    governs_line_ = false;
    if (!passage_) return;
    const std::string code = passage_->script.code();
    for (const When& when : passage_->occasions) {
      if (code.empty()) break;
      if (when.on == on_arrival) {
        play_.statements.push_back(bearer_.is_unit ? fill_in("each unit { {} }", {code}) : code);
        continue;
      }
      Node& rule = rules_.push(Node::table({{"on", when.on}}));
      if (!when.of.empty()) rule.add("of", when.of);
      if (!when.condition.empty()) rule.add("if", when.condition);
      rule.add("do", code);
    }
    passage_.reset();
    previous_.reset();
  }

  void write_keys(const std::string& effect) {
    Node& keys = reading_.keys;
    if (!effect.empty()) keys.add("effect", effect);
    if (const std::optional<Somebody>& target = play_.card_target) {
      if (target->among != "enemies")
        keys.add("target", target->among == "everyone" ? "any" : "ally");
      restrictions_.push_back(tests_code(*target, vocabulary_, "target."));
    }
    const std::string condition = run_together(restrictions_, " and ");
    if (play_.unplayable || !condition.empty())
      keys.add("if", play_.unplayable ? Node(false) : Node(condition));
    if (!keywords_.members().empty()) keys.add("keywords", keyword_node());
    if (!auras_.items().empty()) keys.add("auras", auras_);
    if (!rules_.items().empty()) keys.add("rules", rules_);
    if (!bearer_.is_unit && auras_.items().size() + rules_.items().size() > 0)
      keys.add("stays", true);
    reading_.does_something = !keys.members().empty();
  }

  /// A list, unless some keyword has a number.
  [[nodiscard]] Node keyword_node() const {
    Node list = Node::list();
    for (const Member& keyword : keywords_.members()) {
      if (keyword.value.integer() != 1) return keywords_;
      list.push(keyword.key);
    }
    return list;
  }

  const Node& card_;
  Vocabulary& vocabulary_;
  Bearer bearer_;
  std::vector<Sentence> sentences_;
  std::size_t next_ = 0;

  Reading reading_;
  Script play_;
  std::optional<Passage> passage_;
  std::optional<Clause> previous_;
  std::vector<std::string> restrictions_;
  std::vector<std::string> unread_columns_;
  Node keywords_ = Node::table();
  Node auras_ = Node::list();
  Node rules_ = Node::list();

  // What an unread sentence has cast doubt on.
  bool is_restricted_ = false;
  bool governs_all_ = false;
  bool governs_line_ = false;
  bool may_hold_code_ = true;
};

}  // namespace

Reading read_prose(const Node& card, const std::vector<ColumnRule>& columns,
                   Vocabulary& vocabulary) {
  ProseReader reader(card, vocabulary);
  reader.read_text();
  reader.read_type();
  for (const ColumnRule& column : columns) reader.read_column(column);
  return reader.finish();
}

}  // namespace attrition::engine::sheet
