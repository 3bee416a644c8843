// The board, the chronicle and the invitations, in a real browser.
#include <string>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/platform/files.h"
#include "tests/support/browser.h"
#include "tests/support/served_scenarios.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

constexpr const char* kMarkup = "<img src=x onerror=\"document.title='hacked'\"></script><!--";

std::string serve_board(Club& club) {
  club.kill_server();
  club.serve({"--board", "127.0.0.1:0"});
  return "http://" + split(club.server().read_line(), ' ').back() + "/";
}

std::string file_url(const Club& club, const std::string& name) {
  return "file://" + (club.home().path() / name).string();
}

TEST(BoardPage, FollowsPlayLiveWithPublicFactsAsText) {
  Club club;
  found_and_serve(club,
                  {.black = "Foe C2 4",
                   .cards = "2H black-joker JH",
                   .dice = "4 1",
                   .rules = "battles = 'table'"},
                  {"--name", kMarkup});
  const std::string url = serve_board(club);
  Browser projector{club, url, 1920, 1080};
  projector.await("The armies are deploying");
  const auto umpire = club.join("umpire");
  (*umpire)(fmt::format("start; announce {}; say mere chat; as red move Van C2", kMarkup));
  EXPECT_THAT(projector.await("Black is frozen for 2 more cards"),
              AllOf(HasSubstr("Jack of Hearts: 2 points"), HasSubstr(kMarkup),
                    Not(HasSubstr("mere chat"))));
  (*umpire)("as red attack Van C2");
  projector.await("Battle 1 is being fought");
  EXPECT_THAT(projector.evaluate("document.documentElement.outerHTML").get<std::string>(),
              AllOf(Not(HasSubstr("Van")), Not(HasSubstr("Foe"))));
  EXPECT_EQ(projector.evaluate("document.images.length"), 0);
  EXPECT_EQ(projector.evaluate("document.documentElement.scrollHeight"), 1080);

  Browser phone{club, url, 360, 740};
  phone.await("Halted for battles");
  EXPECT_FALSE(phone.overflows());
  club.kill_server();
  phone.await("The server is away");
}

TEST(BoardPage, ListsSeveralCampaignsAndShowsALaddersStandings) {
  Club club;
  club.found({"drill"});
  const std::string url = serve_board(club);
  club.found({"ladder"});
  (*club.join("umpire"))("round; result 1 winner Havengore; result 1 send");
  // A page that is being left cannot be asked anything, so the link is opened afresh.
  const std::string link = [&] {
    Browser list{club, url, 360, 740};
    list.await("Club ladder");
    return list.evaluate("document.links[1].href").get<std::string>();
  }();
  Browser phone{club, link, 360, 740};
  EXPECT_THAT(phone.await("Round 1 of 7"),
              AllOf(HasSubstr("1\tHavengore\t1\t1\t0\t0\t3"), HasSubstr("Belvoir against Gorton")));
  EXPECT_FALSE(phone.overflows());
}

TEST(Chronicle, HoldsOnlyASeatsViewUntilTheEndAndThenAllThree) {
  Club club;
  found_and_serve(club,
                  {.black = "Foe C2 4; Hidden F1 7",
                   .cards = "2H 3H 2S 4H",
                   .dice = "4",
                   .rules = "battles = 'table'"},
                  {"--name", kMarkup});
  const auto red = club.join("red");
  const auto umpire = club.join("umpire");
  (*umpire)("start");
  (*red)(fmt::format("say {}; move Van C2; attack Van C2", kMarkup));
  (*umpire)(
      "result 1 winner red; result 1 sp black Foe U1 1; result 1 send; as black move Hidden E1");
  (*red)("chronicle mine.html");
  EXPECT_THAT(read_file(club.home().path() / "mine.html"),
              AllOf(HasSubstr("Foe"), Not(HasSubstr("Hidden"))));
  club.run({"vedette-server", "chronicle", "public.html"});
  EXPECT_THAT(read_file(club.home().path() / "public.html"),
              AllOf(HasSubstr("Battle 1 is decided"), Not(HasSubstr("Van"))));

  (*umpire)("finish");
  (*red)("chronicle all.html");
  Browser browser{club, file_url(club, "all.html"), 360, 740};
  EXPECT_THAT(browser.await("The campaign is over"),
              AllOf(HasSubstr("Battle 1 at C2"), HasSubstr("Red's Van")));
  const auto counters_at = [&](const char* view, int card) {
    return browser.evaluate(fmt::format(
        R"(document.querySelector('[data-view={}]').click(); card.value = {}; card.dispatchEvent(new Event('input')); [...document.querySelectorAll('.replay .counter title, .replay .sighting title')].map(title => title.textContent).join('|'))",
        view, card));
  };
  EXPECT_EQ(counters_at("truth", 0), "Hidden, 7 SP|Van, 4 SP|Foe, 4 SP");
  EXPECT_EQ(counters_at("black", 2), "Foe, 1 SP|Hidden, 7 SP");
  EXPECT_EQ(counters_at("red", 1), "Sighted on card 1: 4 SP|Van, 4 SP");
  EXPECT_THAT(browser.await("Van scouts C2"), HasSubstr(kMarkup));
  EXPECT_EQ(
      browser.evaluate("[document.images.length, performance.getEntriesByType('resource').length, "
                       "document.querySelectorAll('polyline').length].join()"),
      "0,0,2");
  EXPECT_FALSE(browser.overflows());
}

TEST(Chronicle, OfALadderTellsEachPlatoonsStory) {
  Club club;
  club.found({"ladder"});
  club.serve();
  (*club.join("umpire"))(
      "round; result 1 winner Ashby; result 1 lost Havengore Boatmen; result 1 send");
  (*club.join("Crewe"))("chronicle season.html");
  Browser browser{club, file_url(club, "season.html"), 1280, 720};
  browser.await("Havengore loses Boatmen");
  browser.evaluate("document.querySelector('details').open = true");
  browser.await("Ashby beats Havengore in battle 1");
}

TEST(Slips, HoldEachCodeAndTheRunningServersAddressAndAreNeverOverwritten) {
  Club club;
  club.serve();
  club.found({"drill", "--slips", "slips.html", "--name", kMarkup});
  Browser browser{club, file_url(club, "slips.html"), 800, 1000};
  EXPECT_THAT(browser.await("vedette join " + club.code("red")),
              AllOf(HasSubstr("vedette-umpire join " + club.code("umpire")),
                    HasSubstr("--server " + club.address()), HasSubstr(kMarkup)));
  EXPECT_EQ(club.run({"vedette-server", "new", "drill", "--slips", "slips.html"}).status, 1);
  EXPECT_EQ(Json::parse(club.run({"vedette-server", "list", "--json"}).out)["campaigns"].size(),
            1U);
}

}  // namespace

}  // namespace vedette::test
