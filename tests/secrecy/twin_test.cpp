// Twin campaigns differ only in Black's secrets. Red and the public must get the same bytes.
//
// The twins share a seed and a clock, so not even times, ids or commitments need be masked.
#include <string>

#include <gmock/gmock.h>

#include "tests/secrecy/transcripts.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/random_play.h"
#include "tests/support/testing.h"
#include "tests/support/web_page.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

/// Holds every byte that Red and a spectator were sent in one campaign.
struct Transcripts {
  Strings red;
  Strings spectator;
};

using test::expect_same;

void expect_same(const Transcripts& one, const Transcripts& other) {
  expect_same(one.red, other.red);
  expect_same(one.spectator, other.spectator);
}

/// If a shape is given, the map has step costs, swift troops, roads and a barrier too.
ScenarioSpec plot_apart(std::uint32_t seed, const std::string& black_army,
                        const std::string& shape) {
  return {
      .red = "Van B2 5 3; Rear A1 4",
      .black = black_army,
      .rules = shape.empty()
                   ? "deployment = 'secret'"
                   : "deployment = 'secret'; step_cost = { woods = 3 }; swift = 'infantry'",
      .towns = "Ford D1; Mill I1; Inn J3; Fen H2",
      .rows = repeat(shape.empty() ? "............ " : "..*.*...*.*. ", 4),
      .map = shape.empty() ? "" : "roads = [['B2', 'C2'], ['J2', 'K2']]; barriers = [['D3', 'E3']]",
      .shape = shape.empty() ? "squares" : shape,
      .start = false,
      .seed = seed};
}

/// Red keeps west of column F and Black east of column G, each at random. `secrets` seeds Black's
/// play and the umpire's rulings on Black.
Transcripts play_apart(std::uint32_t seed, const std::string& black_army, std::uint32_t secrets,
                       const std::string& shape = "") {
  World world{plot_apart(seed, black_army, shape)};
  Peer& spectator = world.add_seat("spectator", "Gallery");
  Peer& old_client = world.open_connection(world.red().code());
  old_client.connect_for_whole_views();
  const auto column = [&world](Area area) {
    return column_of(parse_area(world.red().state().board.name(area)).value());
  };
  RandomPlayer open{seed};
  RandomPlayer hidden{secrets};
  const auto play_black = [&] {
    world.black()(hidden.legal_command(world.black(), [&](Area area) { return column(area) > 6; }));
  };
  while (world.red().card() < 40) {
    if (client::is_wanted(world.red().state())) {
      if (const std::string wild = open.wild_step(world.red());
          column_of(parse_area(split(wild, ' ').back()).value()) > 5) {
        world.red().attempt(wild);
      }
      if (open.one_in(8)) {
        request_everything(open.one_in(2) ? world.red() : spectator);
      }
      world.red()(open.legal_command(world.red(), [&](Area area) { return column(area) < 5; }));
      continue;
    }
    world.red().attempt("move Van A1");
    if (open.one_in(10)) {
      world.restart();
    }
    for (const int card = world.red().card(); world.red().card() == card;) {
      const std::string formation = world.black().view().army().formations(0).name();
      const Strings rulings{
          fmt::format("relocate black {} K{} why", formation, 1 + hidden.below(4)),
          fmt::format("sp black {} U1 {} why", formation, 20 + hidden.below(9)),
          "add-formation black Levy L4 U1 militia 2 why",
          "town Mill black why",
          "tell black psst",
          "disclose red Van",
          "as black view"};
      world.umpire().attempt(rulings.at(static_cast<std::size_t>(hidden.below(7))));
      if (hidden.one_in(3)) {
        world.black()("tell side psst; tell umpire psst");
      }
      if (hidden.one_in(5)) {
        world.black().connect();
      }
      play_black();
    }
    if (open.one_in(15)) {
      world.umpire()(fmt::format("rewind {} why", world.red().card()));
    }
  }
  Strings frames = all_sent_to(world.red());
  append(frames, old_client.frames());
  return {frames, all_sent_to(spectator)};
}

TEST(Twins, HiddenArmiesStepsAndRulingsLeaveNoTrace) {
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    SCOPED_TRACE(seed);
    const Transcripts one = play_apart(seed, "Foe L2 4", 100);
    EXPECT_GT(one.red.size(), 100U);
    expect_same(one, play_apart(seed, "Horde L2 9 9 9; Host L2 1; Mob L2 7 2; Band L2 3", 200));
  }
}

