#include "text/narrator.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "ruleset/reading/spelling.hpp"
#include "text/changes.hpp"
#include "text/expedition_text.hpp"
#include "text/names.hpp"
#include "text/wording.hpp"

namespace attrition::engine {
namespace {

/// Why an actor went out or a game ended, to follow a verb.
std::string cause_phrase(const Ruleset& rules, Word cause) {
  if (rules.end.condition && cause == rules.end.score_cause) return "at the final scoring";
  switch (cause) {
    case Word::damage: return "by damage";
    case Word::fatigue: return "by fatigue";
    case Word::bleed: return "by bleeding";
    case Word::decked: return "by an empty deck";
    case Word::exhaustion: return "by exhaustion";
    case Word::effect: return "by an effect";
    case Word::time: return "as the last round ends";
    case Word::timeout: return "as the clock runs out";
    case Word::mission: return "by a mission";
    default: return fill_in("({})", {id_as_words(rules.word(cause))});
  }
}

class Narrator {
  using Type = Event::Type;

 public:
  Narrator(const Ruleset& rules, const Log& log, Passage passage, Viewer viewer)
      : rules_(rules),
        log_(log),
        passage_(passage),
        event_(passage.front()),
        viewer_(viewer),
        actor_(actor_name(rules, event_.actor)) {}

  [[nodiscard]] std::string sentence() const {
    if (event_.type == Type::say) return phrase(event_.id);
    if (event_.type == Type::over) return ending();
    if (event_.type == Type::expedition) return happening_text(rules_, event_);
    const std::string origin =
        is_own_arrival(rules_, event_) ? "" : origin_name(rules_, origin_of(log_, event_));
    std::string text = clause();
    if (event_.until != Until::never && text.find(", ") != std::string::npos) text += ',';
    text += until_words(event_.until, event_.actor.kind != no_id ? actor_ : "its player");
    return as_sentence(origin.empty() ? text : fill_in("{} ({})", {text, origin}));
  }

 private:
  [[nodiscard]] std::string other() const { return actor_name(rules_, event_.other); }
  [[nodiscard]] bool is_unit() const { return rules_.actors[event_.actor.kind].is_unit(); }

  /// "Strike ×2, Insight and 3 cards".
  [[nodiscard]] std::string cards() const {
    std::vector<std::pair<CardId, int>> seen;
    int hidden = 0;
    for (const Event& event : passage_) {
      const auto same = std::find_if(seen.begin(), seen.end(),
                                     [&](const auto& kind) { return kind.first == event.card; });
      if (!viewer_.sees(event.seen_by)) {
        ++hidden;
      } else if (same != seen.end()) {
        ++same->second;
      } else {
        seen.emplace_back(event.card, 1);
      }
    }
    constexpr std::size_t most_names = 12;
    if (seen.size() > most_names) return count_of(std::ssize(passage_), "card");
    std::vector<std::string> names;
    for (const auto& [card, copies] : seen) {
      const std::string& name = rules_.cards[card].name;
      names.push_back(copies > 1 ? fill_in("{} ×{}", {name, copies}) : name);
    }
    if (hidden > 0) names.push_back(hidden == 1 ? "a card" : count_of(hidden, "card"));
    return series(names);
  }

  /// "Ada's hand", "the market". The actor's own piles need no name twice.
  [[nodiscard]] std::string pile(Spot spot, ActorName owner) const {
    const std::string name = pile_name(rules_, spot.pile);
    const Scope scope = rules_.scope(spot.pile);
    if (scope == Scope::side) return possessive(rules_.sides[spot.owner].name) + ' ' + name;
    if (scope == Scope::game || owner.kind == no_id) return "the " + name;
    return possessive(actor_name(rules_, owner)) + ' ' + name;
  }

  [[nodiscard]] std::string phrase(std::uint32_t id) const {
    using Kind = Phrase::Piece::Kind;
    std::string text;
    std::uint32_t next = event_.figures;
    for (const Phrase::Piece& piece : rules_.code.phrases[id].pieces) {
      if (text.size() > limits::phrase_bytes) break;
      if (piece.kind == Kind::text) {
        text += piece.text;
        continue;
      }
      const Figure& figure = log_.figures[next++];
      if (piece.kind == Kind::number) {
        text += std::to_string(figure.number);
      } else if (piece.kind == Kind::actor) {
        text += actor_name(rules_, figure.actor);
      } else if (figure.card == no_id) {
        text += "no card";
      } else {
        text += rules_.cards[figure.card].name;
      }
    }
    return cut_short(text, limits::phrase_bytes);
  }

