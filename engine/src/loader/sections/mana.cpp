#include "loader/sections/settings_reader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr std::array mana_fields{
    keys::enabled,
    keys::section_who,
    keys::amount()
        .named("start", "Starting mana", "Mana in an actor's first turn.")
        .by_default("1"),
    keys::amount(-limits::stored)
        .named("growth", "Mana growth", "How much more each later regular turn brings.")
        .by_default("1"),
    keys::amount()
        .named("max", "Most mana", "The most that a turn brings.")
        .by_default("10")
        .with(Key::main),
    keys::flag.named("carry", "Mana carries over", "Each turn's mana is added to what is left.")
        .by_default("false"),
};
constexpr std::array mana_keys{
    keys::table(mana_fields)
        .named("mana", "Mana", "What pays for cards and abilities, renewed each turn.")
        .with(Key::optional)
        .with(Key::per_actor),
};

void read_mana_settings(const SettingsReader& read, ManaSettings& mana) {
  read.expression("start", mana.start);
  read.expression("growth", mana.growth);
  read.expression("max", mana.max);
  read.flag("carry", mana.carry);
}

void read_mana(Loader& loader) {
  loader.rules.mana_for = loader.read_section_who("mana", everybody);
  read_for_each_actor(loader, "mana", &ActorKind::mana, read_mana_settings);
}

}  // namespace

extern const Section mana_section{mana_keys, nullptr, read_mana};

}  // namespace attrition::engine
