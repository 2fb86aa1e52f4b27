#include "expedition/expedition.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "document/algorithms.hpp"
#include "rules/values.hpp"
#include "state/luck.hpp"

namespace attrition::engine {
namespace {

static_assert(std::is_trivially_copyable_v<Expedition> && std::is_trivially_copyable_v<Room>);
static_assert(alignof(Expedition) == alignof(std::uint32_t) &&
              alignof(Room) <= alignof(Expedition));

bool goes_by(const Named& named, Word word) { return contains(named.words, word); }

/// Folds numbers, in order, into one.
class Fingerprint {
 public:
  template <class... Numbers>
  void add(Numbers... numbers) {
    ((word_ = (std::rotl(word_, 23) + static_cast<std::uint64_t>(numbers) + 1) * golden_step), ...);
  }
  [[nodiscard]] std::uint64_t value() const { return mix(word_); }

 private:
  std::uint64_t word_ = 0;
};

void add_map(Fingerprint& print, const Game& game) {
  for (const Room& room : rooms_of(game)) {
    print.add(room.treasure, room.kind, room.encounter, room.seen, room.surveyed, room.visited,
              room.met, room.looted, room.searched, room.traded);
    for (const Entry feature : room.features()) print.add(feature);
  }
  for (const Door& door : doors_of(game)) {
    print.add(door.from, door.to, door.obstacle, door.seen, door.forced);
  }
  for (const std::uint8_t tier : encounter_tiers(game)) print.add(tier);
}

void add_town(Fingerprint& print, const Game& game) {
  const Expedition& state = expedition_of(game);
  for (const Slot hero : game.each_of(state.roster)) {
    print.add(holds(state.benched, hero), holds(state.sent, hero), holds(state.busy, hero));
  }
  for (const std::uint8_t uses : service_uses(game)) print.add(uses);
  print.add(state.recruited, gauge(game, Gauge::gold), gauge(game, Gauge::loot),
            gauge(game, Gauge::week), gauge(game, Gauge::completed));
}

}  // namespace

std::size_t expedition_bytes(const Dungeon& dungeon) {
  return tiers_offset(dungeon) + dungeon.encounters.size() +
         (dungeon.campaign ? dungeon.campaign->services.size() : 0);
}

void find_exits(Game& game) {
  const RoomId here = expedition_of(game).here;
  std::uint16_t* const exits = exits_of(game).data();
  std::size_t count = 0;
  // Every door is written down but only an exit is kept, which needs no branch.
  for (std::uint16_t index = 0; const Door& door : doors_of(game)) {
    exits[count] = index++;
    count += (door.from == here) | (door.to == here);
  }
  exits[count] = 0;
  expedition_of(game).exit_count = static_cast<std::uint8_t>(count);
}

Slot leader_of(const Game& game) {
  const Slot leader = expedition_of(game).leader;
  const Slots party = game.living_of(hero_side);
  if (holds(party, leader)) return leader;
  return game.first_of(party != 0 ? party : game.side(hero_side).members);
}

void set_gauge(Game& game, Gauge which, std::int64_t number) {
  Log* const log = std::exchange(game.log, nullptr);
  assign(game, nobody, dungeon_of(game).track(which), number);
  game.log = log;
}

bool room_is(const Game& game, Word word) {
  const Dungeon& dungeon = dungeon_of(game);
  const Expedition& state = expedition_of(game);
  if (state.phase == Phase::town) return false;
  const Room& room = current_room(game);
  for (const Entry feature : room.features()) {
    if (goes_by(dungeon.features[feature], word)) return true;
  }
  for (SettingMask left = state.themes; left != 0; left &= left - 1) {
    if (goes_by(dungeon.themes[std::countr_zero(left)], word)) return true;
  }
  const DungeonWords& words = dungeon.words;
  return goes_by(dungeon.ages[state.age], word) ||
         (!dungeon.drawn.empty() && goes_by(dungeon.drawn[state.here], word)) ||
         word == words.kinds[static_cast<int>(room.kind)] ||
         word == words.objectives[static_cast<int>(state.objective)] ||
         (word == words.entrance && state.here == dungeon.entrance) ||
         (word == words.goal && state.here == state.goal);
}

std::uint64_t expedition_fingerprint(const Game& game) {
  if (!game.rules.dungeon) return 0;
  const Expedition& state = expedition_of(game);
  Fingerprint print;
  print.add(state.themes, state.age, state.objective, state.phase, state.here, state.heading,
            state.wandering, state.reached_goal, state.depleted, gauge(game, Gauge::noise),
            name_salt(game, leader_of(game)));
  add_map(print, game);
  if (dungeon_of(game).campaign) add_town(print, game);
  return print.value();
}

void forget_unexplored(Game& game) {
  Expedition& state = expedition_of(game);
  state.is_guess = state.phase != Phase::town;
  if (state.goal != no_room && !rooms_of(game)[state.goal].seen) state.goal = no_room;
  for (Room& room : rooms_of(game)) {
    room.treasure = 0;
    if (room.visited) continue;
    const Room known{.clue = room.clue,
                     .x = room.x,
                     .y = room.y,
                     .kind = room.surveyed ? room.kind : RoomKind::empty,
                     .seen = true,
                     .surveyed = room.surveyed};
    room = room.seen ? known : Room{};
  }
  const std::span<Door> doors = doors_of(game);
  const auto unseen =
      std::remove_if(doors.begin(), doors.end(), [](Door door) { return !door.seen; });
  std::fill(unseen, doors.end(), Door{});
  state.door_count = static_cast<std::uint16_t>(unseen - doors.begin());
  std::fill_n(exits_of(game).data(), dungeon_of(game).most_exits, 0);
  find_exits(game);
}

}  // namespace attrition::engine
