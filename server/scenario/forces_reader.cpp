#include "server/scenario/forces_reader.h"

#include <map>
#include <set>

#include "common/base/unicode.h"
#include "common/game/deployment.h"
#include "common/game/forces.h"

namespace vedette::scenario {
namespace {

/// Reads an entry's name, which must differ from those of its fellows whatever the letter case.
std::string distinct_name(const Section& entry, std::string_view what,
                          std::set<std::string>& taken) {
  const std::optional<std::string> name = entry.name("name");
  if (name && !taken.insert(fold_case(*name)).second) {
    entry.complain("name", fmt::format("There is already a {} called {}.", what, quote(*name)));
  }
  return name.value_or("?");
}

/// The entries under `key`, of which there must be from one to `limit`.
std::vector<Section> entries_of(const Section& owner, std::string_view owner_name,
                                std::string_view key, const Section::Shape& shape, int limit) {
  std::vector<Section> entries = owner.sections(key, shape);
  const toml::node* list = owner.node(key);
  if (list != nullptr && list->is_array() && list->as_array()->empty()) {
    owner.complain(key, fmt::format("{} has no {}.", owner_name, key));
  }
  if (std::ssize(entries) > limit) {
    owner.complain(
        key, fmt::format("{} has {} {}; the limit is {}.", owner_name, entries.size(), key, limit));
  }
  return entries;
}

void read_units(const Section& formation, wire::Troops& troops) {
  std::set<std::string> names;
  for (const Section& entry :
       entries_of(formation, troops.formation(), "units",
                  {"A unit", {"name", "type", "sp"}, {"quality"}}, limits::kUnits)) {
    wire::Unit& unit = *troops.add_units();
    unit.set_name(distinct_name(entry, fmt::format("unit of {}", troops.formation()), names));
    unit.set_type(lower_case(entry.name("type").value_or("")));
    unit.set_sp(entry.integer("sp", 1, limits::kUnitSp).value_or(1));
    unit.set_quality(lower_case(entry.name("quality").value_or(std::string{kUsualQuality})));
  }
}

/// Checks a fixed deployment, one formation at a time.
class Placement {
 public:
  explicit Placement(const Board& board) : board_(board) {}

  Area place(const Section& entry, Side side, const std::string& name) {
    if (entry.node("at") == nullptr) {
      entry.complain("name", fmt::format("{} needs \"at\", since the deployment is fixed.", name));
    }
    const std::optional<Area> area = entry.area("at");
    if (!area) {
      return wire::NO_AREA;
    }
    if (const Verdict refusal = board_.check_passable(*area)) {
      entry.complain("at", fmt::format("{} cannot start there: {}", name, refusal->message()));
    } else if (counts_[enemy_of(side)][*area] > 0) {
      entry.complain("at",
                     fmt::format("{} cannot start at {}, which the enemy holds.", name, *area));
    } else if (++counts_[side][*area] > board_.rules().stack_limit()) {
      entry.complain("at", fmt::format("{} cannot start at {}: the stack limit is {}.", name, *area,
                                       board_.rules().stack_limit()));
    }
    return *area;
  }

 private:
  const Board& board_;
  PerSide<std::map<Area, int>> counts_;
};

void check_room_to_deploy(const Section& army, const Board& board, Side side, int formations) {
  const auto room = std::ssize(deployment_zone(board, side)) * board.rules().stack_limit();
  if (formations > room && !army.document().has_problems()) {
    army.complain("", fmt::format("{} has {} formations, and room for {} on and next to its towns.",
                                  side_name(side), formations, room));
  }
}

}  // namespace

void read_forces(const Section& root, const Board* board, journal::Scenario& scenario,
                 Lines& warnings) {
  wire::Setting& setting = *scenario.mutable_setting();
  const bool fixed = setting.rules().deployment() == wire::Rules::FIXED;
  std::optional<Placement> placement;
  if (board != nullptr && fixed) {
    placement.emplace(*board);
  }
  for (const Side side : kSides) {
    const std::optional<Section> army =
        root.section(keyword(side), {fmt::format("[{}]", keyword(side)), {"formations"}, {"name"}});
    if (!army) {
      continue;
    }
    *(side == wire::RED ? setting.mutable_red_name() : setting.mutable_black_name()) =
        army->name("name").value_or(std::string{side_name(side)});
    std::set<std::string> names;
    for (const Section& entry :
         entries_of(*army, side_name(side), "formations",
                    {"A formation", {"name", "units"}, {"at"}}, limits::kFormations)) {
      wire::Troops& troops = side == wire::RED ? *scenario.add_red() : *scenario.add_black();
      troops.set_formation(
          distinct_name(entry, fmt::format("{} formation", side_name(side)), names));
      read_units(entry, troops);
      if (placement) {
        troops.set_area(placement->place(entry, side, troops.formation()));
      } else if (entry.area("at") && !fixed && warnings.empty()) {
        warnings.push_back(
            fmt::format(R"(Line {}: "at" has no effect unless [rules] says deployment = "fixed".)",
                        entry.line("at")));
      }
    }
    if (board != nullptr && !fixed) {
      check_room_to_deploy(*army, *board, side, part_of(scenario, side).size());
    }
  }
}

}  // namespace vedette::scenario
