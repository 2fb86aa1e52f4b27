#include "document/english.hpp"
#include "expedition/happening.hpp"
#include "text/expedition_text.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

/// "Rotten floor. The boards give way."
std::string name_and_text(const Named& named) {
  return run_together({as_sentence(named.name), named.text}, " ");
}

std::string setting_out_text(const Dungeon& dungeon, const Event& event) {
  std::vector<std::string> sentences{"The party sets out."};
  for (std::size_t theme = 0; theme < dungeon.themes.size(); ++theme) {
    if ((static_cast<SettingMask>(event.amount) >> theme & 1) != 0) {
      sentences.push_back(dungeon.themes[theme].text);
    }
  }
  sentences.push_back(dungeon.ages[event.now].text);
  for (std::size_t objective = 0; objective < objective_names.size(); ++objective) {
    if (dungeon.words.objectives[objective] == event.word) {
      sentences.emplace_back(objective_text(static_cast<Objective>(objective)));
    }
  }
  return run_together(sentences, " ");
}

std::string arrival_text(const Dungeon& dungeon, RoomId room, bool first_visit) {
  const std::string name = room_name(dungeon, room);
  if (!first_visit) return fill_in("The party is back in {}.", {name});
  return run_together({fill_in("The party enters {}.", {name}),
                       dungeon.drawn.empty() ? "" : dungeon.drawn[room].text},
                      " ");
}

std::string homecoming_text(Fate fate, std::int32_t gold) {
  if (fate == Fate::wiped) return "Nobody comes back.";
  return fill_in("The party comes home with {} gold, {}.",
                 {gold, fate == Fate::completed ? "its task done" : "its task undone"});
}

}  // namespace

std::string room_name(const Dungeon& dungeon, RoomId room) {
  return dungeon.drawn.empty() ? fill_in("Room {}", {room + 1}) : dungeon.drawn[room].name;
}

std::string_view objective_text(Objective objective) {
  constexpr std::array texts{"Get through to the far side.", "Find the threat and end it.",
                             "Find the one who is trapped, and get back to the entrance."};
  return texts[static_cast<int>(objective)];
}

std::string happening_text(const Ruleset& rules, const Event& event) {
  const Dungeon& dungeon = *rules.dungeon;
  const std::string hero = actor_name(rules, event.actor);
  const std::int32_t amount = event.amount;
  const auto room = [&] { return room_name(dungeon, static_cast<RoomId>(amount)); };
  switch (static_cast<Happening>(event.id)) {
    case Happening::embark: return setting_out_text(dungeon, event);
    case Happening::go:
      return fill_in(
          "{} leads the way to {}{}.",
          {hero, room(),
           event.now == no_entry ? "" : fill_in(" ({})", {dungeon.obstacles[event.now].name})});
    case Happening::enter:
      return arrival_text(dungeon, static_cast<RoomId>(amount), event.now != 0);
    case Happening::feature: return name_and_text(dungeon.features[amount]);
    case Happening::clue: return fill_in("From {}: {}", {room(), dungeon.clues[event.now]});
    case Happening::search:
      return fill_in("{} searches the walls, and finds {}.",
                     {hero, amount == 0 ? "nothing" : count_of(amount, "secret door")});
    case Happening::trade: return fill_in("{} trades ({}).", {hero, dungeon.features[amount].name});
    case Happening::survey:
      return fill_in("The party learns what lies in {}.", {count_of(amount, "more room")});
    case Happening::loot: return fill_in("The party takes loot worth {}.", {amount});
    case Happening::patrol: return "A patrol finds the party.";
    case Happening::respawn: return "Something has moved back in.";
    case Happening::alert: return fill_in("The noise brings company from {}.", {room()});
    case Happening::victory: return "The fight is won.";
    case Happening::rescue:
      return "The party has found the one it came for. Now back to the entrance.";
    case Happening::retreat: return hero + " calls the retreat.";
    case Happening::homecoming: return homecoming_text(static_cast<Fate>(event.now), amount);
    case Happening::week: return fill_in("Week {} begins.", {amount});
    case Happening::send: return hero + " joins the party.";
  }
  return "";
}

std::string expedition_result_text(const Ruleset& rules, Result result) {
  if (!rules.dungeon) return "";
  const auto ended = [&](Fate fate) {
    return result.cause == rules.dungeon->words.fates[static_cast<int>(fate)];
  };
  const bool is_campaign = rules.dungeon->campaign.has_value();
  if (ended(Fate::completed) && result.winner == hero_side) {
    return is_campaign ? "The campaign is won." : "The expedition is complete.";
  }
  if (ended(Fate::retreat) && result.winner == no_side) {
    return "The party retreats with its loot, and the task is left undone.";
  }
  return is_campaign && result.cause == Word::time && result.winner == monster_side
             ? "Time has run out, and the campaign is lost."
             : "";
}

}  // namespace attrition::engine
