// Commits, repeats, restarts and the conversation with a client.
#include <span>

#include <gmock/gmock.h>

#include "common/rulebook/pack.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

wire::Request with_id(wire::Request request, std::uint64_t id) {
  request.set_id(id);
  return request;
}

TEST(Commit, NobodyHearsOfAnOrderBeforeItIsStored) {
  World world{{.cards = "2H 2S"}};
  Peer& late_comer = world.take_seat(world.black().code());
  const auto frames = [&] {
    return world.red().frames().size() + world.black().frames().size() +
           world.umpire().frames().size() + late_comer.frames().size();
  };
  const std::size_t before = frames();
  world.hold_commits(true);
  world.red().send(world.red().request_for("move Van C2"));
  // A refusal, a view and a fresh connection would each show that the next card has been turned.
  world.black().send(world.black().request_for("end"));
  world.umpire().send(world.umpire().request_for("as red view"));
  late_comer.connect();
  EXPECT_EQ(frames(), before);
  world.commit();
  EXPECT_EQ(world.red().army(), "Van C2 4");
  EXPECT_EQ(late_comer.points(), 1);
}

TEST(Commit, WhenItFailsTheOrderIsRefusedAndNothingHasChanged) {
  World world{{.cards = "2H 2S"}};
  world.black().news();
  world.hold_commits(true);
  world.red().send(world.red().request_for("move Van C2"));
  world.fail_commit();
  EXPECT_EQ(world.red().answers().back().refusal().code(), Refusal::NOT_STORED);
  EXPECT_THAT(world.red().answers().back().refusal().message(), HasSubstr("disk is full"));
  EXPECT_EQ(world.black().news(), "");
  world.hold_commits(false);
  world.red()("move Van B1");
  EXPECT_EQ(world.umpire().army(wire::RED), "Van B1 4");
}

TEST(Commit, OneThatFailsButWasStoredIsNeverCalledRefused) {
  World world{{.cards = "JH"}};
  const wire::Request order = with_id(world.red().request_for("move Van C2"), 7);
  const std::size_t answers = world.red().answers().size();
  world.hold_commits(true);
  world.red().send(order);
  world.fail_commit(true);
  EXPECT_EQ(world.red().answers().size(), answers);
  EXPECT_FALSE(world.red().is_connected());
  world.red().connect();
  EXPECT_FALSE(world.red().send(order).value().has_refusal());
  EXPECT_EQ(world.red().points(), 1);
}

TEST(Once, ARepeatedOrderTakesEffectOnceEvenAfterARestart) {
  World world{{.cards = "KH"}};
  const wire::Request order = with_id(world.red().request_for("move Van C2"), 7);
  const wire::Request chat = with_id(world.red().request_for("say hello"), 8);
  for (int round = 0; round < 3; ++round) {
    EXPECT_FALSE(world.red().send(order).value().has_refusal());
    EXPECT_FALSE(world.red().send(chat).value().has_refusal());
    if (round == 1) {
      world.restart();
    }
  }
  EXPECT_EQ(world.red().points(), 4);
  EXPECT_THAT(split(world.black().news(), '\n'), Contains("Red says: hello").Times(1));
}

TEST(Once, IdsBelongToOneSeat) {
  World world{{.cards = "2H 2S 3H"}};
  world.red().send(with_id(world.red().request_for("move Van C2"), 7));
  world.black().send(with_id(world.black().request_for("move Foe D2"), 7));
  EXPECT_EQ(world.black().army(), "Foe D2 4");
}

TEST(Once, ALateOrderIsNeverAppliedOnTopOfAnotherOrToTheNextCard) {
  World world{{.cards = "JH 2H"}};
  Peer& elsewhere = world.take_seat(world.red().code());
  for (const char* step : {"move Van C2", "move Van B2"}) {
    const wire::Request late = elsewhere.request_for("end");
    world.red()(step);
    EXPECT_EQ(elsewhere.send(late)->refusal().code(), Refusal::LATE);
  }
  EXPECT_EQ(elsewhere.points(), 1);
}

