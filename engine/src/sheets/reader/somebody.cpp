// The parts of Match that find whom some words mean.

#include <algorithm>
#include <array>

#include "sheets/letters.hpp"
#include "sheets/reader/match.hpp"
#include "sheets/reader/phrasebook.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr auto measures = std::to_array<Meaning>({
    {"with ~ HP|TOUGHNESS", "{of}hp "},
    {"with # HP|TOUGHNESS <", "{of}hp "},
    {"with HP|TOUGHNESS ~", "{of}hp "},
    {"with ~ ATTACK", "{of}strength "},
    {"with # ATTACK <", "{of}strength "},
    {"with ATTACK ~", "{of}strength "},
});

constexpr auto extremes = std::to_array<Meaning>({
    {"with the? lowest|least HP", "lowest hp"},
    {"with the? highest|most HP", "highest hp"},
    {"with the? lowest|least ATTACK", "lowest strength"},
    {"with the? highest|most ATTACK", "highest strength"},
});

bool is_plural(const std::string& word) {
  return word.ends_with('s') && !is_among(word, "less controls yours boss toughness s");
}

}  // namespace

bool Match::take_this_card() {
  if (!take("this")) return take("~|cardname") || take_words(bearer->name);
  Match tagged = fresh();
  if (!take("UNIT|card|spell") && tagged.take_name(vocabulary->unit_tags)) rest = tagged.rest;
  return true;
}

/// Returns whether the word can stand without a noun after it.
bool Match::take_side(Somebody& found) {
  if (take("enemy|enemies|foe|foes|opposing")) {
    found.among = "enemies";
    return true;
  }
  if (take("opponent|opponents|opp")) {
    found.among = "enemies";
    found.is_player = true;
    if (fresh().take_pattern("' s? UNIT")) take_pattern("' s?");
    return true;
  }
  if (take("ally|allies")) {
    found.among = found.kind == Somebody::one && !found.is_other ? "party" : "allies";
    return true;
  }
  if (take("friendly|allied")) found.among = "party";
  return false;
}

/// What follows the noun: "you control", "with 3 or less health".
void Match::take_qualities(Somebody& found) {
  if (!take_pattern("in play")) take_pattern("in|on the FIELD");
  if (take_pattern("you control") || take_pattern("of yours") || take_pattern("you have in play"))
    found.among = "party";
  if (take_pattern("your|an opponent|opponents controls|control")) found.among = "enemies";
  take_pattern("of your choice");
  if (rest.empty() || rest[0] != "with") return;
  for (const auto& [pattern, value] : measures) {
    Match tested = fresh();
    if (!tested.take_pattern(pattern)) continue;
    found.tests.push_back(std::string(value) + tested.comparison);
    rest = tested.rest;
  }
  if (Match tested = fresh(); tested.take_pattern("with %")) {
    found.tests.push_back("{of}has(" + tested.thing + ')');
    rest = tested.rest;
  }
  for (const auto& [pattern, picked] : extremes) {
    if (found.kind != Somebody::one || !take_pattern(pattern)) continue;
    found.kind = Somebody::automatic;
    found.picked = picked;
  }
}

