#pragma once

#include <cstdint>
#include <functional>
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

/// A view, with its large parts left where they are in the game. Those that it lacks are null.
struct ViewParts {
  const wire::Table* table = nullptr;
  const wire::Army* army = nullptr;
  const Battles* battles = nullptr;
  PerSide<const wire::Army*> true_armies{};
  /// Worked out only when they are wanted.
  std::function<Repeated<wire::Standing>()> standings{};
  wire::View rest{};
};
ViewParts view_parts_of(const Game& game, Audience audience);
wire::View view_of(const Game& game, Audience audience);
wire::Truth truth_of(const Position& position);

/// Whether `reader` may have the log and the views of `owner`.
bool may_read(const Position& position, Audience reader, Audience owner);

}  // namespace vedette::rules
