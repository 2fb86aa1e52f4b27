#include "text/rulebook.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "ruleset/keywords_in_use.hpp"
#include "ruleset/reading/spelling.hpp"
#include "text/actor_rules.hpp"
#include "text/call_text.hpp"
#include "text/card_text.hpp"
#include "text/effect_text.hpp"
#include "text/names.hpp"
#include "text/shared_rules.hpp"
#include "text/wording.hpp"

namespace attrition::engine {
namespace {

class Rulebook {
 public:
  explicit Rulebook(const LoadedRuleset& ruleset) : rules_(ruleset.rules), tree_(ruleset.resolved) {
    for (const SideKind& side : rules_.sides) {
      for (const ActorId id : side.actors) {
        const auto is_it = [&](const SeatedKind& seat) { return seat.id == id; };
        if (any_of(seats_, is_it)) continue;
        seats_.push_back({rules_, id, static_cast<SideId>(&side - rules_.sides.data())});
      }
    }
  }

  std::vector<Chapter> write() {
    write_setting_up();
    write_rounds();
    open("Your turn", {mana_rules, draw_rules, phase_rules, play_rules});
    open("Damage");
    say("Damage uses up armor point for point, and then takes hp. At 0 hp you are out, once the "
        "effect and all that it set off have finished. Healing stops at your maximum hp.");
    if (rules_.code.uses(Verb::pierce))
      say("Piercing damage goes straight to hp, past armor and shields.");
    open("Tracks");
    for (const Track& track : rules_.tracks) {
      if (track.show != Track::Show::never) say_named(track.name, track.help);
    }
    open("An empty deck", {empty_deck_rules});
    open("Resting", {rest_rules, negation_rules});
    open("Karta", {karta_rules});
    open("Speed", {speed_rules});
    chapters_.push_back({"Units", unit_rules(rules_)});
    chapters_.push_back({"Reactions", reaction_rules(rules_)});
    chapters_.push_back({"Lasting effects", lasting_effect_rules(rules_)});
    chapters_.push_back({"Timing", timing_rules(rules_)});
    if (rules_.dungeon) write_expedition();
    write_mechanics();
    open("Special rules");
    say_rules_of({});
    write_keywords();
    write_named_effects();
    write_abilities();
    write_actors();
    write_endings();
    std::erase_if(chapters_, [](const Chapter& chapter) { return chapter.paragraphs.empty(); });
    return std::move(chapters_);
  }

 private:
  using SeatRules = std::string (*)(const SeatedKind&);

  void open(std::string title, std::initializer_list<SeatRules> parts = {}) {
    chapters_.push_back({std::move(title), {}});
    for (const SeatRules part : parts) say_for_each_seat(part);
  }

  void say(std::string paragraph) {
    if (!paragraph.empty()) chapters_.back().paragraphs.push_back(std::move(paragraph));
  }

  void say_named(std::string_view name, const std::string& text) {
    if (!text.empty()) say(run_together({std::string(name), text}, ": "));
  }

  /// Once if it is the same for all, and otherwise once for each group, by name.
  void say_for_each_seat(SeatRules part) {
    std::vector<std::string> texts;
    for (const SeatedKind& seat : seats_) texts.push_back(part(seat));
    for (auto text = texts.begin(); text != texts.end(); ++text) {
      if (std::find(texts.begin(), text, *text) != text) continue;
      std::vector<std::string> names;
      for (std::size_t index = 0; index < texts.size(); ++index) {
        if (texts[index] == *text) names.push_back(seats_[index].actor().name);
      }
      say_named(names.size() == seats_.size() ? "" : series(names), *text);
    }
  }

  void say_rules_of(Origin owner) {
    for (const Rule& rule : rules_.rules) {
      if (rule.owner.kind != owner.kind) continue;
      if (owner.kind != Origin::Kind::none && rule.owner.id != owner.id) continue;
      const std::string text = rule_text(rules_, rule);
      if (!text.empty()) say(run_together({as_sentence(rule.name), text}, " "));
    }
  }

