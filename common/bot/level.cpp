#include "common/bot/level.h"

#include <algorithm>
#include <array>

#include "common/base/failure.h"

namespace vedette::bot {
namespace {
constexpr std::array<std::string_view, 3> kLevelNames{"easy", "normal", "hard"};

/// The output step of SplitMix64.
std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31U;
}
}  // namespace

std::string_view level_name(Level level) {
  return kLevelNames.at(static_cast<std::size_t>(level));
}

Lines level_names() {
  return {kLevelNames.begin(), kLevelNames.end()};
}

Level parse_level(std::string_view name) {
  const auto* found = std::ranges::find(kLevelNames, name);
  if (found == kLevelNames.end()) {
    throw Failure("The bot is {}, and not {}.", list_of(level_names(), "or"), quote(name));
  }
  return static_cast<Level>(found - kLevelNames.begin());
}

double whim(std::uint64_t seed, std::uint64_t choice) {
  return static_cast<double>(scrambled(scrambled(seed) + choice + 1) >> 32U) * 0x1p-32;
}

}  // namespace vedette::bot
