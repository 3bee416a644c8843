#pragma once

#include <bitset>
#include <span>
#include <string_view>

#include "common/base/words.h"
#include "proto/wire/frame.pb.h"

namespace vedette {

/// A feature is something that a program must know to take part in a campaign. Its name never
/// changes.

/// These two features only change how frames are sent. A client may ask for them, and no campaign
/// needs them.
inline constexpr const char* kViewChanges = "view-changes";
inline constexpr const char* kLargeFrames = "large-frames";

/// Returns the names of all the features that this program knows.
Strings known_features();
/// The features that a client knows, with a bit for each one that a campaign can need.
using ClientFeatures = std::bitset<32>;
ClientFeatures features_of(const wire::Hello& hello);
/// Returns the features that the setting or the given armies use and that are not `known`.
Strings features_lacked(ClientFeatures known, const wire::Setting& setting,
                        std::span<const wire::Army* const> armies = {});
/// Returns the features that a stored campaign must list, so that a server without them refuses it.
Strings features_to_store(const wire::Setting& setting);

bool has_walled_towns(const wire::Setting& setting);

}  // namespace vedette