  void write_setting_up() {
    open("Setting up");
    for (const SideKind& side : rules_.sides) {
      std::vector<std::string> names;
      for (const ActorId id : side.actors) names.push_back(rules_.actors[id].name);
      say_named(side.name, as_sentence(series(names)));
      if (!side.player) {
        say(
            fill_in("{} is no player's side: the players take its turns, and choose what is best "
                    "for it.",
                    {side.name}));
      }
    }
    say_for_each_seat(deal_rules);
    for (const DeclaredPile& pile : rules_.piles) say_named(pile.name, pile_rules(pile));
  }

  [[nodiscard]] std::string pile_rules(const DeclaredPile& pile) const {
    constexpr std::array owners{"One for each actor", "One for each side", "Shared by all"};
    constexpr std::array faces{"face up", "hidden from other sides", "face down"};
    std::string text = fill_in(
        "{}, {}{}.", {owners[static_cast<int>(pile.scope)], faces[static_cast<int>(pile.hidden)],
                      pile.shuffle ? ", shuffled" : ""});
    if (!pile.refill_from) return text;
    const std::string source = pile_name(rules_, *pile.refill_from);
    return text + (pile.size > 0
                       ? fill_in(" Keep it topped up to {} from the {}.", {pile.size, source})
                       : fill_in(" When it runs out, shuffle the {} into it.", {source}));
  }

  void write_rounds() {
    open("A round", {commit_rules});
    const OrderSettings& order = rules_.order;
    if (rules_.speed.system == SpeedSettings::System::ticks) return;
    if (order.kind == OrderSettings::Kind::seat) {
      say("Everyone takes one turn, in the order above.");
    } else if (order.kind == OrderSettings::Kind::side) {
      say("Each side takes one turn, in which its actors act in any order.");
    } else {
      say(fill_in("Everyone takes one turn, {} first by this number: {}.",
                  {order.kind == OrderSettings::Kind::lowest ? "lowest" : "highest",
                   Wording(rules_, {}).number(order.initiative)}));
    }
    if (order.random_first) say("Choose the first side at random.");
  }

  void write_expedition() {
    open("The expedition");
    say("The first side is the party. Outside a fight it still takes turns, and may go through a "
        "known door, which takes the rest of the round. Hp, cards and tracks carry over.");
    say("A room's monsters join the other side, and act in the next round. Once none stands, the "
        "party takes what the room holds. It may retreat on any turn, keeping its loot.");
    say("The dungeon's own sheet has the map, its rooms, the price of a retreat and the town.");
  }

  void write_mechanics() {
    std::uint16_t id = 0;
    for (const Mechanic& mechanic : rules_.mechanics) {
      open(mechanic.name);
      say(tree_["mechanics"][mechanic.id]["help"].string());
      say_rules_of({Origin::Kind::mechanic, id++});
    }
  }

  /// A card shows only an effect's own `text`, so one of its calls is spelt out here.
  void write_named_effects() {
    open("What the words mean");
    const Code& code = rules_.code;
    std::vector<bool> is_told(code.named_effects.size());
    for (std::uint32_t at = 0; at < code.statements.size(); ++at) {
      if (code.statements[at].verb != Verb::call) continue;
      const Call& call = code.calls[code.statements[at].id];
      if (is_told[call.effect] || code.named_effects[call.effect].text.empty()) continue;
      is_told[call.effect] = true;
      Wording wording(rules_, {});
      wording.voice.amount = "the amount";
      const std::string words = with_capital(call_clauses(wording, call).back());
      const std::string meaning = clause_series(effect_clauses(wording, {at + 1, call.body_end}));
      if (!meaning.empty()) say(fill_in("“{}” means: {}", {words, as_sentence(meaning)}));
    }
  }

  void write_abilities() {
    open("Abilities");
    for (const Ability& ability : rules_.abilities) {
      const ActorSet& who = rules_.actor_sets[ability.who];
      const std::string text = ability_text(rules_, ability);
      const std::string units = unit_noun(rules_, who);
      say(text.empty() || units.empty() ? text : fill_in("{} Only for {}s.", {text, units}));
    }
  }

  void write_keywords() {
    open("Keywords");
    const std::vector<bool> in_use = keywords_in_use(rules_);
    for (KeywordId id = 0; id < in_use.size(); ++id) {
      if (!in_use[id]) continue;
      const std::string text = keyword_text(rules_, id, 0);
      say_named(rules_.keywords[id].name + (has_number(rules_, id) ? " N" : ""),
                text.empty() ? "It counts only where a card or a rule asks for it." : text);
    }
  }

