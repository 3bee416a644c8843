#include "common/bot/level.h"

#include <algorithm>
#include <array>

#include "common/base/failure.h"

namespace vedette::bot {
namespace {
constexpr std::array<std::string_view, 3> kLevelNames{"easy", "normal", "hard"};
}  // namespace

std::string_view level_name(Level level) {
  return kLevelNames.at(static_cast<std::size_t>(level));
}

Strings level_names() {
  return {kLevelNames.begin(), kLevelNames.end()};
}

Level parse_level(std::string_view name) {
  const auto* found = std::ranges::find(kLevelNames, name);
  if (found == kLevelNames.end()) {
    throw Failure("The bot is {}, and not {}.", list_of(level_names(), "or"), quote(name));
  }
  return static_cast<Level>(found - kLevelNames.begin());
}

}  // namespace vedette::bot
