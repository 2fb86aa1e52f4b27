#include "loader/sections/settings_reader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr std::array rest_fields{
    keys::enabled,
    keys::section_who,
    keys::flag
        .named("short", "Short rests", "A short rest loses random cards, and the turn goes on.")
        .by_default("true"),
    keys::flag
        .named("long", "Long rests", "A long rest loses chosen cards, heals, and ends the turn.")
        .by_default("true"),
    keys::amount()
        .named("min_discard", "Discards to rest", "A rest needs this many cards in the discard.")
        .by_default("2"),
    keys::amount()
        .named("lose", "Cards lost in a rest", "The other discards return to hand.")
        .by_default("1")
        .with(Key::main),
    keys::amount()
        .named("long_heal", "Long rest healing", "Hit points that a long rest heals.")
        .by_default("2")
        .with(Key::main),
    keys::flag
        .named("redraw", "Redraw",
               "In a short rest, the actor may pay hp to lose another card instead.")
        .by_default("true"),
    keys::amount()
        .named("redraw_damage", "Redraw damage", "Hit points that a redraw costs.")
        .by_default("1"),
    keys::flag
        .named("negate", "Negate damage",
               "An actor may cancel a hit by losing a card from hand, or two discards.")
        .by_default("true"),
};
constexpr std::array rest_keys{
    keys::table(rest_fields)
        .named("rest", "Rests",
               "Discards come back only by resting, and each rest loses some for good.")
        .with(Key::optional)
        .with(Key::per_actor),
};

void read_rest_settings(const SettingsReader& read, RestSettings& rest) {
  read.flag("short", rest.short_rest);
  read.flag("long", rest.long_rest);
  read.flag("redraw", rest.redraw);
  read.flag("negate", rest.negate);
  read.expression("min_discard", rest.min_discard, 0);
  read.expression("lose", rest.lose);
  read.expression("long_heal", rest.long_heal);
  read.expression("redraw_damage", rest.redraw_damage);
}

void read_rest(Loader& loader) {
  loader.rules.rest_for = loader.read_section_who("rest", everybody);
  read_for_each_actor(loader, "rest", &ActorKind::rest, read_rest_settings);
}

}  // namespace

extern const Section rest_section{rest_keys, nullptr, read_rest};

}  // namespace attrition::engine