  void write_actors() {
    open("Actors");
    NameIndex abilities;
    for (const Ability& ability : rules_.abilities)
      abilities.emplace(ability.id, static_cast<int>(abilities.size()));
    for (const ActorKind& actor : rules_.actors) {
      if (actor.is_unit()) continue;
      std::vector<std::string> sentences{as_sentence(run_together(actor_numbers(actor), ", ")),
                                         keyword_list(rules_, actor.keywords)};
      for (const NamedDeck& deck : rules_.decks) {
        if (deck.id == tree_["actors"][actor.id]["deck"].string())
          sentences.push_back(fill_in("Takes the deck {}.", {deck.name}));
      }
      std::vector<std::string> names;
      for (const Node& id : tree_["actors"][actor.id]["abilities"].items()) {
        const int ability = number_of(abilities, id.string());
        if (ability >= 0) names.push_back(rules_.abilities[ability].name);
      }
      if (!names.empty()) sentences.push_back(fill_in("Can use {}.", {series(names)}));
      names.clear();
      for (const CardId card : actor.equipped) names.push_back(rules_.cards[card].name);
      if (!names.empty()) sentences.push_back(fill_in("Starts with {} equipped.", {series(names)}));
      if (actor.vital) sentences.emplace_back("When you go out, so does your side.");
      for (const Aura& aura : actor.auras) sentences.push_back(aura_text(rules_, aura));
      for (const RuleId rule : actor.rules) {
        sentences.push_back(rule_text(rules_, rules_.rules[rule]));
      }
      say_named(actor.name, run_together(sentences, " "));
    }
  }

  /// Who wins a game that ends on time or by its condition.
  [[nodiscard]] std::string outcome() const {
    const EndSettings& end = rules_.end;
    std::string text;
    for (const Score& score : end.scores) {
      text += fill_in(
          text.empty() ? "the side with the {} total of this wins: {}"
                       : ". A tie goes to the {} total of this: {}",
          {score.sign > 0 ? "highest" : "lowest", Wording(rules_, {}).number(score.measure)});
    }
    if (!text.empty()) return text;
    return end.winner == no_side ? "it is a tie"
                                 : fill_in("the winner is {}", {rules_.sides[end.winner].name});
  }

  void write_endings() {
    open("The end");
    const EndSettings& end = rules_.end;
    if (rules_.dungeon) {
      say("An expedition succeeds when its objective is met, and fails if the party retreats or "
          "every hero is out.");
    } else if (rules_.sides.size() == 1) {
      say("You lose when all your actors are out.");
    } else if (end.last_side) {
      say("The last side with an actor left wins. If the last go out together, it is a tie.");
    }
    if (end.needs_players && !rules_.dungeon && rules_.sides.size() > 1)
      say("The players lose when all their actors are out.");
    if (end.rounds != limits::result) say(fill_in("After round {}, {}.", {end.rounds, outcome()}));
    if (end.condition) {
      say(fill_in("After your turn, the game ends if {}. Then {}.",
                  {Wording(rules_, {}).condition(*end.condition), outcome()}));
    }
    if (end.seconds > 0) say(fill_in("The game has {} seconds on the clock.", {end.seconds}));
    if (end.seconds_per_side > 0) {
      say(fill_in("Each side has {} seconds for all its actions.", {end.seconds_per_side}));
    }
    if (rules_.missions.empty()) return;
    say(fill_in("Deal each side one mission, face {}. A side wins as soon as its mission holds.",
                {end.hidden_missions ? "down" : "up"}));
    for (const Mission& mission : rules_.missions) {
      say_named(mission.name, mission_text(rules_, mission));
    }
  }

  const Ruleset& rules_;
  const Node& tree_;
  std::vector<SeatedKind> seats_;
  std::vector<Chapter> chapters_;
};

}  // namespace

std::vector<Chapter> rulebook(const LoadedRuleset& ruleset) { return Rulebook(ruleset).write(); }

}  // namespace attrition::engine
