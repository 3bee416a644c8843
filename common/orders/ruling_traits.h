#pragma once

#include <cstdint>

#include "common/map/board.h"
#include "common/protocol/modes.h"
#include "proto/umpire/ruling.pb.h"

namespace vedette {

/// Says whether a ruling's command takes a reason from the umpire.
enum class ReasonPolicy : std::uint8_t {
  /// The command takes no reason, since the rest of its line has another use.
  kNone,
  /// A reason is kept if it is typed, but no help or form mentions it.
  kUnasked,
  kOptional,
  kNeeded,
};

/// The properties of one kind of ruling that both the server and the clients need.
struct RulingTraits {
  ModeScope scope;
  ReasonPolicy reason;
  /// True if the ruling may be given once the campaign has ended.
  bool allowed_after_end;
  bool has_preview;
};

RulingTraits traits_of(umpire::Ruling::KindCase kind);

/// Returns whether the seat may give the ruling. Whoever plays against the bot may correct results,
/// but has no preview, which would show the bot's army.
bool may_rule(const Board& board, const wire::Seat& seat, const umpire::Ruling& ruling);

}  // namespace vedette