  [[nodiscard]] std::string ending() const {
    std::string result = result_text(rules_, {event_.word, static_cast<SideId>(event_.amount)});
    const Origin origin = log_.decider;
    if (event_.word != Word::runaway || origin.kind == Origin::Kind::none) return result;
    std::string culprit = origin_name(rules_, origin);
    if (origin.kind == Origin::Kind::rule && rules_.rules[origin.id].name.empty()) {
      const Rule& rule = rules_.rules[origin.id];
      culprit = "the rule on " + trigger_id(rules_, rule);
      if (rule.owner.kind != Origin::Kind::none)
        culprit += " of " + origin_name(rules_, rule.owner);
    }
    return fill_in("{} The cause is {}.", {result, culprit});
  }

  [[nodiscard]] std::string turn(std::string_view kind) const {
    const bool has_mana =
        !is_unit() && rules_.actor_sets[rules_.mana_for].has(event_.actor.kind, event_.actor.side);
    return fill_in("{} begins a {}{}",
                   {actor_, kind, has_mana ? fill_in(" with {} mana", {event_.now}) : ""});
  }

  [[nodiscard]] std::string play(std::string_view verb, std::string what) const {
    // Its mode or its target could tell which card lies face down.
    const bool is_seen = viewer_.sees(event_.seen_by);
    if (is_seen && event_.type == Type::play && event_.word != Word::none) {
      for (const Play& mode : rules_.cards[event_.card].plays) {
        if (mode.mode == event_.word) what += fill_in(" ({})", {mode.name});
      }
    }
    if (event_.seen_by != all_sides) what += " face down";
    if (is_seen && event_.other.kind != no_id && event_.type != Type::react)
      what += " on " + other();
    if (event_.amount > 0) what += fill_in(" for {} mana", {event_.amount});
    return fill_in("{} {} {}", {actor_, verb, what});
  }

  [[nodiscard]] std::string movement() const {
    const Pile from = event_.from.pile;
    const Pile to = event_.to.pile;
    if (rules_.scope(from) == Scope::actor && rules_.scope(to) == Scope::actor &&
        event_.from.owner == event_.to.owner) {
      const std::string source = pile_name(rules_, from);
      if (from == to) {
        return fill_in("{} moves {} to the {} of the {}",
                       {actor_, cards(), event_.amount != 0 ? "top" : "bottom", source});
      }
      if (to == Pile::lost) return fill_in("{} loses {} from the {}", {actor_, cards(), source});
      if (from == Pile::hand && to == Pile::discard) return actor_ + " discards " + cards();
      if (from == Pile::discard && to == Pile::hand) {
        return fill_in("{} takes {} back into hand", {actor_, cards()});
      }
      return fill_in("{} moves {} from the {} to the {}",
                     {actor_, cards(), source, pile_name(rules_, to)});
    }
    const char* verb = passage_.size() == 1 ? "moves" : "move";
    if (event_.from == event_.to) {
      return fill_in("{} {} to the {} of {}", {cards(), verb, event_.amount != 0 ? "top" : "bottom",
                                               pile(event_.to, event_.actor)});
    }
    return fill_in("{} {} from {} to {}",
                   {cards(), verb, pile(event_.from, event_.other), pile(event_.to, event_.actor)});
  }

  /// A card that could not be moved has no name here, since it may be hidden.
  [[nodiscard]] std::string crowded_out() const {
    if (event_.card != no_id) return cards();
    return event_.id != no_id ? rules_.actors[event_.id].name : "card";
  }

  /// "Strike in Ada's hand costs 1 less". What changed could tell what a hidden card is.
  [[nodiscard]] std::string card_change() const {
    const auto is_alike = [&](const Event& other) {
      return other.id == event_.id && other.amount == event_.amount;
    };
    const bool is_in_play = event_.from.pile == Pile::playing;
    const std::string subject =
        is_in_play ? cards() : cards() + " in " + pile(event_.from, event_.actor);
    const char* ending = passage_.size() == 1 ? "s" : "";
    if (!all_of(passage_, is_alike)) return fill_in("{} change{}", {subject, ending});
    const std::int32_t size = std::abs(event_.amount);
    const CopyPlan& plan = rules_.plan.copies;
    if (std::cmp_equal(event_.id, plan.cost))
      return fill_in("{} cost{} {} {}",
                     {subject, ending, size, event_.amount > 0 ? "more" : "less"});
    const auto value =
        std::find(plan.values.begin(), plan.values.end(), static_cast<int>(event_.id));
    return fill_in(
        "{} {}{} {}",
        {subject, event_.amount > 0 ? "gain" : "lose", ending,
         value == plan.values.end()
             ? count_of(size, "charge")
             : fill_in("{} {}",
                       {size, id_as_words(rules_.card_values[value - plan.values.begin()])})});
  }