TEST(Twins, PartPaidStepsAndFreePointsLeaveNoTraceOnAnyShape) {
  for (std::uint32_t seed = 0; const std::string_view shape : kShapeWords) {
    SCOPED_TRACE(shape);
    ++seed;
    const Transcripts one = play_apart(seed, "Foe L2 4", 100, std::string{shape});
    EXPECT_GT(one.red.size(), 100U);
    expect_same(one,
                play_apart(seed, "Horde L2 9 9 9; Host L2 1; Mob L2 7 2", 200, std::string{shape}));
  }
}

/// Black's two commands and the umpire give those orders, over three turns in which Red stands
/// still.
Transcripts reserves_apart(const std::string& black_army, const std::string& aims,
                           const std::vector<std::pair<std::string, std::string>>& seat_orders) {
  World world{{.red = "Van B2 5",
               .black = black_army,
               .cards = "2H 3H QS 4H QC 5H 6H 7H 8H 9H",
               .dice = "4",
               .rules = "battles = 'table'; purse = 'rota'; reorganise = true; recover_percent = "
                        "50; supply_range = 3; attrition = 1; stack_limit = 3",
               .more = "[black];" + aims,
               .start = false}};
  Peer& spectator = world.add_seat("spectator", "Gallery");
  world.red()("ready");
  seat_orders.empty() ? world.black()("ready")
                      : (world.seat("East")("ready"), world.seat("West")("ready"));
  world.red()("move Van C2; attack Van C2");
  if (!seat_orders.empty()) {
    world.seat("West")("retreat Foe D3");
  }
  world.umpire()("result 1 winner red; result 1 sp black Foe U1 2; result 1 send");
  for (const auto& [seat, orders] : seat_orders) {
    world.seat(seat)(orders);
  }
  while (world.red().card() < 10) {
    world.side(side_of(world.red().table().card()))("end");
  }
  world.umpire()("result 1 sp black Foe U2 1; amend 1 misread");
  request_everything(world.red());
  request_everything(spectator);
  return {all_sent_to(world.red()), all_sent_to(spectator)};
}

TEST(Twins, GarrisonsArrivalsPoolsRotasAndRegroupingLeaveNoTrace) {
  const std::string foe = "Foe C2 6 3 command='West'; ";
  expect_same(reserves_apart(foe + "Aid F1 20 command='East'", "", {}),
              reserves_apart(
                  foe + "Aid F1 20 4 command='East'; Fort E1 7 garrison=true; Late A3 9 arrives=2 "
                        "command='East'; Later F3 2 arrives=9 command='East'",
                  "replacements = 9; briefing = 'Feint left.'",
                  {{"West", "replace Foe 2; detach Foe Scouts U2; rename Foe Main; end"},
                   {"East", "detach Aid Flank U2; merge Flank Aid; move Aid F2"},
                   {"umpire", "assign black Scouts East why; remove-formation black Scouts why"}}));
}

/// Black's commands write and seal those orders, far from Red. Then come a run, a missed deadline
/// and some live play.
Transcripts orders_apart(const std::string& black_army,
                         const std::vector<std::pair<std::string, std::string>>& seat_orders,
                         bool goes_away) {
  World world{{.red = "Van B2 5; Rear A1 3",
               .black = black_army,
               .cards = "QH KS AS 2H JC 3H QS 4H KC 5H",
               .rules = "pace = 'orders'; cards_per_run = 3; deadline = '1d'; purse = 'rota'",
               .rows = repeat("............ ", 4)}};
  world.set_work_budget({.events = 3});
  world.restart();
  Peer& spectator = world.add_seat("spectator", "Gallery");
  world.red()("march Van D4 D1; stance Van bold; hold Rear");
  for (const auto& [seat, orders] : seat_orders) {
    world.seat(seat)(orders);
  }
  world.red()("seal; dispatch");
  world.pass_time(std::chrono::hours{20});
  world.pass_time(std::chrono::hours{4});
  // Later notices go out whenever play comes to wait, and how long a side takes is no secret.
  const Strings notices = world.notices();
  world.umpire()("rule pace live");
  world.black()(goes_away ? "away" : "end");
  world.pass_time(std::chrono::hours{24});
  if (!goes_away) {
    world.black()("end");
  }
  EXPECT_EQ(world.red().card(), 10);
  request_everything(world.red());
  request_everything(spectator);
  Transcripts sent{all_sent_to(world.red()), all_sent_to(spectator)};
  append(sent.red, world.red()("dispatch").text);
  append(sent.spectator, notices);
  return sent;
}

