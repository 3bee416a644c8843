#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "common/bot/analysis/run_plan.h"
#include "common/bot/network/formation_features.h"

namespace vedette::bot {

/// A plan for a run as it is built up, with the features by which the network chooses what to add.
/// Formations get the points in the order in which they were first given a march.
class CandidateMarches {
 public:
  /// The `advice` is the normal level's plan, which the network may follow or not.
  CandidateMarches(const MapAnalysis& analysis, RunPlan advice,
                   std::span<const wire::Detach> detachments);

  bool is_complete() const { return is_complete_; }
  /// Describes the next choice. It is of a stance if a formation has just been given its first
  /// stop, and otherwise of a stop, a detachment or the end of the plan.
  Observation observe();
  /// Takes one of the options that were last observed.
  void choose(std::size_t option);

  const RunPlan& plan() const { return plan_; }

 private:
  /// One of the seat's formations, described from the end of its march so far.
  struct Marcher {
    const Formation* formation;
    /// The points that its command, or without a rota its seat, can expect in the run.
    double expected_points;
    int booked_points = 0;
    FormationFeatures features{};
    std::vector<FormationFeatureExtractor::Leg> legs{};
    std::optional<StepFeatures> detaching{};
  };
  /// An option's meaning. One with no marcher ends the plan, and one with no leg is a detachment.
  struct Meaning {
    Marcher* marcher = nullptr;
    const FormationFeatureExtractor::Leg* leg = nullptr;
  };
  /// A stop in the plan.
  struct Booking {
    const Marcher* marcher;
    Area goal;
  };

  std::size_t stops_of(const Marcher& marcher) const;
  /// Returns the stop that the advice gives the marcher next, if it has been followed so far.
  std::optional<Area> advised_stop(const Marcher& marcher) const;
  double points_expected_by(const Formation& formation) const;
  /// Returns whether the area lies along the marcher's route so far.
  bool will_have_passed(const Marcher& marcher, Area area) const;
  void describe_from(Area area, Marcher& marcher) const;
  bool shares_points(const Marcher& one, const Marcher& other) const;
  /// Returns the points that must be spent before the marcher could start on one more stop.
  int points_through(const Marcher& marcher) const;
  bool may_go_on(const Marcher& marcher) const;
  StepFeatures in_plan(const Marcher& marcher, const FormationFeatureExtractor::Leg& leg) const;
  Observation observe_stops();
  void book(Marcher& marcher, FormationFeatureExtractor::Leg leg);

  const MapAnalysis& analysis_;
  RunPlan advice_;
  std::span<const wire::Detach> detachments_;
  CampaignFeatures campaign_;
  std::vector<Marcher> marchers_;
  /// The marchers that have a stop, in the order of their call on the points.
  std::vector<const Marcher*> queue_;
  std::vector<Booking> bookings_;
  std::vector<Meaning> meanings_;
  /// The choice of a stance for the last marcher in the queue, if that is the next choice.
  std::optional<Observation> stances_;
  RunPlan plan_;
  bool is_complete_ = false;
};

}  // namespace vedette::bot
