#include "sheets/reader/body.hpp"

#include <algorithm>
#include <utility>

#include "document/english.hpp"
#include "ruleset/limits.hpp"
#include "sheets/letters.hpp"
#include "sheets/reader/conditions.hpp"
#include "sheets/reader/phrasebook.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::string_view joints = ",|;|and|&|then";

/// Somebody who may pick one of these could pick one that they cannot do, and so do nothing.
constexpr std::string_view penalties = "DISCARD|LOSE|PAY|lose|sacrifice|take|suffer|skip";

/// With one of these, what is unread may say whether, when or to whom the rest applies.
constexpr std::string_view qualifiers =
    "if|otherwise|unless|when|whenever|while|until|only|instead|for|each|all|per|or|except|but|"
    "before|after|turn";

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
  script.awaits_it = inner.awaits_it;
}

/// The opening of the block for "flip a coin; if heads," or "30% chance to".
std::string take_chance(Match& at) {
  if (at.take_pattern("flip a coin .|,|:|; if|on heads ,|:?")) return "if chance(50)";
  Match odds = at.fresh();
  if (!odds.take_number() || !odds.take("%") || !odds.take_pattern("chance to")) return "";
  at.rest = odds.rest;
  return fill_in("if chance({})", {odds.number});
}

/// "Deal 2 more damage", as the number.
std::string extra_damage_in(const Match& at) {
  for (const std::string_view pattern :
       {"it|this? DEAL # EXTRA DAMAGE", "it|this? DEAL? + # DAMAGE",
        "it|this? DEAL an EXTRA # DAMAGE"}) {
    Match match = at.fresh();
    if (match.take_pattern(pattern) && match.rest.empty()) return match.number;
  }
  return "";
}

/// Puts the last statement under an "if …" that ends the sentence.
bool take_closing_if(Match& at, Script& script) {
  Match asked = at.fresh();
  if (script.statements.empty() || !asked.take_pattern(",? if")) return false;
  const std::string condition = take_condition(asked, script);
  if (condition.empty() || !asked.rest.empty()) return false;
  script.statements.back() = fill_in("if {} { {} }", {condition, script.statements.back()});
  at.rest = asked.rest;
  return true;
}

Script block_in(const Script& script) {
  Script inner = script;
  inner.statements.clear();
  return inner;
}

/// "+1 Card +1 Action" and "heal 2 + draw a card" need no other joint.
bool is_at_plus(const Match& at) { return at.rest.size() > 1 && at.rest[0] == "+"; }

}  // namespace

std::optional<Words> after_choose_one(Match at) {
  if (at.take_pattern("choose :|-")) return at.rest;
  if (!at.take_pattern("choose one|1 [ of the following ]")) return {};
  if (!at.take(":|-|,") && !at.rest.empty()) return {};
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
  if (const std::string_view moment = take_delay(match); !moment.empty()) {
    match.take(",|:");
    is_read = read_block(match.rest, "at " + std::string(moment), tried);
  } else if (const std::string chance = take_chance(match); !chance.empty()) {
    is_read = read_block(match.rest, chance, tried);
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
  } else if (const std::vector<Words> branches = alternatives_in(match, tried); !branches.empty()) {
    is_read = read_choice(branches, tried);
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
    return after.take("to|:|→") || after.take_pattern("-|= >") ||
           after.take_pattern(". if you do ,?");
  };
  const Words price = up_to(match.rest, "to|:|.");
  const std::string resource = at(price).take("PAY") ? unknown_resource(at(price)) : "";
  const std::optional<std::string> can_pay = take_payment(match, inner);
  if (!can_pay && !resource.empty()) match.rest = match.rest.subspan(price.size());
  if ((!can_pay && resource.empty()) || !take_joint(match) || match.rest.empty()) return {};
  if (!can_pay) unknown_.push_back({Unknown::resource, resource});
  inner.it.clear();
  // With no trigger, a card in play offers this again and again.
  const bool is_ability = (at_.bearer->is_unit || at_.bearer->stays) && script.lacks_trigger();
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
  if (!previous || script.statements.empty() || condition == target_has_died)
    return read_block(match.rest, "if " + condition, script);
  return read_amendment(match, condition, script, *previous);
}

/// What follows "if …," may change the clause before: "deal 4 instead", "deal 2 more damage".
bool BodyReader::read_amendment(const Match& match, const std::string& condition, Script& script,
                                const Clause& previous) {
  std::string& usual = script.statements.back();
  const auto amend = [&](const std::string& other) {
    usual = fill_in("if {} { {} } else { {} }", {condition, other, usual});
    return true;
  };
  constexpr std::string_view hit = "damage ";
  if (const std::string more = extra_damage_in(match); !more.empty() && usual.starts_with(hit))
    return amend(fill_in("damage {} + {}", {more, usual.substr(hit.size())}));
  Match replacing = match.fresh();
  bool says_instead = replacing.take("instead");
  Script inner = block_in(script);
  const std::optional<Clause> clause = take_clause(replacing, inner, previous.who);
  says_instead |= replacing.take("instead");
  if (!clause || !says_instead || !replacing.rest.empty() || inner.statements.size() != 1)
    return read_block(match.rest, "if " + condition, script);
  // Only a clause with the same verb is for the same recipient.
  // After "deal 2 damage twice", "deal 3 instead" may be twice too.
  return is_form_of(clause->verb, previous.verb) && clause->who == previous.who &&
         clause->has_tail == previous.has_tail && amend(inner.code());
}

