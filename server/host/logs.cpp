#include "server/host/logs.h"

namespace vedette::host {
namespace {

/// Which of the enemy's seats is at the keyboard is not among the things that a side may know.
bool may_know_author(Audience audience, const journal::Record& record) {
  // Only those who may know a platoon's roster are told of what the umpire decides for it.
  const umpire::Ruling& ruling = record.ruling();
  if (audience == wire::UMPIRE || ruling.has_platoon() || !ruling.act_for().platoon().empty()) {
    return true;
  }
  const Side acting =
      ruling.has_act_for() ? ruling.act_for().side() : side_of(record.seat().audience());
  return is_side(acting) && audience == audience_of(acting);
}

}  // namespace

void Logs::file(const rules::Game& game, const journal::Record& record, int place) {
  for (const Audience audience : kAudiences) {
    if (!contains(record.events(place).told(), audience)) {
      continue;
    }
    // The first event is the order itself; the rest followed from it.
    const bool signed_by_seat = place == 0 && may_know_author(audience, record);
    entries_[audience].push_back({.event = game.event_count() - 1,
                                  .time = from_seconds(record.time()),
                                  .card = game.position().table.card_number(),
                                  .by = signed_by_seat ? record.seat().name() : ""});
  }
}

wire::Report Logs::report(const rules::Game& game, Audience audience, int number) const {
  const Entry& filed = entry(audience, number);
  wire::Report report;
  report.set_number(number);
  report.set_time(to_seconds(filed.time));
  report.set_card(filed.card);
  report.set_by(filed.by);
  *report.mutable_fact() = std::move(*game.event(filed.event).mutable_fact());
  return report;
}

}  // namespace vedette::host
