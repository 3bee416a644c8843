#include "server/host/campaign/seats.h"

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"

namespace vedette::host {

const wire::Seat* SeatRegistry::holder_of(std::string_view identity) const {
  const Entry* entry = identity.empty() ? nullptr : find_by(entries_, &Entry::identity, identity);
  return entry == nullptr ? nullptr : &entry->seat;
}

const SeatRegistry::Entry* SeatRegistry::find(std::string_view name) const {
  return find_by(
      entries_, [](const Entry& entry) { return fold_case(entry.seat.name()); },
      fold_case(tidy(name)));
}

bool SeatRegistry::has_umpire() const {
  return any_of(entries_, [](const Entry& entry) {
    return entry.seat.audience() == wire::UMPIRE && !entry.identity.empty();
  });
}

const journal::SeatKey* SeatRegistry::requested_key(std::string_view identity) const {
  const auto found = requested_.find(identity);
  return found == requested_.end() ? nullptr : &found->second;
}

MaybeRefusal SeatRegistry::check(const Board& board, const umpire::ChangeSeat& change) const {
  if (!wire::SeatChanged::Change_IsValid(change.change())) {
    return refuse(Refusal::BAD_REQUEST, "A seat is added, reissued or revoked.");
  }
  if (change.change() == wire::SeatChanged::ADDED) {
    return check_addition(board, change.seat());
  }
  const Entry* entry = find(change.seat().name());
  if (entry == nullptr) {
    return refuse_unknown("seat", change.seat().name(), names());
  }
  if (change.change() == wire::SeatChanged::REVOKED && entry->identity.empty()) {
    return refuse(Refusal::NOTHING_TO_DO, "The code of {} is already revoked.", entry->seat.name());
  }
  return kAllowed;
}

MaybeRefusal SeatRegistry::check_addition(const Board& board, const wire::Seat& seat) const {
  const wire::Setting& setting = board.setting();
  if (!contains(board.audiences(), seat.audience())) {
    return refuse(Refusal::BAD_REQUEST, "A seat is {}, spectator or umpire.",
                  join(keywords(setting, board.sides()), ", "));
  }
  if (std::ssize(entries_) >= limits::kSeats) {
    return refuse(Refusal::OVER_LIMIT, "A campaign has at most {} seats.", limits::kSeats);
  }
  for (const Audience role : board.audiences()) {
    if (role != seat.audience() &&
        fold_case(tidy(seat.name())) == fold_case(keyword(setting, role))) {
      return refuse(Refusal::NAME_TAKEN, "A {} seat cannot be called {}.",
                    keyword(setting, seat.audience()), quote(seat.name()));
    }
  }
  return check_new_name("seat", tidy(seat.name()), names());
}

void SeatRegistry::apply(const wire::SeatChanged& changed, const journal::SeatKey* key) {
  const std::string& name = changed.seat().name();
  if (changed.change() == wire::SeatChanged::ADDED) {
    entries_.push_back({changed.seat(), ""});
  }
  Entry& entry = entry_of(changed.seat());
  entry.identity = key == nullptr ? "" : key->identity();
  if (!changed.by_itself()) {
    last_issued_[name] = entry.identity;
  }
  issued_.insert(entry.identity);
  std::erase_if(requested_, [&name](const auto& request) { return request.second.seat() == name; });
}

void SeatRegistry::apply(const wire::BotSeated& seated) {
  entry_of(seated.seat()).bot_level = seated.level();
}

SeatRegistry::Entry& SeatRegistry::entry_of(const wire::Seat& seat) {
  Entry* entry = find_by(
      entries_, [](const Entry& one) { return one.seat.name(); }, seat.name());
  ensure(entry != nullptr, "a fact names a seat that exists");
  return *entry;
}

Strings SeatRegistry::names() const {
  return texts_of(entries_, [](const Entry& entry) { return entry.seat.name(); });
}

}  // namespace vedette::host
