#include "sheets/reader/body.hpp"

#include <algorithm>

#include "document/english.hpp"
#include "ruleset/limits.hpp"
#include "sheets/letters.hpp"
#include "sheets/reader/conditions.hpp"
#include "sheets/reader/phrasebook.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::string_view joints = ",|;|and|&|then";

/// With one of these, what is unread may say whether, when or to whom the rest applies.
constexpr std::string_view qualifiers =
    "if|otherwise|unless|when|whenever|while|until|only|instead|for|each|all|per|or|except|but|"
    "before|after";

Words up_to(Words words, std::string_view stops) {
  const auto stop = std::find_if(words.begin(), words.end(),
                                 [&](const std::string& word) { return fits(word, stops); });
  return {words.begin(), stop};
}

/// Cuts at "; or", or failing that at every "or" that is not part of "or less".
std::vector<Words> branches_in(Words words) {
  const bool has_semicolons = up_to(words, ";").size() < words.size();
  std::vector<Words> branches;
  std::size_t start = 0;
  for (std::size_t index = 0; index <= words.size(); ++index) {
    const bool is_last = index + 1 >= words.size();
    const bool cuts =
        index == words.size() || (has_semicolons ? words[index] == ";"
                                                 : words[index] == "or" && !is_last &&
                                                       !fits(words[index + 1], "less|more|fewer"));
    if (!cuts) continue;
    Words branch = words.subspan(start, index - start);
    if (!branch.empty() && branch[0] == "or") branch = branch.subspan(1);
    if (!branch.empty() && branch.back() == ",") branch = branch.first(branch.size() - 1);
    if (!branch.empty()) branches.push_back(branch);
    start = index + 1;
  }
  return branches;
}

/// Takes in what was written inside a block, which may not have run.
void close_block(Script& script, const Script& inner) {
  if (!script.target && inner.target == inner.card_target) script.target = inner.target;
  if (script.target != inner.target) script.target = Somebody{Somebody::it};
  script.card_target = inner.card_target;
  script.it.clear();
}

Script block_in(const Script& script) {
  Script inner = script;
  inner.statements.clear();
  return inner;
}

}  // namespace

std::optional<Words> after_choose_one(Match at) {
  if (!at.take_pattern("choose one|1") || !(at.take(":|-|,") || at.rest.empty())) return {};
  return at.rest;
}

Words BodyReader::read(Words words, Script& script, const std::optional<Clause>& previous) {
  Match match = at(words);
  match.take("then");
  match.take(",");
  const Words start = match.rest;
  Script tried = script;
  bool is_read = false;
  only_clause.reset();
  const auto delay = std::find_if(delays.begin(), delays.end(), [&](const Meaning& each) {
    return match.take_pattern(each.pattern);
  });
  if (delay != delays.end()) {
    match.take(",|:");
    is_read = read_block(match.rest, "at " + std::string(delay->code), tried);
  } else if (const std::optional<Words> options = after_choose_one(match)) {
    is_read = read_choice(branches_in(*options), tried);
  } else if (match.take("if")) {
    is_read = read_conditional(match, tried, previous);
  } else if (match.take_pattern("for each|every")) {
    is_read = read_counted(match, tried);
  } else if (const std::optional<bool> is_paid = read_paid(match, tried)) {
    is_read = *is_paid;
  } else if (match.take_pattern("you may")) {
    is_read = read_block(match.rest, "may", tried);
  } else {
    const Words left = read_clauses(start, script);
    return left.size() == start.size() ? words : left;
  }
  only_clause.reset();
  if (is_read) script = std::move(tried);
  return is_read ? Words() : words;
}

bool BodyReader::read_block(Words words, const std::string& opening, Script& script) {
  Script inner = block_in(script);
  inner.is_in_choice |= !opening.starts_with("if") && opening != "else";
  if (words.empty() || !read(words, inner).empty()) return false;
  if (inner.lost != script.lost || inner.unplayable != script.unplayable) return false;
  close_block(script, inner);
  script.statements.push_back(fill_in("{} { {} }", {opening, inner.code()}));
  return true;
}

