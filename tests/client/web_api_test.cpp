#include <array>
#include <filesystem>

#include <gmock/gmock.h>

#include "common/http/rate_limiter.h"
#include "tests/support/platoon_plots.h"
#include "tests/support/process.h"
#include "tests/support/random_play.h"
#include "tests/support/testing.h"
#include "tests/support/web_page.h"

namespace vedette::test {
namespace {

TEST(WebDesk, PlanningDoesNothingAndATicketTakesEffectOnceEvenAcrossARestart) {
  World world{{.cards = "KH"}};
  WebPage page{world.red()};
  const Json ticket = page.plan("say once");
  world.black().news();
  EXPECT_EQ(world.black().news(), "");
  EXPECT_FALSE(page.send(ticket).contains("refusal"));
  world.restart();
  EXPECT_FALSE(WebPage{world.red()}.send(ticket).contains("refusal"));
  EXPECT_EQ(split(world.black().news(), ':').size(), 2U);
}

TEST(WebDesk, AnOrderFromAPageThatIsBehindIsRefused) {
  World world{{.cards = "KH"}};
  WebPage page{world.red()};
  const Json order{{"line", "move Van C2"},
                   {"fields", Json::array()},
                   {"position", page.new_parts()["scene"]["position"]}};
  const Json ticket = page.ask("plan", order);
  world.red()("move Van B1");
  EXPECT_THAT(page.ask("plan", order).value("refusal", ""), HasSubstr("moved on"));
  EXPECT_THAT(page.send(ticket).value("refusal", ""), HasSubstr("position changed"));
  EXPECT_EQ(world.red().army(), "Van B1 4");
}

TEST(WebDesk, OnlyWhatHasChangedIsSent) {
  World world{{.cards = "KS"}};
  WebPage page{world.red()};
  EXPECT_TRUE(page.new_parts().contains("ground"));
  world.black()("move Foe E1");
  EXPECT_EQ(page.new_parts(), Json::object());
  world.black()("say hello");
  const Json parts = page.new_parts();
  EXPECT_EQ(parts.size(), 2U);
  EXPECT_EQ(parts["talk"][0]["text"], "hello");
  EXPECT_TRUE(parts.contains("log"));
}

TEST(WebDesk, AnArmyThatIsStillDeployingHasNoStartingStrength) {
  World world{{.red = "Van B2 4", .rules = "deployment = 'secret'", .start = false}};
  EXPECT_EQ(WebPage{world.red()}.new_parts()["scene"]["field"]["score"][0]["army"], "4 SP");
}

TEST(WebDesk, APageGoesToTheBrowserAndNeverToTheHostsDisk) {
  const TemporaryFolder folder;
  const std::unique_ptr<World> world = drill_ladder("Alpha Bravo");
  world->umpire()("fixture Alpha vs Bravo");
  WebPage page{world->umpire()};
  for (const char* line : {"chronicle", "sheet 1", "muster Alpha", "as Alpha sheet 1"}) {
    EXPECT_TRUE(
        page.plan(fmt::format("{} {}/page.html", line, folder.path().string())).contains("file"))
        << line;
  }
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(WebDesk, AnEntryIsRefusedOnceTheForcesHaveChanged) {
  World world{{.black = "Foe C2 4",
               .cards = "JH 2H 2D 3H 3D 4H",
               .dice = "4",
               .rules = "battles = 'table'; battles_per_halt = 1"}};
  world.red()("move Van C2; attack Van C2");
  WebPage page{world.red()};
  Json entry = page.ask("battle", {{"battle", 1}})["entry"];
  entry["winner"] = "red";
  entry["values"] = {3, 0};
  EXPECT_THAT(page.ask("plan", {{"battle", 1}, {"entry", entry}}).dump(),
              HasSubstr("4 -> 0 SP, destroyed"));
  world.umpire()("sp black Foe U1 6 miscounted");
  EXPECT_THAT(page.ask("plan", {{"battle", 1}, {"entry", entry}}).value("refusal", ""),
              HasSubstr("have changed"));
}

TEST(WebDesk, ANumberThatIsTooLargeIsNotTakenForAnother) {
  World world{{.black = "Foe C2 4", .cards = "JH 2H", .dice = "4", .rules = "battles = 'table'"}};
  world.red()("move Van C2; attack Van C2");
  WebPage page{world.red()};
  EXPECT_FALSE(page.ask("battle", {{"battle", 1}}).contains("refusal"));
  for (const Json& number : {Json(0x1'0000'0001), Json(1e117)}) {
    EXPECT_TRUE(page.ask("battle", {{"battle", number}}).contains("refusal")) << number;
    EXPECT_TRUE(page.ask("look", {{"audience", "red"}, {"report", number}}).contains("refusal"));
  }
}

TEST(WebDesk, NonsenseIsRefusedOnEveryRoute) {
  World world{{.cards = "KH"}};
  WebPage page{world.red()};
  const Json deep = Json::parse(repeat("[", 500) + repeat("]", 500));
  for (const char* route : {"plan", "send", "look", "form", "battle", "platoon", "qr", "other"}) {
    for (const Json& query : {Json{}, deep, Json{{"battle", "one"}, {"line", 3}, {"link", 1}},
                              Json(repeat("x", 30'000))}) {
      EXPECT_TRUE(page.ask(route, query).contains("refusal")) << route;
    }
  }
  for (const int report : {-1, 9999}) {
    EXPECT_TRUE(page.ask("look", {{"audience", "red"}, {"report", report}}).contains("refusal"));
  }
}

TEST(WebDesk, EveryStepThatIsLitIsAcceptedThroughAWholeCampaign) {
  World world{
      {.red = "Van B2 5 3; Rear A1 4", .black = "Foe E2 4 4; Mob F1 3", .rules = "max_packs = 1"}};
  RandomPlayer chooser{1};
  std::array<WebPage, 2> pages{WebPage{world.red()}, WebPage{world.black()}};
  std::array<Json, 2> parts{Json::object(), Json::object()};
  int steps = 0;
  while (!world.red().table().has_ending()) {
    const std::size_t mover = client::is_wanted(world.red().state()) ? 0 : 1;
    WebPage& page = pages.at(mover);
    parts.at(mover).update(page.new_parts());
    const Json& field = parts.at(mover)["scene"]["field"];
    std::vector<Json> lit;
    for (const Json& formation : field["formations"]) {
      for (const std::string verb : {"move", "attack"}) {
        for (const Json& area : formation[verb + "s"]) {
          Json& order = lit.emplace_back(field["orders"][verb]);
          order["fields"][0]["value"] = formation["typed"];
          order["fields"][1]["value"] = area;
        }
      }
    }
    const Json& order =
        lit.at(static_cast<std::size_t>(chooser.below(static_cast<int>(lit.size()))));
    ASSERT_FALSE(page.send(page.ask("plan", order)).contains("refusal")) << order.dump();
    ++steps;
  }
  EXPECT_GT(steps, 20);
}

TEST(ReportLog, SharesOnlyWhatItWasItselfSent) {
  const auto said = [](int number, const std::string& text) {
    wire::Report report;
    report.set_number(number);
    report.mutable_fact()->mutable_said()->set_text(text);
    return report;
  };
  const auto texts = [](const client::ReportLog& log) {
    return texts_of(log, [](const wire::Report& report) { return report.fact().said().text(); });
  };
  const auto store = std::make_shared<std::vector<wire::Report>>();
  client::ReportLog one{store};
  client::ReportLog other{store};
  one.take(said(1, "open"));
  one.take(said(2, "secret"));
  other.take(said(1, "open"));
  EXPECT_EQ(texts(other), Strings{"open"});
  EXPECT_EQ(one.begin(), other.begin());
  other.take(said(2, "different"));
  EXPECT_EQ(texts(one), (Strings{"open", "secret"}));
  one.take(said(1, "restored"));
  EXPECT_EQ(texts(one), Strings{"restored"});
  EXPECT_EQ(texts(other), (Strings{"open", "different"}));
}

TEST(WebPace, ABurstGoesAtOnceAndThenOneInEachIntervalForEachKey) {
  using std::chrono::seconds;
  web::RateLimiter pace{2, seconds{3}};
  const web::Clock::time_point start{seconds{100}};
  EXPECT_EQ(pace.take("one", start), seconds{0});
  EXPECT_EQ(pace.take("one", start), seconds{0});
  EXPECT_EQ(pace.take("one", start), seconds{3});
  EXPECT_EQ(pace.delay("other", start), seconds{0});
  pace.give_back("one");
  EXPECT_EQ(pace.delay("one", start + seconds{1}), seconds{2});
  EXPECT_EQ(pace.delay("one", start + seconds{3}), seconds{0});
}

}  // namespace

}  // namespace vedette::test
