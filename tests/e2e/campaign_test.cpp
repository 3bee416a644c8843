// Whole campaigns between real processes.
#include <csignal>

#include "common/platform/files.h"
#include "tests/support/process.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/served_scenarios.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(EndToEnd, TwoBotProcessesPlayFrontierToItsEnd) {
  Club club;
  club.found({"frontier"});
  club.serve();
  const auto red = club.join("red", "--bot");
  const auto black = club.join("black", "--bot");
  for (const ProcessResult& bot : {red->finish(), black->finish()}) {
    EXPECT_EQ(bot.status, 0);
    EXPECT_THAT(bot.out, HasSubstr("The campaign is over"));
  }
  EXPECT_THAT(club.run({"vedette-server", "list"}).out, HasSubstr("finished at card"));
  EXPECT_THAT(club.run({"vedette-server", "history"}).out,
              AllOf(HasSubstr("France's Guard musters"), HasSubstr("Prussia's Guard musters")));
}

TEST(EndToEnd, AScriptPlaysFrontierAgainstTheBot) {
  Club club;
  club.found({"frontier"});
  club.serve();
  const auto bot = club.join("black", "--bot");
  const auto red = club.join("red");
  Json view = (*red)("ready; wait");
  for (std::size_t turn = 0; view["phase"] != "finished"; ++turn) {
    ASSERT_LT(turn, 1000U);
    const Json step = view["steps"].at(turn % view["steps"].size());
    view =
        (*red)(fmt::format("{} \"{}\" {}; wait", step["verb"].get<std::string>(),
                           step["formation"].get<std::string>(), step["area"].get<std::string>()));
  }
  EXPECT_THAT(bot->finish().out, HasSubstr(view["situation"].get<std::string>()));
}

TEST(EndToEnd, AServerKilledInTheMiddleOfAKingComesBackExactlyThere) {
  Club club;
  found_and_serve(club, {.red = "Van B2 4; Rear A1 4",
                         .black = "Foe C2 4",
                         .cards = "black-joker KH 2S 3S 2H",
                         .dice = "1 2 5"});
  const auto red = club.join("red");
  const auto black = club.join("black", "--plain");
  black->write("ready\n");
  const Json before = (*red)("ready; wait; move Van C2; move Rear B1");
  ASSERT_EQ(before["points"], 3);
  ASSERT_EQ(before["formations"][0]["status"], "pinned");
  ASSERT_EQ(before["frozen"]["black"], 2);

  club.kill_server();
  black->read_until("Lost the server");
  black->signal(SIGSTOP);
  club.serve();
  EXPECT_EQ((*red)("view"), before);
  const Json after = (*red)("move Rear C2");
  EXPECT_EQ(after["sightings"][0]["sp"], 4);
  EXPECT_EQ(after["card"]["name"], "2H");
  black->signal(SIGCONT);
  EXPECT_THAT(black->read_until("Card 5"), AllOf(HasSubstr("The server is back."),
                                                 HasSubstr("Enemy scouts have seen Black at C2")));
}

TEST(EndToEnd, AnOrderGivenWhileTheServerIsAwayTakesEffectOnce) {
  Club club;
  found_and_serve(club, {.cards = "KH"});
  const auto red = club.join("red");
  (*club.join("umpire"))("start");
  (*red)("view");
  club.kill_server();
  red->write("move Van C2\n");
  club.serve();
  EXPECT_EQ(Json::parse(red->read_line())["view"]["points"], 4);
  EXPECT_EQ((*club.join("red"))("view")["points"], 4);
}

TEST(EndToEnd, AnUmpiredCampaignSurvivesAllThatAClubCanDoToIt) {
  Club club;
  found_and_serve(club, {.red = "Van B1 6; Rear B3 6",
                         .black = "Foe C1 4; Aid C3 4; Far F2 9",
                         .cards = "JH JD 2S 2H 3H 4H",
                         .dice = "4 4",
                         .rules = "battles = 'table'; battles_per_halt = 2"});
  const auto red = club.join("red");
  auto black = club.join("black");
  const auto umpire = club.join("umpire");
  (*black)("ready");
  const Json halted = (*red)(
      "ready; move Van C1; move Rear C3; attack Van C1; attack Rear C3; sheet 1 one.html; result 1 "
      "winner red; result 1 sp black Foe U1 1; result 1 send; result 2 winner draw");
  EXPECT_THAT(read_file(club.home().path() / "one.html"), HasSubstr("<h1>Battle 1 at C1</h1>"));
  EXPECT_EQ(red->ask("sheet 2 one.html")["error"]["code"], "file_error");

  // A restart with two battles open, one result sent and another drafted.
  club.kill_server();
  club.serve();
  ASSERT_EQ(halted["battles"].size(), 2U);
  EXPECT_EQ((*red)("view"), halted);

  // A dispute, which the umpire settles.
  (*black)("wait; dispute 1 I had three left");
  EXPECT_EQ((*umpire)("wait")["battles"][0]["dispute"]["text"], "I had three left");
  (*umpire)("result 1 winner red; result 1 sp black Foe U1 2; result 1 send");
  (*red)("result 2 send");
  EXPECT_EQ((*black)("confirm 2")["formations"][0]["units"][0]["sp"], 2);

  // An amendment.
  (*umpire)("result 1 sp black Foe U1 3");
  EXPECT_THAT(umpire->ask("preview amend 1")["text"].dump(),
              HasSubstr("D1, 2 SP, free -> D1, 3 SP, free"));
  (*umpire)("amend 1 Black was right");
  EXPECT_EQ((*black)("view")["formations"][0]["units"][0]["sp"], 3);

  // An absent player.
  black.reset();
  EXPECT_EQ(umpire->ask("status")["status"]["waiting_for"][0]["who"], "black");
  (*umpire)("as black move Far F1");
  EXPECT_EQ((*red)("wait; move Van B1")["card"]["number"], 5);

  // A rewind.
  (*umpire)("rewind 4 wrong way");
  EXPECT_EQ((*umpire)("as red view"), (*red)("view"));
  EXPECT_EQ((*red)("view")["formations"][0]["area"], "C1");

  (*umpire)("finish score time is up");
  EXPECT_EQ((*club.join("black"))("wait")["winner"], "black");
  EXPECT_THAT(club.run({"vedette-server", "history"}).out,
              AllOf(HasSubstr("I had three left"), HasSubstr("Black was right"),
                    HasSubstr("F2 to F1. [by umpire]"), HasSubstr("moves from C1 to B1"),
                    HasSubstr("wrong way")));
}

