#include "server/host/updates/seat_duties.h"

#include "common/base/unicode.h"
#include "server/host/campaign/deadline_keeper.h"

namespace vedette::host {

SeatDuties::SeatDuties(const Campaign& campaign)
    : is_over_(campaign.game().position().table.has_ending()) {
  for (const auto& [seat, identity, bot_level] : campaign.seats().all()) {
    if (!identity.empty()) {
      by_seat_[seat.name()] = duties_of(campaign.game(), seat);
    }
  }
}

std::vector<Strings> SeatDuties::hook_calls_since(const SeatDuties& earlier,
                                                  const Campaign& campaign,
                                                  const std::optional<Notice>& notice) const {
  const wire::Table& table = campaign.game().position().table;
  // In live play everybody is at the table, and needs no word of what concerns the whole club.
  const bool has_event = notice && notice->event != Notice::Event::kChanged &&
                         runs_by_itself(campaign.game().board().rules());
  std::vector<Strings> calls;
  for (const auto& [seat, duties] : by_seat_) {
    const auto had = earlier.by_seat_.find(seat);
    const bool is_new_seat = had == earlier.by_seat_.end();
    const auto is_new = [&](const Duty& duty) {
      return is_new_seat || !contains(had->second, duty);
    };
    const bool is_concerned =
        has_event && (notice->event != Notice::Event::kDeadline || any_of(duties, is_timed));
    if (is_concerned || (is_over_ ? is_new_seat || !earlier.is_over_ : any_of(duties, is_new))) {
      calls.push_back({campaign.name(), seat, lower_case(wire::Table::Phase_Name(table.phase())),
                       std::to_string(table.card_number()),
                       std::string{is_concerned ? event_word(notice->event) : "turn"}});
    }
  }
  return calls;
}

}  // namespace vedette::host
