#pragma once

#include <string>

#include "client/seat/grammar/parameter.h"

namespace vedette::client::takes {

/// Several commands take these parameters. `what` names one in a refusal, and `label` in a form.

using Type = FormField::Type;

Parameter<std::string> word(const std::string& usage, const std::string& what,
                            const std::string& label);
Parameter<int> number(const std::string& usage, const std::string& what, const std::string& label);
/// Reads the rest of the line.
Parameter<std::string> text(const std::string& usage, const std::string& what,
                            const std::string& label);
Parameter<std::string> page_file();

Parameter<Side> side();
/// Reads a formation of the side that the line has named.
Parameter<const wire::Formation&> formation();
/// Reads a formation of the side whose order it is.
Parameter<const wire::Formation&> own_formation();
/// Reads a unit of the formation that the line has named.
Parameter<std::string> unit();
Parameter<Area> area();

/// Reads a battle that the seat knows more of than its number.
Parameter<const wire::Battle&> battle();

/// Reads any platoon of the campaign, whether or not its roster is known.
Parameter<std::string> platoon();
Strings all_platoons(const CommandContext& context);
/// Returns the players' names, which stand for their platoons.
Aliases players_of(const CommandContext& context);
/// Reads one of these platoons, by its own name or its player's.
std::string read_platoon(ParseState& parse, std::string_view what, const Strings& platoons,
                         std::size_t reserve);
/// Returns "commander" as an alias for whoever commands that roster or lineup.
Aliases commander_in(const Repeated<Item>& items);
/// Reads an item of the platoon that the line has named.
Parameter<std::string> roster_line();
/// Reads a platoon whose roster is known.
Parameter<const Platoon&> roster();
/// Reads a platoon whose roster is known. A seat that has a platoon may leave it out.
Parameter<const Platoon&> roster_or_own();
Parameter<std::string> faction();

}  // namespace vedette::client::takes