TEST(EndToEnd, TheHostAddsAnUmpireAndReissuesACodeWhileServing) {
  Club club;
  found_and_serve(club, {}, {"--no-umpire"});
  const auto red = club.join("red");
  const auto black = club.join("black");
  (*black)("view");
  club.code("umpire") =
      Json::parse(club.run({"vedette-server", "add-umpire", "--json"}).out)["codes"]["umpire"];
  const std::string code =
      Json::parse(club.run({"vedette-server", "reissue", "black", "--json"}).out)["codes"]["black"];
  EXPECT_THAT(failure_of([&] { black->read_line(); }), HasSubstr("revoked or replaced"));
  EXPECT_THAT(club.run(club.join_command("black")).error, HasSubstr("revoked or replaced"));
  EXPECT_THAT(red->ask("view")["reports"].dump(),
              AllOf(HasSubstr("The host adds a seat: Umpire."),
                    HasSubstr("The host reissues the code of Black.")));
  club.code("black") = code;
  EXPECT_EQ((*club.join("black"))("ready")["side"], "black");

  const auto umpire = club.join("umpire");

  EXPECT_EQ(club.run({"vedette-server", "backup", "vedette.db"}).status, 0);
  EXPECT_NE(umpire->ask("status")["status"]["meta"]["last_backup"], nullptr);
  EXPECT_THAT(club.run({"vedette-server", "history", "--data", "."}).out,
              HasSubstr("Black is ready."));
  EXPECT_THAT(club.run({"vedette-server", "backup", "vedette.db"}).error, HasSubstr("File exists"));
}

TEST(EndToEnd, ASoloGameCanBeLeftAndResumed) {
  const Club club;
  const auto first = club.start({"vedette", "solo", "--json"});
  const Json left = (*first)("ready; wait");
  EXPECT_EQ(first->finish().status, 0);
  const auto second = club.start({"vedette", "solo", "--json"});
  EXPECT_EQ((*second)("view"), left);
  (*second)("resign");
  EXPECT_THAT(second->finish().error, HasSubstr("Resuming your game."));
  const Json fresh = (*club.start({"vedette", "solo", "--json", "--side", "black"}))("view");
  EXPECT_EQ(fresh["phase"], "deployment");
  EXPECT_EQ(fresh["side"], "black");
}

TEST(EndToEnd, AGameOfBothSidesIsResumedWithItsUndos) {
  const Club club;
  const Strings command{"vedette", "solo", "drill", "--both", "--json"};
  const auto first = club.start(command);
  const Json begun = (*first)("ready");
  EXPECT_EQ(begun["side"], "solo");
  (*first)("end");
  EXPECT_EQ(first->finish().status, 0);
  EXPECT_EQ((*club.start(command))("undo"), begun);
}

TEST(EndToEnd, TheHostsGazetteIsPublicUnlessItIsGivenACode) {
  Club club;
  club.found({"drill"});
  club.serve();
  (*club.join("umpire"))("start");
  const auto gazette = [&club](const std::string& file, Strings more) {
    more.insert(more.begin(), {"vedette-server", "gazette", file});
    EXPECT_EQ(club.run(more).status, 0);
    return read_file(club.home().path() / file);
  };
  EXPECT_THAT(gazette("public.html", {}),
              AllOf(HasSubstr("Public edition"), Not(HasSubstr("Van, "))));
  EXPECT_THAT(gazette("red.html", {"1", "--code", club.code("red")}), HasSubstr("Van, "));
  EXPECT_THAT(club.run({"vedette-server", "gazette", "late.html", "9"}).error,
              HasSubstr("no gazette of turn 9"));
}

}  // namespace
}  // namespace vedette::test
