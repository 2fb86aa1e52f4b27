#include <algorithm>
#include <charconv>
#include <vector>

#include "attrition/error.hpp"
#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "expedition/expedition.hpp"
#include "machine/questions.hpp"
#include "rules/by_hand.hpp"
#include "rules/legal.hpp"
#include "text/actions.hpp"
#include "text/by_hand_text.hpp"
#include "text/expedition_text.hpp"
#include "text/names.hpp"
#include "text/unknown.hpp"

namespace attrition::engine {
namespace {

Error bad_action(const std::string& why) { return {"action", why}; }

/// Adds the legal ways to take an action, trying each target if it needs one and has none.
/// Returns what is in the way where there are none.
Objection collect_ways(const Game& game, Action action, std::vector<Action>& ways) {
  using Reason = Objection::Reason;
  Objection nearest = objection(game, action);
  if (!nearest) ways.push_back(action);
  if (nearest.reason != Reason::needs_target) return nearest;
  for (const Slot target : game.each_of(game.living)) {
    action.target = target;
    const Objection against = objection(game, action);
    if (!against) {
      ways.push_back(action);
    } else if (against.reason != Reason::wrong_target && against.reason != Reason::target_if) {
      nearest = against;
    }
  }
  return nearest;
}

/// The place of `id` among things that are in the order of their ids.
template <class Thing>
std::uint16_t find_id(const std::vector<Thing>& things, const std::string& id, const char* what) {
  const auto found = std::partition_point(things.begin(), things.end(),
                                          [&](const Thing& thing) { return thing.id < id; });
  if (found == things.end() || found->id != id) throw bad_action(no_such(what, id, ids_in(things)));
  return static_cast<std::uint16_t>(found - things.begin());
}

class ActionReader {
 public:
  ActionReader(const Game& game, std::string_view line) : game_(game), rest_(line) { advance(); }

  /// What is written, with `nobody` for an actor or a target that is left out.
  Action read() {
    Action action{.kind = read_verb()};
    if (is_by_hand(action)) action = action.kind == Action::Kind::set ? read_set() : read_move();
    if (action.kind == Action::Kind::choose) read_choice(action);
    if (names_card(action)) read_copy(action);
    if (action.kind == Action::Kind::use) action.id = read_ability();
    if (action.kind == Action::Kind::play) action.mode = read_mode(game_.rules.cards[action.id]);
    if (is_expedition(action)) read_expedition_object(action);
    while (!word_.empty()) {
      const bool is_target = word_ == "on" && is_play(action);
      Slot& slot = is_target ? action.target : action.actor;
      if ((!is_target && word_ != "as") || slot != nobody) {
        throw bad_action(fill_in("unexpected {} after {}", {in_quotes(word_), verb_of(action)}));
      }
      advance();
      slot = read_actor(is_target ? "on" : "as");
    }
    return action;
  }

 private:
  /// Moves to the next word, in lower case. A colon is a word by itself.
  void advance() {
    constexpr std::string_view ends = ": \t\r\n\v\f";
    rest_.remove_prefix(std::min(rest_.find_first_not_of(ends.substr(1)), rest_.size()));
    word_ = lower_case(rest_.substr(0, rest_.starts_with(':') ? 1 : rest_.find_first_of(ends)));
    rest_.remove_prefix(word_.size());
  }

  std::string take_word(std::string_view before, std::string_view wanted) {
    if (word_.empty()) throw bad_action(fill_in("{} must be followed by {}", {before, wanted}));
    std::string word = std::move(word_);
    advance();
    return word;
  }

  Action::Kind read_verb() {
    if (word_.empty()) throw bad_action("the action is empty");
    std::string verb = take_word("", "");
    if (verb == "rest") verb += ' ' + take_word(verb, "short or long");
    if (verb == "negate") verb += ' ' + take_word(verb, "hand or discard");
    if (verb == "timeout" && word_ == "all") verb += ' ' + take_word("", "");
    const auto found = std::find(action_verbs.begin(), action_verbs.end(), verb);
    if (found == action_verbs.end()) {
      throw bad_action(no_such("action", verb, {action_verbs.begin(), action_verbs.end()}));
    }
    return static_cast<Action::Kind>(found - action_verbs.begin());
  }

