#include "document/strings.hpp"
#include "loader/sections/settings_reader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr std::array turn_fields{
    keys::amount()
        .named("min_plays", "Fewest plays",
               "`end` is legal once this many cards are played, or no play is legal.")
        .by_default("0"),
    keys::amount().named("max_plays", "Most plays",
                         "How many cards can be played in a turn. Unlimited by default."),
    keys::amount()
        .named("commit", "Cards committed",
               "Cards chosen in secret before each round, into the pile `committed`.")
        .by_default("0"),
    keys::condition.named(
        "play_if", "Play only if",
        "A card can be played only while this holds. It may read `card` and `mode_is`."),
    keys::condition.named("end_if", "End only if",
                          "`end` is legal only while this holds, or when nothing else is legal."),
    keys::condition.named("target_if", "Target only if",
                          "A card or an ability can aim only at a `target` for which this holds."),
    keys::choice("discard active")
        .named("played_to", "Played cards go to",
               "With `active`, played cards are held there until the turn ends.")
        .by_default(R"("discard")"),
    keys::list_of(keys::id, 0, limits::phases)
        .named("phases", "Phases",
               "The parts of a turn, in order. The action `next` moves on, and `end` is legal in "
               "any."),
    keys::text
        .named("order", "Turn order",
               "`seat`; `side`, for one shared turn a side; or `lowest EXPR` or `highest EXPR` "
               "first. A bare expression is lowest first.")
        .by_default(R"("seat")")
        .with(Key::whole_game),
    keys::choice("seat random")
        .named("first", "Who starts", "The first side, or one chosen at random.")
        .by_default(R"("seat")")
        .with(Key::whole_game),
};
constexpr std::array turn_keys{
    keys::table(turn_fields)
        .named("turn", "Turns", "What an actor may do in a turn, and the order of turns.")
        .by_default("{}")
        .with(Key::per_actor),
};

void read_turn_settings(const SettingsReader& read, TurnSettings& turn) {
  read.expression("min_plays", turn.min_plays, 0);
  read.expression("max_plays", turn.max_plays, 0);
  read.expression("commit", turn.commit, 0);
  read.expression("play_if", turn.play_if, Surroundings::card | Surroundings::mode);
  read.expression("end_if", turn.end_if, 0);
  read.expression("target_if", turn.target_if,
                  Surroundings::target | Surroundings::card | Surroundings::mode);
  if (const Node* pile = read.section.find("played_to"))
    turn.hold_plays = pile->string() == "active";
  if (read.section.find("phases") != nullptr) turn.phases.clear();
  for (const Node& name : read.section["phases"].items())
    turn.phases.push_back(static_cast<PhaseId>(number_of(read.loader.names.phases, name.string())));
}

void read_turn_order(Loader& loader, const Node& node) {
  using Kind = OrderSettings::Kind;
  OrderSettings& order = loader.rules.order;
  const std::string words = lower_case(node.string());
  if (words == "seat" || !node.is(Node::Type::string)) return;
  if (words == "side") {
    order.kind = Kind::side;
    return;
  }
  const Names& names = loader.names;
  Nearest nearest(words);
  if (nearest.among("seat").among("side").is_close() && !names.value(words) &&
      !names.params.contains(words)) {
    return loader.findings.error(node.place, nearest.unknown("turn order"));
  }
  order.kind = words.starts_with("highest ") ? Kind::highest : Kind::lowest;
  const bool prefixed = order.kind == Kind::highest || words.starts_with("lowest ");
  order.initiative =
      loader.compile.expression(node, {"turn.order", Surroundings::actor | Surroundings::luck},
                                prefixed ? words.find(' ') : 0);
}

void declare_phases(Loader& loader) {
  const auto declare = [&](const Node& turn) {
    for (const Node& name : turn["phases"].items()) {
      std::vector<std::string>& phases = loader.rules.phases;
      if (loader.names.phases.emplace(name.string(), static_cast<int>(phases.size())).second)
        phases.push_back(name.string());
      loader.findings.require_within_limit(name.place, phases.size(), limits::phases, "phases");
    }
  };
  declare(loader.tree["turn"]);
  for (const Member& actor : loader.actors) declare(actor.value["turn"]);
}

void read_turn(Loader& loader) {
  read_for_each_actor(loader, "turn", &ActorKind::turn, read_turn_settings);
  read_turn_order(loader, loader.tree["turn"]["order"]);
  loader.rules.order.random_first = loader.tree["turn"]["first"].string() == "random";
}

}  // namespace

extern const Section turn_section{turn_keys, declare_phases, read_turn};

}  // namespace attrition::engine