std::optional<bool> BodyReader::read_paid(Match match, Script& script) {
  const bool is_optional = match.take_pattern("you may|can");
  Script inner = block_in(script);
  inner.is_in_choice = true;
  const auto take_joint = [](Match& after) {
    return after.take("to|:") || after.take_pattern(". if you do ,?");
  };
  const Words price = up_to(match.rest, "to|:|.");
  const std::string resource = at(price).take("PAY") ? unknown_resource(at(price)) : "";
  const std::optional<std::string> can_pay = take_payment(match, inner);
  if (!can_pay && !resource.empty()) match.rest = match.rest.subspan(price.size());
  if ((!can_pay && resource.empty()) || !take_joint(match) || match.rest.empty()) return {};
  if (!can_pay) unknown_.push_back({Unknown::resource, resource});
  inner.it.clear();
  // With no trigger, a card in play offers this again and again.
  const bool is_ability = (at_.bearer->is_unit || at_.bearer->stays) && !script.has_trigger &&
                          (script.voice == Voice::arrival || script.voice == Voice::play);
  if (!read(match.rest, inner).empty() || !can_pay || is_ability) return false;
  close_block(script, inner);
  script.statements.push_back(
      fill_in(is_optional ? "if {} { may { {} } }" : "if {} { {} }", {*can_pay, inner.code()}));
  return true;
}

bool BodyReader::read_conditional(Match match, Script& script,
                                  const std::optional<Clause>& previous) {
  const Words asked = up_to(match.rest, ",|:|then");
  const Words whole = match.rest;
  const std::string condition = take_condition(match, script);
  const bool ends_there = match.take(",|:|then") || asked.size() == whole.size();
  if (condition.empty() || !ends_there) {
    unknown_.push_back(unknown_in(asked, Unknown::condition));
    if (asked.size() + 1 < whole.size()) read(whole.subspan(asked.size() + 1), script);
    return false;
  }
  const Words first = up_to(match.rest, ".");
  if (Match other = at(match.rest.subspan(first.size())); other.take_pattern(". otherwise ,?")) {
    Script otherwise = script;
    if (!read_block(first, "if " + condition, script) || !read_block(other.rest, "else", otherwise))
      return false;
    script.statements.back() += ' ' + otherwise.statements.back();
    // A card is played on one target, before it is known which half will run.
    if (!script.card_target) script.card_target = otherwise.card_target;
    if (script.target != otherwise.target) script.target = Somebody{Somebody::it};
    return !otherwise.card_target || otherwise.card_target == script.card_target;
  }
  Match replacing = match.fresh();
  bool says_instead = replacing.take("instead");
  Script inner = block_in(script);
  const std::optional<Clause> clause =
      previous ? take_clause(replacing, inner, previous->who) : std::nullopt;
  says_instead |= replacing.take("instead");
  if (!clause || !says_instead || !replacing.rest.empty() || inner.statements.size() != 1)
    return read_block(match.rest, "if " + condition, script);
  // Only a clause with the same verb is for the same recipient.
  if (clause->verb != previous->verb || clause->who != previous->who) return false;
  std::string& usual = script.statements.back();
  usual = fill_in("if {} { {} } else { {} }", {condition, inner.code(), usual});
  return true;
}

bool BodyReader::read_counted(Match match, Script& script) {
  const std::string count = take_count(match, script);
  script.it.clear();
  return !count.empty() && match.take(",") && read_block(match.rest, "repeat " + count, script);
}

bool BodyReader::read_choice(const std::vector<Words>& branches, Script& script) {
  bool is_read = branches.size() > 1 && branches.size() <= limits::options;
  std::vector<std::string> written;
  std::vector<std::string> names;
  const Script start = block_in(script);
  for (const Words branch : branches) {
    Script inner = start;
    inner.is_in_choice = true;
    is_read &= read(branch, inner).empty();
    close_block(script, inner);
    std::string name = id_from_name(text_of(branch));
    if (std::find(names.begin(), names.end(), name) != names.end())
      name += std::to_string(names.size());
    written.push_back(fill_in("{}: { {} }", {names.emplace_back(name), inner.code()}));
  }
  script.statements.push_back(fill_in("choose { {} }", {run_together(written, "; ")}));
  return is_read;
}