  CardId read_card(Action action) {
    return find_id(game_.rules.cards, take_word(verb_of(action), "a card"), "card");
  }

  /// `wolf`, or `wolf#2` for the next copy that differs from it.
  void read_copy(Action& action) {
    if (const std::size_t mark = word_.find('#'); mark != std::string::npos) {
      const char* const end = word_.data() + word_.size();
      if (std::from_chars(word_.data() + mark + 1, end, action.copy).ptr != end || action.copy == 0)
        throw bad_action(
            fill_in("{} is no card: copies that differ are counted from #1", {in_quotes(word_)}));
      --action.copy;
      word_.resize(mark);
    }
    action.id = read_card(action);
  }

  /// What `choose` names depends on the question.
  void read_choice(Action& action) {
    if (game_.top_if<ActorChoiceFrame>() != nullptr) {
      action.kind = Action::Kind::choose_actor;
      action.target = read_actor("choose");
    }
    const auto* const question = game_.top_if<BranchFrame>();
    if (question == nullptr) return;
    if (question->offered == 0)
      throw bad_action("choose is not legal now: the answer is yes or no");
    action.kind = Action::Kind::choose_branch;
    const std::string name = take_word("choose", "one of the choices");
    std::vector<std::string> offered;
    each_branch(game_, *question, [&](const Statement& option) {
      if (offered.emplace_back(game_.rules.word(option.word)) == name)
        action.id = static_cast<std::uint16_t>(option.word);
    });
    if (action.id == 0)
      throw bad_action(
          fill_in("{} is not on offer; choose {}", {in_quotes(name), series(offered, "or")}));
  }

  AbilityId read_ability() {
    return find_id(game_.rules.abilities, take_word("use", "an ability"), "ability");
  }

  void read_expedition_object(Action& action) {
    if (!game_.rules.dungeon) {
      throw bad_action(expedition_objection_text(game_, action, {Objection::Reason::no_dungeon}));
    }
    if (action.kind == Action::Kind::send) action.target = read_actor("send");
    if (action.kind != Action::Kind::go && action.kind != Action::Kind::recruit) return;
    const bool is_room = action.kind == Action::Kind::go;
    const std::string id = take_word(verb_of(action), is_room ? "a room" : "an actor");
    const auto count = is_room ? dungeon_of(game_).room_count : std::ssize(game_.rules.actors);
    std::vector<std::string> ids;
    for (action.id = 0; action.id < count; ++action.id) {
      if (ids.emplace_back(expedition_object_id(game_, action)) == id) return;
    }
    throw bad_action(no_such(is_room ? "room" : "actor", id, {ids.begin(), ids.end()}));
  }

  std::uint8_t read_mode(const CardKind& card) {
    std::string mode;
    if (word_ == ":") {
      advance();
      mode = take_word(card.id + ':', "a mode");
    }
    std::vector<std::string> modes;
    for (const Play& play : card.plays) {
      const std::string& name = game_.rules.word(play.mode);
      if (name == mode) return static_cast<std::uint8_t>(&play - card.plays.data());
      if (!name.empty()) modes.push_back(fill_in("{}:{}", {card.id, name}));
    }
    if (modes.empty()) throw bad_action(card.id + " has no modes");
    const std::string fault = mode.empty() ? "needs a mode" : "has no mode " + in_quotes(mode);
    throw bad_action(fill_in("{} {}; play {}", {card.id, fault, series(modes, "or")}));
  }

  Action read_set() {
    const auto [owner, value] =
        read_held<Value>("set", "value", value_count + game_.rules.tracks.size(), is_changeable);
    const std::string digits = take_word(game_.rules.id(value), "a number");
    std::int16_t number = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, fault] = std::from_chars(digits.data(), end, number);
    if (stop != end || fault != std::errc{}) {
      throw bad_action("a value set by hand is a whole number from -32768 to 32767");
    }
    return set_by_hand(owner, value, number);
  }

