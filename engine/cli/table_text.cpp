#include "table_text.hpp"

#include <algorithm>
#include <utility>

#include "columns.hpp"
#include "document/english.hpp"
#include "expedition_text.hpp"
#include "text/actions.hpp"

namespace attrition::engine::cli {
namespace {

std::string scalar_text(const Node& node) {
  return node.is(Node::Type::integer) ? std::to_string(node.integer()) : node.string();
}

bool has_mechanic(const Node& actor, std::string_view id) {
  const std::vector<Node>& on = actor["mechanics"].items();
  return std::any_of(on.begin(), on.end(), [&](const Node& each) { return each.string() == id; });
}

std::string change_text(const Member& change) {
  return signed_amount(static_cast<std::int32_t>(change.value.integer()), id_as_words(change.key));
}

/// "strike (charges 2, -1 cost)". A hidden card is nothing, unless it lies face down.
std::string copy_text(const std::string& id, const Node& copy) {
  std::vector<std::string> details;
  for (const char* field : {"shield", "charges"}) {
    if (copy[field].integer() > 0)
      details.push_back(fill_in("{} {}", {field, copy[field].integer()}));
  }
  for (const Member& change : copy["changes"].members()) details.push_back(change_text(change));
  if (const Node* paid = copy.find("paid"))
    details.push_back(paid->integer() > 0 ? fill_in("face down, paid {}", {paid->integer()})
                                          : "face down");
  if (details.empty()) return id;
  return fill_in("{} ({})", {id.empty() ? "a card" : id, run_together(details, ", ")});
}

/// "strike ×2, insight, 3 hidden". The card of a unit is left out, since the unit has a line.
std::string pile_text(const Node& pile, const Node& copies) {
  const Node plain;
  std::vector<std::pair<std::string, int>> kinds;
  int hidden = 0;
  for (std::size_t index = 0; index < pile.items().size(); ++index) {
    const Node& copy = index < copies.items().size() ? copies.items()[index] : plain;
    if (copy.find("unit") != nullptr) continue;
    const std::string label = copy_text(pile.items()[index].string(), copy);
    if (label.empty()) {
      ++hidden;
      continue;
    }
    auto same = std::find_if(kinds.begin(), kinds.end(),
                             [&](const auto& kind) { return kind.first == label; });
    if (same == kinds.end()) same = kinds.insert(same, {label, 0});
    ++same->second;
  }
  std::vector<std::string> parts;
  parts.reserve(kinds.size() + 1);
  for (const auto& [label, count] : kinds) {
    parts.push_back(count > 1 ? fill_in("{} ×{}", {label, count}) : label);
  }
  if (hidden > 0) parts.push_back(fill_in("{} hidden", {hidden}));
  return run_together(parts, ", ");
}

/// "9 cards", or "9 cards, from the top: ?, strike" if some are known and others are not.
std::string stack_text(const Node& pile) {
  std::vector<std::string> cards;
  for (const Node& card : pile.items())
    cards.push_back(card.is(Node::Type::null) ? "?" : card.string());
  std::string size = count_of(std::ssize(cards), "card");
  if (std::find(cards.begin(), cards.end(), "?") == cards.end()) return size;
  while (!cards.empty() && cards.back() == "?") cards.pop_back();
  return cards.empty() ? size : fill_in("{}, from the top: {}", {size, run_together(cards, ", ")});
}

std::string track_text(const Node& info, std::int64_t value, const Node& range) {
  const std::string& show = info["show"].string();
  std::string label;
  for (const Node& each : info["labels"].items()) {
    if (each["from"].integer() <= value) label = each["text"].string();
  }
  if (show == "never" || (show == "status" && value == 0)) return "";
  if (show == "status" && !label.empty()) return label;
  std::string text = fill_in("{} {}", {info["name"].string(), value});
  if (show == "meter" && range["max"].is(Node::Type::integer)) {
    text += fill_in("/{}", {range["max"].integer()});
  }
  return label.empty() ? text : fill_in("{} ({})", {text, label});
}

/// The rows for the tracks and piles of an actor, a side or the game.
Rows holdings_rows(const Node& description, const Node& owner) {
  Rows rows;
  const auto add = [&](const std::string& label, const std::string& text) {
    if (!text.empty()) rows.push_back({label, text});
  };
  std::vector<std::string> tracks;
  for (const Member& track : owner["tracks"].members()) {
    tracks.push_back(track_text(description["tracks"][track.key], track.value.integer(),
                                owner["ranges"][track.key]));
  }
  add("tracks", run_together(tracks, ", "));
  for (const char* id : {"playing", "hand", "committed", "equipped", "active", "discard", "lost"}) {
    add(id, pile_text(owner[id], owner["copies"][id]));
  }
  if (!owner["deck"].items().empty()) add("deck", stack_text(owner["deck"]));
  for (const Member& pile : owner["piles"].members()) {
    const std::vector<Node>& cards = pile.value.items();
    const auto hidden = std::count_if(cards.begin(), cards.end(),
                                      [](const Node& card) { return card.is(Node::Type::null); });
    if (hidden > 0 && hidden < std::ssize(cards)) {
      add(pile.key, stack_text(pile.value));
    } else if (hidden == 0 && !cards.empty() &&
               description["piles"][pile.key]["role"].string() == "stack") {
      add(pile.key,
          fill_in("{}, with {} on top", {stack_text(pile.value), cards.front().string()}));
    } else {
      add(pile.key, pile_text(pile.value, owner["copies"][pile.key]));
    }
  }
  for (const Node& each : owner["temporary"].items())
    add(each["kind"].string() == "boost" ? "boost" : "waiting", each["text"].string());
  std::vector<std::string> forecasts;
  for (const Node& forecast : owner["forecasts"].items()) {
    forecasts.push_back(forecast["label"].string() + ": " + scalar_text(forecast["value"]));
  }
  add("coming", run_together(forecasts, ". "));
  if (const Node* mission = owner.find("mission")) {
    add("mission", mission->is(Node::Type::null) ? "secret" : (*mission)["text"].string());
  }
  return rows;
}

std::string actor_heading(const std::string& id, const Node& actor) {
  const std::string who = fill_in("{} ({})", {actor["name"].string(), id});
  if (actor["out"].boolean()) return fill_in("{} is out: {}", {who, actor["cause"].string()});
  std::vector<std::string> parts{
      fill_in("{}/{} hp", {actor["hp"].integer(), actor["max_hp"].integer()})};
  for (const char* value : {"armor", "mana", "strength", "spirit", "speed", "fatigue", "bleeding",
                            "extra_turns", "skips"}) {
    const std::string_view name = value;
    const bool matters =
        name == "mana" || name == "speed" ? has_mechanic(actor, name) : actor[name].integer() != 0;
    if (matters) parts.push_back(fill_in("{} {}", {id_as_words(name), actor[name].integer()}));
  }
  if (const Node* marker = actor.find("marker")) {
    parts.push_back(fill_in("act {}/{}", {actor["act"].integer(), (*marker)["end"].integer()}));
  }
  for (const Node& keyword : actor["keywords"].items()) parts.push_back(keyword["name"].string());
  if (actor["silenced"].boolean()) parts.emplace_back("silenced");
  if (actor["unit"]["waiting"].boolean()) parts.emplace_back("acts next round");
  return fill_in("{}: {}", {who, run_together(parts, ", ")});
}

/// The card, mode or ability that an action plays; a null node if there is none.
const Node& played_by(const Node& description, const Node& action) {
  if (const Node* ability = action.find("ability"))
    return description["abilities"][ability->string()];
  const Node& card = description["cards"][action["card"].string()];
  const Node* mode = action.find("mode");
  return mode != nullptr ? card["modes"][mode->string()] : card;
}

/// What a branch would do, or else what is played, and how that copy differs.
std::string action_summary(const Node& description, const Node& view, const Node& action) {
  const Node& branch = action[action.find("branch") != nullptr ? "branch" : "verb"];
  if (const Node* text = view["pending"]["branches"].find(branch.string())) return text->string();
  std::vector<std::string> changes;
  for (const Member& change : action["changes"].members()) changes.push_back(change_text(change));
  Node info = played_by(description, action);
  if (const std::int64_t change = action["changes"]["cost"].integer();
      info["cost"].is(Node::Type::integer))
    info.set("cost", std::max<std::int64_t>(info["cost"].integer() + change, 0));
  return run_together(
      {play_summary(info), changes.empty() ? "" : fill_in("Changed: {}.", {series(changes)})}, " ");
}

/// "Phase: act, [buy]".
std::string phase_text(const Node& turn) {
  std::vector<std::string> phases;
  for (const Node& phase : turn["phases"].items()) {
    const bool is_now = phase.string() == turn["phase"].string();
    phases.push_back(fill_in(is_now ? "[{}]" : "{}", {id_as_words(phase.string())}));
  }
  return phases.empty() ? "" : fill_in("Phase: {}\n", {run_together(phases, ", ")});
}

}  // namespace

std::string log_text(const Node& view) {
  std::string text;
  for (const Node& event : view["events"].items()) {
    const std::string& type = event["type"].string();
    const bool is_turn = type == "turn" || type == "bonus_turn" || type == "skip";
    const std::size_t indent = type == "round" || type == "over" ? 0 : is_turn ? 2 : 4;
    text += in_columns({{event["text"].string()}}, indent);
  }
  return text;
}

std::string table_text(const Node& description, const Node& view) {
  std::string text = fill_in("== Round {} ==\n", {view["round"].integer()});
  text += phase_text(view["turn"]);
  text += whereabouts_text(view["expedition"]);
  text += in_columns(holdings_rows(description, view));
  for (const Member& side : view["sides"].members()) {
    text += in_columns({{side.value["name"].string()}}, 0);
    text += in_columns(holdings_rows(description, side.value));
    for (const Member& actor : view["actors"].members()) {
      if (actor.value["side"].string() != side.key || actor.value["at_home"].boolean()) continue;
      if (actor.value["out"].boolean() && actor.value.find("unit") != nullptr) continue;
      text += in_columns({{actor_heading(actor.key, actor.value)}});
      if (!actor.value["out"].boolean())
        text += in_columns(holdings_rows(description, actor.value), 4);
    }
  }
  return text + '\n';
}

std::string play_summary(const Node& info) {
  std::vector<std::string> costs;
  const std::string mana = scalar_text(info["cost"]);
  if (!mana.empty() && mana != "0") costs.push_back(mana + " mana");
  for (const Member& payment : info["pay"].members()) {
    costs.push_back(scalar_text(payment.value) + ' ' + id_as_words(payment.key));
  }
  std::string text = info["text"].string();
  if (const Node* unit = info.find("unit")) {
    std::vector<std::string> numbers;
    for (const char* value : {"hp", "armor", "strength", "spirit", "speed"}) {
      const std::int64_t number = (*unit)[value].integer();
      if (number != (value == std::string_view("speed") ? 1 : 0))
        numbers.push_back(fill_in("{} {}", {number, value}));
    }
    text = run_together(
        {fill_in("Unit: {}.", {run_together(numbers, ", ")}), (*unit)["text"].string()}, " ");
  }
  return costs.empty() ? text : fill_in("[{}] {}", {run_together(costs, ", "), text});
}

std::string choices_text(const Node& description, const Node& view) {
  if (view["result"].is(Node::Type::table))
    return in_columns({{view["result"]["text"].string()}}, 0);
  const std::string& name = view["actors"][view["to_act"].string()]["name"].string();
  const std::string turn = view["turn"]["bonus"].boolean() ? ", in a bonus turn." : ".";
  std::string text = in_columns(
      {{run_together({name + " to act" + turn, view["pending"]["prompt"].string()}, " ")}}, 0);
  const Node& pending = view["pending"];
  if (const Node* card = pending.find(pending["kind"].string() == "react" ? "card" : "about"))
    text += in_columns({{card->string(), play_summary(description["cards"][card->string()])}});
  Rows rows;
  for (const Node& action : view["actions"].items()) {
    rows.push_back({std::to_string(rows.size() + 1), action["text"].string(),
                    action_summary(description, view, action)});
  }
  for (const Node& action : view["blocked"].items()) {
    rows.push_back({"-", action["text"].string(), "Not now: " + action["reason"].string()});
  }
  return text + in_columns(rows);
}

}  // namespace attrition::engine::cli
