#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/army/forces.h"
#include "common/terms/repeated.h"
#include "proto/wire/basics.pb.h"
#include "proto/wire/platoon.pb.h"

namespace vedette {

using wire::Item;

/// Until a player gives another.
inline constexpr std::string_view kCommanderName = "Commander";
inline constexpr std::array kClasses{wire::RAW, wire::IRREGULAR, wire::REGULAR, wire::VETERAN};
inline constexpr std::array kKitKinds{Item::VEHICLE, Item::TRANSPORT, Item::MORTAR,
                                      Item::HMG,     Item::ARTILLERY, Item::OTHER};

/// As it is typed, and as JSON has it.
std::string class_name(wire::Class rank);
std::string kind_name(Item::Kind kind);

Item make_item(std::string_view name, Item::Kind kind, wire::Class rank = wire::NO_CLASS);

bool is_kit(const Item& item);
bool has_class(const Item& item);
/// Whether it would be on the table if the platoon played now.
bool is_fielded(const Item& item);

/// Its class once anything that lasts one game has passed.
wire::Class lasting_class(const Item& item);
/// Whether `which` is the item's name, its kind, its class or "any", whatever the letter case.
bool answers_to(const Item& item, std::string_view which);
/// A D66 is read as tens and units.
int total_of(const wire::Roll& roll);
/// Platoon rule 3: it stops at raw and at veteran.
wire::Class shifted(wire::Class rank, int steps);

/// Platoon rule 15.
int sp_of(const wire::Worth& worth, const Item& item);
/// The fielded items that have SP. A formation is never empty, so at worst the commander counts 1.
Repeated<wire::Unit> units_of(const wire::Worth& worth, const Repeated<Item>& items);

/// Keeps the commander, sections, kit and specialists in that order, and within kit the platoon's
/// own first.
void sort_roster(Repeated<Item>& items);

/// The item's name, with its old owner or a number added if the roster has that name already.
std::string free_name(const Repeated<Item>& items, const Item& item);

}  // namespace vedette
