// Seats, codes, and who may do what.
#include <array>
#include <set>
#include <span>

#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>

#include "tests/support/map_campaigns.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/powers_world.h"
#include "tests/support/realm_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

journal::ControlRequest host_change(wire::SeatChanged::Change change, const std::string& name) {
  journal::ControlRequest request;
  umpire::ChangeSeat& wanted = *request.mutable_change_seat()->mutable_change();
  wanted.set_change(change);
  wanted.mutable_seat()->set_name(name);
  wanted.mutable_seat()->set_audience(wire::UMPIRE);
  return request;
}

TEST(Seats, ANamedSeatSharesItsSidesViewAndSignsItsOrders) {
  World world{{.cards = "JH"}};
  Peer& mate = world.add_seat("red", "Left Wing");
  EXPECT_THAT(world.black().news(), HasSubstr("The umpire adds a seat: Left Wing (red)."));
  mate("move Van C2");
  EXPECT_EQ(mate.view().SerializeAsString(), world.red().view().SerializeAsString());
  EXPECT_THAT(world.red().news(), HasSubstr("moves from B2 to C2. [by Left Wing]"));
  EXPECT_EQ(world.umpire().state().log.back().by(), "Left Wing");
}

std::string new_code_for(Peer& peer) {
  wire::Request request;
  request.mutable_replace_code();
  return peer.send(request).value().code();
}

TEST(ReplacingACode, TakesEffectWhenTheNewOneIsFirstUsedAndEveryoneIsTold) {
  World world{{.cards = "JH"}};
  Peer& gallery = world.add_seat("spectator", "Gallery");
  for (Peer* old : {&world.red(), &world.umpire(), &gallery}) {
    const std::string name = old->state().seat.name();
    world.black().news();
    const std::string code = new_code_for(*old);
    EXPECT_EQ(world.black().news(), "");
    EXPECT_TRUE(old->is_connected());

    const Peer& fresh = world.take_seat(code);
    EXPECT_TRUE(fresh.is_connected());
    EXPECT_EQ(fresh.state().seat.name(), name);
    EXPECT_THAT(world.black().news(),
                AllOf(StartsWith(capitalised(name)), EndsWith(" replaces its own code.\n")));
    EXPECT_FALSE(old->is_connected());
    EXPECT_EQ(old->farewell().cause(), wire::Farewell::CODE_REVOKED);
    world.restart();
    EXPECT_TRUE(fresh.is_connected());
    EXPECT_FALSE(world.take_seat(old->code()).is_connected());
  }
}

TEST(ReplacingACode, LocksNobodyOutWhenAnAnswerOrACommitIsLost) {
  World world{{.cards = "JH"}};
  const std::string kept = new_code_for(world.red());
  world.restart();
  const std::string lost = new_code_for(world.red());
  world.red()("move Van C2");

  world.hold_commits(true);
  Peer& fresh = world.take_seat(kept);
  world.fail_commit();
  world.hold_commits(false);
  EXPECT_FALSE(fresh.is_connected());
  world.red().connect();
  EXPECT_TRUE(world.red().is_connected());

  fresh.connect();
  fresh.connect();
  EXPECT_TRUE(fresh.is_connected());
  EXPECT_FALSE(world.take_seat(lost).is_connected());
}

TEST(ReplacingACode, IsCancelledByAReissueAndOutlastsARestore) {
  World world{{.cards = "JH"}};
  const std::string stolen = new_code_for(world.black());
  world.umpire()("seat reissue black");
  EXPECT_FALSE(world.take_seat(stolen).is_connected());

  const std::size_t backup = world.storage().stored().size();
  const Peer& fresh = world.take_seat(new_code_for(world.red()));
  world.restore_to(backup);
  EXPECT_TRUE(fresh.is_connected());
  EXPECT_FALSE(world.take_seat(world.red().code()).is_connected());
}

TEST(Seats, NamesAreDistinctAndCannotPoseAsARole) {
  World world{founding_of(scenario_text({})), 1};
  world.add_seat("red", "Wing");
  for (const char* command :
       {"seat add black wing", "seat add black Red", "seat add red spectator"}) {
    EXPECT_EQ(world.umpire().refused(command).code(), Refusal::NAME_TAKEN) << command;
  }
}

