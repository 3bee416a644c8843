#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/map/board.h"
#include "common/protocol/refusal.h"
#include "common/protocol/sides.h"
#include "proto/journal/record.pb.h"
#include "server/rules/state/apply.h"

namespace vedette::host {

/// True for the seat of a side, a command or a platoon.
inline bool is_players(const wire::Seat& seat) {
  return is_side(side_of(seat.audience())) || seat.has_platoon();
}

/// Holds a campaign's seats, and which code is current for each.
class SeatRegistry {
 public:
  struct Entry {
    wire::Seat seat;
    /// The identity is empty while the seat's code is revoked.
    std::string identity;
    /// The level is empty unless the server's bot plays the seat.
    std::string bot_level{};
  };

  const std::vector<Entry>& all() const { return entries_; }
  /// Returns null if that code has been revoked or replaced.
  const wire::Seat* holder_of(std::string_view identity) const;
  /// Finds a seat by its name, whatever the letter case.
  const Entry* find(std::string_view name) const;
  Strings names() const;
  bool has_umpire() const;
  /// True if that code is, or ever was, a seat's.
  bool has_issued(const std::string& identity) const { return issued_.contains(identity); }
  /// Returns the identity of the code that the host or the umpire last issued, which its holder may
  /// have replaced.
  const std::string& issued_identity(const wire::Seat& seat) const {
    return last_issued_.at(seat.name());
  }

  /// Returns the key of a code that its seat has asked for and not yet used, or else null.
  const journal::SeatKey* requested_key(std::string_view identity) const;

  MaybeRefusal check(const Board& board, const umpire::ChangeSeat& change) const;
  /// `key` is null unless a code is issued.
  void apply(const wire::SeatChanged& changed, const journal::SeatKey* key);
  void apply(const wire::BotSeated& seated);
  /// Adds a code that can be used until the seat's code next changes.
  void add_requested(const journal::SeatKey& key) { requested_[key.identity()] = key; }

 private:
  MaybeRefusal check_addition(const Board& board, const wire::Seat& seat) const;
  Entry& entry_of(const wire::Seat& seat);

  std::vector<Entry> entries_;
  std::set<std::string> issued_;
  /// The key is the seat's name.
  std::map<std::string, std::string> last_issued_;
  std::map<std::string, journal::SeatKey, std::less<>> requested_;
};

}  // namespace vedette::host
