#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/base/words.h"
#include "proto/wire/frame.pb.h"
#include "server/rules/play/fog.h"

namespace vedette::host {

/// Holds what an audience was last sent of its view's long lists, so as to send only what differs.
/// A change depends on the two views alone, and so can give away nothing that they do not.
class ViewMirror {
 public:
  explicit ViewMirror(rules::ViewParts parts) { change_to(std::move(parts)); }

  /// For every fact, told or not. It only saves comparing what the fact cannot have touched.
  void note(const wire::Fact& fact);
  /// An update's `change` field, serialized.
  std::string change_to(rules::ViewParts parts);

 private:
  /// Each item of a list, serialized.
  using Items = std::vector<std::string>;

  /// All of a formation that a step can change.
  struct Posture {
    wire::Area area{};
    wire::Formation::Status status{};
    wire::Area target{};
    bool finished = false;
    int commitment_order = 0;
    std::optional<wire::Area> destination;
    wire::Area paying_towards{};
    int paid = 0;
    wire::Formation::FreePoint free_point{};
    std::optional<std::string> orders;

    bool operator==(const Posture&) const = default;
  };

  struct ArmyLists {
    Items formations;
    std::vector<Posture> postures;
    Items sightings;
    Items awaited;
    Items drafts;
    Items platoons;
  };

  class Splicer;

  static Posture posture_of(const wire::Formation& formation);
  void mirror(const wire::Army& army, ArmyLists& held, Splicer splicer, wire::Army& sent) const;
  void mirror_formations(const wire::Army& army, ArmyLists& held, Splicer splicer,
                         wire::Army& sent) const;
  /// Whether the roster or the units of that name may have changed.
  bool is_stirred(const std::string& name) const;

  Items battles_;
  Items standings_;
  Items league_;
  ArmyLists army_;
  PerSide<ArmyLists> true_armies_;

  bool all_stirred_ = true;
  bool standings_stirred_ = true;
  Strings platoons_stirred_;
  /// Of an army whose formations have done nothing since the last change but move, where they went.
  PerSide<std::optional<std::vector<Area>>> arrivals_;
};

}  // namespace vedette::host