TEST(Once, ChatAndTheEnemysReadinessMakeNoOrderLate) {
  World world{{.start = false}};
  const wire::Request ready = world.red().request_for("ready");
  world.black()("say hurry; ready");
  EXPECT_FALSE(world.red().send(ready).value().has_refusal());
}

TEST(Reconnection, BringsExactlyWhatWasMissedInPages) {
  World world{{.cards = "2H"}};
  world.black().disconnect();
  for (int message = 0; message < 200; ++message) {
    world.red()(fmt::format("say {} {}", message, repeat("x", 1990)));
  }
  const std::size_t frames = world.black().frames().size();
  world.black().connect();
  EXPECT_EQ(world.black().frames().size() - frames, 3U);
  const client::ReportLog& log = world.black().state().log;
  EXPECT_THAT(log.back().fact().said().text(), StartsWith("199 x"));
  EXPECT_EQ(log.back().number(), std::ssize(log));
}

TEST(Recall, GivesTheViewThatCameWithEachReport) {
  const auto world = one_battle();
  world->black()("concede 1");
  int compared = 0;
  client::ClientState state;
  for (const std::string& bytes : Strings{world->red().frames()}) {
    wire::ServerFrame frame;
    if (!frame.ParseFromString(bytes) || frame.update().reports().empty()) {
      continue;
    }
    client::apply_frame(state, frame);
    wire::Request request;
    request.mutable_recall()->set_audience(wire::RED_SIDE);
    request.mutable_recall()->set_report(frame.update().reports().rbegin()->number());
    EXPECT_EQ(world->red().send(request)->view().DebugString(), state.view.DebugString());
    ++compared;
  }
  EXPECT_GT(compared, 10);
}

TEST(Protocol, AMismatchSaysWhichEndToUpdate) {
  World world{ScenarioSpec{}};
  world.red().connect(2);
  EXPECT_EQ(world.red().farewell().message(),
            "The client speaks protocol version 2 and the server version 1. Update Vedette on the "
            "server.");
  EXPECT_FALSE(world.red().is_connected());
}

TEST(Protocol, JunkEndsOnlyItsOwnConnection) {
  World world{{.cards = "2S"}};
  world.red().send_frame("\xff\xff\xff");
  EXPECT_THAT(world.red().farewell().message(), HasSubstr("not a Vedette message"));
  world.black()("end");
}

TEST(Protocol, FieldsFromANewerClientDoNotSpoilTheJournal) {
  World world{{.cards = "JH"}};
  wire::Request order = world.red().request_for("move Van C2");
  wire::Order::GetReflection()->MutableUnknownFields(order.mutable_order())->AddVarint(99, 1);
  world.red().send(order);
  world.restart();
  EXPECT_TRUE(world.red().is_connected());
  EXPECT_EQ(world.red().army(), "Van C2 4");
}

TEST(Loading, AnUnknownEventRefusesThatCampaignAlone) {
  World world{ScenarioSpec{}};
  journal::ControlRequest request;
  *request.mutable_found()->mutable_founding() = founding_of(scenario_text({}));
  request.mutable_found()->set_may_rename(true);
  const journal::ControlReply other = world.administer(request);
  EXPECT_EQ(other.campaign(), "Test 2");

  journal::Record record;
  ASSERT_TRUE(record.ParseFromString(world.storage().stored().back()));
  wire::Fact::GetReflection()
      ->MutableUnknownFields(record.add_events()->mutable_fact())
      ->AddLengthDelimited(9999, "");
  world.storage().stored().back() = record.SerializeAsString();
  world.restart();
  EXPECT_EQ(world.red().farewell().cause(), wire::Farewell::CAMPAIGN_UNAVAILABLE);
  EXPECT_THAT(world.server_log(), Contains(HasSubstr("Record 3 was written by a newer Vedette.")));
  world.take_seat(other.codes(0).code())("ready");
}