/// The branches of "deal 3 damage or draw a card", if each plainly stands by itself.
std::vector<Words> BodyReader::alternatives_in(Match match, const Script& script) const {
  match.take("either");
  if (!has_any(match.rest, "or") || has_any(match.rest, ";|for|per|twice|times|turn")) return {};
  const std::vector<Words> branches = branches_in(match.rest);
  bool all_name_somebody = true;
  for (const Words branch : branches) {
    Match words = at(branch);
    Script scratch = block_in(script);
    const std::optional<Clause> clause = take_clause(words, scratch);
    if (!clause || !words.rest.empty() || clause->has_subject || is_digit(branch[0][0]) ||
        fits(clause->verb, penalties))
      return {};
    // In "deal 2 damage or restore 2 health to a unit", both may be for the unit.
    if (clause->names_somebody && !all_name_somebody) return {};
    all_name_somebody &= clause->names_somebody;
  }
  return branches.size() > 1 ? branches : std::vector<Words>();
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

/// The end of "deal 2 damage to a creature and the enemy hero".
std::optional<Clause> BodyReader::take_further_hit(Match& match, Script& script,
                                                   const Clause& last) const {
  if (last.damage.empty() || last.has_tail ||
      !fits(match.rest[0], "to|a|an|all|each|every|the|your|yourself"))
    return {};
  std::vector<std::string> words{"deal", last.damage, "damage"};
  words.insert(words.end(), match.rest.begin(), match.rest.end());
  Match whole = at(words);
  Script tried = script;
  std::optional<Clause> hit = take_clause(whole, tried);
  if (!hit || hit->damage.empty() || hit->has_tail ||
      !(whole.rest.empty() || fits(whole.rest[0], joints)))
    return {};
  match.rest = match.rest.last(whole.rest.size());
  script = std::move(tried);
  return hit;
}

/// A clause that may lean on the one before: "and discards a card", "and 1 mana".
std::optional<Clause> BodyReader::take_next(Match& match, Script& script,
                                            const std::optional<Clause>& last) {
  if (!last || match.rest.empty()) return take_clause(match, script);
  if (std::optional<Clause> hit = take_further_hit(match, script, *last)) return hit;
  const bool is_amount = match.fresh().take_number();
  const bool is_given = is_amount && fits(last->verb, "GIVE");
  const std::string implied = last->has_subject || is_given ? last->who : "";
  // The game may pick somebody else the second time.
  if (implied.starts_with("random") || implied.starts_with("lowest ") ||
      implied.starts_with("highest "))
    return {};
  if (is_given || (is_amount && fits(last->verb, "GAIN|lose|loses"))) {
    std::vector<std::string> words{is_given ? "gain" : last->verb};
    words.insert(words.end(), match.rest.begin(), match.rest.end());
    Match with_verb = at(words);
    std::optional<Clause> clause = take_clause(with_verb, script, implied);
    // In "gain 2 armor and 1 mana next turn", the end may be about both.
    if (clause && clause->has_tail && !last->has_tail) return {};
    if (clause) {
      match.rest = match.rest.last(with_verb.rest.size());
      clause->has_subject = last->has_subject;
      clause->verb = last->verb;
      return clause;
    }
  }
  // After "heal an ally for 2 and", it is not plain whose "3 armor" is.
  const bool is_for_another =
      last->who != script.you() && !fits(last->verb, "DEAL") && is_small_letter(last->verb[0]);
  if (is_amount && is_for_another && !match.fresh().take_somebody()) return {};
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
  Script scratch = block_in(script);
  while (resource.empty() && piece.size() < words.size()) {
    Match next = at(words.subspan(piece.size()));
    while (next.take(joints)) continue;
    const Words following = up_to(next.rest, joints);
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
  // The statements are kept apart, so that a script is cheap to go back to.
  std::vector<std::string> written;
  Script pending = block_in(script);
  Script standing = pending;
  std::size_t written_standing = 0;
  Words left = words;
  std::optional<Clause> last;
  bool is_broken = false;
  int clauses = 0;
  for (; !match.rest.empty(); ++clauses) {
    const Words start = match.rest;
    Script tried = pending;
    last = take_next(match, tried, last);
    // After several clauses, it is not plain which of them a condition is about.
    if (last && clauses == 0 && tried.lost == script.lost && take_closing_if(match, tried))
      ++clauses;
    if (last && (match.rest.empty() || fits(match.rest[0], joints) || is_at_plus(match))) {
      for (std::string& statement : std::exchange(tried.statements, {}))
        written.push_back(std::move(statement));
      pending = std::move(tried);
    } else {
      last.reset();
      match.rest = skip_unknown(start, pending);
      is_broken = true;
    }
    // What follows a mere comma may be a condition, so the clause waits for it to be understood.
    bool stands = match.rest.empty();
    if (is_at_plus(match) && is_small_letter(match.rest[1][0])) match.take("+");
    match.take(",");
    while (match.take(";|and|&|then")) stands = true;
    if (is_broken || !stands) continue;
    standing = pending;
    written_standing = written.size();
    left = match.rest;
  }
  if (has_any(left, qualifiers)) return words;
  if (left.empty() && clauses == 1) only_clause = last;
  standing.statements = std::move(script.statements);
  for (std::size_t index = 0; index < written_standing; ++index)
    standing.statements.push_back(std::move(written[index]));
  script = std::move(standing);
  return left;
}

}  // namespace attrition::engine::sheet
