#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/seat/state/client_state.h"
#include "common/crypto/seat_code.h"

/// The seats that this user has taken, one file each in the state folder.
namespace vedette::client {

struct RememberedSeat {
  std::string code;
  /// Empty for a solo game, which is resumed another way.
  std::string server;
  std::string campaign;
  std::string seat;
  bool umpire = false;
  std::size_t reports_seen = 0;
  std::int64_t restore_seen = 0;
  /// The report of the last setback that the user has acknowledged.
  int setback_seen = 0;
  std::int64_t last_used = 0;
};

/// Those that can be joined, the most recently used first.
std::vector<RememberedSeat> remembered_seats(bool umpire);
std::optional<RememberedSeat> remembered_seat(const SeatCode& code);

/// Removes the code from this machine, and with it all that the seat has seen. Throws if it cannot.
void forget_seat(const SeatCode& code);

/// Remembers a seat, and how far its user has read. Play goes on even if it cannot be saved.
class Bookmark {
 public:
  /// One that remembers nothing.
  Bookmark() = default;
  Bookmark(const SeatCode& code, std::string server, const ClientState& state);

  /// When this client started. Empty on a first visit.
  std::optional<std::size_t> seen_before() const { return seen_before_; }
  /// Up to the end of the log.
  void mark_seen(const ClientState& state);
  int setback_seen() const { return seat_.setback_seen; }
  void mark_setback_seen(int report);

 private:
  void save() const;
  void save_unless_forgotten() const;

  RememberedSeat seat_;
  std::optional<std::size_t> seen_before_;
};

}  // namespace vedette::client
