#pragma once

#include <span>
#include <string>

#include "common/formats/rich_text.h"
#include "common/map/board.h"
#include "proto/wire/report.pb.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// These functions word the date, the score, and what a campaign is being fought for.

/// Returns text such as "France 12, Prussia 9".
std::string tally_phrase(const Board& board, const wire::Tally& tally);

/// Returns text such as "16 June 1815 (turn 3)", or "turn 3".
std::string turn_phrase(const wire::Setting& setting, int turn);
/// Returns the `turn_phrase` of the turn on which the battle opened, or nothing if there is no
/// calendar.
std::string day_phrase(const wire::Setting& setting, const wire::Battle& battle);
/// Returns text such as "16 June 1815, turn 3 of 8", or nothing if turns make no difference to what
/// the view holds.
std::string today_phrase(const Board& board, const wire::View& view);

/// Returns a sentence such as "France wins by holding Brussels for a turn." for each side that has
/// decisive towns.
Strings objective_sentences(const Board& board);
/// Gives the score, the day and how near the end is, in a few words each, the most important first.
Strings progress_phrases(const Board& board, const wire::View& view);
/// Says when the campaign ends, and how a side can win it sooner.
Strings stakes_sentences(const Board& board, const wire::Table& table);
/// Describes the score, the limits and the objectives.
std::string stakes_text(const Board& board, const wire::View& view);

/// Returns text such as "10 points", or "10 points for France, 0 for Prussia".
std::string worth_phrase(const Board& board, const wire::Town& town);
/// Returns text such as "capital, woods", with the town's worth if that is not the default.
std::string town_description(const Board& board, const wire::View& view, const wire::Town& town);
/// Returns the town's tags, its yields and its walls, as far as the view knows them.
Strings realm_remarks(const wire::View& view, const wire::Town& town);
/// Returns the scenario's briefing and any side's briefing that the log holds. It may be empty.
RichText briefing_text(const Board& board, std::span<const wire::Report> log);

/// Returns a line for each command.
Strings honours_text(const Board& board, const wire::Ending& ending);

/// Returns the sides in the order of their places.
std::vector<Side> ranking_of(const Board& board, const wire::Ending& ending);

/// Returns a line for each of more than two sides, such as "1st: Rome, 9 points, 31 of 40 SP."
Strings ranking_lines(const Board& board, const wire::Ending& ending);

}  // namespace vedette
