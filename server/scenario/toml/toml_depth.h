#pragma once

#include <optional>
#include <string_view>

namespace vedette::scenario {

/// The parser recurses for each bracket and each part of a dotted key, and limits only the
/// brackets. Text must pass this check before it is parsed, or it could overflow the stack.
inline constexpr int kMaxTomlDepth = 32;

/// Returns the first line, if any, at which brackets and dotted keys together pass that depth.
std::optional<int> line_nested_too_deeply(std::string_view toml);

}  // namespace vedette::scenario
