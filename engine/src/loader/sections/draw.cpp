#include "loader/sections/settings_reader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr Key when_empty_key = keys::choice("nothing lose fatigue reshuffle flip");
constexpr std::array opening_forms{keys::number(), keys::choice("all")};

constexpr std::array draw_fields{
    keys::flag
        .named("shuffle", "Shuffle",
               "If false, decks start in their written order. Later shuffles still happen.")
        .by_default("true"),
    keys::any_of(opening_forms)
        .named("opening", "Opening hand", "Cards dealt at the start.")
        .by_default("0")
        .with(Key::main),
    keys::amount()
        .named("per_turn", "Cards a turn", "Cards drawn each turn. `5 - hand` draws up to five.")
        .by_default("1")
        .with(Key::main),
    keys::flag
        .named("skip_first", "Skip the first draw",
               "No draw in the first turn that the actor takes.")
        .by_default("false"),
    keys::amount()
        .named("hand_limit", "Hand limit",
               "A card drawn into a full hand is lost. No limit by default.")
        .with(Key::main),
    keys::flag.named("limit_created", "Limit created cards",
                     "A card created in a full hand is lost too."),
    keys::flag
        .named("discard_hand", "Discard the hand", "The hand is discarded at the end of each turn.")
        .by_default("false"),
    when_empty_key
        .named("when_empty", "Empty deck",
               "What a draw from an empty deck does: it just fails, loses the game, deals fatigue, "
               "shuffles the discard into the deck, or flips it over unshuffled.")
        .by_default(R"("nothing")"),
    keys::number()
        .named("max_reshuffles", "Most reshuffles",
               "When these are used up, `after_reshuffles` applies. Unlimited by default.")
        .with(Key::main),
    keys::choice("lose fatigue nothing")
        .named("after_reshuffles", "After the last reshuffle",
               "What a draw from an empty deck does then.")
        .by_default(R"("lose")"),
};
constexpr std::array fatigue_fields{
    keys::amount()
        .named("first", "First fatigue hit", "Damage from the first draw that finds no card.")
        .by_default("1")
        .with(Key::main),
    keys::amount(-limits::stored)
        .named("step", "Fatigue step", "How much more each later one deals.")
        .by_default("1")
        .with(Key::main),
    keys::flag.named("pierce", "Fatigue pierces", "Fatigue ignores armor.").by_default("false"),
};
constexpr std::array draw_keys{
    keys::table(draw_fields)
        .named("draw", "Drawing", "Dealing, drawing, and what an empty deck does.")
        .by_default("{}")
        .with(Key::per_actor),
    keys::table(fatigue_fields)
        .named("fatigue", "Fatigue",
               "Rising damage for each draw from an empty deck, where `[draw]` asks for it.")
        .by_default("{}")
        .with(Key::per_actor),
};

void read_draw_settings(const SettingsReader& read, DrawSettings& draw) {
  read.flag("shuffle", draw.shuffle);
  read.flag("skip_first", draw.skip_first);
  read.flag("discard_hand", draw.discard_hand);
  read.flag("limit_created", draw.limit_created);
  read.number("opening", draw.opening);
  if (read.section["opening"].string() == "all") draw.opening = limits::result;
  read.number("max_reshuffles", draw.max_reshuffles);
  read.expression("per_turn", draw.per_turn);
  read.expression("hand_limit", draw.hand_limit);
  if (const Node* policy = read.section.find("when_empty")) {
    draw.when_empty = choice_of<WhenEmpty>(*policy, when_empty_key);
  }
  if (const Node* policy = read.section.find("after_reshuffles")) {
    draw.after_reshuffles = choice_of<WhenEmpty>(*policy, when_empty_key);
  }
}

void read_fatigue_settings(const SettingsReader& read, FatigueSettings& fatigue) {
  read.expression("first", fatigue.first);
  read.expression("step", fatigue.step);
  read.flag("pierce", fatigue.pierce);
}

void read_draw(Loader& loader) {
  read_for_each_actor(loader, "draw", &ActorKind::draw, read_draw_settings);
  read_for_each_actor(loader, "fatigue", &ActorKind::fatigue, read_fatigue_settings);
}

}  // namespace

extern const Section draw_section{draw_keys, nullptr, read_draw};

}  // namespace attrition::engine
