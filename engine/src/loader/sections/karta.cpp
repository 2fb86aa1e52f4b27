#include "loader/sections/settings_reader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr std::array karta_fields{
    keys::enabled,
    keys::section_who,
    keys::number()
        .named("slots", "Karta slots", "How many Karta an actor can have equipped.")
        .by_default("3")
        .with(Key::main),
    keys::flag
        .named("spill", "Hits spill over",
               "What is left of a hit that breaks a shield meets the next, and then hp.")
        .by_default("false"),
    keys::amount()
        .named("bleed", "Bleed", "Hit points that a bleeding actor loses each turn.")
        .by_default("1")
        .with(Key::main),
};
constexpr std::array karta_keys{
    keys::table(karta_fields)
        .named("karta", "Karta",
               "Equipment that is a stat, a shield or a one-time skill. Damage that gets past it "
               "starts a bleed.")
        .with(Key::optional)
        .with(Key::per_actor),
};

void read_karta_settings(const SettingsReader& read, KartaSettings& karta) {
  read.number("slots", karta.slots);
  read.flag("spill", karta.spill);
  read.expression("bleed", karta.bleed);
}

void read_karta(Loader& loader) {
  loader.rules.karta_for = loader.read_section_who("karta", everybody);
  read_for_each_actor(loader, "karta", &ActorKind::karta, read_karta_settings);
}

}  // namespace

extern const Section karta_section{karta_keys, nullptr, read_karta};

}  // namespace attrition::engine