  [[nodiscard]] std::string summoning() const {
    if (is_own_arrival(rules_, event_)) return actor_ + " arrives";
    const bool crosses_over = is_unit() && event_.other.side != event_.actor.side;
    if (event_.other.kind == no_id || crosses_over) return joining();
    return fill_in("{} summons {}", {other(), actor_});
  }

  [[nodiscard]] std::string joining() const {
    return fill_in("{} joins {}", {actor_, rules_.sides[event_.actor.side].name});
  }

  [[nodiscard]] std::string decision() const {
    if (event_.other.kind != no_id) return actor_ + " chooses " + other();
    if (event_.word == Word::none) return actor_ + (event_.amount != 0 ? " accepts" : " declines");
    return fill_in("{} chooses “{}”", {actor_, id_as_words(rules_.word(event_.word))});
  }

  [[nodiscard]] std::string gain() const {
    const std::string text = fill_in("a gain of {} in {} becomes {}",
                                     {event_.amount, changed_value(rules_, event_), event_.now});
    const auto& explain = rules_.track(event_.value).explain;
    return explain ? fill_in("{}: {}", {text, phrase(*explain)}) : text;
  }

  [[nodiscard]] std::string modification() const {
    const auto on = static_cast<Trigger>(event_.id);
    const char* what = on == Trigger::dealing   ? "the hit by"
                       : on == Trigger::taking  ? "the hit on"
                       : on == Trigger::healing ? "the healing of"
                                                : "the cost to";
    return fill_in("{} {} goes from {} to {}", {what, actor_, event_.amount, event_.now});
  }

  [[nodiscard]] std::string wound() const {
    const auto own_kind = static_cast<Word>(event_.id);
    const std::string cause = own_kind != Word::none         ? id_as_words(rules_.word(own_kind))
                              : event_.word == Word::fatigue ? "fatigue"
                              : event_.word == Word::bleed   ? "bleeding"
                              : event_.word == Word::redraw  ? "the redraw"
                                                             : "";
    return fill_in(
        "{} loses {} hp{}{}, leaving {}",
        {actor_, event_.amount, cause.empty() ? "" : " to ", cause, std::max(event_.now, 0)});
  }