/// A clause that may lean on the one before: "and discards a card", "and 1 mana".
std::optional<Clause> BodyReader::take_next(Match& match, Script& script,
                                            const std::optional<Clause>& last) {
  if (!last || match.rest.empty()) return take_clause(match, script);
  const std::string implied = last->has_subject ? last->who : "";
  if (implied.starts_with("random")) return {};
  if (Match counted = match.fresh(); counted.take_number() && fits(last->verb, "GAIN|lose|loses")) {
    std::vector<std::string> words{last->verb};
    words.insert(words.end(), match.rest.begin(), match.rest.end());
    Match with_verb = at(words);
    std::optional<Clause> clause = take_clause(with_verb, script, implied);
    if (clause) {
      match.rest = match.rest.last(with_verb.rest.size());
      clause->has_subject = last->has_subject;
      return clause;
    }
  }
  if (!last->has_subject || match.fresh().take_somebody()) return take_clause(match, script);
  // After "all allies gain 2 armor and", it is not plain who is to "draw a card".
  if (!match.rest[0].ends_with('s')) return {};
  std::optional<Clause> clause = take_clause(match, script, implied);
  if (clause) clause->has_subject = true;
  return clause;
}

/// Notes the unknown words at the front, which go as far as the next thing that is known.
Words BodyReader::skip_unknown(Words words, const Script& script) {
  Words piece = up_to(words, joints);
  const std::string resource = unknown_resource(at(piece));
  while (resource.empty() && piece.size() < words.size()) {
    Match next = at(words.subspan(piece.size()));
    while (next.take(joints)) continue;
    const Words following = up_to(next.rest, joints);
    Script scratch = script;
    Match tried = next;
    if (!piece.empty() && (take_clause(tried, scratch) || !unknown_resource(at(following)).empty()))
      break;
    piece = words.first(words.size() - next.rest.size() + following.size());
  }
  unknown_.push_back(resource.empty() ? unknown_phrase(at(piece))
                                      : Unknown{Unknown::resource, resource});
  return words.subspan(piece.size());
}

Words BodyReader::read_clauses(Words words, Script& script) {
  Match match = at(words);
  Script pending = script;
  Script standing = script;
  Words left = words;
  std::optional<Clause> last;
  bool is_broken = false;
  int clauses = 0;
  for (; !match.rest.empty(); ++clauses) {
    const Words start = match.rest;
    const Script earlier = pending;
    last = take_next(match, pending, last);
    if (Match asked = match.fresh(); last && asked.take_pattern(",? if")) {
      const std::string condition = take_condition(asked, pending);
      // After several clauses, it is not plain which of them the condition is about.
      if (!condition.empty() && asked.rest.empty() && clauses == 0 && !pending.statements.empty() &&
          pending.lost == script.lost) {
        pending.statements.back() = fill_in("if {} { {} }", {condition, pending.statements.back()});
        match.rest = asked.rest;
        ++clauses;
      }
    }
    if (!last || !(match.rest.empty() || fits(match.rest[0], joints))) {
      pending = earlier;
      last.reset();
      match.rest = skip_unknown(start, pending);
      is_broken = true;
    }
    // What follows a mere comma may be a condition, so the clause waits for it to be understood.
    bool stands = match.rest.empty();
    match.take(",");
    while (match.take(";|and|&|then")) stands = true;
    if (is_broken || !stands) continue;
    standing = pending;
    left = match.rest;
  }
  if (!left.empty() && up_to(left, qualifiers).size() < left.size()) return words;
  if (left.empty() && clauses == 1) only_clause = last;
  script = std::move(standing);
  return left;
}

}  // namespace attrition::engine::sheet
