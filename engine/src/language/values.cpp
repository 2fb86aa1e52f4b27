#include <algorithm>
#include <charconv>

#include "document/algorithms.hpp"
#include "document/utf8.hpp"
#include "language/parser.hpp"

// What a name in an expression stands for: a local, a param, a mechanic's key, a value or a track.

namespace attrition::engine {
namespace {

/// In a whole ruleset. A key that one actor sets is stored for every kind of actor.
constexpr int max_key_numbers = 1'000'000;

Term term_of(Op op, int id = 0, Who who = {}) {
  return {.op = op, .id = static_cast<std::uint32_t>(id), .who = who};
}

/// A key's value as a list, of one item if it is a number or a switch.
std::vector<std::int32_t> key_items(const Node& value) {
  if (!value.is(Node::Type::list))
    return {value.boolean() ? 1 : static_cast<std::int32_t>(value.integer())};
  std::vector<std::int32_t> items;
  for (const Node& item : value.items()) items.push_back(static_cast<std::int32_t>(item.integer()));
  return items;
}

/// What a key reads as for the whole game, or for an actor that the mechanic is not on for: the
/// value of the first seated actor that has its own, or else the section's.
const Node& game_wide(const Ruleset& rules, const MechanicScope& mechanic, std::string_view key) {
  for (const SideKind& side : rules.sides) {
    for (const ActorId actor : side.actors) {
      const Node* own = mechanic.actor_sections[actor]->find(key);
      if (own != nullptr && rules.actor_sets[mechanic.who].may_have(actor)) return *own;
    }
  }
  return (*mechanic.section)[key];
}

/// The faces of a lone die, `d6`, or 0.
std::int32_t die_faces(std::string_view word) {
  std::int32_t faces = 0;
  const char* end = word.data() + word.size();
  const bool whole =
      word.starts_with('d') && std::from_chars(word.data() + 1, end, faces).ptr == end;
  return whole ? std::min(faces, limits::result) : 0;
}

}  // namespace

Expr Parser::named_value() {
  if (const std::optional<Expr> reading = card_reading()) return *reading;
  const std::optional<Who> whose = owner();
  if (!whose && peek().kind == Token::Kind::key) return mechanic_key();
  if (at_to() || peek().is("from")) fail_expecting("a number");
  const Token& name = expect_word(whose ? "a value, such as hp" : "a number");
  if (stuck_) return {};
  if (whose && (name.is("is") || name.is("has")) && accept("(")) {
    const Expr test = name.is("is") ? membership(whose, name) : keyword_test(whose, name);
    expect(")");
    return test;
  }
  if (!whose) {
    if (const int local = number_of(outer_->locals_, name.text); local >= 0)
      return emit(term_of(Op::local, local));
    if (const auto given = outer_->constants_.find(name.text); given != outer_->constants_.end())
      return {given->second};
    if (name.is("round")) return emit(term_of(Op::round));
    if (name.is("amount")) {
      need(Surroundings::amount, name);
      return emit(term_of(Op::amount));
    }
  }
  if (const std::optional<Expr> value = actor_value(name, whose)) return *value;
  if (!whose) {
    if (names_.params.contains(name.text)) return {names_.use(names_.params, name.text)};
    if (names_.list_params.contains(name.text)) return indexed(name);
  }
  if (const std::optional<Pile> pile = pile_named(name)) {
    return emit(pile_term(
        Op::pile_size, {.pile = *pile, .owned = whose.has_value(), .owner = whose.value_or(Who{})},
        name));
  }
  if (const std::int32_t faces = die_faces(name.text); faces > 0 && !whose) {
    return roll(Op::dice, {1}, {faces}, name);
  }
  unknown_value(name);
  if (peek().is("[")) stuck_ = true;
  return {};
}

std::optional<Expr> Parser::actor_value(const Token& name, std::optional<Who> whose) {
  if (const std::optional<std::int32_t> fixed = inert_track(name.text)) return Expr{*fixed};
  const std::optional<Value> value = names_.value(without_base(name.text));
  if (!value) return std::nullopt;
  const Who of = or_self(whose, compiler_.rules.scope(*value), name);
  const bool adds_bonuses = is_stat(*value) && !is_base_stat(name.text);
  return emit(term_of(adds_bonuses ? Op::stat : Op::value, static_cast<int>(*value), of));
}

/// The number that a track reads as, if it is borrowed and undefined, or its mechanic is off.
std::optional<std::int32_t> Parser::inert_track(std::string_view name) const {
  if (names_.value(name)) return std::nullopt;
  if (context_.mechanic != nullptr) {
    const Node* borrowed = (*context_.mechanic->definition)["borrows"].find(name);
    if (borrowed != nullptr) return static_cast<std::int32_t>(borrowed->integer());
  }
  const auto dormant = names_.dormant_tracks.find(name);
  return dormant == names_.dormant_tracks.end() ? std::nullopt : std::optional(dormant->second);
}

void Parser::unknown_value(const Token& name) {
  if (fails_silently()) return;
  if (muted_) return error(name, "unknown value " + in_quotes(name.text));
  if (who_word(name.text) || names_.groups.contains(name.text)) {
    return error(name, in_quotes(name.text) +
                           " stands for actors, not a number; read a value, as in " +
                           in_quotes(name.text + ".hp"));
  }
  if (names_.card_values.contains(name.text)) {
    return error(name, "a card's value is read as " + in_quotes("card." + name.text));
  }
  if (is_shipped_mechanic(name.text)) {
    return error(name, "unknown value " + in_quotes(name.text) + "; is the section [" + name.text +
                           "] missing?");
  }
  Nearest nearest = nearest_to(name);
  nearest.among(outer_->locals_)
      .among(names_.tracks)
      .among(names_.params)
      .among(names_.list_params);
  nearest.among(value_names).among(names_.piles).among(names_.dormant_tracks);
  for (const char* word :
       {"round", "amount", "true", "false", "deck", "hand", "discard", "lost", "active", "equipped",
        "owned", "base_strength", "base_spirit", "base_speed"}) {
    nearest.among(word);
  }
  // A name that is known can be wrong only for the `WHO.` before it.
  error(name, nearest.best() == name.text
                  ? in_quotes(name.text) + " is not an actor's value; write it by itself"
                  : nearest.unknown("value"));
}

Expr Parser::mechanic_key() {
  const Token& name = next();
  const std::optional<std::uint32_t> id = list(name);
  if (!id) return {};
  const Node& key = (*context_.mechanic->definition)["keys"][name.text];
  const Node& fallback = key.is(Node::Type::table) ? key["default"] : key;
  return fallback.is(Node::Type::list) ? indexed(name) : list_item(*id, {});
}

/// The place in Code::lists of a list param, or of a mechanic's key.
std::optional<std::uint32_t> Parser::list(const Token& name) {
  if (name.kind != Token::Kind::key) {
    const int id = look_up(names_.list_params, name, "list");
    return id < 0 ? std::nullopt : std::optional<std::uint32_t>(id);
  }
  if (context_.mechanic == nullptr) {
    fail(name,
         in_quotes('$' + name.text) + " is a mechanic's key, and this is not inside a mechanic");
    return std::nullopt;
  }
  MechanicScope& mechanic = *context_.mechanic;
  if (const int id = number_of(mechanic.lists, name.text); id >= 0) return id;
  const Node& keys = (*mechanic.definition)["keys"];
  if (keys.find(name.text) == nullptr) {
    Nearest nearest = nearest_to(name);
    for (const Member& key : keys.members()) nearest.among(key.key);
    fail(name, nearest.unknown("key"));
    return std::nullopt;
  }
  mechanic.lists.emplace(name.text, static_cast<int>(code_.lists.size()));
  code_.lists.push_back(key_list(name));
  return code_.lists.size() - 1;
}

List Parser::key_list(const Token& name) {
  const MechanicScope& mechanic = *context_.mechanic;
  const Ruleset& rules = compiler_.rules;
  List made{name.text, key_items(game_wide(rules, mechanic, name.text)), {}};
  const std::vector<std::int32_t> shared = key_items((*mechanic.section)[name.text]);
  const auto differs = [&](const Node* section) {
    const Node* own = section->find(name.text);
    return own != nullptr && key_items(*own) != shared;
  };
  if (none_of(mechanic.actor_sections, differs)) return made;

  bool is_uniform = true;
  for (std::size_t actor = 0; actor < mechanic.actor_sections.size(); ++actor) {
    const Node* own = mechanic.actor_sections[actor]->find(name.text);
    const bool is_on = rules.actor_sets[mechanic.who].may_have(actor);
    made.items_by_actor.push_back(own != nullptr ? key_items(*own) : is_on ? shared : made.items);
    is_uniform = is_uniform && made.items_by_actor.back() == made.items;
    compiler_.key_numbers += made.items_by_actor.back().size();
  }
  compiler_.findings.require_within_limit(node_.place, compiler_.key_numbers, max_key_numbers,
                                          "numbers in keys that differ between actors");
  if (is_uniform) made.items_by_actor = {};
  return made;
}

Expr Parser::list_item(std::uint32_t id, Expr index) {
  const List& from = code_.lists[id];
  if (index.is_constant() && (from.items_by_actor.empty() || !has(Surroundings::self))) {
    return {from.items[std::clamp(index.constant, 0, static_cast<int>(from.items.size()) - 1)]};
  }
  return emit(Term{.op = Op::item, .id = id, .left = index});
}

Expr Parser::indexed(const Token& name) {
  const std::optional<std::uint32_t> id = list(name);
  const Nested nested(*this);
  if (!accept("[")) {
    const std::string written = (name.kind == Token::Kind::key ? "$" : "") + name.text;
    fail(name,
         in_quotes(written) + " is a list: choose an item, as in " + in_quotes(written + "[0]"));
  }
  const Expr index = expression();
  expect("]");
  return id ? list_item(*id, index) : Expr{};
}

Expr Parser::length(const Token& /*at*/) {
  const std::optional<std::uint32_t> id =
      list(peek().kind == Token::Kind::key ? next() : expect_word("a list"));
  if (!id) return {};
  const List& of = code_.lists[*id];
  if (of.items_by_actor.empty() || !has(Surroundings::self))
    return {static_cast<std::int32_t>(of.items.size())};
  return emit(term_of(Op::length, static_cast<int>(*id)));
}

Expr Parser::kind_test(const Token& at) {
  need(Surroundings::kind, at);
  const Token& name = expect_word("a kind");
  const Word word = names_.word(name.text, node_.place);
  if (context_.mechanic == nullptr) {
    compiler_.kind_tests.push_back(
        {word, &node_, static_cast<std::uint32_t>(start_ + name.offset)});
  }
  return emit(term_of(Op::kind_is, static_cast<int>(word)));
}

/// A mechanic may ask about a word that this ruleset's rooms, if it has any, never go by.
Expr Parser::room_test(const Token& /*at*/) {
  const Token& name = expect_word("a room, a feature or a tag");
  if (context_.mechanic == nullptr) look_up(names_.room_words, name, "room, feature or tag");
  if (!names_.room_words.contains(name.text)) return {};
  return emit(term_of(Op::room_is, static_cast<int>(names_.word(name.text, node_.place))));
}

Expr Parser::phase_test(const Token& /*at*/) {
  const Token& name = expect_word("a phase");
  if (context_.mechanic != nullptr && !names_.phases.contains(name.text)) return {};
  const int phase = look_up(names_.phases, name, "phase");
  return phase < 0 ? Expr{} : emit(term_of(Op::phase_is, phase));
}

Expr Parser::mode_test(const Token& at) {
  need(Surroundings::mode, at);
  const Token& name = expect_word("a mode");
  if (context_.mechanic == nullptr) look_up(names_.modes, name, "mode");
  return emit(term_of(Op::kind_is, static_cast<int>(names_.word(name.text, node_.place))));
}

}  // namespace attrition::engine
