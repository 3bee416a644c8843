#include <array>
#include <filesystem>

#include <gmock/gmock.h>

#include "common/http/rate_limiter.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/process.h"
#include "tests/support/random_play.h"
#include "tests/support/testing.h"
#include "tests/support/web_page.h"

namespace vedette::test {
namespace {

TEST(WebApi, PlanningDoesNothingAndATicketTakesEffectOnceEvenAcrossARestart) {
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

TEST(WebApi, AnOrderFromAPageThatIsBehindIsRefused) {
  World world{{.cards = "KH"}};
  WebPage page{world.red()};
  const Json order{{"action", {{"line", "move Van C2"}}},
                   {"positionEtag", page.new_parts()["situation"]["positionEtag"]}};
  const Json ticket = page.ask("plan", order);
  world.red()("move Van B1");
  EXPECT_THAT(refusal_in(page.ask("plan", order)), HasSubstr("moved on"));
  EXPECT_THAT(refusal_in(page.send(ticket)), HasSubstr("position changed"));
  EXPECT_EQ(world.red().army(), "Van B1 4");
}

TEST(WebApi, OnlyWhatHasChangedIsSent) {
  World world{{.cards = "KS"}};
  WebPage page{world.red()};
  EXPECT_TRUE(page.new_parts().contains("ground"));
  world.black()("move Foe E1");
  EXPECT_EQ(page.new_parts(), Json::object());
  world.black()("say hello");
  const Json parts = page.new_parts();
  EXPECT_EQ(parts.size(), 2U);
  EXPECT_EQ(parts["talk"]["messages"][0]["text"], "hello");
  EXPECT_TRUE(parts.contains("log"));
}

TEST(WebApi, AnArmyThatIsStillDeployingHasNoStartingStrength) {
  World world{{.red = "Van B2 4", .rules = "deployment = 'secret'", .start = false}};
  const Json score = WebPage{world.red()}.new_parts()["situation"]["battlefield"]["scores"][0];
  EXPECT_EQ(score.at("sp"), 4);
  EXPECT_EQ(score.at("startingSp"), 0);
}

TEST(WebApi, APageGoesToTheBrowserAndNeverToTheHostsDisk) {
  const TemporaryFolder folder;
  const std::unique_ptr<World> world = drill_ladder("Alpha Bravo");
  world->umpire()("fixture Alpha vs Bravo");
  WebPage page{world->umpire()};
  for (const char* line : {"chronicle", "sheet 1", "muster Alpha", "as Alpha sheet 1"}) {
    EXPECT_TRUE(
        page.plan(fmt::format("{} {}/page.html", line, folder.path().string()))["outcome"].contains(
            "download"))
        << line;
  }
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(WebApi, AnEntryIsRefusedOnceTheForcesHaveChanged) {
  World world{{.black = "Foe C2 4",
               .cards = "JH 2H 2D 3H 3D 4H",
               .dice = "4",
               .rules = "battles = 'table'; battles_per_halt = 1"}};
  world.red()("move Van C2; attack Van C2");
  WebPage page{world.red()};
  Json entry = page.ask("battle", {{"battle", 1}})["form"]["entry"];
  entry["winner"] = "red";
  entry["values"] = {3, 0};
  EXPECT_THAT(page.ask("plan", {{"result", {{"battle", 1}, {"entry", entry}}}}).dump(),
              HasSubstr("4 → 0 SP, destroyed"));
  world.umpire()("sp black Foe U1 6 miscounted");
  EXPECT_THAT(refusal_in(page.ask("plan", {{"result", {{"battle", 1}, {"entry", entry}}}})),
              HasSubstr("have changed"));
}

TEST(WebApi, ANumberThatIsTooLargeIsNotTakenForAnother) {
  World world{{.black = "Foe C2 4", .cards = "JH 2H", .dice = "4", .rules = "battles = 'table'"}};
  world.red()("move Van C2; attack Van C2");
  WebPage page{world.red()};
  EXPECT_FALSE(page.ask("battle", {{"battle", 1}}).contains("refusal"));
  for (const Json& number : {Json(0x1'0000'0001), Json(1e117)}) {
    EXPECT_TRUE(page.ask("battle", {{"battle", number}}).contains("refusal")) << number;
    EXPECT_TRUE(page.ask("view", {{"audience", "red"}, {"report", number}}).contains("refusal"));
  }
}

TEST(WebApi, NonsenseIsRefusedOnEveryRoute) {
  World world{{.cards = "KH"}};
  WebPage page{world.red()};
  const Json deep = Json::parse(repeat("[", 500) + repeat("]", 500));
  for (const char* route :
       {"plan", "send", "view", "form", "battle", "platoon", "formation", "news", "qr", "other"}) {
    for (const Json& query : {Json{}, deep, Json{{"battle", "one"}, {"line", 3}, {"link", 1}},
                              Json(repeat("x", 30'000))}) {
      EXPECT_TRUE(page.ask(route, query).contains("refusal")) << route;
    }
  }
  for (const int report : {-1, 9999}) {
    EXPECT_TRUE(page.ask("view", {{"audience", "red"}, {"report", report}}).contains("refusal"));
  }
}

TEST(WebApi, AValueThatNoPageSendsIsRefused) {
  World world{{.black = "Foe C2 4", .cards = "JH 2H", .dice = "4", .rules = "battles = 'table'"}};
  world.red()("move Van C2; attack Van C2");
  WebPage page{world.umpire()};
  EXPECT_EQ(refusal_in(page.ask("view", {{"audience", 9}})), "There is no such view.");
  EXPECT_EQ(refusal_in(page.ask("battle", {{"battle", 1}, {"viewedSide", -1}})),
            "There is no such view.");
  EXPECT_THAT(
      refusal_in(page.ask("form", {{"line", "tell"}, {"fields", Json(100, Json::object())}})),
      HasSubstr("too many parts"));
  Json entry = page.ask("battle", {{"battle", 1}})["form"]["entry"];
  entry["values"] = Json::array();
  EXPECT_THAT(refusal_in(page.ask("plan", {{"result", {{"battle", 1}, {"entry", entry}}}})),
              HasSubstr("have changed"));
}

/// Collects each string that is padded or indented, or that speaks of commands or their flags.
void collect_console_text(const Json& json, Strings& found) {
  if (json.is_string()) {
    const std::string text = json;
    const auto holds = [&](const char* piece) { return text.find(piece) != std::string::npos; };
    if (!text.starts_with('<') &&
        (text.starts_with(' ') ||
         any_of(std::array{"  ", " --", "Type:", "Type \"", "Type help", "end of the command"},
                holds))) {
      found.push_back(text);
    }
  } else if (json.is_structured()) {
    for (const Json& item : json) {
      collect_console_text(item, found);
    }
  }
}

TEST(WebApi, APageIsSentNoTextThatIsMeantForAConsole) {
  const auto world = drill_combined({.red = "Alpha B2",
                                     .black = "Foe C2",
                                     .cards = "2H 3H 4H",
                                     .dice = "4",
                                     .rules = "battles_per_halt = 1"});
  world->red()("move Alpha C2; attack Alpha C2");
  report_game(*world, 1, "winner Alpha; lost Foe S1");
  Strings found;
  for (Peer* peer : {&world->red(), &world->umpire()}) {
    WebPage page{*peer};
    page.request_everything();
    for (const char* line : {"roster Alpha", "standings", "void 1 misheard", "finish", "rewind"}) {
      page.plan(line);
    }
    for (const std::string& json : page.received()) {
      collect_console_text(Json::parse(json), found);
    }
  }
  EXPECT_THAT(found, IsEmpty());
}

TEST(WebApi, EveryStepThatIsOfferedIsAcceptedThroughAWholeCampaign) {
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
    const Json& battlefield = parts.at(mover)["situation"]["battlefield"];
    std::vector<Json> offered;
    for (const Json& formation : battlefield["formations"]) {
      for (const std::string verb : {"move", "attack"}) {
        for (const Json& area : formation[verb + "s"]) {
          Json& order = offered.emplace_back(battlefield["orders"][0][verb]);
          order["fields"][0]["value"] = formation["fieldValue"];
          order["fields"][1]["value"] = area;
        }
      }
    }
    const Json& order =
        offered.at(static_cast<std::size_t>(chooser.below(static_cast<int>(offered.size()))));
    ASSERT_FALSE(page.send(page.ask("plan", {{"action", order}})).contains("refusal"))
        << order.dump();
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
  one.add(said(1, "open"));
  one.add(said(2, "secret"));
  other.add(said(1, "open"));
  EXPECT_EQ(texts(other), Strings{"open"});
  EXPECT_EQ(one.begin(), other.begin());
  other.add(said(2, "different"));
  EXPECT_EQ(texts(one), (Strings{"open", "secret"}));
  one.add(said(1, "restored"));
  EXPECT_EQ(texts(one), Strings{"restored"});
  EXPECT_EQ(texts(other), (Strings{"open", "different"}));
}

TEST(RateLimiter, ABurstGoesAtOnceAndThenOneInEachIntervalForEachKey) {
  using std::chrono::seconds;
  web::RateLimiter limiter{2, seconds{3}};
  const web::Clock::time_point start{seconds{100}};
  EXPECT_EQ(limiter.take("one", start), seconds{0});
  EXPECT_EQ(limiter.take("one", start), seconds{0});
  EXPECT_EQ(limiter.take("one", start), seconds{3});
  EXPECT_EQ(limiter.delay("other", start), seconds{0});
  limiter.refund("one");
  EXPECT_EQ(limiter.delay("one", start + seconds{1}), seconds{2});
  EXPECT_EQ(limiter.delay("one", start + seconds{3}), seconds{0});
}

}  // namespace

}  // namespace vedette::test
