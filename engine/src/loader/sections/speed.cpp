#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr Key speed_system_key = keys::choice("marker lanes ticks");
constexpr Key lane_key = keys::number(1);

constexpr std::array speed_fields{
    keys::enabled,
    keys::section_who,
    speed_system_key
        .named("system", "Speed system",
               "An Act marker on the stat track, a racetrack of lanes, or an additive clock.")
        .by_default(R"("marker")")
        .with(Key::main),
    keys::number(2)
        .named("track", "Track length",
               "With `marker`: reaching this earns a bonus turn, and the marker returns to Speed.")
        .by_default("8")
        .with(Key::main),
    keys::flag
        .named("follow", "Marker follows Speed",
               "With `marker`: one that is behind Speed first catches up with it.")
        .by_default("false"),
    keys::list_of(lane_key, 1, 100)
        .named("lanes", "Lanes",
               "With `lanes`: their lengths, for speed up to 1, for 2, and so on.")
        .by_default("[5, 4, 3]"),
    keys::number(1)
        .named("threshold", "Clock threshold", "With `ticks`: the sum of speed that earns a turn.")
        .by_default("100")
        .with(Key::main),
    keys::choice("full actions")
        .named("bonus", "Bonus turns", "Whole turns, or only mana and actions.")
        .by_default(R"("full")"),
};
constexpr std::array speed_keys{
    keys::table(speed_fields)
        .named("speed", "Speed", "Faster actors take more turns.")
        .with(Key::optional),
};

void read_speed(Loader& loader) {
  const Node& node = loader.tree["speed"];
  const ActorSetId who = loader.read_who(node["who"], everybody);
  if (!node["enabled"].boolean()) return;
  SpeedSettings& speed = loader.rules.speed;
  speed.system =
      static_cast<SpeedSettings::System>(1 + choice_position(node["system"], speed_system_key));
  speed.follow = node["follow"].boolean();
  speed.actions_only = node["bonus"].string() == "actions";
  speed.track = int_of(node["track"]);
  speed.threshold = int_of(node["threshold"]);
  for (const Node& lane : node["lanes"].items()) speed.lanes.push_back(int_of(lane));
  const bool ticks = speed.system == SpeedSettings::System::ticks;
  loader.rules.speed_for = ticks ? everybody : who;
  if (ticks && who != everybody)
    loader.findings.warn(node["who"].place, R"("who" does not apply to the ticks system)");
}

}  // namespace

extern const Section speed_section{speed_keys, nullptr, read_speed};

}  // namespace attrition::engine
