#include "sheets/templates.hpp"

#include <array>
#include <string>

#include "attrition/error.hpp"
#include "ruleset/reading/spelling.hpp"
#include "toml/toml.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::string_view duel = R"toml(
description = "Spend mana on cards to bring your rival to 0 hp. An empty deck hurts more with each draw."
sides = [{ id = "red", actors = ["player"] }, { id = "blue", actors = ["rival"], bot = "greedy", player = true }]
mana = { start = 3, growth = 1, max = 10 }
draw = { opening = 3, hand_limit = 10, when_empty = "fatigue" }
actors = { player = { hp = 20 }, rival = { hp = 20 } }
)toml";

constexpr std::string_view creatures = R"toml(
description = "Spend mana on units and spells to bring your rival to 0 hp. A unit attacks from the round after it arrives."
sides = [{ id = "red", actors = ["player"] }, { id = "blue", actors = ["rival"], bot = "greedy", player = true }]
mana = { start = 1, growth = 1, max = 10 }
draw = { opening = 3, hand_limit = 10, when_empty = "fatigue" }
actors = { player = { hp = 20 }, rival = { hp = 20 } }
)toml";

constexpr std::string_view deckbuilder = R"toml(
description = "Play your hand, then buy a card from the supply. After the last round, whoever owns the most victory points wins."
sides = [{ id = "red", actors = ["player"] }, { id = "blue", actors = ["rival"], bot = "greedy", player = true }]
turn = { played_to = "active" }
draw = { opening = 5, per_turn = 0, when_empty = "reshuffle" }
end = { if = "supply == 0", rounds = 20, winner = "most owned.vp, then least turns" }
actors.player = { hp = 50, abilities = ["buy"], cards = { small_coin = 7, small_plot = 3 } }
actors.rival = { hp = 50, abilities = ["buy"], cards = { small_coin = 7, small_plot = 3 } }
piles.supply = { scope = "game" }
cards.small_coin = { values = { price = 0 }, effect = "coins += 1" }
cards.small_plot = { values = { price = 2, vp = 1 }, if = false }
rules = [
  { name = "A new turn", on = "turn_start", do = "actions = 1; buys = 1" },
  { name = "Clean up", on = "turn_end", do = "coins = 0; move all from active to discard; move all from hand to discard; draw 5" },
]

[tracks]
actions = { help = "Action cards that you can still play this turn.", show = "number" }
buys = { help = "Cards that you can still buy this turn.", show = "number" }
coins = { help = "Spend them this turn, or lose them.", show = "number" }

[abilities.buy]
text = "Buy a card from the supply. It goes to your discard."
per_turn = 9
pay = { buys = 1 }
if = "count(supply where card.price <= coins) > 0"
effect = "move 1 chosen from supply where card.price <= coins to discard; coins -= card.price"
)toml";

/// Onslaught has a track, since with a rule that reads `round` no position could be shown to
/// repeat.
constexpr std::string_view coop = R"toml(
description = "The heroes spend mana on cards to bring the monster to 0 hp. It hits harder every other round."
sides = [{ id = "heroes", actors = ["player", "partner"] }, { id = "foes", actors = ["boss"], bot = "greedy" }]
mana = { start = 3, growth = 0, max = 10 }
draw = { opening = 3, hand_limit = 10, when_empty = "reshuffle" }
actors = { player = { hp = 20 }, partner = { hp = 20 }, boss = { name = "The monster", hp = 60, vital = true } }
tracks.onslaught = { who = "boss", max = 20, show = "number", help = "The monster's turns so far. It hits for 2 and half of this." }
rules = [{ name = "Onslaught", on = "turn_start", who = "boss", do = "onslaught += 1; damage 2 + onslaught / 2 to random_enemy" }]
)toml";

constexpr std::string_view sandbox = R"toml(
description = "A table with no rules. Draw, play and count by hand, as you would with paper. Set a player to 0 hp to end the game."
sides = [{ id = "red", actors = ["player"] }, { id = "blue", actors = ["rival"] }]
draw = { per_turn = 0 }
actors = { player = { hp = 20 }, rival = { hp = 20 } }
tracks = { score = { min = -1000, show = "number" } }

[abilities]
draw_a_card = { who = "everyone", per_turn = 1000, effect = "draw 1" }
shuffle_the_deck = { who = "everyone", per_turn = 1000, effect = "shuffle" }
shuffle_in_discards = { who = "everyone", per_turn = 1000, effect = "move all from discard to deck; shuffle" }
)toml";

/// `attacking` is what "when this attacks" listens to: a rule on `dealing` could not hit or draw.
constexpr std::string_view fighting = R"toml(
turn = { order = "side" }
units = { max = 7 }
combat = {}
tracks.attacking = { max = 1, show = "never" }
rules = [{ name = "Attacking", text = "An attack sets off the attacker's own rules.", on = "dealing", if = "kind_is(attack)", do = "attacking = 0; attacking = 1" }]
)toml";

constexpr std::array<std::string_view, 5> game_kinds{"duel", "creatures", "deckbuilder", "coop",
                                                     "sandbox"};
constexpr std::array sources{duel, creatures, deckbuilder, coop, sandbox};

void merge(Node& tree, const Node& more) {
  for (const auto& [key, value, place] : more.members()) {
    Node* own = tree.find(key);
    if (own == nullptr) {
      tree.add(key, value);
      continue;
    }
    for (const Node& item : value.items()) own->push(item);
    merge(*own, value);
  }
}

}  // namespace

Node game_template(std::string_view kind, bool has_units) {
  if (kind == "duel" && has_units) kind = "creatures";
  for (std::size_t index = 0; index < game_kinds.size(); ++index) {
    if (game_kinds[index] != kind) continue;
    Node tree = Node::table({{"name", "My game"}});
    merge(tree, read_toml(sources[index]));
    if (kind == "creatures" || (has_units && kind != "sandbox")) merge(tree, read_toml(fighting));
    tree.add("sheet", Node::table({{"game", kind}}));
    return tree;
  }
  throw Error("option", Nearest(kind).among(game_kinds).unknown("kind of game"));
}

bool costs_are_prices(const Node& ruleset) {
  const std::string& kind = ruleset["sheet"]["game"].string();
  return (kind == "deckbuilder" || kind == "sandbox") && ruleset.find("mana") == nullptr;
}

Node by_hand_tracks() {
  return read_toml(R"toml(
counters = { help = "For whatever a card counts.", show = "status" }
die = { help = "The last die that was rolled by hand.", scope = "game", show = "status" }
)toml");
}

}  // namespace attrition::engine::sheet
