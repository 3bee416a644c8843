// Lasting: what a replay works out from stored facts never changes.
#include <filesystem>
#include <string>
#include <utility>

#include "common/reports/fact_traits.h"
#include "server/host/campaign/campaign.h"
#include "server/store/database.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string derived_in(const rules::Game& game) {
  const rules::Position& position = game.position();
  std::string line = fmt::format("fought {}", position.table.battles_fought());
  for (const Side side : kColours) {
    const wire::Army& army = position.armies[side];
    line += fmt::format("; revision {} points {} alarmed {:d} start {} seen {} ",
                        game.revision(side), army.points(), position.alarmed[side],
                        army.starting_sp(), army.sightings_size());
    for (const wire::Formation& one : army.formations()) {
      line += fmt::format("{}{:d}{}{:d},", static_cast<int>(one.status()), one.finished(),
                          one.commitment_order(), one.has_destination());
    }
  }
  for (const rules::Career& career : position.careers) {
    line += fmt::format(" {}/{}", career.byes, career.rounds_missed);
  }
  return line;
}

/// A line for each event that changes something derived.
std::string derivations_of(const std::filesystem::path& file) {
  store::Database database{file, store::Database::Access::kRead};
  const auto stored = host::Campaign::load(database.records(host::CampaignId{1}));
  rules::Game game{stored->game().first_board().setting()};
  std::string text;
  std::string last;
  for (std::size_t index = 0; index < stored->game().event_count(); ++index) {
    game.apply(stored->game().event(index));
    if (std::exchange(last, derived_in(game)) != last) {
      text += fmt::format("{}: {}\n", index, last);
    }
  }
  return text;
}

// The first release wrote these files.
TEST(Frozen, StoredCampaignsDeriveWhatTheyDidAfterEveryEvent) {
  for (const char* mode : {"map", "ladder", "combined"}) {
    const std::string stem = fmt::format("tests/fixtures/format-1-{}", mode);
    EXPECT_EQ(derivations_of(source_path(stem + ".db")), source_file(stem + ".derived")) << mode;
  }
}

/// Lists the traits of the kinds of fact in the first release, with nothing filled in.
std::string first_kinds_with(bool FactTraits::*trait, bool value) {
  Strings names;
  for (int kind = wire::Fact::kFairness; kind <= wire::Fact::kRestored; ++kind) {
    const auto* field = wire::Fact::descriptor()->FindFieldByNumber(kind);
    wire::Fact fact;
    wire::Fact::GetReflection()->MutableMessage(&fact, field);
    if (traits_of(fact, wire::RED).*trait == value) {
      names.emplace_back(field->name());
    }
  }
  return join(names, " ");
}

TEST(Frozen, TheSameFactsAlarmASideAndLeaveItsOrdersInTime) {
  EXPECT_EQ(
      first_kinds_with(&FactTraits::alarms, true),
      "advance_blocked scouted observed disclosed town_changed battle_opened amended rule_changed");
  EXPECT_EQ(first_kinds_with(&FactTraits::outdates_orders, false),
            "fairness seat_changed readied observed drafted offered disputed agreed paused resumed "
            "said platoon_changed platoon_revised lined_up march_ordered marching_changed");

  wire::Fact fact;
  fact.mutable_moved()->set_cause(wire::Moved::RULING);
  EXPECT_TRUE(traits_of(fact, wire::RED).alarms);
  fact.mutable_town_changed()->set_owner(wire::RED);
  EXPECT_FALSE(traits_of(fact, wire::RED).alarms);
  EXPECT_TRUE(traits_of(fact, wire::BLACK).alarms);
}

}  // namespace
}  // namespace vedette::test