TEST(Twins, OrdersSealsAbsencesAndDispatchesLeaveNoTrace) {
  const std::string foe = "Foe L2 4 command='West'; Aid L1 4 command='East'";
  expect_same(
      orders_apart(foe, {{"black", "seal"}}, false),
      orders_apart(
          foe + "; Mob K4 9 command='East'",
          {{"West", "march Foe H1 H4 L4; stance Foe cautious; seal; unseal; first Foe; seal"},
           {"East", "hold Aid; march Mob I1 L3; seal"}},
          true));
}

TEST(Twins, PayingTowardsAnAreaDoesNotShowWhoIsThere) {
  const auto pay = [](const std::string& black_army) {
    World world{{.black = black_army,
                 .cards = "JH 2H",
                 .rules = "step_cost = { woods = 3 }",
                 .rows = "...... ..*... ......"}};
    world.red()("move Van C2; move Van C2");
    request_everything(world.red());
    return all_sent_to(world.red());
  };
  expect_same(pay("Foe C2 4"), pay("Foe F1 4"));
}

/// Red scouts C2 with that die, on a card with points to spare, and then asks for everything.
Transcripts scout(const std::string& die, const std::string& black_army) {
  World world{{.red = "Van B2 4; Rear B1 4", .black = black_army, .cards = "QH", .dice = die}};
  Peer& spectator = world.add_seat("spectator", "Gallery");
  world.red()("move Van C2");
  for (const char* refused : {"move Van C1", "attack Rear C1", "move Rear D1"}) {
    world.red().refused(refused);
  }
  request_everything(world.red());
  request_everything(spectator);
  return {all_sent_to(world.red()), all_sent_to(spectator)};
}

TEST(Twins, ReconnaissanceShowsNoMoreThanItsRow) {
  for (const char* die : {"1", "2"}) {
    expect_same(scout(die, "Foe C2 4"), scout(die, "Horde C2 9 9; Mob C2 1; Band C1 3"));
  }
  expect_same(scout("3", "Foe C2 1 1"), scout("3", "Horde C2 9; Mob C2 8; Band C1 3"));
  for (const char* die : {"4", "5"}) {
    expect_same(scout(die, "Foe C2 6"), scout(die, "Horde C2 1 2; Mob C2 3; Band C1 3"));
  }
  expect_same(scout("6", "Foe C2 6"), scout("6", "Band C1 3; Mob F1 1; Foe C2 6"));
}

TEST(Twins, TheComparisonNoticesWhatRedMayKnow) {
  EXPECT_NE(scout("4", "Foe C2 6").red, scout("4", "Foe C2 7").red);
  EXPECT_EQ(scout("4", "Foe C2 6").spectator, scout("4", "Foe C2 7").spectator);
}

/// Returns what Red is sent while Black plays these orders, each of which may roll one of the dice.
Transcripts black_plays(const std::string& black_army, const std::string& dice,
                        const std::string& orders) {
  World world{
      {.black = black_army, .cards = "KS QS 2H", .dice = dice, .rules = "battles = 'table'"}};
  Peer& spectator = world.add_seat("spectator", "Gallery");
  world.black()(orders);
  EXPECT_EQ(world.red().card(), world.red().view().battles().empty() ? 3 : 2);
  request_everything(world.red());
  return {all_sent_to(world.red()), all_sent_to(spectator)};
}

TEST(Twins, BeingScoutedDoesNotShowByWhomFromWhereOrWithWhatRoll) {
  expect_same(
      black_plays("Foe C2 4", "4", "move Foe B2; end"),
      black_plays("Mob D1 9; Band F1 1", "5", "move Mob C1; move Band F2; move Mob B2; end; end"));
}

TEST(Twins, AFailedScoutAndACardThatEndsByItselfLeaveNoTrace) {
  expect_same(black_plays("Foe F1 4", "2 2", "end; end"),
              black_plays("Foe C2 4", "2 2", "move Foe B2; move Foe B2"));
}

TEST(Twins, ABattleShowsOnlyThoseWhoFightIt) {
  expect_same(black_plays("Foe C2 4", "4", "move Foe B2; attack Foe B2"),
              black_plays("Mob C2 9; Foe C2 4; Band F1 1", "4",
                          "move Foe B2; move Band E1; end; move Band D1; attack Foe B2; end"));
}

