#pragma once

#include "common/map/board.h"
#include "common/realm/resources.h"
#include "common/realm/tags.h"

namespace vedette {

/// These functions word resources, event tables, tags and sieges.

/// Returns text such as "3 Gold and 1 Grain".
std::string sums_phrase(const Sums& sums);
/// Returns text such as ", Veteran, Port", or nothing.
std::string tags_phrase(const Tags& tags);
/// Returns text such as "2d6+1: 3 and 5, making 9".
std::string throw_phrase(const wire::Throw& thrown);
/// Returns a phrase for each thing that the entry does, such as "each formation loses 1 SP".
Strings consequence_phrases(const wire::Consequences& consequences);

/// Each of these says what one part of a scenario will do.
std::string resource_sentences(const wire::Setting& setting, const wire::Resource& resource);
std::string recruit_sentence(const wire::Recruit& recruit);
std::string occasion_sentence(const wire::EventTable& table);

/// Says how card points and step costs differ from the usual on this turn, or nothing.
std::string conditions_sentence(const Board& board, const wire::Tally& card_points,
                                const wire::Rules& rules);
std::string siege_sentence(const Board& board, const wire::Siege& siege);
/// Returns the entry's text, and then each option with its number and what it does.
Strings dilemma_lines(const wire::Setting& setting, const wire::Dilemma& dilemma);

}  // namespace vedette
