#include "server/net/control_socket.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "common/base/failure.h"
#include "common/base/files.h"

namespace vedette::net {

ControlSocket::ControlSocket(const store::DataFolder& folder)
    : folder_(::open(folder.path().c_str(), O_DIRECTORY | O_CLOEXEC)) {
  if (!folder_.is_open()) {
    throw Failure("Cannot use the folder {}: {}.", folder.path().string(), system_error_text());
  }
}

std::string ControlSocket::path() const {
  return fmt::format("/proc/self/fd/{}/control.sock", folder_.get());
}

Descriptor ControlSocket::connect() const {
  Descriptor socket{::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  sockaddr_un address{.sun_family = AF_UNIX, .sun_path = {}};
  path().copy(std::data(address.sun_path), sizeof address.sun_path - 1);
  if (::connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    return {};
  }
  return socket;
}

std::optional<journal::ControlReply> ControlSocket::ask(
    const journal::ControlRequest& request) const {
  const Descriptor socket = connect();
  if (!socket.is_open()) {
    return std::nullopt;
  }
  journal::ControlReply reply;
  if (!write_all(socket, request.SerializeAsString()) || ::shutdown(socket.get(), SHUT_WR) != 0 ||
      !reply.ParseFromFileDescriptor(socket.get()) || reply.ByteSizeLong() == 0) {
    throw Failure(
        "The server stopped before it answered. List the campaigns to see where things stand.");
  }
  return reply;
}

}  // namespace vedette::net
