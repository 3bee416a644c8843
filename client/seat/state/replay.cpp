#include "client/seat/state/replay.h"

#include <algorithm>

#include "common/reports/story.h"

namespace vedette::client {
namespace {

template <typename Wanted>
int nearest(std::span<const wire::Report> log, int from, int direction, const Wanted& wanted) {
  const auto last = static_cast<int>(log.size());
  int report = from + direction;
  while (report >= 1 && report <= last && !wanted(log[static_cast<std::size_t>(report - 1)])) {
    report += direction;
  }
  return std::min(std::max(report, 1), last);
}

}  // namespace

int seek(std::span<const wire::Report> log, int from, int direction, Stride stride) {
  return nearest(log, from, direction, [stride](const wire::Report& report) {
    if (stride == Stride::kAction) {
      return scene_of_action(report.fact()) != wire::NO_AREA;
    }
    return stride == Stride::kCard ? report.fact().has_card_turned() : !is_routine(report);
  });
}

int turning_of(std::span<const wire::Report> log, int card) {
  return nearest(log, 0, 1, [card](const wire::Report& report) {
    return report.fact().has_card_turned() && report.card() >= card;
  });
}

}  // namespace vedette::client
