#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/map/squares.h"
#include "common/terms/refusal.h"
#include "common/terms/repeated.h"
#include "common/terms/sides.h"
#include "proto/wire/view.pb.h"

namespace vedette {

using wire::Formation;

inline constexpr std::string_view kDefaultType = "troops";
inline constexpr std::string_view kDefaultQuality = "average";

int sp_of(const Repeated<wire::Unit>& units);
int sp_of(const Repeated<wire::Troops>& force);
int sp_of(const wire::Army& army);
/// The SP of the formations that have yet to arrive.
int sp_awaited(const wire::Army& army);
/// 0 if there is no unit of that name.
int sp_of_unit(const Repeated<wire::Unit>& units, std::string_view name);
/// Empty unless the sighting shows it.
std::optional<int> sp_of(const wire::Sighting& sighting);

const Formation* find_formation(const wire::Army& army, std::string_view name);
Refusal refuse_unknown_formation(const wire::Army& army, std::string_view name);
Refusal refuse_unknown_unit(std::string_view formation, const Repeated<wire::Unit>& units,
                            std::string_view name);
/// Whether the formation can take one more unit, of that name.
MaybeRefusal check_room_for_unit(const Formation& formation, std::string_view name);

/// On its counter. A server that sends none leaves it to be counted.
int counter_number(const wire::Army& army, const Formation& formation);

/// In the scenario's order.
std::vector<const Formation*> stack_at(const wire::Army& army, Area area);
int count_at(const wire::Army& army, Area area);
/// Those that count towards the stack limit, which garrisons do not.
int stacked_at(const wire::Army& army, Area area);
/// Rule 5.
bool is_full(const wire::Rules& rules, const wire::Army& army, Area area);
/// Rule 17.
bool watches(const wire::Army& army, Area area);

/// Rule 30.
bool has_free_point(const Formation& formation);
/// The card's, and any free ones.
int points_left(const wire::Army& army);

/// `type` is kept in lower case, which is how it is matched, and shown as it was typed.
void set_unit_type(wire::Unit& unit, const std::string& type);

wire::Troops troops_of(const Formation& formation);
/// The formation has no number yet.
Formation formation_of(const wire::Troops& troops);

}  // namespace vedette
