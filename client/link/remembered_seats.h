#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/seat/state/client_state.h"
#include "common/crypto/seat_code.h"

/// This machine remembers the seats that its user has taken, one file each in the state folder.
namespace vedette::client {

/// A seat as its file holds it.
struct RememberedSeat {
  std::string code;
  /// The address is empty for a solo game, which is resumed another way.
  std::string server;
  std::string campaign;
  std::string seat;
  bool umpire = false;
  std::size_t reports_seen = 0;
  std::int64_t restore_seen = 0;
  /// This is the number of the report of the last setback that the user has acknowledged.
  int setback_seen = 0;
  std::int64_t last_used = 0;
};

/// Returns the seats that can be joined, the most recently used first.
std::vector<RememberedSeat> remembered_seats(bool umpire);
std::optional<RememberedSeat> remembered_seat(const SeatCode& code);

/// Removes the code from this machine, and with it all that the seat has seen. Throws if it cannot.
void forget_seat(const SeatCode& code);

/// Saves a seat on this machine, with how far its user has read. Play goes on even if it cannot be
/// saved.
class SeatProgressFile {
 public:
  /// A default-constructed object saves nothing.
  SeatProgressFile() = default;
  SeatProgressFile(const SeatCode& code, std::string server, const ClientState& state);

  /// Returns how many reports had been read when this client started, or nothing on a first visit.
  std::optional<std::size_t> seen_before() const { return seen_before_; }
  /// Marks the whole log as read.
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
