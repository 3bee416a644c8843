#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "common/crypto/seat_code.h"
#include "common/net/address.h"
#include "common/platform/console.h"

namespace vedette::client {

/// A connection to the server, on a thread of its own so that pings continue whatever the user is
/// doing. It reports through a queue of events, and connects only when it is told to.
class ServerConnection {
 public:
  /// Something that has happened to the connection.
  struct Event {
    enum class Kind : std::uint8_t { kOpened, kFrame, kLost, kCodeRefused, kOtherProgram };
    Kind kind;
    /// The data is the frame, the cause of the failure, or the address that was opened.
    std::string data;
  };

  ServerConnection(Address address, const SeatCode& code);
  ~ServerConnection();
  ServerConnection(const ServerConnection&) = delete;
  ServerConnection& operator=(const ServerConnection&) = delete;

  /// Connects after the delay. If `search` is set, it first asks the LAN where the server is now.
  void connect(std::chrono::milliseconds delay, bool search = false);
  /// Sends the frame, or drops it if there is no connection.
  void send(std::string frame);

  /// Returns a wakeup that is set while there are events to take.
  Wakeup& wakeup() const;
  std::vector<Event> take_events();

 private:
  class Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace vedette::client
