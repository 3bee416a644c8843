#include "common/reports/undoing.h"

#include <algorithm>

namespace vedette {

bool outlasts_undo(const wire::Fact& fact) {
  return fact.has_said() || fact.has_story_changed() || fact.has_seat_changed() ||
         fact.has_bot_seated() || fact.has_attendance() || fact.has_relabelled() ||
         fact.has_undone();
}

int card_of(const wire::Report& report, int card_before) {
  return outlasts_undo(report.fact()) ? card_before : report.card();
}

void apply_last_undo(std::span<wire::Report> log) {
  if (log.empty() || !log.back().fact().has_undone()) {
    return;
  }
  const wire::Undone& undone = log.back().fact().undone();
  for (auto report = std::ranges::lower_bound(log, undone.first(), {}, &wire::Report::number);
       report != log.end() && report->number() <= undone.last(); ++report) {
    if (report->has_fact() && !outlasts_undo(report->fact())) {
      report->set_allocated_undone(report->release_fact());
    }
  }
}

void apply_undos(std::span<wire::Report> log) {
  for (std::size_t size = 1; size <= log.size(); ++size) {
    apply_last_undo(log.first(size));
  }
}

wire::Report as_told(wire::Report report) {
  if (report.has_undone()) {
    report.set_allocated_fact(report.release_undone());
  }
  return report;
}

}  // namespace vedette
