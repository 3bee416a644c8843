#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/army/forces.h"
#include "common/protocol/repeated.h"
#include "common/rulebook/dice.h"
#include "proto/wire/basics.pb.h"
#include "proto/wire/platoon.pb.h"

namespace vedette {

using wire::Item;

/// A commander has this name until a player gives another.
inline constexpr std::string_view kCommanderName = "Commander";
inline constexpr std::array kClasses{wire::RAW, wire::IRREGULAR, wire::REGULAR, wire::VETERAN};
inline constexpr std::array kKitKinds{Item::VEHICLE, Item::TRANSPORT, Item::MORTAR,
                                      Item::HMG,     Item::ARTILLERY, Item::OTHER};

/// Returns the word that commands and JSON use for the class.
std::string class_name(wire::Class rank);
std::string kind_name(Item::Kind kind);

Item make_item(std::string_view name, Item::Kind kind, wire::Class rank = wire::NO_CLASS);

bool is_kit(const Item& item);
bool has_class(const Item& item);
/// Returns whether the item would be on the table if the platoon played now.
bool is_fielded(const Item& item);

/// Returns the item's class once any change for one game has ended.
wire::Class lasting_class(const Item& item);
/// Returns whether `which` is the item's name, its kind, its class or "any", in any letter case.
bool matches_selector(const Item& item, std::string_view which);

/// Moves a class up or down, stopping at raw and at veteran (platoon rule 3).
wire::Class shifted(wire::Class rank, int steps);

/// Returns the SP that the item is worth on the map (platoon rule 15).
int sp_of(const wire::Worth& worth, const Item& item);
/// Returns a unit for each fielded item that has SP. A formation is never empty, so at worst the
/// commander counts 1.
Repeated<wire::Unit> units_of(const wire::Worth& worth, const Repeated<Item>& items);

/// Sorts the items into commander, sections, the platoon's own kit, captured kit and specialists.
void sort_roster(Repeated<Item>& items);

/// Returns the item's name, with its old owner or a number added if the roster has that name
/// already.
std::string free_name(const Repeated<Item>& items, const Item& item);

}  // namespace vedette