  [[nodiscard]] std::string clause() const {
    switch (event_.type) {
      case Type::round: return fill_in("round {} begins", {event_.amount});
      case Type::turn: return turn("turn");
      case Type::bonus_turn: return turn("bonus turn");
      case Type::skip: return actor_ + " misses a turn";
      case Type::marker:
        if (rules_.speed.system == SpeedSettings::System::ticks) {
          return fill_in("after {}, {} Act is {} of {}",
                         {count_of(event_.id, "tick"), possessive(actor_), event_.now,
                          rules_.speed.threshold});
        }
        return fill_in(event_.amount != 0 ? "{} Act marker earns a bonus turn and returns to {}"
                                          : "{} Act marker moves to {}",
                       {possessive(actor_), event_.now});
      case Type::phase:
        return fill_in("the {} phase begins", {id_as_words(rules_.phases[event_.id])});
      case Type::summon: return summoning();
      case Type::dismiss:
        return actor_ + (event_.amount != 0 ? " leaves with its side" : " leaves play");
      case Type::convert:
        return event_.other.slot == event_.actor.slot ? joining()
                                                      : other() + " takes control of " + actor_;
      case Type::out: return fill_in("{} goes out {}", {actor_, cause_phrase(rules_, event_.word)});
      case Type::mission:
        return fill_in("{} {}", {side_does(rules_.sides[event_.amount], "receive"),
                                 viewer_.sees(event_.seen_by)
                                     ? "the mission " + rules_.missions[event_.id].name
                                     : "a secret mission"});

      case Type::play: return play("plays", cards());
      case Type::equip: return play("equips", cards());
      case Type::sacrifice: return play("sacrifices", cards());
      case Type::use: return play("uses", rules_.abilities[event_.id].name);
      case Type::react: return play("reacts with", cards());
      case Type::cancel:
        if (event_.card == no_id) return fill_in("the hit on {} is cancelled", {actor_});
        return fill_in("{} {} is cancelled", {possessive(actor_), cards()});
      case Type::resolve: return fill_in("{} resolves {}", {actor_, cards()});
      case Type::decide: return decision();
      case Type::commit: return fill_in("{} commits {}", {actor_, cards()});
      case Type::reveal: return fill_in("{} reveals {}", {actor_, cards()});
      case Type::rest: return fill_in("{} takes a {} rest", {actor_, rules_.word(event_.word)});
      case Type::stake: return fill_in("the rest would cost {} {}", {actor_, cards()});
      case Type::redraw: return actor_ + " redraws, to lose another card instead";
      case Type::negate:
        return fill_in("{} negates the loss of {} hp by giving up {}",
                       {actor_, event_.amount,
                        event_.from.pile == Pile::hand ? "a card in hand" : "two discards"});

      case Type::deal: return fill_in("{} is dealt {}", {actor_, cards()});
      case Type::draw: return fill_in("{} draws {}", {actor_, cards()});
      case Type::burn: return fill_in("{} draws into a full hand and loses {}", {actor_, cards()});
      case Type::empty_draw:
        return fill_in("{} has no card to draw{}",
                       {actor_, event_.word == Word::decked ? ", and is decked" : ""});
      case Type::fatigue:
        return fill_in("{} has no card to draw and takes {}", {actor_, event_.amount});
      case Type::reshuffle:
        return fill_in("{} shuffles {} into a new deck",
                       {actor_, count_of(event_.amount, "discard")});
      case Type::flip:
        return fill_in("{} turns {} over as a new deck",
                       {actor_, count_of(event_.amount, "discard")});
      case Type::shuffle: return pile(event_.to, event_.actor) + " is shuffled";
      case Type::move: return movement();
      case Type::put_away:
        if (event_.to.pile == Pile::lost) return cards() + " is lost";
        if (event_.to.pile == Pile::active) return cards() + " stays in play";
        return fill_in("{} goes to {}", {cards(), pile(event_.to, event_.actor)});
      case Type::create: return fill_in("{} gains {}", {pile(event_.to, event_.actor), cards()});
      case Type::look:
        return fill_in("{} looks at {} in {}",
                       {actor_, cards(),
                        pile(event_.from,
                             event_.other.slot == event_.actor.slot ? ActorName{} : event_.other)});
      case Type::turn_up: return fill_in("{} turns up {}", {actor_, cards()});
      case Type::change_card: return card_change();
      case Type::overflow: return "there is no room for another " + crowded_out();

      case Type::modify: return modification();
      case Type::absorb:
        return fill_in("{} armor stops {}, and {} is left",
                       {possessive(actor_), event_.amount, event_.now});
      case Type::shield:
        return fill_in(
            "{} {} stops {}{}",
            {possessive(actor_), cards(), event_.amount,
             event_.now == 0 ? " and breaks" : fill_in(", and {} is left", {event_.now})});
      case Type::damage: return wound();
      case Type::heal: return fill_in("{} heals {}, to {} hp", {actor_, event_.amount, event_.now});
      case Type::gain: return gain();
      case Type::change: return change_clause(rules_, event_);
      case Type::keyword: return keyword_clause(rules_, event_);
      case Type::silence:
        return actor_ + " is silenced";

        // These are whole sentences.
      case Type::say:
      case Type::over:
      case Type::expedition: break;
    }
    return "";
  }

  const Ruleset& rules_;
  const Log& log_;
  Passage passage_;
  const Event& event_;
  Viewer viewer_;
  std::string actor_;
};

}  // namespace

std::string narrate(const Ruleset& rules, const Log& log, Passage passage, Viewer viewer) {
  return Narrator(rules, log, passage, viewer).sentence();
}

std::string result_text(const Ruleset& rules, Result result) {
  if (result.cause == Word::stalled) return "The game has stalled, and is stopped unfinished.";
  if (result.cause == Word::runaway) return "A runaway effect stops the game unfinished.";
  if (std::string own = expedition_result_text(rules, result); !own.empty()) return own;
  const std::string how = cause_phrase(rules, result.cause);
  if (result.winner != no_side)
    return fill_in("{} {}.", {side_does(rules.sides[result.winner], "win"), how});
  return fill_in("The game ends with no winner {}.", {how});
}

}  // namespace attrition::engine