TEST(Fairness, TheRevealedKeyMatchesItsCommitmentAndGivesTheCards) {
  World world{{.rules = "jokers = 0"}};
  for (int card = 0; card < 20; ++card) {
    world.side(side_of(world.red().table().card()))("end");
  }
  const std::size_t frames_before_the_end = world.umpire().frames().size();
  world.red()("resign");
  const client::ReportLog& log = world.black().state().log;
  const wire::Fairness& secrets = log.back().fact().fairness();
  EXPECT_EQ(sha256(secrets.key()), log[0].fact().fairness().commitment());
  EXPECT_EQ(secrets.red_nonce().size() + secrets.black_nonce().size(), 2 * kNonceBytes);
  std::vector<Card> pack = full_pack(world.black().state().board.setting());
  std::uint64_t counter = 0;
  for (const int card : world.black().table().discards()) {
    const std::size_t index =
        draw(mix_key(secrets.key(), secrets.red_nonce(), secrets.black_nonce()),
             ChanceStream::kDeck, counter++, pack.size());
    EXPECT_EQ(pack.at(index), card);
    std::erase(pack, card);
  }
  for (const std::string& frame : std::span{world.umpire().frames()}.first(frames_before_the_end)) {
    EXPECT_THAT(frame, Not(HasSubstr(secrets.key())));
  }
}

TEST(Commit, AFailureNeverRefusesARepeatOfWhatIsStored) {
  World world{{.cards = "KH"}};
  const wire::Request order = with_id(world.red().request_for("move Van C2"), 7);
  world.red().send(order);
  world.hold_commits(true);
  world.black().send(world.black().request_for("say hello"));
  world.red().send(order);
  world.fail_commit();
  EXPECT_FALSE(world.red().answers().back().has_refusal());
  EXPECT_FALSE(world.red().is_connected());
}

TEST(Commit, AFailedFoundingLeavesTheDirectoryAsStored) {
  for (const auto& [stored_anyway, next_name] : {std::pair{false, "Test 2"}, {true, "Test 3"}}) {
    World world{ScenarioSpec{}};
    journal::ControlRequest request;
    *request.mutable_found()->mutable_founding() = founding_of(scenario_text({}));
    request.mutable_found()->set_may_rename(true);
    world.hold_commits(true);
    world.administer(request);
    world.fail_commit(stored_anyway);
    world.hold_commits(false);
    EXPECT_EQ(world.administer(request).campaign(), next_name);
  }
}

TEST(TurnNotices, ComeOnceForEachTurnAndOnlyWhenItIsStored) {
  World world{{.cards = "JH 2S 3S 2H"}};
  EXPECT_THAT(world.turns(), ElementsAre("Test|black|deployment|0|turn",
                                         "Test|red|deployment|0|turn", "Test|red|cards|1|turn"));
  world.red()("move Van C2");
  world.hold_commits(true);
  world.red().send(world.red().request_for("end"));
  world.fail_commit();
  EXPECT_EQ(world.turns().size(), 3U);
  world.hold_commits(false);
  world.red()("end");
  world.black()("end; end");
  EXPECT_THAT(std::span{world.turns()}.subspan(3),
              ElementsAre("Test|black|cards|2|turn", "Test|red|cards|4|turn"));
}

TEST(TurnNotices, ComeWhenASeatPassesStraightFromOneDutyToAnother) {
  const auto world = one_battle();
  const auto notices_after = [&world](Peer& peer, const std::string& commands) {
    const std::size_t before = world->turns().size();
    peer(commands);
    return Strings{world->turns().begin() + static_cast<std::ptrdiff_t>(before),
                   world->turns().end()};
  };
  EXPECT_THAT(notices_after(world->red(), "result 1 winner red; result 1 send"),
              ElementsAre("Test|black|battles|2|turn"));
  EXPECT_THAT(notices_after(world->black(), "concede 1"), ElementsAre("Test|black|cards|3|turn"));
}

}  // namespace
}  // namespace vedette::test
