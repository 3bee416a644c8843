#include "common/reports/absence.h"

#include "common/army/commands.h"
#include "common/reports/log_queries.h"

namespace vedette {
namespace {

/// Returns whether the fact shows the side acting, in person or on its standing orders.
bool is_action_of(Side side, const wire::Fact& fact) {
  return (fact.sealed().side() == side && !fact.sealed().by_absence()) ||
         fact.has_march_ordered() || fact.has_instructed() || fact.has_part_paid() ||
         fact.has_scouted() || fact.has_card_ended() ||
         (fact.has_moved() && fact.moved().cause() == wire::Moved::STEP);
}

bool concerns(std::string_view command, const wire::Fact& fact) {
  return fact.has_went_away() && leads(fact.went_away().command(), command);
}

}  // namespace

bool ends_absences(const wire::Fact& fact) {
  return fact.has_rewound() || (fact.has_orders_called() && !fact.orders_called().keeps_absences());
}

AbsenceReports latest_absence(Side side, std::string_view command,
                              std::span<const wire::Report> log) {
  AbsenceReports absence;
  bool is_running = false;
  bool is_away = false;
  bool has_been_back = true;
  // Reports between two runs belong to the absence only if a further run follows unseen.
  AbsenceReports::Reports between;
  for (const wire::Report* report : live_reports(log)) {
    const wire::Fact& fact = report->fact();
    const bool begins = fact.has_run_began() || (concerns(command, fact) && fact.went_away().on());
    if (begins && std::exchange(has_been_back, false)) {
      std::erase_if(between, [&](const wire::Report* one) {
        return !fact.has_run_began() || one->card() != fact.run_began().first_card() - 1;
      });
      absence = {.before = std::exchange(between, {}), .during = {}, .after = {}};
    }
    between.push_back(report);
    if (begins || is_running || is_away) {
      std::ranges::move(std::exchange(between, {}), std::back_inserter(absence.during));
    }
    is_running =
        fact.has_run_began() || (is_running && !fact.has_run_ended() && !fact.has_rewound());
    is_away = concerns(command, fact) ? fact.went_away().on() : is_away && !ends_absences(fact);
    has_been_back = has_been_back || (!is_running && !is_away &&
                                      (concerns(command, fact) || is_action_of(side, fact)));
  }
  std::erase_if(between, [&](const wire::Report* one) {
    return absence.during.empty() || one->card() != absence.during.back()->card();
  });
  absence.after = std::move(between);
  return absence;
}

}  // namespace vedette
