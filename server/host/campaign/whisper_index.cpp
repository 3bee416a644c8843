#include "server/host/campaign/whisper_index.h"

#include <algorithm>

#include "common/base/limits.h"

namespace vedette::host {

void WhisperIndex::add(const wire::Said& said, const SeatRegistry& seats,
                       const AudienceLogs& logs) {
  for (const std::string& name : {said.speaker().name(), said.to_seat()}) {
    if (const Audience audience = seats.find(name)->seat.audience(); audience != wire::UMPIRE) {
      by_seat_[name].push_back({logs.size(wire::UMPIRE), logs.size(audience)});
    }
  }
}

Repeated<wire::Whisper> WhisperIndex::after(int held, const std::string& seat,
                                            const rules::Game& game,
                                            const AudienceLogs& logs) const {
  Repeated<wire::Whisper> whispers;
  int number = std::max(held, count(seat) - limits::kWhispersSent);
  for (const Entry& entry : entries_of(seat).subspan(static_cast<std::size_t>(number))) {
    wire::Whisper& whisper = *whispers.Add();
    whisper.set_number(++number);
    *whisper.mutable_report() = logs.report(game, wire::UMPIRE, entry.umpires_report, "");
    whisper.mutable_report()->set_number(entry.own_reports);
  }
  return whispers;
}

std::span<const WhisperIndex::Entry> WhisperIndex::entries_of(const std::string& seat) const {
  const auto found = by_seat_.find(seat);
  return found == by_seat_.end() ? std::span<const Entry>{} : found->second;
}

}  // namespace vedette::host
