#include "server/host/campaign/logs.h"

#include <algorithm>

#include "common/base/failure.h"
#include "server/host/messages/serialized_fields.h"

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
    const wire::Said& said = record.events(place).fact().said();
    const bool is_private = said.to() == wire::UMPIRE && audience != wire::UMPIRE;
    entries_[audience].push_back(
        {.event = static_cast<std::uint32_t>(game.event_count() - 1),
         .kind = record.events(place).fact().kind_case(),
         .time = from_seconds(record.time()),
         .card = game.position().table.card_number(),
         .author = signed_by_seat ? place_of_author(record.seat().name()) : 0,
         .private_to = is_private ? place_of_author(said.speaker().name()) : 0});
  }
}

wire::Report Logs::report(const rules::Game& game, Audience audience, int number,
                          std::string_view seat) const {
  wire::Report report;
  ensure(report.ParseFromString(report_bytes(game, audience, number, seat)),
         "a report can be read");
  return report;
}

std::string Logs::report_bytes(const rules::Game& game, Audience audience, int number,
                               std::string_view seat) const {
  const Entry& filed = entry(audience, number);
  wire::Report heading;
  heading.set_number(number);
  heading.set_time(to_seconds(filed.time));
  heading.set_card(filed.card);
  if (filed.author != 0) {
    heading.set_by(authors_[filed.author]);
  }
  if (filed.private_to != 0 && authors_[filed.private_to] != seat) {
    *heading.mutable_fact() = game.event(filed.event).fact();
    heading.mutable_fact()->mutable_said()->clear_text();
    return heading.SerializeAsString();
  }
  std::string bytes = heading.SerializeAsString();
  append_field(bytes, wire::Report::kFactFieldNumber, game.fact_bytes(filed.event));
  return bytes;
}

std::uint32_t Logs::place_of_author(const std::string& seat) {
  const auto place =
      static_cast<std::uint32_t>(std::ranges::find(authors_, seat) - authors_.begin());
  if (place == authors_.size()) {
    authors_.push_back(seat);
  }
  return place;
}

}  // namespace vedette::host
