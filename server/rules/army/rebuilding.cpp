#include "server/rules/army/rebuilding.h"

#include <vector>

#include "common/army/levelling.h"
#include "common/base/limits.h"
#include "server/rules/play/army_facts.h"

namespace vedette::rules {
namespace {

struct Shortfall {
  const wire::Unit* full;
  int sp;
};

/// Without those that were destroyed, once there is no room to bring them back.
std::vector<Shortfall> shortfalls_of(const MusterRoll::Page& page, const Formation& formation) {
  std::vector<Shortfall> all;
  int room = limits::kUnits - formation.units_size();
  for (const MusterRoll::Line& line : page.lines) {
    if (const wire::Unit* living = find_by(formation.units(), &wire::Unit::name, unit_name(line))) {
      all.push_back({&line.unit(), line.unit().sp() - living->sp()});
    } else if (line.unit().sp() > 0 && room-- > 0) {
      all.push_back({&line.unit(), line.unit().sp()});
    }
  }
  return all;
}

}  // namespace

void rebuild(Play& play, Side side, const Formation& formation, int sp,
             wire::StrengthChanged::Cause cause) {
  const std::vector<Shortfall> shortfalls =
      shortfalls_of(play.position().rolls[side].page(formation.number()), formation);

  wire::Troops troops = troops_of(formation);
  troops.clear_units();
  for (std::size_t place = 0; const int missing : levelled(shortfalls, &Shortfall::sp, sp)) {
    const wire::Unit& full = *shortfalls[place++].full;
    (*troops.add_units() = full).set_sp(full.sp() - missing);
  }
  erase_by(*troops.mutable_units(), &wire::Unit::sp, 0);
  play.emit(facts::strength_changed(side, troops, cause,
                                    sp_of(troops.units()) - sp_of(formation.units())));
}

}  // namespace vedette::rules