TEST(Seats, ASpectatorGetsPublicFactsOnly) {
  const auto world = one_battle();
  Peer& spectator = world->add_seat("spectator", "Gallery");
  EXPECT_EQ(one_line(spectator.view().battles(0)), "number: 1");
  world->black()("concede 1");
  EXPECT_THAT(spectator.news(), AllOf(HasSubstr("Battle 1 is open.\n"),
                                      HasSubstr("Battle 1 is decided: Red wins.\n")));
  for (const std::string& frame : spectator.frames()) {
    EXPECT_THAT(frame, AllOf(Not(HasSubstr("Van")), Not(HasSubstr("Foe"))));
  }
  EXPECT_EQ(spectator.owner("C2"), "black");
}

TEST(Seats, ARevokedCodeIsCutOffAtOnceAndStaysOut) {
  World world{{.cards = "2H"}};
  Peer& second_place = world.take_seat(world.red().code());
  world.umpire()("seat revoke red");
  for (const Peer* peer : {&world.red(), &second_place}) {
    EXPECT_FALSE(peer->is_connected());
    EXPECT_EQ(peer->farewell().cause(), wire::Farewell::CODE_REVOKED);
  }
  world.restart();
  EXPECT_EQ(world.take_seat(world.red().code()).frames().size(), 1U);
  EXPECT_EQ(world.umpire().refused("seat revoke umpire").code(), Refusal::NOT_ALLOWED);
}

TEST(Seats, AReissuedCodeReplacesTheOldAndARepeatGivesTheSameOne) {
  World world{{.cards = "2H"}};
  wire::Request reissue = world.umpire().request_for("seat reissue red");
  reissue.set_id(7);
  const std::string code = world.umpire().send(reissue)->code();
  EXPECT_EQ(world.umpire().send(reissue)->code(), code);
  EXPECT_FALSE(world.red().is_connected());
  world.take_seat(code)("move Van C2");
  for (const std::string& record : world.storage().stored()) {
    EXPECT_THAT(record, Not(HasSubstr(code.substr(0, 5))));
  }
}

TEST(Seats, TheHostCanReissueAnyCodeAndAllAreTold) {
  World world{{.cards = "2H"}};
  const journal::ControlReply reply =
      world.administer(host_change(wire::SeatChanged::REISSUED, "Umpire"));
  EXPECT_FALSE(world.umpire().is_connected());
  world.take_seat(reply.codes(0).code())("pause");
  for (const Side side : kColours) {
    EXPECT_THAT(world.side(side).news(), HasSubstr("The host reissues the code of Umpire."));
  }
  EXPECT_THAT(world.administer(host_change(wire::SeatChanged::REISSUED, "blak")).error(),
              HasSubstr("Did you mean \"black\"?"));
}

TEST(Seats, TheHostCanAddAnUmpireToACampaignThatHasNone) {
  World world{founding_of(scenario_text({})), 1, false};
  EXPECT_EQ(world.red().refused("tell umpire help").message(), "This campaign has no umpire.");
  world.take_seat(
      world.administer(host_change(wire::SeatChanged::ADDED, "umpire")).codes(0).code())("start");
  EXPECT_THAT(world.black().news(), HasSubstr("The host adds a seat: Umpire.\nThe umpire starts"));
}

/// This list has a command for each kind of ruling that the umpire could give in `one_battle`.
constexpr std::array kRulings{"start",
                              "pause",
                              "resume",
                              "as black concede 1",
                              "announce hear ye",
                              "disclose black Aid",
                              "finish red",
                              "dice 1",
                              "relocate red Rear B1 why",
                              "sp black Aid U1 1 why",
                              "add-unit red Rear Guns artillery 9 why",
                              "remove-formation black Aid why",
                              "town Ford red why",
                              "amend 1 why",
                              "rule max_packs 9",
                              "void 1 why",
                              "rewind 1 why",
                              "seat add umpire Me",
                              "seat reissue black",
                              "seat revoke black",
                              "seat bot black",
                              "extend 1d",
                              "preview rewind 1",
                              "as black view",
                              "as black log"};

/// This list has a command for each of a ladder's rulings.
constexpr std::array kLadderRulings{
    "fixture Alpha vs Bravo",      "round",        "add-platoon Charlie Drill",
    "correct Bravo remove T1 why", "retire Bravo", "as Bravo challenge Alpha"};

