#pragma once

#include <bitset>
#include <span>
#include <string_view>

#include "common/base/words.h"
#include "proto/wire/frame.pb.h"

namespace vedette {

/// What a program must know to take part in a campaign. Each has a name that never changes.

/// Ways of being sent things, which a client may ask for and no campaign needs.
inline constexpr const char* kViewChanges = "view-changes";
inline constexpr const char* kLargeFrames = "large-frames";

/// All that this program knows.
Strings known_features();
/// A bit for each that a campaign can need.
using Features = std::bitset<32>;
Features features_of(const wire::Hello& hello);
/// Those that are not known, of the campaign and of the armies that a seat sees.
Strings features_lacked(Features known, const wire::Setting& setting,
                        std::span<const wire::Army* const> armies = {});
/// Those that a stored campaign must name, so that a server without them refuses it.
Strings features_to_store(const wire::Setting& setting);

}  // namespace vedette
