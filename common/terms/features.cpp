#include "common/terms/features.h"

#include <array>

#include "common/terms/modes.h"
#include "common/terms/repeated.h"

namespace vedette {
namespace {

struct Feature {
  std::string_view name;
  bool (*is_used_by)(const wire::Setting&);
  /// Every server knows it, so naming it would only shut the oldest out.
  bool is_in_first_release = false;
};

constexpr std::string_view kPlatoonsFeature = "platoons";

constexpr std::array kFeatures{
    Feature{
        .name = kPlatoonsFeature,
        .is_used_by = [](const wire::Setting& setting) { return mode_of(setting).has_platoons; },
        .is_in_first_release = true},
    Feature{.name = "map-shapes",
            .is_used_by =
                [](const wire::Setting& setting) {
                  return setting.map().shape() != wire::Map::SQUARES;
                }},
    Feature{.name = "map-links",
            .is_used_by =
                [](const wire::Setting& setting) {
                  const wire::Map& map = setting.map();
                  return !map.links().empty() || !map.roads().empty() || !map.barriers().empty() ||
                         setting.rules().gaps();
                }},
    Feature{.name = "step-costs",
            .is_used_by =
                [](const wire::Setting& setting) {
                  const wire::Rules& rules = setting.rules();
                  return rules.has_open_cost() || rules.has_woods_cost() ||
                         rules.has_river_cost() || rules.has_swift();
                }},
};

template <typename Wanted>
Lines features_used_by(const wire::Setting& setting, Wanted wanted) {
  Lines names;
  for (const Feature& feature : kFeatures) {
    if (feature.is_used_by(setting) && wanted(feature)) {
      names.emplace_back(feature.name);
    }
  }
  return names;
}

}  // namespace

Lines known_features() {
  Lines names{kViewChanges, kLargeFrames};
  append(names, texts_of(kFeatures, &Feature::name));
  return names;
}

Features features_of(const wire::Hello& hello) {
  Features known;
  for (std::size_t bit = 0; const Feature& feature : kFeatures) {
    known.set(bit++, contains(hello.features(), feature.name) ||
                         (feature.name == kPlatoonsFeature && hello.knows_platoons()));
  }
  return known;
}

Lines features_lacked(Features known, const wire::Setting& setting) {
  return features_used_by(setting, [known](const Feature& feature) {
    return !known.test(static_cast<std::size_t>(&feature - kFeatures.data()));
  });
}

Lines features_to_store(const wire::Setting& setting) {
  return features_used_by(setting,
                          [](const Feature& feature) { return !feature.is_in_first_release; });
}

}  // namespace vedette