/// Returns the kinds of ruling that it tried.
std::set<int> expect_all_refused(World* world, std::span<const char* const> commands,
                                 Peer& player) {
  Peer& spectator = world->add_seat("spectator", "Gallery");
  const std::size_t stored = world->storage().stored().size();
  std::set<int> kinds;
  for (const char* command : commands) {
    // The request is built by the umpire's client, and sent down another seat's connection.
    const wire::Request request = world->umpire().request_for(command);
    if (umpire::Ruling ruling; request.has_ruling() && ruling.ParseFromString(request.ruling())) {
      kinds.insert(ruling.kind_case());
    }
    for (Peer* peer : {&player, &spectator}) {
      wire::Answer answer = peer->send(request).value();
      EXPECT_EQ(answer.refusal().code(), Refusal::NOT_ALLOWED) << command;
      answer.clear_id();
      answer.clear_refusal();
      EXPECT_EQ(answer.ByteSizeLong(), 0U) << command;
    }
  }
  EXPECT_EQ(world->storage().stored().size(), stored);
  return kinds;
}

TEST(Permissions, TheServerRefusesEveryUmpireRequestFromAnyOtherSeat) {
  const auto map = one_battle();
  const auto ladder = drill_ladder("Alpha Bravo");
  std::set<int> kinds = expect_all_refused(map.get(), kRulings, map->red());
  World allies{{.red = "Van B2 4 command='Ney'"}};
  kinds.merge(expect_all_refused(
      &allies, std::array{"engage red Van C2 why", "run", "assign red Van Ney why"},
      allies.seat("Ney")));
  PowersWorld powers{{}};
  kinds.merge(
      expect_all_refused(&powers.world, std::array{"set-treaty Rome Gaul peace why"}, powers.rome));
  World realm{{.more = with_gold("start = 5") + sure_table("when = 'umpire'", "freeze = 1")}};
  kinds.merge(expect_all_refused(
      &realm,
      std::array{"set-resource red Gold 9 why", "roll-table Omen", "tag red Van add Brave why"},
      realm.red()));
  kinds.merge(expect_all_refused(ladder.get(), kLadderRulings, ladder->seat("Alpha")));
  EXPECT_EQ(std::ssize(kinds), umpire::Ruling::descriptor()->FindOneofByName("kind")->field_count())
      << "a kind of ruling is not tried";
}

TEST(Permissions, HandBuiltRequestsGainNothing) {
  const auto world = one_battle();
  Peer& spectator = world->add_seat("spectator", "Gallery");
  const std::size_t stored = world->storage().stored().size();
  for (Peer* peer : {&world->red(), &spectator}) {
    for (const int audience : {2, 3, 4, -1}) {
      wire::Request request;
      request.mutable_recall()->set_audience(static_cast<Audience>(audience));
      EXPECT_EQ(peer->send(request)->refusal().code(), Refusal::NOT_ALLOWED);
      request.mutable_read_log()->set_audience(static_cast<Audience>(audience));
      EXPECT_EQ(peer->send(request)->refusal().code(), Refusal::NOT_ALLOWED);
      request.set_ruling("\xff\xff");
      EXPECT_EQ(peer->send(request)->refusal().code(), Refusal::NOT_ALLOWED);
    }
  }
  for (Peer* peer : {&world->umpire(), &spectator}) {
    EXPECT_EQ(peer->send(world->red().request_for("resign"))->refusal().code(),
              Refusal::NOT_ALLOWED);
  }
  EXPECT_EQ(world->storage().stored().size(), stored);
}

TEST(Permissions, EvenTheUmpiresMalformedRulingsAreRefused) {
  const auto world = one_battle();
  const std::size_t stored = world->storage().stored().size();
  for (const char* text : {"",
                           "act_for { side: 7 }",
                           "act_for { side: RED }",
                           "disclose {}",
                           "relocate { side: RED formation: 'Rear' area: -5 }",
                           "set_strength { side: 9 }",
                           "add_unit { unit { name: 'a' type: 'b' sp: 1 } area: 1 }",
                           "remove_formation {}",
                           "set_town { area: 1 owner: 1 }",
                           "set_town { area: 129 owner: 5 }",
                           "amend {}",
                           "void_result { battle: -1 }",
                           "rewind { card: -1 }",
                           "change_seat { change: 9 }",
                           "change_seat { seat { name: 'a' audience: 8 } }",
                           "announce {}",
                           "finish { winner: 9 }",
                           "battle { battle: 1 verb: 99 }",
                           "battle { battle: 1 changes { winner: 9 } }",
                           "battle { battle: 1 changes { remaining {} } }"}) {
    umpire::Ruling ruling;
    ASSERT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &ruling)) << text;
    ruling.set_reason("why");
    EXPECT_TRUE(world->umpire().send(client::ruling_request(ruling)).value().has_refusal()) << text;
  }
  EXPECT_EQ(world->storage().stored().size(), stored);
}

}  // namespace
}  // namespace vedette::test
