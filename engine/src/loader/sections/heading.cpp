#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr std::array control_fields{
    keys::text.named("path", "Path", "The key, such as `fatigue.step`.").with(Key::required),
    keys::text.named("label", "Label", "What the control is called."),
    keys::number(-limits::result, limits::result)
        .named("min", "Lowest", "The low end of its slider."),
    keys::number(-limits::result, limits::result)
        .named("max", "Highest", "The high end of its slider."),
};
constexpr std::array control_forms{keys::text, keys::table(control_fields)};
constexpr Key control_key = keys::any_of(control_forms);

constexpr std::array heading_keys{
    keys::text.named("$schema", "Schema",
                     "Where an editor finds the JSON Schema. The engine ignores it."),
    keys::number(1, 1)
        .named("format", "Format", "The version of the ruleset format.")
        .by_default("1"),
    keys::text.named("name", "Name", "The name of the game."),
    keys::text.named("description", "Description", "What the game is about."),
    keys::list_of(control_key, 0, 64)
        .named("controls", "Controls",
               "The keys that the page offers as sliders and switches, each a path or a table. "
               "By default, the main numbers of the mechanics that are on."),
    keys::by_name(keys::anything)
        .named("variants", "Variants",
               "Each is a partial ruleset that is merged over the rest when chosen: tables merge "
               "key by key, `rules` "
               "are appended, and anything else, an actor's `cards` included, is replaced. Its "
               "`unset` lists keys and "
               "named rules to remove first; its `name` and `description` are its own."),
};

void read_heading(Loader& loader) {
  const std::string& name = loader.tree["name"].string();
  loader.rules.name = name.empty() ? "Untitled" : name;
  loader.rules.description = loader.tree["description"].string();
}

}  // namespace

extern const Section heading_section{heading_keys, nullptr, read_heading};

}  // namespace attrition::engine
