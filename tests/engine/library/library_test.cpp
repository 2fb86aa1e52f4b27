#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "lab/summary.hpp"
#include "ruleset/library.hpp"
#include "stall/end_proof.hpp"
#include "support/files.hpp"
#include "support/table.hpp"

// What holds for the whole library: the mechanics together, the rulesets, and those in the docs.

namespace attrition::test {
namespace {

using engine::LibraryFile;

/// A party against two monsters, with everything in it that a mechanic hears or changes.
constexpr std::string_view skirmish = R"toml(
sides = [{ id = "heroes", actors = ["ada", "cy"] }, { id = "foes", actors = ["orc", "orc"] }]
mana = { start = 2, max = 4 }
draw = { opening = 3, when_empty = "reshuffle" }
actors.ada = { hp = 40, tags = ["herbivore"], cards = { hit = 5, mend = 2 } }
actors.cy = { hp = 40, tags = ["carnivore"], cards = { hit = 5, mend = 2 } }
actors.orc = { hp = 12, cards = { hit = 4 } }
cards.hit = { cost = 1, effect = "damage strength + 2" }
cards.mend = { cost = 1, target = "ally", effect = "heal 3 for target" }
)toml";

/// Turns a mechanic on, with numbers that reach its thresholds within a short game.
std::string hurried(const LibraryFile& mechanic) {
  const std::map<std::string_view, std::string_view> keys{
      {"weariness", "limit=2"},
      {"escalation", "every=1"},
      {"narrator", "length=4, day=2"},
      {"doom", "thresholds=[3, 4]"},
      {"threat", "tokens=5, pool=2"},
      {"stress", "per_beat=35, per_wound=5, act_out=60"},
      {"torch", "burn=30"},
      {"mood", "start=-1, rise=35"},
      {"hunger", "burn=30, rations=3, energy=3"},
  };
  const auto found = keys.find(mechanic.name);
  return std::string(mechanic.name) + "={" + std::string(found == keys.end() ? "" : found->second) +
         '}';
}

TEST(Library, EveryPairOfMechanicsPlaysSoundly) {
  const auto mechanics = engine::shipped_mechanics();
  for (std::size_t first = 0; first < mechanics.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      SCOPED_TRACE(hurried(mechanics[first]) + ' ' + hurried(mechanics[second]));
      Table({hurried(mechanics[first]), hurried(mechanics[second])})
          .text(skirmish)
          .seed(first * 100 + second)
          .plays_soundly(60);
    }
  }
}

TEST(Library, AllTheMechanicsPlayTogetherAndLeaveRoomForADesignersTracks) {
  for (const std::string_view order : {"turn.order=seat", "turn.order=side"}) {
    Table table({order});
    for (const LibraryFile& mechanic : engine::shipped_mechanics()) table.set({hurried(mechanic)});
    table.text(skirmish).plays_soundly(200);
    EXPECT_EQ(table.simulate(50).unfinished, 0U);
    EXPECT_LE(table.loaded()->rules.tracks.size(), 41U);
  }
}

TEST(Library, APastedMechanicPlaysTheSameGamesAsTheShippedOne) {
  for (const LibraryFile& mechanic : engine::shipped_mechanics()) {
    const auto signature = [&](const std::string& text) {
      return Table({hurried(mechanic)}).text(text).simulate(20).signature;
    };
    const std::string plain(skirmish);
    EXPECT_EQ(signature(plain + std::string(mechanic.text)), signature(plain)) << mechanic.name;
  }
}

void expect_no_warnings(const std::string& text, const engine::LoadOptions& options = {}) {
  const auto loaded = engine::load_ruleset(text, options);
  for (const Diagnostic& warning : loaded->warnings) ADD_FAILURE() << to_string(warning);
}

TEST(Library, EveryRulesetAndVariantLoadsWithoutWarningsAndRandomPlayFinishesIt) {
  for (const LibraryFile& file : engine::shipped_rulesets()) {
    const std::string text(file.text);
    const std::string name(file.name);
    expect_no_warnings(text, {.file = name});
    Table table;
    EXPECT_EQ(table.text(text).simulate(30).unfinished, 0U) << name;
    for (const engine::Member& variant : table.loaded()->written["variants"].members()) {
      expect_no_warnings(text, {.file = name + " with " + variant.key, .variants = {variant.key}});
    }
  }
}

TEST(Library, TheHeroesOfTheSurveyNeitherAlwaysWinNorAlwaysLose) {
  const auto survey = engine::load_ruleset(ruleset_text("exhaustion-survey"));
  for (const engine::Member& variant : survey->written["variants"].members()) {
    const auto wins =
        Table().ruleset("exhaustion-survey").variant(variant.key).simulate(100, "greedy").wins;
    EXPECT_THAT(wins[0], testing::AllOf(testing::Gt(0U), testing::Lt(100U))) << variant.key;
  }
}

std::vector<std::string> toml_blocks(const std::filesystem::path& page) {
  constexpr std::string_view opener = "```toml\n";
  const std::string text = file_text(page.string());
  std::vector<std::string> blocks;
  for (std::size_t at = text.find(opener); at != std::string::npos; at = text.find(opener, at)) {
    at += opener.size();
    blocks.push_back(text.substr(at, text.find("```", at) - at));
  }
  return blocks;
}

const std::filesystem::path source_dir = ATTRITION_SOURCE_DIR;

TEST(Docs, EveryCompleteRulesetLoads) {
  int rulesets = 0;
  for (const auto& folder : {source_dir, source_dir / "docs"}) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      const std::filesystem::path& page = entry.path();
      if (page.extension() != ".md") continue;
      for (const std::string& block : toml_blocks(page)) {
        const auto has = [&](const char* text) { return block.find(text) != std::string::npos; };
        if (!has("[[sides]]") && !has("sides = [")) continue;
        expect_no_warnings(block, {.file = page.filename().string()});
        ++rulesets;
      }
    }
  }
  EXPECT_GT(rulesets, 0);
}

TEST(Docs, TheTutorialsGameStallsUntilItsMechanicIsAdded) {
  const std::vector<std::string> blocks = toml_blocks(source_dir / "docs/tutorial.md");
  ASSERT_EQ(blocks.size(), 4U);
  const std::string& game = blocks[0];
  EXPECT_EQ(std::count(blocks[1].begin(), blocks[1].end(), '\n'), 10);
  EXPECT_EQ(Table().text(game).simulate(3, "greedy").unfinished, 3U);
  for (const std::string& more : {blocks[1], blocks[1] + blocks[2], blocks[3]}) {
    expect_no_warnings(game + more);
    EXPECT_EQ(Table().text(game + more).simulate(20, "greedy").unfinished, 0U);
    engine::proof::Effort effort = engine::usual_effort;
    EXPECT_TRUE(engine::prove_end(Table().text(game + more).loaded()->rules, effort).holds());
  }
}

}  // namespace
}  // namespace attrition::test
