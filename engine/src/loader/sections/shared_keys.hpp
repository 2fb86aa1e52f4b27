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

}  // namespace attrition::engine::keys
