#include "server/rules/map/occupation.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/battle/battles.h"
#include "server/rules/map/swiftness.h"
#include "server/rules/play/army_facts.h"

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

/// Rule 25.
void take_any_town(Play& play, Side side, Area area) {
  if (play.board().town_at(area) != nullptr && town_owner(play, area) != side) {
    play.emit(facts::town_changed(area, side));
  }
}

void after_setting(Play& play, Side side, const wire::Troops& troops, bool is_new) {
  if (is_new) {
    after_entering(play, side, troops.area());
  } else if (troops.units().empty()) {
    after_leaving(play, side, troops.area());
  }
}

}  // namespace

void relocate(Play& play, Side side, const std::string& formation, Area to,
              wire::Moved::Cause cause) {
  const Formation& mover = *find_formation(play.army(side), formation);
  const Area from = mover.area();
  play.emit(facts::moved(side, formation, from, to, cause,
                         cause == wire::Moved::STEP && earns_free_point(play.rules(), mover)));
  after_leaving(play, side, from);
  after_entering(play, side, to);

  if (cause != wire::Moved::DEPLOYMENT && cause != wire::Moved::RULING) {
    take_any_town(play, side, to);
  }
}

void bring_on(Play& play, Side side, const Formation& awaited, Area area) {
  play.emit(facts::arrived(side, awaited.name(), area, sp_of(awaited.units())));
  after_entering(play, side, area);
  take_any_town(play, side, area);
}

void set_troops(Play& play, Side side, const wire::Troops& troops, wire::TroopsSet details) {
  const bool raised = find_formation(play.army(side), troops.formation()) == nullptr;
  details.set_side(side);
  *details.mutable_troops() = troops;
  details.set_raised(raised);
  if (raised && play.position().rolls[side].number_of(troops.formation()) != 0) {
    details.set_is_namesake(true);
  }
  play.emit(facts::troops_set(std::move(details)));
  after_setting(play, side, troops, raised);
}

void set_books(Play& play, const wire::Recounted& books) {
  play.emit(facts::recounted(books));
  after_setting(play, books.side(), troops_of(books.formation()), books.returns());
}

void destroy(Play& play, Side side, const wire::Troops& troops, bool trapped) {
  play.emit(facts::destroyed(side, troops, trapped));
  after_leaving(play, side, troops.area());
}

Side town_owner(const Play& play, Area town) {
  return play.position().town_owners.at(play.board().town_place(town));
}

std::vector<Area> towns_lacked(const Play& play, Side side) {
  std::vector<Area> towns;
  for (int place = 0; const wire::Town& town : play.board().towns()) {
    if (play.army(side).town_owners(place++) != side) {
      towns.push_back(town.area());
    }
  }
  return towns;
}

void free_all(Play& play, Side side, Formation::Status status, Area area,
              wire::Freed::Cause cause) {
  for (const Formation& formation : play.army(side).formations()) {
    if (formation.status() == status && formation.target() == area) {
      play.emit(facts::freed(side, formation.name(), cause));
    }
  }
}

MaybeRefusal check_vacancy(const Play& play, Side side, Area area, bool is_garrison) {
  if (auto refusal = play.board().check_passable(area)) {
    return refusal;
  }
  if (count_at(play.army(enemy_of(side)), area) > 0) {
    return refuse(Refusal::AREA_HELD, "{} is held by {}.", play.board().name(area),
                  side_name(enemy_of(side)));
  }
  if (is_locked(play.position().battles, area)) {
    return refuse_locked(play.board(), area);
  }
  if (!is_garrison && is_full(play.rules(), play.army(side), area)) {
    return refuse_full(play.board(), area);
  }
  return kAllowed;
}

Area nearest_vacancy(const Play& play, Side side, std::span<const Area> wanted,
                     std::span<const Area> shunned) {
  const PerArea<int> steps = play.board().distances(wanted);
  std::vector<Area> areas = play.board().passable_areas();
  std::ranges::stable_sort(areas, {}, [&](Area area) { return steps[area]; });
  const auto found = std::ranges::find_if(areas, [&](Area area) {
    return !contains(shunned, area) && is_allowed(check_vacancy(play, side, area));
  });
  return found == areas.end() ? wire::NO_AREA : *found;
}

}  // namespace vedette::rules
