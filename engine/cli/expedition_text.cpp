#include "expedition_text.hpp"

#include <vector>

#include "columns.hpp"
#include "document/english.hpp"

namespace attrition::engine::cli {
namespace {

std::string ids_text(const Node& list) {
  std::vector<std::string> ids;
  for (const Node& id : list.items()) ids.push_back(id.string());
  return ids.empty() ? "nobody yet" : series(ids);
}

const Node& room_with_id(const Node& expedition, const std::string& id) {
  for (const Node& room : expedition["rooms"].items()) {
    if (room["id"].string() == id) return room;
  }
  return expedition["rooms"][id];  // A null node.
}

void add_room_rows(const Node& expedition, Rows& rows) {
  const std::string& here = expedition["room"].string();
  const Node& room = room_with_id(expedition, here);
  std::vector<std::string> parts{room["name"].string()};
  for (const Node& feature : room["features"].items()) parts.push_back(feature["name"].string());
  rows.push_back({"in " + here, run_together(parts, ", ")});
  for (const Node& door : expedition["doors"].items()) {
    if (door["from"].string() != here && door["to"].string() != here) continue;
    const std::string& id = door[door["from"].string() == here ? "to" : "from"].string();
    const Node& next = room_with_id(expedition, id);
    const bool visited = next["visited"].boolean();
    rows.push_back({"to " + id,
                    run_together({door["clear"].boolean() ? "" : as_sentence(door["name"].string()),
                                  id == expedition["goal"].string() ? "The goal." : "",
                                  visited ? "Visited." : as_sentence(next["kind"].string()),
                                  visited ? "" : next["clue"].string()},
                                 " ")});
  }
}

}  // namespace

std::string whereabouts_text(const Node& expedition) {
  if (expedition.is(Node::Type::null)) return "";
  Rows rows{{"task", expedition["objective"]["text"].string()}};
  if (const Node& campaign = expedition["campaign"]; campaign.is(Node::Type::table)) {
    rows.push_back(
        {"week", fill_in("{} of {}, with {} of {} expeditions completed",
                         {campaign["week"].integer(), campaign["weeks"].integer(),
                          campaign["completed"].integer(), campaign["expeditions"].integer()})});
    rows.push_back({"party", ids_text(campaign["party"])});
  }
  if (expedition["phase"].string() != "town") add_room_rows(expedition, rows);
  return in_columns(rows);
}

}  // namespace attrition::engine::cli
