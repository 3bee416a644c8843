#pragma once

#include <cstdint>

#include "common/terms/sides.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// How a report stands in a log.
enum class Tone : std::uint8_t {
  /// Bookkeeping, which tells a player nothing.
  kRoutine,
  /// The same before the first card, and plain afterwards.
  kSetup,
  kFaint,
  kPlain,
  kTalk,
  kDice,
  kWeighty,
  kUrgent,
};

/// How much of a view a fact can change. Each includes those before it.
enum class DirtyScope : std::uint8_t {
  /// No unit, roster, battle or draft. It can only remove a sighting.
  kCounters,
  /// Anything but the standings.
  kPapers,
  kAll,
};

/// All that is asked of every kind of fact, but for who is told of it, how it changes the position
/// and how it reads.
struct FactTraits {
  /// An order that was given before the side heard of it comes too late. Frozen.
  bool outdates_orders;
  /// It stops the side's automatic marching. Frozen.
  bool alarms;
  /// Whoever heard of it cannot be made to forget, so a rewind's preview lists it.
  bool is_unforgettable;
  /// It calls for a backup.
  bool is_milestone;
  /// The audit needs it.
  bool bears_on_chance;
  Tone tone;
  DirtyScope dirty_scope;
};

/// As it strikes that side, if it is told.
FactTraits traits_of(const wire::Fact& fact, Side hearer = wire::NO_SIDE);

/// Whether it is where a ruling of the umpire's on the game begins.
bool is_ruling(const wire::Fact& fact);

}  // namespace vedette
