#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "common/crypto/seat_code.h"
#include "common/net/address.h"

namespace vedette::client {

/// A connection to the server, on a thread of its own so that pings go on whatever the user is
/// doing. It reports by a queue, and connects only when it is told to.
class Link {
 public:
  struct Event {
    enum class Kind : std::uint8_t { kOpened, kFrame, kLost, kCodeRefused, kStranger };
    Kind kind;
    /// The frame, or the cause, or where it has opened.
    std::string data;
  };

  Link(Address address, const SeatCode& code);
  ~Link();
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;

  /// With `search`, it first asks the LAN where the server is now.
  void connect(std::chrono::milliseconds delay, bool search = false);
  /// Dropped if there is no connection.
  void send(std::string frame);

  /// Readable while there are events to take.
  int descriptor() const;
  std::vector<Event> take_events();
  /// Makes the descriptor readable. Safe from any thread.
  void wake();

 private:
  class Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace vedette::client
