#include "server/host/campaign/missed_deadlines.h"

#include "common/rulebook/house_rules.h"

namespace vedette::host {

void MissedDeadlines::observe(const journal::Record& record, int index, const wire::Rules& rules) {
  const wire::Fact& fact = record.events(index).fact();
  for (const wire::DeadlineMissed::Defaulter& one : fact.deadline_missed().defaulters()) {
    counts_[one.seat()] = one.in_a_row();
  }
  if (counts_.empty()) {
    return;
  }
  // A run concerns every seat, and the next fact names those that it did not wait for.
  if (fact.has_run_began() && fact.run_began().cause() != wire::Run::RULING &&
      is_by_orders(rules)) {
    counts_.clear();
  } else if (fact.has_seat_changed() || fact.has_bot_seated()) {
    counts_.erase(
        (fact.has_bot_seated() ? fact.bot_seated().seat() : fact.seat_changed().seat()).name());
  } else if (index == 0 && record.has_order() && !record.order().has_battle()) {
    counts_.erase(record.seat().name());
  }
}

int MissedDeadlines::in_a_row(const std::string& seat) const {
  const auto found = counts_.find(seat);
  return found == counts_.end() ? 0 : found->second;
}

}  // namespace vedette::host
