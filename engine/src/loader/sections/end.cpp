#include "document/strings.hpp"
#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr std::array end_fields{
    keys::number(1)
        .named("rounds", "Rounds", "The game ends after this round, with the cause `time`.")
        .with(Key::main),
    keys::condition.named("if", "Condition",
                          "Tested after each turn, for whoever took it. The game ends when it "
                          "holds, with the cause `score`."),
    keys::text.named("winner", "Winner on time or score",
                     "A side id, or `most EXPR` or `least EXPR`, summed over each side's living "
                     "actors. Later parts settle ties: `most owned.vp, then least turns`. By "
                     "default, a tie."),
    keys::number(1)
        .named("max_rounds", "Safety limit",
               "A game that completes this many rounds is unfinished, with the cause `stalled`.")
        .by_default("1000"),
    keys::flag
        .named("last_side", "Last side wins",
               "The game ends when only one side has a living actor.")
        .by_default("true"),
    keys::flag.named("needs_players", "Ends without players",
                     "The game ends when the players have all fallen, even with `last_side` off. "
                     "If one side is part of the rules, it wins."),
    keys::choice("open hidden")
        .named("missions", "Missions", "Whether other sides see a side's mission.")
        .by_default(R"("open")"),
    keys::number()
        .named("seconds", "Game clock",
               "Real seconds for the whole game, kept by the page; 0 for none.")
        .by_default("0"),
    keys::number()
        .named("seconds_per_side", "Side clock",
               "Real seconds for each side's actions; 0 for none.")
        .by_default("0"),
};
constexpr std::array end_keys{
    keys::table(end_fields)
        .named("end", "Endings", "When the game ends, other than by a rule.")
        .by_default("{}"),
};

void read_winner(Loader& loader, const Node& node) {
  EndSettings& end = loader.rules.end;
  const std::string text = lower_case(node.string());
  if (text.starts_with("most ") || text.starts_with("least ")) {
    end.scores =
        loader.compile.scores(node, {"end.winner", Surroundings::actor | Surroundings::luck});
  } else if (const int side = number_of(loader.names.sides, node.string()); side >= 0) {
    end.winner = static_cast<SideId>(side);
  } else {
    loader.findings.error(
        node.place,
        Nearest(node.string()).among(loader.names.sides).among("most hp").unknown("winner"));
  }
}

void read_end(Loader& loader) {
  const Node& node = loader.tree["end"];
  EndSettings& end = loader.rules.end;
  if (const Node* rounds = node.find("rounds")) end.rounds = int_of(*rounds);
  if (const Node* winner = node.find("winner")) read_winner(loader, *winner);
  if (const Node* condition = node.find("if")) {
    end.condition =
        loader.compile.expression(*condition, {"end.if", Surroundings::actor | Surroundings::luck});
    end.score_cause = loader.names.word("score", condition->place);
  }
  end.max_rounds = int_of(node["max_rounds"]);
  end.last_side = node["last_side"].boolean();
  end.needs_players = node["needs_players"].boolean();
  end.hidden_missions = node["missions"].string() == "hidden";
  end.seconds = int_of(node["seconds"]);
  end.seconds_per_side = int_of(node["seconds_per_side"]);
}

}  // namespace

extern const Section end_section{end_keys, nullptr, read_end};

}  // namespace attrition::engine
