#include <charconv>
#include <map>

#include "document/utf8.hpp"
#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr Key track_show_key = keys::choice("auto meter number status never");
constexpr std::array label_forms{keys::ids, keys::by_name(keys::text)};

constexpr std::array track_fields{
    keys::name,
    keys::text.named("help", "Help", "What the track means, for players."),
    keys::scope,
    keys::who_list.named(
        "who", "Who",
        "The sides, actors or tags that have it. Others read it as 0 and are not changed."),
    keys::amount(-limits::stored)
        .named("start", "Start", "Its value at the start.")
        .by_default("0"),
    keys::amount(-limits::stored)
        .named("min", "Lowest", "It never falls below this.")
        .by_default("0"),
    keys::amount(-limits::stored)
        .named("max", "Highest", "It never rises above this.")
        .by_default("1000000"),
    keys::amount(-limits::stored)
        .named("gain", "Gain",
               "An expression in `amount` that replaces the amount of every positive `+=`."),
    keys::text.named("explain", "Explanation",
                     "The sum behind a gain, for the log, written as for `say`. It may use "
                     "`amount` and `kind_is`."),
    keys::any_of(label_forms)
        .named(
            "labels", "Labels",
            "Names for its values: a list counted from `min`, or a table of `value = \"name\"`."),
    track_show_key.named("show", "Show as", "How the page draws it.").by_default(R"("auto")"),
};
constexpr std::array tracks_keys{
    keys::by_id(keys::track, limits::tracks)
        .named("tracks", "Tracks", "Counters that the ruleset invents."),
};

bool is_param(const Names& names, std::string_view id) {
  return names.params.contains(id) || names.list_params.contains(id);
}

void check_track_id(Loader& loader, const Definition& definition) {
  const auto& [id, node, place] = *definition.entry;
  if (is_reserved(id)) {
    loader.findings.error(place,
                          in_quotes(id) + " is a word of the language; give the track another id");
  } else if (is_param(loader.names, id)) {
    const std::string of = definition.mechanic != nullptr
                               ? " of the mechanic " + in_quotes(definition.mechanic->id)
                               : "";
    loader.findings.error(
        loader.tree["params"][id].place,
        in_quotes(id) + " is also a track" + of + "; tracks and params share one set of names");
  }
}

void declare_tracks(Loader& loader) {
  Names& names = loader.names;
  for (const Definition& definition : loader.definitions("tracks")) {
    const auto& [id, node, place] = *definition.entry;
    check_track_id(loader, definition);
    if (!is_reserved(id)) names.tracks.emplace(id, static_cast<int>(loader.rules.tracks.size()));
    Track& track = loader.rules.tracks.emplace_back();
    track.id = id;
    track.name = name_of(node, id);
    track.scope = choice_of<Scope>(node["scope"], keys::scope);
    loader.findings.require_within_limit(place, loader.rules.tracks.size(), limits::tracks,
                                         "tracks, with the mechanics' own");
  }
  for (MechanicScope& mechanic : loader.mechanics) {
    for (const auto& [id, node, place] : (*mechanic.definition)["tracks"].members()) {
      if (names.tracks.contains(id) || is_param(names, id) || is_reserved(id)) continue;
      names.dormant_tracks.emplace(
          id, loader.compile.constant_or_zero(node["start"], {"", 0, &mechanic}));
    }
  }
}

void read_labels(Loader& loader, const Node& labels, Track& track) {
  if (!labels.items().empty() && !track.min.is_constant()) {
    loader.findings.error(
        labels.place,
        R"(a list of labels counts from a constant "min"; write a table of value = "name")");
  }
  std::int32_t value = track.min.constant;
  for (const Node& label : labels.items())
    track.labels.push_back({value++, cut_short(label.string())});
  std::map<std::int32_t, const Node*> rising;
  for (const auto& [key, label, place] : labels.members()) {
    const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), value);
    if (error != std::errc() || end != key.data() + key.size()) {
      loader.findings.error(place, "a label's key must be a whole number, not " + in_quotes(key));
    }
    rising.emplace(value, &label);
  }
  for (const auto& [from, label] : rising)
    track.labels.push_back({from, cut_short(label->string())});
}

void read_track(Loader& loader, const Node& node, MechanicScope* mechanic, Track& track) {
  const bool shared = track.scope == Scope::game;
  const auto part = [&](const char* name, unsigned has) {
    return Surroundings{std::string(shared ? "a game track's " : "a track's ") + name,
                        has | (shared ? 0 : Surroundings::actor), mechanic};
  };
  Compiler& compile = loader.compile;
  const bool for_heroes = mechanic != nullptr && track.scope == Scope::actor;
  track.who = loader.read_who(node["who"], for_heroes ? mechanic->who : everybody, mechanic);
  track.help = node["help"].string();
  track.show = choice_of<Track::Show>(node["show"], track_show_key);
  track.start = compile.expression(node["start"], part("start", Surroundings::luck));
  track.min = compile.expression(node["min"], part("min", 0));
  track.max = compile.expression(node["max"], part("max", 0));
  if (track.min.is_constant() && track.max.is_constant() &&
      track.min.constant > track.max.constant) {
    const Place place = (mechanic != nullptr ? *mechanic->section : node["max"]).place;
    loader.findings.error(place, "the track " + in_quotes(track.id) + " has its max below its min");
  }
  const Surroundings gaining =
      part("gain", Surroundings::amount | Surroundings::kind | Surroundings::luck);
  if (const Node* gain = node.find("gain")) track.gain = compile.expression(*gain, gaining);
  if (const Node* explain = node.find("explain")) track.explain = compile.phrase(*explain, gaining);
  read_labels(loader, node["labels"], track);
}

void read_tracks(Loader& loader) {
  auto track = loader.rules.tracks.begin();
  for (const auto& [entry, mechanic] : loader.definitions("tracks"))
    read_track(loader, entry->value, mechanic, *track++);
}

}  // namespace

constinit const Key keys::track = keys::table(track_fields);
extern const Section tracks_section{tracks_keys, declare_tracks, read_tracks};

}  // namespace attrition::engine