bool Match::take_noun(Somebody& found) {
  const Words start = rest;
  found.is_other |= take("other");
  if (take("random") && found.kind == Somebody::one) found.kind = Somebody::automatic;
  if (take("damaged|injured|wounded")) found.tests.emplace_back("{of}hp < {of}max_hp");
  bool is_noun = take_side(found);
  for (Match tagged = fresh(); !rest.empty() && !fits(rest[0], "UNIT") && !found.is_player &&
                               tagged.take_name(vocabulary->unit_tags);) {
    found.tests.push_back(tagged.thing);
    rest = tagged.rest;
    is_noun = found.is_unit = true;
  }
  const bool has_units = !vocabulary->units.empty();
  if (has_units && take("UNIT")) {
    is_noun = found.is_unit = true;
    found.is_player = false;
    if (found.among == "allies") found.among = "party";
    if (take_pattern("or player|hero") ||
        (found.among == "enemies" && take_pattern("or the? enemy hero|player")))
      found.is_unit = false;
    if (found.kind == Somebody::each && take_pattern("and players|heroes")) found.is_unit = false;
  } else if (!found.is_unit && take("PLAYER")) {
    is_noun = true;
    found.is_player =
        !has_units || !take_pattern(found.kind == Somebody::each ? "and creatures|units|minions"
                                                                 : "or creature|unit|minion");
  } else if (vocabulary->is_coop && !bearer->is_monsters && take("monster|monsters|boss")) {
    found.among = "enemies";
    is_noun = true;
  } else if (take("character|characters")) {
    is_noun = true;
  }
  if (!is_noun) {
    rest = start;
    return false;
  }
  take_qualities(found);
  if (found.is_other && found.is_player && found.among.empty())
    found.among = vocabulary->is_one_on_one ? "enemies" : "allies";
  if (found.among.empty() && !found.is_player) found.among = usual_side;
  if (found.among.empty() && vocabulary->is_coop) found.among = "heroes";
  if (found.is_other && found.among == "party") found.among = "allies";
  if (found.among.empty()) found.among = "everyone";
  if (found.is_player) found.is_other = false;
  // "Other" has to mean other than this unit. No WHO means every enemy but the last target.
  const bool is_plain = found.among == "allies" || (found.among == "everyone" && bearer->is_unit);
  if (found.is_other && !is_plain) rest = start;
  return rest.size() < start.size();
}

bool Match::take_somebody() {
  if (somebody || rest.empty()) return false;
  const Words start = rest;
  const auto found = [&](Somebody meant) {
    somebody = std::move(meant);
    return true;
  };
  take("to|on");
  if (take_pattern("your hero") || take("you|yourself|self")) return found({Somebody::you});
  if (bearer->is_unit && (take("itself") || take_this_card()))
    return found({.kind = Somebody::this_unit, .is_unit = true});
  if (take("it|them|they") || take_pattern("that UNIT|player|hero|enemy|ally|opponent|target") ||
      take_pattern("the chosen UNIT|player|hero|enemy|ally"))
    return found({Somebody::it});
  if (take("everyone")) return found({Somebody::each, "everyone"});
  if (take_pattern("the|your? party")) return found({Somebody::each, "party"});
  if (take_pattern("any target")) return found({Somebody::one, "everyone"});

  const Words before_noun = rest;
  Somebody group{Somebody::one};
  const bool is_every =
      take("all|each|every") || (rest.size() > 1 && rest[1] == "players" && take("both"));
  if (is_every) take("of");
  const bool is_one_of = !is_every && take_pattern("one|1 of your");
  const bool is_yours = is_one_of || take("your");
  const bool is_definite = !is_one_of && (is_yours || take("the"));
  group.is_other = take("another");
  const bool is_indefinite = take("a|an|one|any") || group.is_other || is_one_of;
  const bool has_article = take("target|chosen") || is_indefinite;
  const Words noun = rest;
  if (is_every) group.kind = Somebody::each;
  if (is_yours) group.among = "party";
  if (take_noun(group)) {
    const bool is_many = std::any_of(noun.begin(), noun.end() - std::ssize(rest), is_plural);
    const bool is_automatic = group.kind == Somebody::automatic;
    if (is_many && !has_article) group.kind = Somebody::each;
    // "The creature" is one that was spoken of before, and "random enemies" are not all of them.
    const bool is_new = !is_definite || !group.is_unit || group.kind != Somebody::one;
    if (is_new && !(is_automatic && is_many)) return found(group);
  }
  rest = before_noun;
  if (take_pattern("a|the? chosen? target")) return found({Somebody::the_target});
  rest = start;
  return false;
}

}  // namespace attrition::engine::sheet