/// Black's Foe and Aid take the same steps whatever they are called, and Red fights Foe. Black
/// then gives `secrets`, which move nothing.
Transcripts on_open_map(const std::string& fog, const std::string& aid, const std::string& aid_name,
                        const std::string& secrets) {
  World world{{.red = "Van B2 5",
               .black = fmt::format("Foe C2 4; {} F1 {}", aid_name, aid),
               .cards = "2H 3H KS KH 2S",
               .dice = "4",
               .rules = "battles = 'table'; fog = '" + fog + "'",
               .more = secrets.empty() ? "" : "[black];briefing = 'Feint left.'"}};
  Peer& spectator = world.add_seat("spectator", "Gallery");
  world.red()(fog == "none" ? "end; attack Van C2" : "move Van C2; attack Van C2");
  world.umpire()("result 1 winner draw; result 1 send");
  world.black()(fmt::format("move {0} E1; move {0} E2; end", aid_name));
  world.red()("move Van B1");
  if (!secrets.empty()) {
    world.black()(secrets);
  }
  world.red().attempt("undo");
  world.red()("end");
  request_everything(world.red());
  request_everything(spectator);
  return {all_sent_to(world.red()), all_sent_to(spectator)};
}

TEST(Twins, UnderTheFogOfStrengthsNamesAndStrengthsLeaveNoTrace) {
  expect_same(on_open_map("strengths", "4", "Aid", ""),
              on_open_map("strengths", "9 9 1", "Horde", "march Horde F2; tell side psst"));
}

TEST(Twins, WithNoFogOrdersBriefingsAndTalkLeaveNoTraceEvenInAnUndo) {
  const Transcripts quiet = on_open_map("none", "4", "Aid", "");
  expect_same(quiet,
              on_open_map("none", "4", "Aid", "march Aid A3; stance Aid bold; tell side psst"));
  EXPECT_NE(quiet.spectator, on_open_map("none", "5", "Aid", "").spectator);
}

TEST(Twins, ThePublicGetsNoTraceOfAStoryUntilItIsPublished) {
  const auto tell = [](const std::string& commands) {
    const auto world = one_battle();
    Peer& spectator = world->add_seat("spectator", "Gallery");
    world->umpire()("result 1 winner red; result 1 send");
    world->black()(commands);
    request_everything(spectator);
    Strings sent = all_sent_to(spectator);
    append(sent, world->notices());
    return sent;
  };
  const std::string writing = "name-battle 1 The Ford; write-up 1 We hid; photograph 1 " +
                              source_path("tests/maps/plain.png").generic_string();
  expect_same(tell("view"), tell(writing));
  EXPECT_NE(tell("view"), tell(writing + "; publish 1"));
}

TEST(Twins, APublishedStoryDoesNotShowWhereItsBattleWas) {
  const auto tell = [](const std::string& area) {
    World world{{.black = fmt::format("Foe {} 4", area),
                 .cards = "2H 3H 4H",
                 .dice = "4",
                 .rules = "battles = 'table'"}};
    Peer& spectator = world.add_seat("spectator", "Gallery");
    world.red()(fmt::format("move Van {0}; attack Van {0}; name-battle 1 Ours", area));
    world.red()("write-up 1 We won; publish 1; concede 1");
    request_everything(spectator);
    return all_sent_to(spectator);
  };
  expect_same(tell("C2"), tell("B1"));
}

TEST(Twins, TheWinnerDoesNotLearnWhereTheLoserWent) {
  const auto win = [](const std::string& black_army) {
    World world{{.black = black_army,
                 .cards = "2H 3H 4H",
                 .dice = "4",
                 .rules = "battles = 'table'; stack_limit = 1",
                 .towns = "Ford D1"}};
    Peer& spectator = world.add_seat("spectator", "Gallery");
    world.red()("move Van C2; attack Van C2");
    if (black_army.size() > 10) {
      world.black()("result 1 winner black");
    }
    world.black()("concede 1");
    request_everything(world.red());
    return Transcripts{all_sent_to(world.red()), all_sent_to(spectator)};
  };
  expect_same(win("Foe C2 4"), win("Foe C2 4; Aid D1 1; Mob D2 1"));
}

TEST(Twins, TakingATownDoesNotShowWhoHadIt) {
  const auto take = [](const std::string& black_orders) {
    World world{{.black = "Foe D2 4", .cards = "JS JH", .towns = "Ford C2"}};
    world.black()(black_orders);
    world.red()("move Van C2");
    return all_sent_to(world.red());
  };
  expect_same(take("end"), take("move Foe C2; move Foe D2"));
}

