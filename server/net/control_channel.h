#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "proto/journal/control.pb.h"
#include "server/store/data_folder.h"

namespace boost::asio {
class io_context;
}  // namespace boost::asio

// The host's commands reach a running server through a port on loopback. Any user of the machine
// can connect to that, or listen there once the server is dead, so each end first proves that it
// has a secret from the data folder. Then a request is all that its sender writes, and the reply is
// all that comes back.
namespace vedette::net {

struct ControlAddress {
  std::uint16_t port = 0;
  std::string secret{};
};

/// Returns the address that the folder's server has stored, if something is listening there.
std::optional<ControlAddress> find_listener(const store::DataFolder& folder);

/// Throws a Failure if the server does not answer.
journal::ControlReply ask_server(const ControlAddress& address,
                                 const journal::ControlRequest& request);

/// Takes the host's commands on a server's thread. The caller holds the folder's lock.
class ControlListener {
 public:
  using Reply = std::function<void(const journal::ControlReply&)>;
  /// If the handler drops its Reply, the sender is told that the server has stopped.
  using Handler = std::function<void(journal::ControlRequest, Reply)>;

  /// `log` is told if the address cannot be stored. Throws a Failure if it cannot listen.
  ControlListener(boost::asio::io_context& io, store::DataFolder folder, Handler handler,
                  const std::function<void(const std::string&)>& log);
  ~ControlListener();
  ControlListener(const ControlListener&) = delete;
  ControlListener& operator=(const ControlListener&) = delete;

  const ControlAddress& address() const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace vedette::net
