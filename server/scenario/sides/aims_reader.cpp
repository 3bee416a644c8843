#include "server/scenario/sides/aims_reader.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/protocol/modes.h"
#include "common/protocol/repeated.h"
#include "common/protocol/scenario_armies.h"

namespace vedette::scenario {
namespace {

void read_decisive(const TomlTable& table, Side side, wire::Setting& setting) {
  const Repeated<wire::Town>& towns = setting.map().towns();
  const auto folded_name = [](const wire::Town& town) { return fold_case(town.name()); };
  std::vector<const wire::Town*> named;
  for (const std::string& name : table.names("decisive")) {
    if (const wire::Town* town = find_by(towns, folded_name, fold_case(name)); town == nullptr) {
      table.add_problem("decisive",
                        refuse_unknown("town", name, texts_of(towns, &wire::Town::name)).message());
    } else if (!contains(named, town)) {
      named.push_back(town);
      wire::Prize& prize = *setting.add_decisive();
      prize.set_side(side);
      prize.set_town(town->area());
    }
  }
  if (!named.empty() && std::ranges::all_of(named, [side](const wire::Town* town) {
        return town->owner() == side;
      })) {
    table.add_problem(
        "decisive", fmt::format("{} starts with all of its decisive towns, and so would win after "
                                "one turn. Name towns that it has to take.",
                                side_word(setting, side)));
  }
}

void read_briefing(const TomlTable& table, Side side, journal::Scenario& scenario) {
  wire::Briefed briefing;
  briefing.set_side(side);
  briefing.set_text(table.prose("briefing", limits::kBriefingCharacters).value_or(""));
  if (const int pool =
          table.integer("replacements", 0, limits::kFormations * limits::kUnitSp).value_or(0);
      pool > 0) {
    briefing.set_replacements(pool);
  }
  if (!briefing.text().empty() || briefing.has_replacements()) {
    briefing_for(scenario, side).MergeFrom(briefing);
  }
}

}  // namespace

void read_aims(const TomlTable& root, const SideTables& sides, journal::Scenario& scenario) {
  wire::Setting& setting = *scenario.mutable_setting();
  if (const std::optional<std::string> briefing =
          root.prose("briefing", limits::kBriefingCharacters)) {
    setting.set_briefing(*briefing);
  }
  for (const Side side : sides_of(setting)) {
    if (const std::optional<TomlTable>& table = sides[side]) {
      read_decisive(*table, side, setting);
      read_briefing(*table, side, scenario);
    }
  }
}

}  // namespace vedette::scenario
