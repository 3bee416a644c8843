#pragma once

#include <cstdint>

#include "common/terms/modes.h"
#include "proto/umpire/ruling.pb.h"

namespace vedette {

/// What a ruling's command does about the umpire's reason.
enum class Reason : std::uint8_t {
  /// The rest of the line has another use.
  kNone,
  /// It is kept if it is typed, and no help or form mentions it.
  kUnasked,
  kOptional,
  kNeeded,
};

/// All that the server and the clients ask of every kind of ruling.
struct RulingTraits {
  Scope scope;
  Reason reason;
  /// It may be given once the campaign has ended.
  bool outlasts_the_end;
  bool has_preview;
};

RulingTraits traits_of(umpire::Ruling::KindCase kind);

}  // namespace vedette
