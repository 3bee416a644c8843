#pragma once

#include "common/map/relations.h"

/// These functions word how the sides stand to each other.
namespace vedette {

/// Returns "peace" or "an alliance".
std::string_view offered_phrase(Relation relation);

/// Returns text such as "Rome offers Carthage peace."
std::string offer_sentence(const Board& board, const wire::Treaty& offer);

/// Returns text such as "Rome and Macedon are allies.", or says who has declared war.
std::string treaty_sentence(const Board& board, const wire::Treaty& treaty);

/// Says who is out, who is at peace or in alliance, and which of the offers stand. It is empty
/// unless the scenario lists its sides.
Strings treaty_lines(const Board& board, const wire::Table& table,
                     std::span<const wire::Army* const> armies = {});

}  // namespace vedette
