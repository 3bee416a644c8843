#include "server/rules/map/occupation.h"

#include <algorithm>
#include <vector>

#include "common/game/battles.h"

namespace vedette::rules {
namespace {

/// Rule 16.
void after_leaving(Play& play, Side side, Area area) {
  free_all(play, enemy_of(side), Formation::PINNED, area, wire::Freed::ENEMY_MOVED);
}

/// Rule 17.
void after_entering(Play& play, Side side, Area area) {
  free_all(play, side, Formation::WATCHING, area, wire::Freed::FRIEND_ENTERED);
}

}  // namespace

void relocate(Play& play, Side side, const std::string& formation, Area to,
              wire::Moved::Cause cause) {
  const Area from = find_formation(play.army(side), formation)->area();
  wire::Fact fact;
  wire::Moved& moved = *fact.mutable_moved();
  moved.set_side(side);
  moved.set_formation(formation);
  moved.set_from(from);
  moved.set_to(to);
  moved.set_cause(cause);
  play.emit(fact);
  after_leaving(play, side, from);
  after_entering(play, side, to);

  // Rule 25.
  const bool captures = cause != wire::Moved::DEPLOYMENT && cause != wire::Moved::RULING;
  if (captures && play.board().town_at(to) != nullptr && town_owner(play, to) != side) {
    change_town(play, to, side);
  }
}

void set_troops(Play& play, Side side, const wire::Troops& troops) {
  const bool raised = find_formation(play.army(side), troops.formation()) == nullptr;
  wire::Fact fact;
  wire::TroopsSet& set = *fact.mutable_troops_set();
  set.set_side(side);
  *set.mutable_troops() = troops;
  set.set_raised(raised);
  play.emit(fact);
  if (raised) {
    after_entering(play, side, troops.area());
  } else if (troops.units().empty()) {
    after_leaving(play, side, troops.area());
  }
}

void destroy(Play& play, Side side, const wire::Troops& troops, bool trapped) {
  wire::Fact fact;
  wire::Destroyed& destroyed = *fact.mutable_destroyed();
  destroyed.set_side(side);
  destroyed.set_formation(troops.formation());
  destroyed.set_area(troops.area());
  destroyed.set_trapped(trapped);
  play.emit(fact);
  after_leaving(play, side, troops.area());
}

Side town_owner(const Play& play, Area town) {
  return play.position().town_owners.at(play.board().town_place(town));
}

void change_town(Play& play, Area town, Side owner) {
  wire::Fact fact;
  fact.mutable_town_changed()->set_area(town);
  fact.mutable_town_changed()->set_owner(owner);
  play.emit(fact);
}

void free_all(Play& play, Side side, Formation::Status status, Area area,
              wire::Freed::Cause cause) {
  for (const Formation& formation : play.army(side).formations()) {
    if (formation.status() != status || formation.target() != area) {
      continue;
    }
    wire::Fact fact;
    wire::Freed& freed = *fact.mutable_freed();
    freed.set_side(side);
    freed.set_formation(formation.name());
    freed.set_cause(cause);
    play.emit(fact);
  }
}

Verdict check_vacancy(const Play& play, Side side, Area area) {
  if (auto refusal = play.board().check_passable(area)) {
    return refusal;
  }
  if (count_at(play.army(enemy_of(side)), area) > 0) {
    return refuse(Refusal::AREA_HELD, "{} is held by {}.", area, side_name(enemy_of(side)));
  }
  if (is_locked(play.position().battles, area)) {
    return refuse_locked(area);
  }
  if (count_at(play.army(side), area) >= play.rules().stack_limit()) {
    return refuse_full(play.board(), area);
  }
  return kAllowed;
}

Area nearest_vacancy(const Play& play, Side side, std::span<const Area> wanted, Area shunned) {
  const Grid<int> steps = play.board().distances(wanted);
  std::vector<Area> areas = play.board().passable_areas();
  std::ranges::stable_sort(areas, {}, [&](Area area) { return steps[area]; });
  const auto found = std::ranges::find_if(
      areas, [&](Area area) { return area != shunned && !check_vacancy(play, side, area); });
  return found == areas.end() ? wire::NO_AREA : *found;
}

}  // namespace vedette::rules
