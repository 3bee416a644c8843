#pragma once

#include <cstdint>
#include <vector>

#include "proto/journal/record.pb.h"
#include "server/rules/state/game.h"

/// Everything that any audience learns passes through here.
namespace vedette::rules {

/// The fact, addressed to those who may know it, and then any smaller notice that others get.
/// `position` is the one before the fact.
std::vector<journal::Event> disclose(const Board& board, const Position& position, wire::Fact fact);

enum class Detail : std::uint8_t { kHeld, kUnits, kSp, kTroops };

/// What is seen of `side`'s stack in the area (rules 13 and 14).
wire::Sighting sight(const Position& position, Side side, Area area, Detail detail);

/// A view, with its two large parts left where they are in the game.
struct ViewParts {
  const wire::Table* table;
  /// Null unless the audience is a side.
  const wire::Army* army;
  wire::View rest;
};
ViewParts view_parts_of(const Game& game, Audience audience);
wire::View view_of(const Game& game, Audience audience);
wire::Truth truth_of(const Position& position);

/// Whether `reader` may have the log and the views of `owner`.
bool may_read(const Position& position, Audience reader, Audience owner);

}  // namespace vedette::rules
