#include "client/seat/state/replay.h"

#include <algorithm>

#include "common/reports/log_queries.h"

namespace vedette::client {
namespace {

/// Returns the nearest wanted report after `from`, or before it if the direction is -1. If there is
/// none, returns that end of the log.
template <typename Wanted>
int nearest(std::span<const wire::Report> log, int from, int direction, const Wanted& wanted) {
  const auto last = static_cast<int>(log.size());
  int report = from + direction;
  while (report >= 1 && report <= last && !wanted(log[static_cast<std::size_t>(report - 1)])) {
    report += direction;
  }
  return std::min(std::max(report, 1), last);
}

bool is_worth_a_step(const wire::Report& report) {
  return !is_routine(report);
}

bool shows_on_the_map(const wire::Report& report) {
  return area_of_fact(report.fact()) != wire::NO_AREA;
}

bool turns_a_card(const wire::Report& report) {
  return report.fact().has_card_turned();
}
}  // namespace

int report_that_turned(std::span<const wire::Report> log, int card) {
  return nearest(log, 0, 1, [card](const wire::Report& report) {
    return report.fact().has_card_turned() && report.card() >= card;
  });
}

ReplayPosition replay_position(std::span<const wire::Report> log, int report) {
  return {.report = report,
          .card = log[static_cast<std::size_t>(report - 1)].card(),
          .first_card = nearest(log, 0, 1, turns_a_card),
          .previous_card = nearest(log, report, -1, turns_a_card),
          .previous = nearest(log, report, -1, is_worth_a_step),
          .next = nearest(log, report, 1, is_worth_a_step),
          .next_action = nearest(log, report, 1, shows_on_the_map),
          .next_card = nearest(log, report, 1, turns_a_card),
          .last = static_cast<int>(log.size())};
}

}  // namespace vedette::client
