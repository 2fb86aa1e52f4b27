
#include "document/algorithms.hpp"
#include "loader/expedition/dungeon_reader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

/// Leaves seats for monsters.
constexpr int largest_roster = limits::actors_in_play * 3 / 4;

constexpr std::array campaign_fields{
    keys::enabled,
    keys::number(1)
        .named("expeditions", "Expeditions to win",
               "The heroes win once they have completed this many.")
        .by_default("3")
        .with(Key::main),
    keys::number(1)
        .named("weeks", "Weeks", "They lose if they have not won after this many.")
        .by_default("10")
        .with(Key::main),
    keys::number(1, largest_roster)
        .named("party", "Party size", "The most heroes in one expedition.")
        .by_default("4")
        .with(Key::main),
    keys::number()
        .named("gold", "Starting gold", "What the track `gold` starts at.")
        .by_default("0")
        .with(Key::main),
    keys::amount()
        .named("reward", "Reward", "Gold for a completed expedition, on top of its loot.")
        .by_default("0"),
    keys::list_of(keys::text, 0, 64).named("recruits", "Recruits", "The actors that can be hired."),
    keys::amount().named("recruit_cost", "Cost of a recruit", "In gold.").by_default("0"),
    keys::number(0, largest_roster)
        .named("recruits_per_week", "Recruits a week", "The most that can be hired in a week.")
        .by_default("1"),
    keys::number(1, largest_roster)
        .named("roster", "Largest roster", "Nobody is hired while this many heroes live.")
        .by_default("8"),
};

constexpr std::array campaign_keys{
    keys::table(campaign_fields)
        .named("campaign", "Campaign",
               "Weeks of expeditions from a town. The first side's actors are the roster.")
        .with(Key::optional),
};

void read_services(Loader& loader, Campaign& campaign) {
  AbilityId id = 0;
  for (const Definition& definition : loader.definitions("abilities")) {
    if (const Node* town = definition.entry->value.find("town")) {
      loader.names.use(loader.names.abilities, definition.entry->key);
      campaign.services.push_back(
          {id, int_of((*town)["slots"]), (*town)["stay"].boolean(), (*town)["shared"].boolean()});
      if (loader.rules.abilities[id].play.aim != Aim::none) {
        loader.findings.error(
            town->place, R"(a town service has no target: it is for "self", the hero who uses it)");
      }
    }
    ++id;
  }
}

}  // namespace

/// It is read with the dungeon.
extern const Section campaign_section{campaign_keys};

void DungeonReader::read_campaign() const {
  const Node& node = loader.tree["campaign"];
  Campaign campaign{.gold = int_of(node["gold"]),
                    .weeks = int_of(node["weeks"]),
                    .expeditions = int_of(node["expeditions"]),
                    .party = int_of(node["party"]),
                    .roster = int_of(node["roster"]),
                    .recruits_per_week = int_of(node["recruits_per_week"]),
                    .reward = expression(node["reward"], "campaign.reward", Surroundings::luck),
                    .recruit_cost = expression(node["recruit_cost"], "campaign.recruit_cost")};
  for (const ActorId recruit : read_actors(node["recruits"])) {
    if (!contains(campaign.recruits, recruit)) {
      campaign.recruits.push_back(recruit);
    }
  }
  read_services(loader, campaign);
  dungeon.campaign = std::move(campaign);
}

}  // namespace attrition::engine
