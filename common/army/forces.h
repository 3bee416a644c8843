#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/map/grid_areas.h"
#include "common/protocol/refusal.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "proto/wire/view.pb.h"

namespace vedette {

using wire::Formation;

inline constexpr std::string_view kDefaultType = "troops";
inline constexpr std::string_view kDefaultQuality = "average";

int sp_of(const Repeated<wire::Unit>& units);
int sp_of(const Repeated<wire::Troops>& force);
int sp_of(const wire::Army& army);
/// Returns the SP of the formations that have yet to arrive.
int sp_awaited(const wire::Army& army);
/// Returns 0 if there is no unit of that name.
int sp_of_unit(const Repeated<wire::Unit>& units, std::string_view name);
/// Returns nothing unless the sighting shows the strength.
std::optional<int> sp_of(const wire::Sighting& sighting);

/// Returns whether all that the sighting says is so now.
inline bool is_current(const wire::Sighting& sighting) {
  return sighting.has_in_sight() && sighting.card() == 0;
}
/// Returns how many cards ago the sighting's detail was seen.
inline int age_of(const wire::Sighting& sighting, const wire::Table& table) {
  return is_current(sighting) ? 0 : table.card_number() - sighting.card();
}

const Formation* find_formation(const wire::Army& army, std::string_view name);
Refusal refuse_unknown_formation(const wire::Setting& setting, const wire::Army& army,
                                 std::string_view name);
Refusal refuse_unknown_unit(std::string_view formation, const Repeated<wire::Unit>& units,
                            std::string_view name);
/// Checks that the formation can take one more unit with that name.
MaybeRefusal check_room_for_unit(const Formation& formation, std::string_view name);

/// Returns the army's formations in the area, in the scenario's order.
std::vector<const Formation*> stack_at(const wire::Army& army, Area area);
int count_at(const wire::Army& army, Area area);
/// Counts the formations in the area that the stack limit applies to, which leaves out garrisons.
int stacked_at(const wire::Army& army, Area area);
/// Returns whether the army has reached the stack limit in the area (rule 5).
bool is_full(const wire::Rules& rules, const wire::Army& army, Area area);
/// Returns whether any of the army's formations is watching the area (rule 17).
bool watches(const wire::Army& army, Area area);

/// Returns whether the formation has a free point to spend now (rule 30).
bool has_free_point(const Formation& formation);
/// Returns the card's remaining points plus any free ones.
int points_left(const wire::Army& army);

/// Stores the type in lower case for matching, and also as it was typed for display.
void set_unit_type(wire::Unit& unit, const std::string& type);

wire::Troops troops_of(const Formation& formation);
/// Returns a formation that has no number yet.
Formation formation_of(const wire::Troops& troops);

}  // namespace vedette
