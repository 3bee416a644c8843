// Secret: over random campaigns and every outlet, what one side and the public get is the same
// whatever the other keeps hidden; and all that must be told is told.
#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/base/unicode.h"
#include "common/orders/steps.h"
#include "server/publish/chronicle.h"
#include "server/publish/history.h"
#include "server/publish/scoreboard_page.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/random_campaign.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Both sides fight west of this column. The hider's reserves keep east of the next.
constexpr int kFront = 5;
constexpr int kHinterland = 9;

/// Red takes Black's forces and towns, and Black takes Red's.
void swap_colours(journal::Scenario& scenario) {
  scenario.mutable_red()->Swap(scenario.mutable_black());
  for (wire::Enlistment& platoon : *scenario.mutable_platoons()) {
    platoon.set_side(other_colour(platoon.side()));
  }
  for (wire::Town& town : *scenario.mutable_setting()->mutable_map()->mutable_towns()) {
    town.set_owner(is_side(town.owner()) ? other_colour(town.owner()) : wire::NO_SIDE);
  }
}

/// One of two campaigns that share their seed and the play at the front. `secrets` decides the
/// hider's reserves, all that they do, and all that the umpire does to them.
class Twin {
 public:
  Twin(Side hider, std::uint32_t seed, std::uint32_t secrets)
      : hider_(hider),
        open_(seed),
        hidden_(secrets),
        world_(founding(seed), seed),
        spectator_(world_.add_seat("spectator", "Gallery")) {
    world_.umpire()("start");
  }

  Strings play() {
    const Peer& seeker = world_.side(other_colour(hider_));
    while (seeker.card() < 30) {
      if (client::is_wanted(seeker.state())) {
        play_seeker();
      } else {
        play_hider();
      }
      if (open_.one_in(12)) {
        look_everywhere();
      }
      if (open_.one_in(25)) {
        world_.restart();
      }
      if (open_.one_in(40)) {
        world_.umpire()(fmt::format("rewind {} why", seeker.card()));
      }
    }
    look_everywhere();
    append(seen_, seeker.frames());
    append(seen_, spectator_.frames());
    append(seen_, world_.server_log());
    append(seen_, world_.turns());
    return seen_;
  }

  int battles() { return world_.side(other_colour(hider_)).table().battles_fought(); }

 private:
  journal::Founding founding(std::uint32_t seed) {
    const bool platoons = seed % 2 == 0;
    ScenarioSpec spec{.red = "Van C2 30 9; Wing C3 20; Home A1 5",
                      .black = "Foe D2 25 9; Aid E3 20",
                      .rules = "max_battles = 99; max_packs = 9",
                      .towns = "Ford D1; Mill D3 black; Inn K3; Fen L1 black",
                      .rows = repeat(repeat(".", 13) + " ", 4)};
    spec.black +=
        "; Reserve M1 4" + (hidden_.one_in(2) || platoons
                                ? ""
                                : fmt::format(" 7 7; Horde L4 {}", 1 + hidden_.below(50)));
    journal::Founding made =
        founding_of(platoons ? drill_combined_text(spec) : scenario_text(spec));
    wire::Rules& rules = *made.mutable_scenario()->mutable_setting()->mutable_rules();
    open_.vary(rules);
    rules.set_break_percent(0);
    if (hider_ == wire::RED) {
      swap_colours(*made.mutable_scenario());
    }
    return made;
  }

  /// A step or a battle's paperwork, chosen from what both twins have alike.
  void play_at_the_front(Peer& peer) {
    const std::vector<Duty> duties = client::duties_of(peer.state());
    if (const auto paperwork = std::ranges::find_if(
            duties, [](const Duty& duty) { return duty.battle != 0 || !duty.platoon.empty(); });
        paperwork != duties.end()) {
      peer(open_.command_for(peer, *paperwork));
      return;
    }
    std::vector<Step> steps = legal_steps(knowledge_of(peer.state().board, peer.view()));
    std::erase_if(steps, [](const Step& step) {
      return column_of(step.area()) >= kFront || column_of(step.area()) < 2 ||
             step.formation() == "Home";
    });
    const auto attack = std::ranges::find(steps, Step::ATTACK, &Step::verb);
    const Step step =
        steps.empty()
            ? Step{}
            : steps.at(static_cast<std::size_t>(open_.below(static_cast<int>(steps.size()))));
    const Step& chosen = attack == steps.end() ? step : *attack;
    peer(steps.empty() ? "end"
                       : fmt::format("{} {} {}", chosen.verb() == Step::MOVE ? "move" : "attack",
                                     chosen.formation(), area_name(chosen.area())));
  }

