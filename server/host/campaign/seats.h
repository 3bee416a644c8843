#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/refusal.h"
#include "proto/journal/record.pb.h"
#include "server/rules/state/apply.h"

namespace vedette::host {

/// Holds a campaign's seats, and which code is current for each.
class SeatRegistry {
 public:
  struct Entry {
    wire::Seat seat;
    /// The identity is empty while the seat's code is revoked.
    std::string identity;
  };

  const std::vector<Entry>& all() const { return entries_; }
  /// Returns null if that code has been revoked or replaced.
  const wire::Seat* holder_of(std::string_view identity) const;
  /// Finds a seat by its name, whatever the letter case.
  const Entry* find(std::string_view name) const;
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

  MaybeRefusal check(const umpire::ChangeSeat& change) const;
  /// `key` is null unless a code is issued.
  void apply(const wire::SeatChanged& changed, const journal::SeatKey* key);
  /// Adds a code that can be used until the seat's code next changes.
  void add_requested(const journal::SeatKey& key) { requested_[key.identity()] = key; }

 private:
  MaybeRefusal check_addition(const wire::Seat& seat) const;
  std::vector<std::string> names() const;

  std::vector<Entry> entries_;
  std::set<std::string> issued_;
  /// The key is the seat's name.
  std::map<std::string, std::string> last_issued_;
  std::map<std::string, journal::SeatKey, std::less<>> requested_;
};

}  // namespace vedette::host
