#pragma once
#include <span>
#include <string>

#include "common/map/board.h"
#include "common/map/side_names.h"
#include "proto/wire/report.pb.h"
#include "proto/wire/view.pb.h"

/// Reports, screens and sheets are put together from these phrases.
namespace vedette {

/// Returns text such as "Red (France)", for those who have to type the colour.
std::string side_title(const Board& board, Side side);
/// Returns text such as "France's Vanguard".
std::string owned_phrase(const Board& board, Side side, std::string_view formation);
/// Returns the command's name, or words for the formations that are in no command.
std::string command_phrase(std::string_view command);
/// Returns text such as "C5", or for a town "Paris (C5)".
std::string place_phrase(const Board& board, Area area);
/// Returns text such as "B2 C3 D3". The names of places have commas between.
std::string areas_phrase(const Board& board, std::span<const Area> areas);
/// Returns text such as "capital" or "town, woods".
std::string town_kind_phrase(const Board& board, const wire::Town& town);
/// Returns text such as "Ann (red)", or "Red" for a seat that is named after its role.
std::string seat_phrase(const Board& board, const wire::Seat& seat);
/// Does as `seat_phrase` does, with a side's name in place of its colour.
std::string speaker_phrase(const Board& board, const wire::Seat& seat);

/// Returns text such as "Militia (poor infantry, 4 SP)".
std::string unit_phrase(const wire::Unit& unit);
/// Returns text such as "poor infantry", leaving out the default quality.
std::string unit_kind_phrase(const wire::Unit& unit);
/// Returns text such as "Garrison, 9 SP: Fencibles (infantry, 5 SP), ..."
std::string troops_phrase(const wire::Troops& troops);
/// Returns text such as " under Ney", or nothing.
std::string commander_phrase(std::string_view commander);
/// Returns text such as " (Prussia)", or nothing if the formation has no command or is one.
std::string allegiance_phrase(std::string_view formation, std::string_view command);
/// Does as `sighting_phrase` does, and first says whose it is if the sighting names a side.
std::string whose_sighting_phrase(const Board& board, const wire::Sighting& sighting);
/// Returns text such as "Rome and Macedon": a party's leader, with any allies.
std::string party_phrase(const Board& board, const wire::Battle& battle, Side party);
/// Returns text such as "9 SP", "3 units" or "an enemy of unknown strength".
std::string sighting_phrase(const wire::Sighting& sighting);
/// Describes a sighting in two words or so, even one that saw the troops.
std::string brief_sighting_phrase(const wire::Sighting& sighting);
/// Returns text such as "on this card" or "3 cards ago".
std::string age_phrase(const wire::Sighting& sighting, const wire::Table& table);
/// Returns text such as "watching D2".
std::string status_phrase(const Board& board, const wire::Formation& formation);
/// Gives any tags, and the status unless it is free, with any step that is part paid and any free
/// point. The text may be empty.
std::string progress_phrase(const Board& board, const wire::Formation& formation);
/// Says what the side has left on this card, such as "2 points" or "1 free point".
std::string points_phrase(const wire::Army& army);

/// Returns text such as "5 points" or "one step for each formation".
std::string allowance_phrase(const wire::Allowance& allowance);
/// Returns the sides' names, for whatever is not a fixture.
wire::Teams side_names(const Board& board);
/// Returns text such as "France wins" or "a draw".
std::string outcome_phrase(wire::Outcome outcome, const wire::Teams& teams);
/// Returns text such as "Alpha and Bravo against Charlie".
std::string versus_phrase(const wire::Battle& battle);
/// Returns text such as "at Paris (C5)", or for a fixture "(Alpha against Bravo)".
std::string venue_phrase(const Board& board, const wire::Battle& battle);
/// Returns text such as "veteran section" or "HMG".
std::string item_kind_phrase(const wire::Item& item);
/// Returns text such as "S1 (veteran)" or "AC1".
std::string item_phrase(const wire::Item& item);
/// Returns text such as "1 man" or "8 men".
std::string men_phrase(int men);

/// Returns text such as "Round 2 of 7".
std::string round_phrase(const Board& board, const wire::Table& table);

/// Returns text such as "5 or 6".
std::string hitting_faces_phrase();

}  // namespace vedette
