#include "client/seat/state/whispers.h"

#include <algorithm>

namespace vedette::client {

std::vector<wire::Report> read_new_whispers(const ClientState& state, int& last) {
  std::vector<wire::Report> reports;
  if (!state.online) {
    return reports;
  }
  const Repeated<wire::Whisper>& all = state.personal.whispers();
  for (const wire::Whisper& whisper : all) {
    if (whisper.number() > last) {
      reports.push_back(whisper.report());
    }
  }
  // After a restore the numbers may have gone back.
  last = all.empty() ? 0 : all.rbegin()->number();
  return reports;
}

std::vector<const wire::Report*> with_whispers(const ClientState& state,
                                               std::span<const wire::Report> reports) {
  std::vector<const wire::Report*> all;
  for (const wire::Report& report : reports) {
    all.push_back(&report);
  }
  const bool is_own_log = !reports.empty() && &reports.back() == &state.log.back();
  for (const wire::Whisper& whisper : state.personal.whispers()) {
    if (is_own_log && whisper.report().number() >= reports.front().number()) {
      all.push_back(&whisper.report());
    }
  }
  std::ranges::inplace_merge(all, all.begin() + std::ssize(reports), {}, &wire::Report::number);
  return all;
}

}  // namespace vedette::client