  void play_seeker() {
    Peer& seeker = world_.side(other_colour(hider_));
    seeker.attempt("move Van L2");
    if (open_.one_in(6)) {
      seeker.attempt("march Wing M1");
      seeker.attempt("halt Wing");
      seeker.attempt(open_.one_in(2) ? "march Home A1" : "march Home A4");
      seeker.attempt("auto");
    }
    if (client::is_wanted(seeker.state())) {
      play_at_the_front(seeker);
    }
  }

  /// One thing at the front, and then on the same card whatever the reserves like.
  void play_hider() {
    Peer& hider = world_.side(hider_);
    const int card = hider.card();
    const std::string place =
        fmt::format("{}{}", column_name(kHinterland + hidden_.below(4)), 1 + hidden_.below(4));
    const std::string side{keyword({}, hider_)};
    const Strings rulings{"relocate " + side + " Reserve " + place + " why",
                          "sp " + side + " Reserve U1 9 why",
                          "correct Reserve out AC1 why",
                          "correct Reserve defeats 3 why",
                          "correct Reserve add vehicle Tank why",
                          "add-formation " + side + " Levy L2 U1 militia 2 why",
                          "tell " + side + " psst",
                          "as " + side + " march Reserve " + place,
                          "as " + side + " tell side psst"};
    world_.umpire().attempt(
        rulings.at(static_cast<std::size_t>(hidden_.below(static_cast<int>(rulings.size())))));
    const bool had_only_the_card =
        client::duties_of(hider.state()).size() == 1 && hider.points() > 0;
    play_at_the_front(hider);
    if (hidden_.one_in(4)) {
      hider.connect();
    }
    while (had_only_the_card && hider.card() == card && hider.points() > 0) {
      std::vector<Step> steps = legal_steps(knowledge_of(hider.state().board, hider.view()));
      // Towns are left alone, since under one house rule their fall is public.
      std::erase_if(steps, [&](const Step& step) {
        return column_of(step.area()) < kHinterland ||
               hider.state().board.town_at(step.area()) != nullptr;
      });
      hider(steps.empty() || hidden_.one_in(4) ? "end"
                                               : fmt::format("move {} {}", steps.back().formation(),
                                                             area_name(steps.back().area())));
    }
  }

  void look_everywhere() {
    const auto stored = host::Campaign::load(world_.storage().stored());
    seen_.push_back(publish::scoreboard_html(*stored, host::CampaignId{1}) +
                    publish::status_text(*stored));
    for (Peer* peer : {&world_.side(other_colour(hider_)), &spectator_}) {
      std::ostringstream exported;
      for (const publish::HistoryFormat format :
           {publish::HistoryFormat::kText, publish::HistoryFormat::kCsv}) {
        publish::write_history(exported, *stored, peer->view().audience(), format);
      }
      seen_.push_back(exported.str() + publish::chronicle_page(
                                           *stored, host::page_reader(*stored, peer->state().seat,
                                                                      peer->view().audience())));
      for (const char* command :
           {"sheet 1", "sheet 2", "rolls", "roster", "history Reserve", "standings", "forces"}) {
        seen_.push_back(join(peer->attempt(command).text, "\n"));
      }
      for (const Audience audience : kPossibleAudiences) {
        wire::Request request;
        request.mutable_read_log()->set_audience(audience);
        peer->send(request);
        request.mutable_recall()->set_audience(audience);
        request.mutable_recall()->set_report(static_cast<int>(peer->state().log.size()) / 2);
        peer->send(request);
      }
      peer->connect();
    }
  }

  Side hider_;
  RandomPlayer open_;
  RandomPlayer hidden_;
  World world_;
  Peer& spectator_;
  Strings seen_;
};

void expect_no_outlet_shows(Side hider) {
  int battles = 0;
  for (int number = 1; number <= trials("VEDETTE_SEEDS", 8); ++number) {
    const auto seed = static_cast<std::uint32_t>(number);
    Twin one{hider, seed, seed + 1'000'000};
    const Strings first = one.play();
    const Strings second = Twin{hider, seed, seed + 2'000'000}.play();
    const auto [here, there] = std::ranges::mismatch(first, second);
    ASSERT_TRUE(here == first.end() && there == second.end())
        << "seed " << seed << ":\n"
        << (here == first.end() ? "" : printable(*here)) << "\nagainst\n"
        << (there == second.end() ? "" : printable(*there));
    battles += one.battles();
  }
  EXPECT_GT(battles, 8);
}

