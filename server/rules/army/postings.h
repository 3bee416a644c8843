#pragma once

#include <string>

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions move units between formations, once an order has been checked (campaign rule 5).

/// Returns the name, with a number added if it is taken, as in "Hussars 2".
std::string name_apart(const std::string& name, const Strings& taken);

/// Describes the move of these units. `to` is a new formation if `kind` is DETACH. A unit whose
/// name is taken there gets a number.
wire::Reorganised reorganisation(const RuleContext& context, Side side,
                                 wire::Reorganised::Kind kind, const std::string& from,
                                 const std::string& to, const Strings& units);
/// Emits the fact that `reorganisation` describes.
void post_units(RuleContext& context, Side side, wire::Reorganised::Kind kind,
                const std::string& from, const std::string& to, const Strings& units);

/// Returns every unit that the unit register has for the formation, so that destroyed ones can
/// still be rebuilt.
Strings all_units_of(const RuleContext& context, Side side, const std::string& formation);

}  // namespace vedette::rules
