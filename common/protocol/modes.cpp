#include "common/protocol/modes.h"

#include <array>

#include "common/protocol/sides.h"

namespace vedette {

const ModeTraits& mode_of(const wire::Setting& setting) {
  static constexpr std::array kModes{
      ModeTraits{.keyword = "map", .has_map = true, .has_fog = true, .has_platoons = false},
      ModeTraits{.keyword = "ladder", .has_map = false, .has_fog = false, .has_platoons = true},
      ModeTraits{.keyword = "combined", .has_map = true, .has_fog = true, .has_platoons = true}};
  static_assert(kModes.size() == wire::Setting::Mode_ARRAYSIZE, "a row for each mode, in order");
  return kModes.at(static_cast<std::size_t>(setting.mode()));
}

MaybeRefusal check_scope(ModeScope scope, const ModeTraits& mode) {
  const auto because = [](std::string_view why) { return refuse(Refusal::NOT_ALLOWED, "{}", why); };
  const bool needs_map =
      scope == ModeScope::kOnMap || scope == ModeScope::kWithUnits || scope == ModeScope::kCombined;
  const bool needs_platoons = scope == ModeScope::kWithPlatoons || scope == ModeScope::kLadder ||
                              scope == ModeScope::kCombined;
  if (needs_map && !mode.has_map) {
    return because("A ladder has no map and no cards.");
  }
  if (needs_platoons && !mode.has_platoons) {
    return because("This is a map campaign, which has no platoons.");
  }
  if (scope == ModeScope::kWithUnits && mode.has_platoons) {
    return because(
        "Each formation is one player's platoon, and its strength comes from its roster.");
  }
  if (scope == ModeScope::kLadder && mode.has_map) {
    return because("That belongs to a ladder, and this campaign is played on a map.");
  }
  return kAllowed;
}

std::string act_for_prefixes(const wire::Setting& setting) {
  if (!mode_of(setting).has_map) {
    return R"("as PLATOON")";
  }
  return has_powers(setting) ? R"("as SIDE")" : R"("as red" or "as black")";
}

}  // namespace vedette