TEST(Secret, NoOutletDependsOnWhatBlackHides) {
  expect_no_outlet_shows(wire::BLACK);
}

TEST(Secret, NoOutletDependsOnWhatRedHides) {
  expect_no_outlet_shows(wire::RED);
}

using Debts = std::vector<std::pair<Audience, wire::Fact::KindCase>>;

/// Who must hear of a fact, and of what kind their report is, by the manual's table and not by
/// fog.cpp.
Debts must_hear(const Board& board, const wire::Fact& fact, Side town_was) {
  using wire::Fact;
  const Fact::KindCase kind = fact.kind_case();
  if (is_ladder(board)) {
    return fact.has_drafted() ? Debts{} : std::vector{std::pair{wire::PUBLIC, kind}};
  }
  if (contains(std::array{Fact::kCardTurned, Fact::kJokerRolled, Fact::kPaused, Fact::kResumed,
                          Fact::kRewound, Fact::kSeatChanged, Fact::kFinished, Fact::kHalted},
               kind)) {
    return {{wire::PUBLIC, kind}, {wire::RED_SIDE, kind}, {wire::BLACK_SIDE, kind}};
  }
  if (fact.has_battle_opened() || fact.has_battle_closed() || fact.has_fixture_made()) {
    return {{wire::PUBLIC, Fact::kBattleNews}, {wire::RED_SIDE, kind}, {wire::BLACK_SIDE, kind}};
  }
  if (contains(std::array{Fact::kBattleJoined, Fact::kDestroyed, Fact::kLinedUp, Fact::kOffered,
                          Fact::kAmended},
               kind)) {
    return {{wire::RED_SIDE, kind}, {wire::BLACK_SIDE, kind}};
  }
  if (fact.scouted().die() >= 3) {
    return {{audience_of(fact.scouted().side()), kind},
            {audience_of(other_colour(fact.scouted().side())), Fact::kObserved}};
  }
  if (fact.town_changed().has_believed_by()) {
    return {{audience_of(fact.town_changed().believed_by()), kind}};
  }
  if (fact.has_town_changed() && is_side(town_was) &&
      board.rules().town_news() != wire::Rules::NONE) {
    return {{audience_of(town_was), kind}};
  }
  const Side own = std::max(
      {fact.scouted().side(), fact.moved().side(), fact.freed().side(), fact.disclosed().side(),
       fact.troops_set().side(), fact.recounted().side(), fact.pool_recounted().side(),
       fact.platoon_changed().platoon().side(), fact.platoon_revised().platoon().side()});
  return is_side(own) ? std::vector{std::pair{audience_of(own), kind}} : Debts{};
}

TEST(Secret, EveryRequiredDisclosureHappens) {
  for (int number = 1; number <= trials("VEDETTE_SEEDS", 6); ++number) {
    SCOPED_TRACE(fmt::format("seed {}", number));
    RandomPlayer random{static_cast<std::uint32_t>(number)};
    World world{random_founding(static_cast<std::uint32_t>(number)),
                static_cast<std::uint32_t>(number)};
    const std::array listeners{&world.red(), &world.black(),
                               &world.add_seat("spectator", "Gallery")};
    while (!world.umpire().table().has_ending()) {
      play_random_turn(world, random);
    }

    const auto stored = host::Campaign::load(world.storage().stored());
    rules::Game game{stored->game().first_board().setting()};
    std::map<std::pair<Audience, wire::Fact::KindCase>, std::ptrdiff_t> owed;
    for (std::size_t index = 0; index < stored->game().event_count(); ++index) {
      const journal::Event event = stored->game().event(index);
      const wire::Fact& fact = event.fact();
      for (const auto& debt : must_hear(
               game.board(), fact,
               fact.has_town_changed() ? game.position().town_owners.at(
                                             game.board().index_of_town(fact.town_changed().area()))
                                       : wire::NO_SIDE)) {
        ++owed[debt];
      }
      game.apply(event);
    }
    for (const Peer* peer : listeners) {
      for (const auto& [debt, count] : owed) {
        if (debt.first == peer->view().audience()) {
          EXPECT_GE(std::ranges::count(
                        peer->state().log, debt.second,
                        [](const wire::Report& report) { return report.fact().kind_case(); }),
                    count)
              << debt.second;
        }
      }
      EXPECT_TRUE(same(peer->view().truth().black(), world.umpire().view().truth().black()));
    }
    EXPECT_GT(owed.size(), 5U);
  }
}

}  // namespace

}  // namespace vedette::test
