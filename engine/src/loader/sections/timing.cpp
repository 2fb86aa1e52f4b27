#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {

namespace {

constexpr std::array timing_fields{
    keys::choice("seat play")
        .named("order", "Order of rules",
               "The rules of actors and cards run by `seat`, or in the order in which they came "
               "into `play`."),
    keys::flag.named("fall_together", "The fallen hear each other",
                     "Those who go out at the same moment hear each other's `out`."),
    keys::flag.named(
        "spare_wards", "Spare wards",
        "Once a hit has been brought to 0, no more `taking` rules run, so none spends a charge."),
    keys::flag.named("summons_miss_play", "Summons miss their play",
                     "An actor that a card summons does not hear that card's `play`."),
};

constexpr std::array timing_keys{
    keys::table(timing_fields)
        .named("timing", "Timing", "Fine points on which card games rule differently."),
};

void read_timing(Loader& loader) {
  const Node& node = loader.unless_shadowed(loader.tree, "timing");
  loader.rules.timing = {.in_order_of_play = node["order"].string() == "play",
                         .fall_together = node["fall_together"].boolean(),
                         .spare_wards = node["spare_wards"].boolean(),
                         .summons_miss_play = node["summons_miss_play"].boolean()};
}

}  // namespace

extern const Section timing_section{timing_keys, nullptr, read_timing};

}  // namespace attrition::engine
