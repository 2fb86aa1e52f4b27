#include "document/json.hpp"
#include "io/playing.hpp"
#include "text/actions.hpp"
#include "views/preview.hpp"

namespace attrition::engine::by_text {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::int64_t forecast(const Session& session, const std::string& kind) {
  const Node view = whole_view(session);
  for (const Node& each : view["actors"]["ada"]["forecasts"].items()) {
    if (each["kind"].string() == kind) return each["value"].integer();
  }
  return -1;
}

Strings preview_lines(const Session& session, std::string_view action) {
  return preview_of(session.game(), read_action(session.game(), action));
}

TEST(View, HidesDecksAndOtherHands) {
  const Node view = view_of(duel(), Viewer::of(1));
  EXPECT_EQ(write_json(view["actors"]["ada"]["hand"]), "[null,null,null]");
  EXPECT_EQ(write_json(view["actors"]["ada"]["prices"]), "{}");
  EXPECT_EQ(write_json(view["actors"]["bo"]["hand"]), R"(["strike","fireball","guard"])");
  EXPECT_EQ(write_json(view["actors"]["bo"]["deck"]), "[null,null]");
  EXPECT_EQ(write_json(view["actors"]["bo"]["contents"]), R"({"deck":["guard","secret"]})");
  EXPECT_EQ(view.find("hash"), nullptr);
  for (const char* key : {"legal", "actions", "blocked"}) EXPECT_EQ(write_json(view[key]), "[]");
}

TEST(View, DoesNotChangeWithHiddenCardsOrTheSeed) {
  const auto seen = [](std::uint64_t seed, Viewer viewer) {
    const Session session = duel({"actors.bo.draw={shuffle=true, per_turn=1}",
                                  "cards.secret.values.power=5", "tracks.luck.max=bo.hand.power"},
                                 {"end"}, seed);
    return write_json(view_of(session, viewer));
  };
  for (std::uint64_t seed = 2; seed < 12; ++seed) {
    EXPECT_EQ(seen(seed, Viewer::of(0)), seen(1, Viewer::of(0)));
    EXPECT_EQ(seen(seed, Viewer::onlooker()), seen(1, Viewer::onlooker()));
  }
  EXPECT_NE(seen(2, Viewer::of(1)), seen(1, Viewer::of(1)));
}

TEST(View, ShowsNoBoundThatHasNobodyToBeReadFor) {
  const Session session = duel(
      {"sides.blue.actors=[]", "end.last_side=false", "tracks.luck={scope='side', max='hp'}"}, {});
  const Node sides = view_of(session, Viewer::referee())["sides"];
  EXPECT_EQ(write_json(sides["blue"]["ranges"]["luck"]), R"({"min":0,"max":null,"marks":[]})");
  EXPECT_EQ(sides["red"]["ranges"]["luck"]["max"].integer(), session.game().actor(0)[Value::hp]);
}

TEST(View, GivesTheDetailsOfAQuestionOnlyToThoseAsked) {
  const Session session = duel({"rest={}"}, {"play strike"});
  EXPECT_EQ(
      write_json(view_of(session, Viewer::of(1))["pending"]),
      R"({"kind":"negate","actor":"bo","amount":2,"source":"ada","target":"bo",)"
      R"("prompt":"Bo is about to take a hit of 2 from Ada. Take it, or lose cards to negate it?"})");
  EXPECT_EQ(write_json(view_of(session, Viewer::of(0))["pending"]),
            R"({"kind":"negate","actor":"bo","prompt":"Bo is deciding."})");
}

TEST(View, KeepsAHiddenMissionToItsSide) {
  const Node view =
      view_of(duel({"missions.rich.if=armor >= 9", "end.missions=hidden"}), Viewer::of(0));
  EXPECT_EQ(view["sides"]["red"]["mission"]["text"].string(), "Win when your armor is at least 9.");
  EXPECT_EQ(write_json(view["sides"]["blue"]["mission"]), "null");
}

TEST(View, TakesActionsApartAndSaysWhatIsBlocked) {
  const Node view = whole_view(duel());
  EXPECT_EQ(
      write_json(view["actions"].items()[0]),
      R"({"text":"play guard","label":"Play Guard","verb":"play","actor":"ada","card":"guard"})");
  ASSERT_EQ(view["blocked"].items().size(), 1U);
  EXPECT_EQ(view["blocked"].items()[0]["reason"].string(), "Fireball costs 4; Ada has 2 mana.");
}

TEST(View, ReadsStatsWithKartaAndShowsWear) {
  const Node view = whole_view(duel(
      {"karta={}", "cards.secret.karta={shield=5, strength=2}", "actors.bo.equipped=['secret']"},
      {"play strike"}));
  const Node& bo = view["actors"]["bo"];
  EXPECT_EQ(bo["strength"].integer(), 2);
  EXPECT_EQ(bo["base_strength"].integer(), 0);
  EXPECT_EQ(write_json(bo["copies"]["equipped"]), R"([{"shield":3,"wear":2,"charges":0}])");
}

TEST(View, GivesEachActorItsOwnTracksWithTheirMarks) {
  const Node view = whole_view(duel({"tracks.heat={who='red', start=1, max='hp'}",
                                     "rules=[{name='Boil', on='heat > 7', do='heat = 0'}]"}));
  EXPECT_EQ(write_json(view["actors"]["bo"]["tracks"]), "{}");
  EXPECT_EQ(write_json(view["actors"]["ada"]["ranges"]),
            R"({"heat":{"min":0,"max":30,"marks":[{"at":8,"name":"Boil"}]}})");
}

TEST(View, GivesTheSameEventsWhereverItStarts) {
  const Session session = duel({"draw.per_turn=1"}, Strings(150, "end"));
  const Node all = event_list(session, Viewer::referee(), 0);
  Node joined = Node::list();
  for (const Node& event : all.items()) {
    if (event["step"].integer() >= 100) joined.push(event);
  }
  EXPECT_EQ(write_json(event_list(session, Viewer::referee(), 100)), write_json(joined));
  EXPECT_THAT(write_json(all), HasSubstr(R"("card":"secret","reveals":true)"));
  EXPECT_EQ(write_json(event_list(session, Viewer::referee(), 151)), "[]");
}

TEST(Forecasts, TellOfFatigueAndBonusTurns) {
  const Session session =
      duel({"draw.when_empty=fatigue", "fatigue.first=3", "speed={}", "actors.ada.speed=5"});
  EXPECT_EQ(forecast(session, "draws_left"), 2);
  EXPECT_EQ(forecast(session, "fatigue_hit"), 3);
  EXPECT_EQ(forecast(session, "bonus_turn"), 3);
  EXPECT_EQ(forecast(duel({"draw.when_empty=fatigue", "actors.ada.cards=[]"}), "fatigue_hit"), -1);
}

/// Ten cards played two at a time last 5 + 4 + 4 + 3 + 3 + 2 + 2 + 1 + 1 turns.
const Strings ten_cards{"actors.ada.cards={guard=9, secret=1}", "draw.opening=all", "rest={}",
                        "turn.min_plays=2", "cards.secret.lost=true"};

TEST(Forecasts, CountTurnsOfStamina) {
  EXPECT_EQ(forecast(duel(ten_cards), "stamina"), 25);
  EXPECT_EQ(forecast(duel(ten_cards, {"play guard"}), "stamina"), 25);
  EXPECT_EQ(forecast(duel(), "stamina"), -1);
}

TEST(Preview, PricesALostCardInStamina) {
  EXPECT_THAT(preview_lines(duel(ten_cards), "play secret"),
              ElementsAre("Costs 4 turns of stamina.", "Secret is lost."));
  EXPECT_THAT(preview_lines(duel(ten_cards), "play guard"), ElementsAre("Ada gains 3 armor."));
}

TEST(Preview, RevealsNoDrawAndNoRoll) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    const Session session = duel({"cards.strike.effect=draw 1; damage 1d6"}, {}, seed);
    EXPECT_THAT(
        preview_lines(session, "play strike"),
        ElementsAre("Costs 1 mana.", "Ada draws a card.", "Luck or hidden cards decide the rest."));
  }
}

TEST(Preview, TellsOfAWin) {
  EXPECT_THAT(preview_lines(duel({"actors.bo.hp=2"}), "play strike"),
              Contains("Red wins by damage."));
}

}  // namespace
}  // namespace attrition::engine::by_text
