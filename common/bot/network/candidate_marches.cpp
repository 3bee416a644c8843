#include "common/bot/network/candidate_marches.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <ranges>
#include <set>
#include <utility>

#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/tuning.h"
#include "common/bot/network/campaign_features.h"
#include "common/orders/authority.h"
#include "common/rulebook/house_rules.h"

namespace vedette::bot {
namespace {

constexpr std::array kStances{wire::CAUTIOUS, wire::STEADY, wire::BOLD};
/// A march gets no further stop once it needs this many times the points that a run should give.
constexpr double kOverbooking = 1.5;
/// This limit keeps the time for a plan in proportion to the size of the army.
constexpr std::size_t kMaxStopsInPlan = 24;

}  // namespace

CandidateMarches::CandidateMarches(const MapAnalysis& analysis, RunPlan advice,
                                   std::span<const wire::Detach> detachments)
    : analysis_(analysis),
      advice_(std::move(advice)),
      detachments_(detachments),
      campaign_(campaign_features(analysis)) {
  for (const MapAnalysis::OwnForce& force : analysis.own_forces()) {
    if (const Formation& formation = *force.formation;
        leads(analysis.context().knowledge, formation) &&
        formation.status() != Formation::ENGAGED) {
      describe_from(force.area,
                    marchers_.emplace_back(Marcher{&formation, points_expected_by(formation)}));
    }
  }
  is_complete_ = marchers_.empty();
}

std::size_t CandidateMarches::stops_of(const Marcher& marcher) const {
  return march_in(plan_, *marcher.formation).stops.size();
}

std::optional<Area> CandidateMarches::advised_stop(const Marcher& marcher) const {
  const std::vector<Area>& planned = march_in(plan_, *marcher.formation).stops;
  const std::vector<Area>& advised = march_in(advice_, *marcher.formation).stops;
  const auto [departure, next] = std::ranges::mismatch(planned, advised);
  return departure == planned.end() && next != advised.end() ? std::optional{*next} : std::nullopt;
}

double CandidateMarches::points_expected_by(const Formation& formation) const {
  const SideKnowledge& knowledge = analysis_.context().knowledge;
  std::set<std::string_view> commands{formation.command()};
  for (const MapAnalysis::OwnForce& force : analysis_.own_forces()) {
    if (is_under_rota(knowledge.board.rules()) || !leads(knowledge, *force.formation)) {
      commands.insert(force.formation->command());
    }
  }
  return std::max(1.0, points_in_run(knowledge, analysis_.own_forces().size()) /
                           static_cast<double>(commands.size()));
}

bool CandidateMarches::will_have_passed(const Marcher& marcher, Area area) const {
  PathCache& paths = analysis_.context().paths;
  Area from = marcher.formation->area();
  return any_of(march_in(plan_, *marcher.formation).stops, [&](Area stop) {
    const PerArea<int>& to_stop = paths.points_to(stop);
    const Area start = std::exchange(from, stop);
    return paths.points_to(area)[start] + to_stop[area] == to_stop[start];
  });
}

void CandidateMarches::describe_from(Area area, Marcher& marcher) const {
  const FormationFeatureExtractor extractor{
      analysis_, *marcher.formation, area,
      std::max(0, static_cast<int>(marcher.expected_points) - marcher.booked_points)};
  marcher.features = extractor.formation_features();
  marcher.legs = extractor.possible_legs(advised_stop(marcher));
  std::erase_if(marcher.legs, [&](const FormationFeatureExtractor::Leg& leg) {
    return will_have_passed(marcher, leg.goal);
  });
  if (stops_of(marcher) == 0 &&
      find_by(detachments_, &wire::Detach::formation, marcher.formation->name()) != nullptr) {
    marcher.detaching = extractor.detachment_features();
  }
}

bool CandidateMarches::shares_points(const Marcher& one, const Marcher& other) const {
  return !is_under_rota(analysis_.context().knowledge.board.rules()) ||
         one.formation->command() == other.formation->command();
}

int CandidateMarches::points_through(const Marcher& marcher) const {
  int points = 0;
  for (const Marcher* queued : queue_) {
    points += shares_points(*queued, marcher) ? queued->booked_points : 0;
    if (queued == &marcher) {
      break;
    }
  }
  return points;
}

bool CandidateMarches::may_go_on(const Marcher& marcher) const {
  const std::size_t stops = stops_of(marcher);
  return stops == 0 || (stops < tuning::kMaxStops &&
                        points_through(marcher) <= kOverbooking * marcher.expected_points);
}

StepFeatures CandidateMarches::in_plan(const Marcher& marcher,
                                       const FormationFeatureExtractor::Leg& leg) const {
  const int before = points_through(marcher);
  int after = -before;
  for (const Marcher* queued : queue_) {
    after += shares_points(*queued, marcher) ? queued->booked_points : 0;
  }
  const double sp = sp_of(marcher.formation->units());
  double booked_sp = 0;
  for (const Booking& booking : bookings_) {
    booked_sp += booking.goal == leg.goal ? sp_of(booking.marcher->formation->units()) : 0;
  }
  const double expected = marcher.expected_points;
  StepFeatures features = leg.features;
  MarchFeatures& march = features.march;
  march.arrives =
      as_feature(normal_cdf((expected - before - leg.points) / std::sqrt(2 * expected)));
  march.points_before = as_feature(squash(before / expected));
  march.points_delayed = as_feature(squash(after / expected));
  march.is_further_stop = as_feature(stops_of(marcher) > 0);
  march.is_booked = as_feature(booked_sp > 0);
  if (advised_stop(marcher) == leg.goal) {
    march.is_advised = 1;
    march.is_advised_jointly =
        as_feature(std::ranges::count_if(advice_.marches | std::views::values,
                                         [&](const RunPlan::March& advised) {
                                           return contains(advised.stops, leg.goal);
                                         }) > 1);
    features.is_heuristic_choice =
        as_feature(stops_of(marcher) == 0 && contains(advice_.firsts, marcher.formation->name()));
  }
  if (const MapAnalysis::Defence defence = analysis_.defence_of(leg.goal);
      booked_sp > 0 && defence.chance > 0) {
    const BattleOdds odds = odds_of(analysis_.context().knowledge.board,
                                    {Matchup::Role::kAttack, leg.goal, sp + booked_sp, defence.sp});
    features.odds_with_help = as_feature(defence.chance * edge_in(odds));
  }
  features.heuristic_value *= booked_sp > 0 ? 0 : as_feature(nearness(before, 2 * expected));
  return features;
}

Observation CandidateMarches::observe_stops() {
  const StepFeatures pass{.is_pass = 1};
  Observation observation{campaign_, {FormationFeatures{}}, {{0, pass}}};
  meanings_.assign(1, {});
  for (Marcher& marcher : marchers_) {
    const std::size_t index = observation.formations.size();
    if (!may_go_on(marcher)) {
      continue;
    }
    observation.formations.push_back(marcher.features);
    for (const FormationFeatureExtractor::Leg& leg : marcher.legs) {
      observation.options.push_back({index, in_plan(marcher, leg)});
      meanings_.push_back({&marcher, &leg});
    }
    if (marcher.detaching && bookings_.empty()) {
      observation.options.push_back({index, *marcher.detaching});
      meanings_.push_back({&marcher});
    }
  }
  float best = 0;
  for (const Observation::Option& option : observation.options) {
    best = std::max(best, option.features.heuristic_value);
  }
  observation.campaign.best_heuristic_value = best;
  for (Observation::Option& option : observation.options) {
    option.features.relative_heuristic_value =
        best > 0 ? option.features.heuristic_value / best : 0;
  }
  return observation;
}

Observation CandidateMarches::observe() {
  return stances_ ? *stances_ : observe_stops();
}

void CandidateMarches::book(Marcher& marcher, FormationFeatureExtractor::Leg leg) {
  StepFeatures features = in_plan(marcher, leg);
  campaign_.booked_value =
      as_feature(squash(campaign_.booked_value + features.march.arrives * features.capture_value *
                                                     (1 - features.march.is_booked) / 2));
  const std::string& name = marcher.formation->name();
  plan_.marches[name].stops.push_back(leg.goal);
  bookings_.push_back({&marcher, leg.goal});
  marcher.booked_points += leg.points;
  if (stops_of(marcher) == 1) {
    queue_.push_back(&marcher);
    plan_.firsts.push_back(name);
    stances_ = Observation{campaign_, {marcher.features}, {}};
    for (const wire::Stance stance : kStances) {
      features.march.is_cautious = as_feature(stance == wire::CAUTIOUS);
      features.march.is_steady = as_feature(stance == wire::STEADY);
      features.march.is_bold = as_feature(stance == wire::BOLD);
      features.is_heuristic_choice = as_feature(
          features.march.is_advised > 0 && stance == march_in(advice_, *marcher.formation).stance);
      stances_->options.push_back({0, features});
    }
  }

  double booked = 0;
  for (const Marcher* queued : queue_) {
    booked += queued->booked_points;
  }
  campaign_.booked_points = as_feature(
      squash(booked / (1 + 3 * points_in_run(analysis_.context().knowledge, marchers_.size()))));
  if (may_go_on(marcher)) {
    describe_from(leg.goal, marcher);
  }
}

void CandidateMarches::choose(std::size_t option) {
  if (std::exchange(stances_, std::nullopt)) {
    plan_.marches[plan_.firsts.back()].stance = kStances.at(option);
  } else if (const auto [marcher, leg] = meanings_.at(option); leg != nullptr) {
    book(*marcher, *leg);
  } else {
    if (marcher != nullptr) {
      plan_.detachment =
          *find_by(detachments_, &wire::Detach::formation, marcher->formation->name());
    }
    is_complete_ = true;
    return;
  }
  is_complete_ =
      !stances_ && (bookings_.size() == kMaxStopsInPlan ||
                    !any_of(marchers_, std::bind_front(&CandidateMarches::may_go_on, this)));
}

}  // namespace vedette::bot
