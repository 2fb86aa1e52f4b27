#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr std::array mission_fields{
    keys::name,
    keys::text.named("text", "Text", "What its holder reads."),
    keys::condition
        .named("if", "Condition", "The side wins when this holds for its first living actor.")
        .with(Key::required),
};
constexpr Key mission_key = keys::table(mission_fields);
constexpr std::array missions_keys{
    keys::by_id(mission_key, limits::missions)
        .named("missions", "Missions",
               "One is dealt to each side. A side whose mission holds after settling wins, with "
               "the cause `mission`."),
};

void read_missions(Loader& loader) {
  for (const auto& [id, node, place] : loader.tree["missions"].members()) {
    const Expr condition =
        loader.compile.expression(node["if"], {"a mission", Surroundings::actor});
    loader.rules.missions.push_back({id, name_of(node, id), node["text"].string(), condition});
  }
}

}  // namespace

extern const Section missions_section{missions_keys, nullptr, read_missions};

}  // namespace attrition::engine