  Action read_move() {
    const auto read_pile = [&](std::string_view word) {
      if (word_ != word) throw bad_action("write move CARD from PILE to PILE");
      advance();
      return read_held<Pile>(word, "pile", game_.rules.total_piles(), [](Pile pile) {
        return pile != Pile::playing && pile != Pile::committed;
      });
    };
    const CardId card = read_card({Action::Kind::move});
    const auto [giver, from] = read_pile("from");
    const auto [taker, to] = read_pile("to");
    return move_by_hand(giver, taker, {card, from, to});
  }

  /// `ada.hp`; or `hp`, for the actor that is being asked.
  template <class Thing>
  std::pair<Slot, Thing> read_held(std::string_view after, std::string_view what, std::size_t count,
                                   bool (*is_allowed)(Thing)) {
    std::string id = take_word(after, fill_in("a {}", {what}));
    Slot holder = to_act(game_);
    if (const std::size_t dot = id.find('.'); dot != std::string::npos) {
      holder = actor_called(id.substr(0, dot));
      id.erase(0, dot + 1);
    }
    std::vector<std::string_view> ids;
    for (std::size_t index = 0; index < count; ++index) {
      const auto thing = static_cast<Thing>(index);
      if (is_allowed(thing) && ids.emplace_back(game_.rules.id(thing)) == id)
        return {holder, thing};
    }
    throw bad_action(no_such(what, id, ids));
  }

  Slot read_actor(std::string_view after) { return actor_called(take_word(after, "an actor")); }

  [[nodiscard]] Slot actor_called(std::string id) const {
    if (id.ends_with("#1")) id.resize(id.size() - 2);
    std::vector<std::string> ids;
    for (const Slot slot : game_.seats()) {
      ids.push_back(actor_id(game_.rules, game_.name(slot)));
      if (ids.back() == id) return slot;
    }
    throw bad_action(no_such("actor", id, {ids.begin(), ids.end()}));
  }

  const Game& game_;
  std::string_view rest_;
  std::string word_;  ///< Empty at the end of the line.
};

/// Those who might be meant to take an action as it is written.
Slots possible_actors(const Game& game, Action written) {
  const Slots asked = only(to_act(game));
  const bool in_turn = game.top_if<TurnFrame>() != nullptr;
  const Slots allowed = in_turn ? game.acting & game.living : game.in_town() ? game.living : asked;
  if (written.actor != nobody && !holds(allowed, written.actor)) {
    throw bad_action(objection_text(game, written, {.reason = Objection::Reason::not_acting}));
  }
  if (!is_shared(game, written)) return asked;
  return written.actor == nobody ? allowed : only(written.actor);
}

}  // namespace

Objection objection_to_any_target(const Game& game, Action action) {
  std::vector<Action> ways;
  const Objection nearest = collect_ways(game, action, ways);
  return ways.empty() ? nearest : Objection{};
}

Action read_action(const Game& game, std::string_view line) {
  if (game.over()) {
    throw bad_action(objection_text(game, {}, {.reason = Objection::Reason::game_over}));
  }
  Action action = ActionReader(game, line).read();
  if (is_by_hand(action)) {
    const Objection against = objection(game, action);
    if (against) throw bad_action(by_hand_objection_text(game, action, against));
    return action;
  }
  std::vector<Action> ways;
  Action closest;
  Objection nearest;
  for (const Slot actor : game.each_of(possible_actors(game, action))) {
    action.actor = actor;
    const Objection against = collect_ways(game, action, ways);
    // Among several actors, the one that has the card or ability is the one that was meant.
    if (!nearest || nearest.reason == Objection::Reason::not_held ||
        nearest.reason == Objection::Reason::no_such_ability) {
      nearest = against;
      closest = action;
    }
  }
  if (ways.empty()) throw bad_action(objection_text(game, closest, nearest));
  if (ways.size() == 1) return ways.front();

  std::vector<std::string> texts;
  texts.reserve(ways.size());
  for (const Action way : ways) texts.push_back(action_text(game, way));
  const bool one_actor = ways.front().actor == ways.back().actor;
  throw bad_action(
      fill_in("say which {}: {}", {one_actor ? "target" : "actor", series(texts, "or")}));
}

}  // namespace attrition::engine