TEST(Twins, AnAmendmentDoesNotShowWhetherTheEnemyHasMovedSince) {
  const auto amend = [](const std::string& first_result, const std::string& black_orders,
                        const std::string& ruling) {
    const auto world = one_battle();
    Peer& spectator = world->add_seat("spectator", "Gallery");
    world->umpire()(first_result + "; result 1 send");
    world->black()(black_orders);
    world->umpire()(ruling);
    return Transcripts{all_sent_to(world->red()), all_sent_to(spectator)};
  };
  for (const auto& [first, ruling] :
       {std::pair{"result 1 winner red", "result 1 winner draw; amend 1 typo"},
        {"result 1 winner red", "void 1 typo"},
        {"result 1 winner draw", "result 1 winner red; amend 1 typo"}}) {
    expect_same(amend(first, "move Foe D2", ruling), amend(first, "move Aid F2", ruling));
  }
}

/// Foe beats Alpha and Able beats Fox, on the table and off the map. Then Black and the umpire do
/// things that Red must not hear of.
Transcripts platoons_apart(const std::string& black_orders, const std::string& rulings) {
  const auto world = drill_combined({.red = "Alpha B2; Able A1",
                                     .black = "Foe C2; Fox F1; Far F3",
                                     .cards = "2H 3H 2S 4H 5H",
                                     .dice = "4",
                                     .rules = "battles_per_halt = 1"});
  Peer& spectator = world->add_seat("spectator", "Gallery");
  Peer& player = world->seat("Able");
  player("move Alpha C2; attack Alpha C2");
  world->umpire()("fixture Able vs Fox");
  report_game(*world, 2, "winner Able; lost Fox T1; lost Fox T2");
  report_game(*world, 1, "winner Foe; captured Foe Alpha H1");
  world->black()(black_orders);
  world->umpire()(rulings);
  world->black()("end");
  world->restart();
  wire::Request request;
  request.mutable_order()->mutable_platoon()->set_platoon("Foe");
  request.mutable_order()->mutable_platoon()->mutable_reward();
  player.send(request);
  world->red().send(request);
  request_everything(player);
  request_everything(spectator);
  Strings frames = all_sent_to(player);
  append(frames, all_sent_to(world->red()));
  return {frames, all_sent_to(spectator)};
}

TEST(Twins, EnemyRostersRewardsAndTimersLeaveNoTrace) {
  const Transcripts quiet = platoons_apart("standings", "status");
  expect_same(quiet, platoons_apart("reward Foe roll; late Fox S1",
                                    "correct Far out AC1 why; correct Far defeats 3 why"));
  expect_same(quiet, platoons_apart("reward Foe section S3",
                                    "correct Fox back T1 why; correct Far add vehicle Tank why"));
}

TEST(Twins, ReconnaissanceShowsAPlatoonWithoutItsTimersOrDefeats) {
  const auto look = [](const std::string& rulings) {
    const auto world =
        drill_combined({.red = "Alpha B2", .black = "Foe C2", .cards = "JH", .dice = "6"});
    world->umpire()(rulings);
    world->red()("move Alpha C2");
    return all_sent_to(world->red());
  };
  expect_same(look("correct Foe remove AC1 why"),
              look("correct Foe out AC1 why; correct Foe defeats 3 why; correct Foe late 2 why; "
                   "correct Foe add specialist Sniper why"));
  EXPECT_NE(look("correct Foe remove AC1 why"), look("status"));
}

TEST(Twins, TheEnemysOwnDiceAndNewNamesAreItsSecret) {
  const auto play = [](const std::string& orders) {
    const auto world = drill_combined({.red = "Alpha B2",
                                       .black = "Foe C2",
                                       .cards = "2H 3H 4H",
                                       .dice = "4",
                                       .rules = "battles_per_halt = 1;dice = 'players'"});
    world->red()("move Alpha C2; attack Alpha C2; roll Alpha 3");
    world->black()("roll Foe 3");
    report_game(*world, 1, "drawn; lost Foe S1");
    world->black()(orders);
    return all_sent_to(world->red());
  };
  expect_same(play("view"), play("roll Foe 1"));
  expect_same(play("roll Foe 6"), play("roll Foe auto; rename Foe commander Colonel Secret"));
}

