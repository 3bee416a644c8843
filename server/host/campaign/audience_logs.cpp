#include "server/host/campaign/audience_logs.h"

#include <algorithm>
#include <iterator>
#include <limits>

#include "common/base/failure.h"
#include "common/battle/stand_ins.h"
#include "server/host/messages/serialized_fields.h"

namespace vedette::host {
namespace {

std::uint16_t bit_of(Audience audience) {
  static_assert(kPossibleAudiences.size() <= std::numeric_limits<std::uint16_t>::digits);
  return static_cast<std::uint16_t>(1U << static_cast<unsigned>(audience));
}

/// A side may not know which of the enemy's seats is at the keyboard.
bool may_know_author(const rules::Game& game, Audience audience, const journal::Record& record) {
  // Those in a battle know its stand-ins, and an owner should see who has acted in their name.
  if (const Battle* battle = find_battle(game.position().battles, record.order().battle().battle());
      battle != nullptr && is_side(side_stood_in_for(*battle, record.seat().name()))) {
    return true;
  }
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

void AudienceLogs::add(const rules::Game& game, const journal::Record& record, int index) {
  const Moment now{.first_event = static_cast<std::uint32_t>(game.event_count() - 1),
                   .card = game.position().table.card_number(),
                   .time = from_seconds(record.time())};
  if (moments_.empty() || moments_.back().card != now.card || moments_.back().time != now.time) {
    moments_.push_back(now);
  }
  if (const wire::Said& said = record.events(index).fact().said(); said.to() == wire::UMPIRE) {
    private_speakers_[now.first_event] = said.speaker().name();
  }
  ensure(entries_.size() == now.first_event, "the logs have seen every event");
  Entry& entry = entries_.emplace_back(
      Entry{.kind = static_cast<std::uint16_t>(record.events(index).fact().kind_case())});
  for (const Audience audience : game.board().audiences()) {
    if (!contains(record.events(index).told(), audience)) {
      continue;
    }
    told_[audience].push_back(now.first_event);
    // The first event is the order itself; the rest followed from it.
    if (index == 0 && may_know_author(game, audience, record)) {
      entry.author = index_of_author(record.seat().name());
      entry.author_known_to |= bit_of(audience);
    }
  }
}

const std::string& AudienceLogs::private_to(Audience audience, int number) const {
  return private_speaker(audience, event_of(audience, number));
}

const std::string& AudienceLogs::private_speaker(Audience audience, std::size_t event) const {
  const auto speaker = private_speakers_.find(event);
  return audience == wire::UMPIRE || speaker == private_speakers_.end() ? authors_.front()
                                                                        : speaker->second;
}

wire::Report AudienceLogs::report(const rules::Game& game, Audience audience, int number,
                                  std::string_view seat) const {
  wire::Report report;
  ensure(report.ParseFromString(report_bytes(game, audience, number, seat)),
         "a report can be read");
  return report;
}

std::string AudienceLogs::report_bytes(const rules::Game& game, Audience audience, int number,
                                       std::string_view seat) const {
  const std::size_t event = event_of(audience, number);
  wire::Report header;
  header.set_number(number);
  const Moment& moment = moment_of(event);
  header.set_time(to_seconds(moment.time));
  header.set_card(moment.card);
  if (const Entry& entry = entries_[event];
      entry.author != 0 && (entry.author_known_to & bit_of(audience)) != 0) {
    header.set_by(authors_[entry.author]);
  }
  if (const std::string& speaker = private_speaker(audience, event);
      !speaker.empty() && speaker != seat) {
    *header.mutable_fact() = game.event(event).fact();
    header.mutable_fact()->mutable_said()->clear_text();
    return header.SerializeAsString();
  }
  std::string bytes = header.SerializeAsString();
  append_field(bytes, wire::Report::kFactFieldNumber, game.fact_bytes(event));
  return bytes;
}

const AudienceLogs::Moment& AudienceLogs::moment_of(std::size_t event) const {
  return *std::prev(std::ranges::upper_bound(moments_, event, {}, &Moment::first_event));
}

std::uint16_t AudienceLogs::index_of_author(const std::string& seat) {
  const auto index =
      static_cast<std::uint16_t>(std::ranges::find(authors_, seat) - authors_.begin());
  if (index == authors_.size()) {
    authors_.push_back(seat);
  }
  return index;
}

}  // namespace vedette::host
