#pragma once
#include <span>
#include <string>

#include "common/map/board.h"
#include "proto/wire/report.pb.h"
#include "proto/wire/view.pb.h"

/// The pieces that reports, screens and sheets are put together from.
namespace vedette {

/// "Red (France)"
std::string side_title(const Board& board, Side side);
/// "Red's Vanguard"
std::string owned(Side side, std::string_view formation);
/// Its name, or words for the formations that are in none.
std::string command_phrase(std::string_view command);
/// "C5", or for a town "Paris (C5)".
std::string place_phrase(const Board& board, Area area);
/// "B2 C3 D3", or with commas between places.
std::string areas_phrase(const Board& board, std::span<const Area> areas);
/// "capital", "town, woods"
std::string town_kind_phrase(const Board& board, const wire::Town& town);
/// "Ann (red)", or "Red" for a seat that is named after its role.
std::string seat_phrase(const wire::Seat& seat);

/// "Militia (poor infantry, 4 SP)"
std::string unit_phrase(const wire::Unit& unit);
/// "poor infantry", leaving out the usual quality.
std::string unit_kind_phrase(const wire::Unit& unit);
/// "Garrison, 9 SP: Fencibles (infantry, 5 SP), ..."
std::string troops_phrase(const wire::Troops& troops);
/// " under Ney", or nothing.
std::string commander_phrase(std::string_view commander);
/// " (Prussia)". Nothing if the formation has no command, or is one.
std::string allegiance_phrase(std::string_view formation, std::string_view command);
/// "9 SP", "3 units", "an enemy of unknown strength"
std::string sighting_phrase(const wire::Sighting& sighting);
/// In two words or so, even for troops.
std::string brief_sighting_phrase(const wire::Sighting& sighting);
/// "on this card", "3 cards ago"
std::string age_phrase(const wire::Sighting& sighting, const wire::Table& table);
/// "watching D2"
std::string status_phrase(const Board& board, const wire::Formation& formation);
/// The same unless it is free, with any step that is part paid and any free point. It may be empty.
std::string progress_phrase(const Board& board, const wire::Formation& formation);
/// "2 points", "1 free point": what the side has left on this card.
std::string points_phrase(const wire::Army& army);

/// "5 points", "one step for each formation"
std::string allowance_phrase(const wire::Allowance& allowance);
/// "Red", unless the teams are a fixture's.
std::string team_phrase(const wire::Teams& teams, Side side);
/// "Red wins", "a draw"
std::string outcome_phrase(wire::Outcome outcome, const wire::Teams& teams = {});
/// "Alpha and Bravo against Charlie"
std::string versus_phrase(const wire::Battle& battle);
/// "at Paris (C5)", or for a fixture "(Alpha against Bravo)".
std::string venue_phrase(const Board& board, const wire::Battle& battle);
/// "veteran section", "HMG"
std::string item_kind_phrase(const wire::Item& item);
/// "S1 (veteran)", "AC1"
std::string item_phrase(const wire::Item& item);
/// "1 man", "8 men"
std::string men_phrase(int men);

/// "Round 2 of 7"
std::string round_phrase(const Board& board, const wire::Table& table);

/// "5 or 6"
std::string hitting_faces_phrase();

}  // namespace vedette
