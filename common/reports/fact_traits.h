#pragma once

#include <cstdint>

#include "common/protocol/sides.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// Says how prominently a report is shown in a log.
enum class Tone : std::uint8_t {
  /// The report is bookkeeping, and tells a player nothing.
  kRoutine,
  /// The report is routine before the first card, and plain afterwards.
  kSetup,
  kFaint,
  kPlain,
  kChat,
  kDice,
  kImportant,
  kUrgent,
};

/// Says how much of a view a fact can change. Each value includes those before it.
enum class DirtyScope : std::uint8_t {
  /// The fact changes no unit, roster, battle or draft, and it adds no sighting.
  kPositions,
  /// The fact may change anything but the standings.
  kForces,
  kAll,
};

/// The properties of one kind of fact. Who is told of it, how it changes the position and how it
/// reads are decided elsewhere.
struct FactTraits {
  /// True if an order that was given before the side heard of the fact comes too late. Replays
  /// depend on this, so it must never change.
  bool outdates_orders;
  /// True if the fact stops the side's automatic marching. Replays depend on this too.
  bool alarms;
  /// True if a rewind's preview lists the fact, since whoever heard of it cannot be made to forget.
  bool is_unforgettable;
  /// True if the fact calls for a backup.
  bool is_milestone;
  /// True if the audit needs the fact.
  bool bears_on_chance;
  Tone tone;
  DirtyScope dirty_scope;
};

/// Returns the fact's traits for the side that is told of it.
FactTraits traits_of(const wire::Fact& fact, Side hearer = wire::NO_SIDE);

/// Returns whether the fact is the first of an umpire's ruling on the game.
bool is_ruling(const wire::Fact& fact);

}  // namespace vedette
