#pragma once

#include <span>
#include <string>

#include "common/base/words.h"

namespace vedette {

/// A counter has room for this many characters.
inline constexpr int kShortNameCharacters = 9;

/// Shortens each of an army's names to fit a counter, so that "Army of the Rhine" becomes "Rhine"
/// and "2nd Division" becomes "2nd Div". No two of the results are the same.
Strings short_names(std::span<const std::string> names);

}  // namespace vedette