TEST(Twins, AGameShowsWhatIsFieldedAndNotWhereItCameFrom) {
  const auto fight = [](const std::string& rulings) {
    const auto world = drill_combined({.red = "Alpha B2",
                                       .black = "Foe C2",
                                       .cards = "2H 3H 4H",
                                       .dice = "4",
                                       .rules = "battles_per_halt = 1"});
    world->umpire()(rulings);
    world->red()("move Alpha C2; attack Alpha C2");
    report_game(*world, 1, "winner Alpha");
    return all_sent_to(world->red());
  };
  // In the second, this defeat is the sack.
  expect_same(fight("correct Foe remove AC1 why"),
              fight("correct Foe out AC1 why; correct Foe defeats 3 why"));
}

/// Red, Aide and Guest are in on the secrets, if there are any. Returns what Clerk of Red's side,
/// Black and another spectator were sent.
Strings sent_to_outsiders(bool has_secrets) {
  const auto world = one_battle();
  world->offer_notices();
  Peer& aide = world->add_seat("black", "Aide");
  Peer& guest = world->add_seat("spectator", "Guest");
  const std::vector<Peer*> outsiders{&world->add_seat("red", "Clerk"), &world->black(),
                                     &world->add_seat("spectator", "Gallery")};
  if (has_secrets) {
    world->red()("whisper Aide change sides; pin me A1 doubt; notify email anne@example.org");
    aide("whisper red never; arrow me F1 C2; notify ntfy");
    guest("whisper red well played; pin me B2");
    world->umpire()("whisper Guest hush");
  }
  world->restart();
  world->black()("say ready?");
  Strings sent;
  for (Peer* outsider : outsiders) {
    request_everything(*outsider);
    append(sent, all_sent_to(*outsider));
  }
  return sent;
}

TEST(Twins, WhispersOwnMarksAndAddressesLeaveNoTraceForAnyOtherSeat) {
  expect_same(sent_to_outsiders(true), sent_to_outsiders(false));
}

TEST(Twins, ASidesMarksLeaveNoTraceForTheEnemy) {
  const auto transcripts = [](const std::string& marks) {
    const auto world = one_battle();
    Peer& gallery = world->add_seat("spectator", "Gallery");
    world->black()(marks);
    world->red()("pin side A1");
    return Transcripts{all_sent_to(world->red()), all_sent_to(gallery)};
  };
  expect_same(transcripts("marks"),
              transcripts("pin side A1; arrow side F1 B2 flank; unpin side 1"));
}

TEST(Twins, AStandInLearnsItsBattleAndNothingElse) {
  const auto sent_to_guest = [](const std::string& secrets) {
    const auto world = one_battle();
    Peer& guest = world->add_seat("spectator", "Guest");
    world->black()("hand 1 Guest");
    world->umpire()(secrets);
    guest("result 1 winner black");
    request_everything(guest);
    return all_sent_to(guest);
  };
  expect_same(sent_to_guest("relocate black Aid E1 why; as black retreat Foe D2"),
              sent_to_guest("sp black Aid U1 3 why; tell black psst; as red result 1 winner red; "
                            "as black march Aid A3"));
}

TEST(Twins, OtherSpectatorsLearnNothingOfAStandIn) {
  const auto sent_to_gallery = [](const std::string& order) {
    const auto world = one_battle();
    Peer& guest = world->add_seat("spectator", "Guest");
    Peer& gallery = world->add_seat("spectator", "Gallery");
    world->black()(order);
    guest.attempt("result 1 winner black");
    return all_sent_to(gallery);
  };
  expect_same(sent_to_gallery("hand 1 Guest"), sent_to_gallery("marks"));
}

TEST(Twins, OwnNoticesTellNothingOfTheEnemy) {
  const auto notices = [](const std::string& orders) {
    World world{
        {.cards = "2S 3S 2H 3H", .rules = "pace = 'orders'; cards_per_run = 2; deadline = '4d'"}};
    world.offer_notices();
    world.red()("notify email anne@example.org");
    const std::string first = world.take_own_notices().at(0);
    world.red()("notify confirm " + first.substr(first.find(" is ") + 4, 14));
    world.black()(orders);
    world.pass_time(std::chrono::days{3});
    world.pass_time(std::chrono::days{1});
    return world.take_own_notices();
  };
  EXPECT_THAT(notices("hold Foe"), testing::SizeIs(3));
  EXPECT_EQ(notices("hold Foe"),
            notices("march Foe F3; tell side psst; whisper umpire psst; pin side A1"));
}

}  // namespace
}  // namespace vedette::test
