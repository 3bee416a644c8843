#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/base/words.h"
#include "proto/wire/frame.pb.h"
#include "server/rules/context/fog.h"

namespace vedette::host {

/// Remembers what an audience was last sent of its view's long lists, so as to send only what
/// differs. The difference is computed only from the two views, so it leaks nothing more.
class ViewDiffer {
 public:
  explicit ViewDiffer(rules::ViewParts parts) { change_to(std::move(parts)); }

  /// This must see every fact, told or not. It only saves comparing what the fact cannot have
  /// touched.
  void observe(const wire::Fact& fact);
  /// Returns an update's `change` field, serialized.
  std::string change_to(rules::ViewParts parts);

 private:
  /// Holds each item of a list, serialized.
  using Items = std::vector<std::string>;

  /// Holds all of a formation that a step can change.
  struct MovementState {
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

    bool operator==(const MovementState&) const = default;
  };

  struct ArmyLists {
    Items formations;
    std::vector<MovementState> movement_states;
    /// The formations' areas are also kept together, since they are searched after every step.
    std::vector<Area> areas;
    Items sightings;
    Items awaited;
    Items drafts;
    Items platoons;
  };

  class Splicer;

  static MovementState movement_state_of(const wire::Formation& formation);
  void diff(const wire::Army& army, ArmyLists& held, Splicer splicer, wire::Army& sent) const;
  void diff_formations(const wire::Army& army, ArmyLists& held, Splicer splicer,
                       wire::Army& sent) const;
  /// True if the roster or the units of that name may have changed.
  bool is_dirty(const std::string& name) const;

  Items battles_;
  Items standings_;
  Items league_;
  ArmyLists army_;
  std::map<Side, ArmyLists> true_armies_;

  bool all_dirty_ = true;
  bool standings_dirty_ = true;
  Strings platoons_dirty_;
  /// Lists the areas that an army's formations have left, if they have done nothing but move since
  /// the last change.
  PerSide<std::optional<std::vector<Area>>> departures_;
};

}  // namespace vedette::host
