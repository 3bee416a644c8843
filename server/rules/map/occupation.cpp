#include "server/rules/map/occupation.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/battle/battles.h"
#include "common/map/relations.h"
#include "common/map/side_names.h"
#include "server/rules/context/army_facts.h"
#include "server/rules/context/treaty_facts.h"
#include "server/rules/map/due_rolls.h"
#include "server/rules/map/swiftness.h"

namespace vedette::rules {
namespace {

/// Ends the side's watches on the area (rule 17).
void after_entering(RuleContext& context, Side side, Area area) {
  free_all(context, side, Formation::WATCHING, area, wire::Freed::FRIEND_ENTERED);
}

void after_setting(RuleContext& context, Side side, const wire::Troops& troops, bool is_new) {
  if (is_new) {
    after_entering(context, side, troops.area());
  } else if (troops.units().empty()) {
    after_leaving(context, side, troops.area());
  }
}

}  // namespace

void after_leaving(RuleContext& context, Side side, Area area) {
  for (const Side rival : context.board().sides()) {
    if (rival != side) {
      free_all(context, rival, Formation::PINNED, area, wire::Freed::ENEMY_MOVED);
    }
  }
}

void take_any_town(RuleContext& context, Side side, Area area) {
  if (context.board().town_at(area) == nullptr || side == wire::NEUTRAL) {
    return;
  }
  if (const Side owner = town_owner(context, area);
      !is_side(owner) || are_hostile(context.table(), side, owner)) {
    context.emit(facts::town_changed(area, side));
    call_for_rolls(context, wire::EventTable::CAPTURE, side, area);
  }
}

void reveal_owner(RuleContext& context, Side side, Area town) {
  if (const Side owner = town_owner(context, town);
      context.army(side).town_owners(static_cast<int>(context.board().index_of_town(town))) !=
      owner) {
    context.emit(facts::owner_learned(side, town, owner));
  }
}

Side owner_at_peace(const RuleContext& context, Side side, Area area) {
  const Side owner =
      context.board().town_at(area) == nullptr ? wire::NO_SIDE : town_owner(context, area);
  return is_side(owner) && are_at_peace(context.table(), side, owner) ? owner : wire::NO_SIDE;
}

void relocate(RuleContext& context, Side side, const Formation& formation, Area to,
              wire::Moved::Cause cause) {
  const Area from = formation.area();
  context.emit(
      facts::moved(side, formation.name(), from, to, cause,
                   cause == wire::Moved::STEP && earns_free_point(context.rules(), formation)));
  after_leaving(context, side, from);
  after_entering(context, side, to);

  if (cause != wire::Moved::DEPLOYMENT && cause != wire::Moved::RULING) {
    take_any_town(context, side, to);
  }
}

void bring_on(RuleContext& context, Side side, const Formation& awaited, Area area) {
  context.emit(facts::arrived(side, awaited.name(), area, sp_of(awaited.units())));
  after_entering(context, side, area);
  take_any_town(context, side, area);
}

void set_troops(RuleContext& context, Side side, const wire::Troops& troops,
                wire::TroopsSet details) {
  const bool raised = find_formation(context.army(side), troops.formation()) == nullptr;
  details.set_side(side);
  *details.mutable_troops() = troops;
  details.set_raised(raised);
  if (raised && context.position().registers[side].number_of(troops.formation()) != 0) {
    details.set_is_namesake(true);
  }
  context.emit(facts::troops_set(std::move(details)));
  after_setting(context, side, troops, raised);
}

void set_strength_record(RuleContext& context, const wire::Recounted& record) {
  context.emit(facts::recounted(record));
  after_setting(context, record.side(), troops_of(record.formation()), record.returns());
}

void destroy(RuleContext& context, const Battle& battle, Side side, const wire::Troops& troops,
             bool trapped) {
  context.emit(facts::destroyed(battle, side, troops, trapped));
  after_leaving(context, side, troops.area());
}

Side town_owner(const RuleContext& context, Area town) {
  return context.position().town_owners.at(context.board().index_of_town(town));
}

std::vector<Area> towns_lacked(const RuleContext& context, Side side) {
  std::vector<Area> towns;
  for (int index = 0; const wire::Town& town : context.board().towns()) {
    if (context.army(side).town_owners(index++) != side) {
      towns.push_back(town.area());
    }
  }
  return towns;
}

void free_all(RuleContext& context, Side side, Formation::Status status, Area area,
              wire::Freed::Cause cause) {
  for (const Formation& formation : context.army(side).formations()) {
    if (formation.status() == status && formation.target() == area) {
      context.emit(facts::freed(side, formation.name(), cause));
    }
  }
}

MaybeRefusal check_vacancy(const RuleContext& context, Side side, Area area, bool is_garrison) {
  if (auto refusal = context.board().check_passable(area)) {
    return refusal;
  }
  if (const Side holder = rival_at(context.position(), side, area); is_side(holder)) {
    return refuse(Refusal::AREA_HELD, "{} is held by {}.", context.board().name(area),
                  side_name(context.board(), holder));
  }
  if (is_locked(context.position().battles, area)) {
    return refuse_locked(context.board(), area);
  }
  if (const Side owner = owner_at_peace(context, side, area); is_side(owner)) {
    return refuse(Refusal::TREATY, "{} belongs to {}, which is at peace with {}.",
                  context.board().town_at(area)->name(), side_name(context.board(), owner),
                  side_name(context.board(), side));
  }
  if (!is_garrison && is_full(context.rules(), context.army(side), area)) {
    return refuse_full(context.board(), area);
  }
  return kAllowed;
}

Area nearest_vacancy(const RuleContext& context, Side side, std::span<const Area> wanted,
                     std::span<const Area> shunned) {
  const PerArea<int> steps = context.board().distances(wanted);
  std::vector<Area> areas = context.board().passable_areas();
  std::ranges::stable_sort(areas, {}, [&](Area area) { return steps[area]; });
  const auto found = std::ranges::find_if(areas, [&](Area area) {
    return !contains(shunned, area) && is_allowed(check_vacancy(context, side, area));
  });
  return found == areas.end() ? wire::NO_AREA : *found;
}

}  // namespace vedette::rules
