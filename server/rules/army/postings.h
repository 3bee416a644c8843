#pragma once

#include <string>

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 5: moves units between formations, once an order has been checked.

/// "Hussars 2", if "Hussars" is taken.
std::string name_apart(const std::string& name, const Strings& taken);

/// `to` is a new formation if `kind` is DETACH. A unit whose name is taken there gets a number.
wire::Reorganised reorganisation(const Play& play, Side side, wire::Reorganised::Kind kind,
                                 const std::string& from, const std::string& to,
                                 const Strings& units);
/// Emits that reorganisation.
void post_units(Play& play, Side side, wire::Reorganised::Kind kind, const std::string& from,
                const std::string& to, const Strings& units);

/// Every unit on the formation's page of the roll, so that the destroyed can still be rebuilt.
Strings all_units_of(const Play& play, Side side, const std::string& formation);

}  // namespace vedette::rules
