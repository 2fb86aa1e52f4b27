#include <algorithm>

#include "document/english.hpp"
#include "machine/choice.hpp"
#include "machine/evaluator.hpp"
#include "machine/questions.hpp"
#include "rules/legal.hpp"
#include "state/piles.hpp"
#include "text/card_text.hpp"
#include "text/effect_text.hpp"
#include "text/names.hpp"
#include "views/holdings.hpp"
#include "views/view.hpp"

namespace attrition::engine {
namespace {

/// Puts the question of the top frame to whoever is asked. Each `ask` adds its details to
/// `pending`, and returns its prompt.
class QuestionWriter {
 public:
  QuestionWriter(const Game& game, const Sight& sight, Node& pending)
      : game_(game), rules_(game.rules), sight_(sight), pending_(pending) {}

  std::string ask() {
    if (const auto* rest = game_.top_if<RestFrame>()) return ask_redraw(*rest);
    if (const auto* negation = game_.top_if<NegationFrame>()) return ask_negation(negation->wound);
    if (const auto* choice = game_.top_if<ChoiceFrame>()) return ask_choice(*choice);
    if (const auto* branches = game_.top_if<BranchFrame>()) return ask_branch(*branches);
    if (game_.top_if<ActorChoiceFrame>() != nullptr) return "Choose a target" + asker() + '.';
    if (game_.top_if<ReactionFrame>() == nullptr) return ask_commit(to_act(game_));
    const Frame& answered = game_.frames()[game_.depth - 2];
    const auto* play = std::get_if<PlayFrame>(&answered);
    return (play != nullptr ? tell_play(*play) : tell_hit(std::get_if<HitFrame>(&answered)->hit)) +
           ". React, or pass?";
  }

 private:
  /// Adds the actor's id as `field`, and returns its name after `words`. Nothing for nobody.
  std::string mention(const char* field, Slot slot, const char* words = "") {
    if (slot == nobody) return "";
    pending_.add(field, actor_id(rules_, game_.name(slot)));
    return words + actor_name(rules_, game_.name(slot));
  }

  /// The same for a card, which must be one that the viewer knows.
  const std::string& mention(const char* field, Card card) {
    pending_.add(field, game_.kind(card).id);
    return game_.kind(card).name;
  }

  /// " (Forage)": what the paused effect belongs to.
  std::string asker() {
    const Origin origin = game_.paused_run().origin;
    if (origin.kind == Origin::Kind::card) pending_.add("card", rules_.cards[origin.id].id);
    const std::string name = origin_name(rules_, origin);
    return name.empty() ? name : fill_in(" ({})", {name});
  }

  std::string ask_commit(Slot slot) {
    const int left = std::clamp(
        read(game_, game_.kind(slot).turn.commit, slot) - game_.count(slot, Pile::committed), 1,
        std::max(game_.count(slot, Pile::hand), 1));
    pending_.add("amount", left);
    return fill_in("Commit {} for this round.", {count_of(left, "card")});
  }

  std::string ask_redraw(const RestFrame& rest) {
    const std::string& card = mention("card", rest.at_stake);
    const std::int32_t price = read(game_, game_.kind(rest.actor).rest.redraw_damage, rest.actor);
    pending_.add("amount", price);
    const std::span<const Card> discard = game_.cards(rest.actor, Pile::discard);
    const auto copies = std::count_if(discard.begin(), discard.end(), [&](Card other) {
      return game_.kind_of(other) == game_.kind_of(rest.at_stake);
    });
    return fill_in("Lose {}, or pay {} hp to lose another discard at random{}?",
                   {card, price, copies > 1 ? ", which may be another " + card : ""});
  }

  std::string hit_words(const Wound& hit) {
    pending_.add("amount", hit.amount);
    const std::string from = mention("source", hit.dealer, " from ");
    return fill_in("a hit of {}{}", {hit.amount, hit.dealer == hit.victim ? "" : from});
  }

  std::string ask_negation(const Wound& wound) {
    return tell_hit(wound) + ". Take it, or lose cards to negate it?";
  }

  std::string tell_hit(const Wound& hit) {
    const std::string what = hit_words(hit);
    return fill_in("{} is about to take {}", {mention("target", hit.victim), what});
  }

  std::string tell_play(const PlayFrame& play) {
    const std::string player = mention("source", play.actor);
    std::string what =
        sight_.knows(play.card) ? mention("card", play.card) : std::string("a card face down");
    what += mention("target", play.target, " on ");
    return fill_in("{} is playing {}", {player, what});
  }

  /// "your hand", "Bo's hand" or "the market".
  [[nodiscard]] std::string pile_words(Spot spot, Slot chooser) const {
    const Slot owner = owner_of(game_, spot);
    const std::string name = pile_name(rules_, spot.pile);
    if (owner == nobody) return "the " + name;
    if (owner == chooser) return "your " + name;
    return possessive(actor_name(rules_, game_.name(owner))) + ' ' + name;
  }

