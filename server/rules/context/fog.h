#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "proto/journal/record.pb.h"
#include "server/rules/state/game.h"

/// This file is the fog of war: everything that any audience learns passes through it.
namespace vedette::rules {

/// Returns the fact addressed to those who may know it, and then any smaller notice that others
/// get. `position` is the one before the fact.
std::vector<journal::Event> address_fact(const Board& board, const Position& position,
                                         wire::Fact fact);

/// Addresses the news of a change to a battle's story, which `is_public` if any of it is published.
std::vector<journal::Event> address_story_change(const Board& board, const Battle& battle,
                                                 wire::Fact fact, bool is_public);

/// Says how much a sighting shows: that the area is held, its units, its SP or its troops.
enum class SightingDetail : std::uint8_t { kHeld, kUnits, kSp, kTroops };

/// Returns what is seen of `side`'s stack in the area (rules 13 and 14).
wire::Sighting sight(const Board& board, const Position& position, Side side, Area area,
                     SightingDetail detail);

/// An audience's view, with pointers to its large parts in place of copies. The parts that it lacks
/// are null.
struct ViewParts {
  const wire::Table* table = nullptr;
  const wire::Army* army = nullptr;
  const Battles* battles = nullptr;
  PerSide<const wire::Army*> true_armies{};
  /// The standings are worked out only when they are wanted.
  std::function<Repeated<wire::Standing>()> standings{};
  wire::View rest{};
};
ViewParts view_parts_of(const Game& game, Audience audience);
wire::View view_of(const Game& game, Audience audience);
/// Returns what the seat learns as a stand-in, of each open battle in which it is one.
Repeated<wire::StandInPapers> papers_for(const Position& position, std::string_view seat);
wire::Truth truth_of(const Position& position);

/// Returns whether `reader` may have the log and the views of `owner`.
bool may_read(const Board& board, const Position& position, Audience reader, Audience owner);

}  // namespace vedette::rules
