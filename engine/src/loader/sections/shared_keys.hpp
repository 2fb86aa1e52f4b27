#pragma once

#include <array>

#include "ruleset/reading/key.hpp"

// The keys that several sections have.

namespace attrition::engine::keys {

inline constexpr Key name =
    text.named("name", "Name", "What players see. By default it is made from the id.");
inline constexpr Key card_text =
    text.named("text", "Text", "Shown as written. Without it, text is generated from the effect.");
inline constexpr Key tags =
    list_of(id, 0, 64).named("tags", "Tags", "Words of your own that effects can test for.");
inline constexpr Key signed_number = number(-limits::stored);
inline constexpr Key ids = list_of(text);

inline constexpr std::array who_forms{text, list_of(text, 1, 256)};
inline constexpr Key who_list = any_of(who_forms);
inline constexpr Key section_who =
    who_list
        .named("who", "Who", "The sides, actors or tags that it is on for. By default, everyone.")
        .with(Key::whole_game);
inline constexpr Key enabled =
    flag.named("enabled", "Enabled", "Turn it off without removing its keys.").by_default("true");
inline constexpr Key scope =
    choice("actor side game")
        .named("scope", "Scope", "Whether each actor has one, or each side, or the game.")
        .by_default(R"("actor")");

inline constexpr Key copies =
    number(0, limits::shared_cards).named("", "Copies", "How many copies of the card.");
inline constexpr Key own_copies =
    number(0, limits::cards_per_actor).named("", copies.label, copies.help);

inline constexpr Key payment = amount().named("", "Payment", "How much of this value it costs.");
inline constexpr Key cost =
    amount().named("cost", "Cost", "Mana. It is ignored where `[mana]` is off.").by_default("0");
inline constexpr Key pay = by_id(payment).named(
    "pay", "Other costs",
    "Such as `{ stamina = 2 }`: each value or track must hold that much, and loses it.");
inline constexpr Key play_if =
    condition.named("if", "Condition", "It is legal only while this holds. It may read `target`.");
inline constexpr Key target = choice("enemy ally any")
                                  .named("target", "Target",
                                         "Whom it may aim at; an ally may be self. Asked for only "
                                         "if the effect or the condition uses a target.")
                                  .by_default(R"("enemy")");
inline constexpr Key play_effect = effect.named("effect", "Effect", "What it does.");

inline constexpr std::array phase_forms{text, list_of(text, 1, limits::phases)};
inline constexpr Key phase =
    any_of(phase_forms)
        .named("phase", "Phase",
               "It is legal only in this one of `[turn] phases`, or in any of a list.");

inline constexpr Key keyword_number = number(1).named("", "Number", "What `has` reads it as.");
inline constexpr std::array keyword_forms{ids, by_id(keyword_number, limits::keywords)};
inline constexpr Key keyword_list =
    any_of(keyword_forms)
        .named("keywords", "Keywords", "Such as `[\"guard\"]`, or with numbers `{ thorns = 2 }`.");
inline constexpr Key ready =
    flag.named("ready", "Ready", "A unit acts in the round in which it arrives.");

inline constexpr std::array aura_fields{
    text.named("to", "To", "Whom it reaches, such as `allies`. By default, `self`."),
    condition.named(
        "if", "Condition",
        "It holds only while this does. `self` is its bearer, and `target` the one reached."),
    amount(-limits::stored).named("strength", "Strength", "Added to strength."),
    amount(-limits::stored).named("spirit", "Spirit", "Added to spirit."),
    amount(-limits::stored).named("speed", "Speed", "Added to speed."),
    amount(-limits::stored)
        .named("max_hp", "Maximum hit points",
               "Added to `max_hp`, and at first to hp. When it ends, hp is only cut to the new "
               "maximum."),
    keyword_list,
};
inline constexpr Key aura = table(aura_fields);
inline constexpr Key auras =
    list_of(aura, 0, limits::auras)
        .named("auras", "Auras", "What it gives to actors for as long as it is in play.");

inline constexpr std::array rule_fields{
    text.named("name", "Name", "What the log calls it, and how a variant can unset it."),
    card_text,
    text.named("on", "On",
               "An event, or a comparison such as `doom >= 7` that a change makes true.")
        .with(Key::required),
    who_list.named(
        "who", "Who",
        "Only for these sides, actors or tags. On a game's event, it runs for each as `self`."),
    text.named("of", "Of", "Hear these actors' events instead of one's own, such as `allies`."),
    condition.named("if", "Condition", "Tested when the rule's turn in the queue comes."),
    flag.named("once", "Once",
               "It runs once for each actor, and is spent only when its condition holds.")
        .by_default("false"),
    effect.named("do", "Effect", "What the rule does.").with(Key::required),
};
inline constexpr Key rule = table(rule_fields);
inline constexpr Key rule_list = list_of(rule, 0, limits::rules);

extern const Key track;
extern const Key ability;
extern const Key keyword;

}  // namespace attrition::engine::keys