  std::string ask_choice(const ChoiceFrame& choice) {
    const std::span<const Card> cards = cards_on_offer(game_, choice);
    const int left = std::min<int>(choice.left, static_cast<int>(cards.size()));
    pending_.add("amount", left);
    pending_.add("from", rules_.id(choice.from.pile));
    pending_.add("to", rules_.id(choice.to.pile));
    if (const Slot owner = owner_of(game_, choice.from); owner != choice.chooser)
      mention("owner", owner);

    const bool for_effect = choice.reason == ChoiceFrame::Reason::effect;
    if (for_effect && paused_move(game_).is_a_look()) {
      Node& shown = pending_.add("cards", Node::list());
      for (const Card card : cards)
        shown.push(sight_.knows(card) ? Node(game_.kind(card).id) : Node());
    }
    std::string from = pile_words(choice.from, choice.chooser);
    if (choice.size != ChoiceFrame::whole_pile)
      from = fill_in("the top {} of {}", {cards.size(), from});
    const bool to_top = for_effect && paused_move(game_).to.top;
    const std::string purpose =
        choice.to.pile == Pile::lost ? "to lose"
        : choice.to.pile == Pile::discard && choice.from.pile == Pile::hand
            ? "to discard"
            : (to_top ? "to put on top of " : "to put in ") + pile_words(choice.to, choice.chooser);
    return fill_in("Choose {}{} from {} {}{}.",
                   {is_optional(game_, choice) ? "up to " : "", count_of(left, "card"), from,
                    purpose, for_effect ? asker() : ""});
  }

  /// The card that the paused effect is about, unless that is its own, or out of the viewer's
  /// sight.
  [[nodiscard]] Card card_in_question() const {
    const Context& context = sight_.game.paused_run().context;
    const bool is_other = context.card != Card::none && context.card != context.this_copy;
    return is_other && sight_.knows(context.card) ? context.card : Card::none;
  }

  /// The text that was written for the rule that asks, if any was. It stands for its branches too.
  [[nodiscard]] std::string written_text() const {
    const Origin origin = game_.paused_run().origin;
    return origin.kind == Origin::Kind::rule ? rules_.rules[origin.id].text : "";
  }

  /// A block of the paused effect, with its actors called by name.
  [[nodiscard]] std::string block_text(std::uint32_t begin, std::uint32_t end) const {
    if (!written_text().empty()) return "";
    const Context& context = game_.paused_run().context;
    Voice voice;
    voice.owner = "you";
    voice.amount = "the amount";
    const auto call = [&](std::string& word, Slot slot) {
      if (slot != nobody && slot != context.self) word = actor_name(rules_, game_.name(slot));
    };
    call(voice.target, context.target);
    call(voice.source, context.source);
    call(voice.subject, context.subject);
    Wording wording(rules_, std::move(voice));
    return as_sentence(clause_run(effect_clauses(wording, {begin, end})));
  }

  std::string ask_branch(const BranchFrame& question) {
    const std::vector<Statement>& statements = rules_.code.statements;
    Node branches = Node::table();
    each_branch(game_, question, [&](const Statement& option) {
      const auto index = static_cast<std::uint32_t>(&option - statements.data());
      branches.add(rules_.word(option.word), block_text(index + 1, option.skip));
    });
    if (question.offered == 0) {
      // The `may` leads to its `else`, and a jump just before that leads past it.
      const std::uint32_t middle = paused_statement(game_).skip;
      const Statement& last = statements[middle - 1];
      branches.add("yes", block_text(game_.paused_run().next, middle));
      branches.add("no", block_text(middle, last.verb == Verb::jump ? last.skip : middle));
    }
    pending_.add("branches", std::move(branches));

    std::string prompt = question.offered != 0 ? "Choose one" : "Yes or no";
    if (const Card card = card_in_question(); card != Card::none)
      prompt += ", for " + mention("about", card);
    return run_together({prompt + asker() + (question.offered != 0 ? '.' : '?'), written_text()},
                        " ");
  }

  const Game& game_;
  const Ruleset& rules_;
  const Sight& sight_;
  Node& pending_;
};

const char* question_kind(const Game& game) {
  if (const auto* question = game.top_if<BranchFrame>())
    return question->offered != 0 ? "branch" : "may";
  if (game.top_if<ActorChoiceFrame>() != nullptr) return "actor";
  if (game.top_if<ReactionFrame>() != nullptr) return "react";
  if (game.top_if<RestFrame>() != nullptr) return "redraw";
  if (game.top_if<NegationFrame>() != nullptr) return "negate";
  return game.top_if<ChoiceFrame>() != nullptr ? "choose" : "commit";
}

}  // namespace

Node pending_node(const Game& game, const Sight& sight) {
  if (game.over() || game.top_if<TurnFrame>() != nullptr || game.in_town()) return {};
  const ActorName asked = game.name(to_act(game));
  Node pending = Node::table();
  pending.add("kind", question_kind(game));
  pending.add("actor", actor_id(game.rules, asked));
  std::string prompt = sight.viewer.shares_secrets_of(asked.side)
                           ? QuestionWriter(game, sight, pending).ask()
                           : actor_name(game.rules, asked) + " is deciding.";
  pending.add("prompt", std::move(prompt));
  return pending;
}

}  // namespace attrition::engine
