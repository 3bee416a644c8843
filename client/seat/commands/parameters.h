#pragma once

#include <string>

#include "client/seat/grammar/parameter.h"

namespace vedette::client::takes {

/// The parameters that several commands take. `what` names one in a refusal, and `label` in a form.

using Type = Field::Type;

Parameter<std::string> word(const std::string& usage, const std::string& what,
                            const std::string& label);
Parameter<int> number(const std::string& usage, const std::string& what, const std::string& label);
/// The rest of the line.
Parameter<std::string> text(const std::string& usage, const std::string& what,
                            const std::string& label);
Parameter<std::string> page_file();

Parameter<Side> side();
/// Of the side that the line has named.
Parameter<const wire::Formation&> formation();
/// Of the side whose order it is.
Parameter<const wire::Formation&> own_formation();
/// Of the formation that the line has named.
Parameter<std::string> unit();
Parameter<Area> area();

/// One that the seat knows more of than its number.
Parameter<const wire::Battle&> battle();

/// Any of the campaign, whether or not its roster is known.
Parameter<std::string> platoon();
Strings all_platoons(const Context& context);
/// Players' names, which stand for their platoons.
Aliases players_of(const Context& context);
/// One of these, by its own name or its player's.
std::string read_platoon(ParseState& parse, std::string_view what, const Strings& platoons,
                         std::size_t reserve);
/// Of a roster or a lineup, where "commander" stands for whoever that is.
Aliases commander_in(const Repeated<Item>& items);
/// Of the platoon that the line has named.
Parameter<std::string> roster_line();
/// A platoon whose roster is known.
Parameter<const Platoon&> roster();
/// It may be left out by a seat that has a platoon.
Parameter<const Platoon&> roster_or_own();
Parameter<std::string> faction();

}  // namespace vedette::client::takes
