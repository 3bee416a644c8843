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

Lines features_lacked(const wire::Hello& hello, const wire::Setting& setting) {
  return features_used_by(setting, [&hello](const Feature& feature) {
    return !contains(hello.features(), feature.name) &&
           !(feature.name == kPlatoonsFeature && hello.knows_platoons());
  });
}

Lines features_to_store(const wire::Setting& setting) {
  return features_used_by(setting,
                          [](const Feature& feature) { return !feature.is_in_first_release; });
}

}  // namespace vedette
