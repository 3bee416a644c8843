#pragma once

#include <optional>
#include <string>

#include "proto/journal/control.pb.h"
#include "server/store/data_folder.h"

namespace vedette::net {

/// The Unix socket through which the host's commands reach a running server. A request is all that
/// its sender writes, and the reply is all that comes back.
class ControlSocket {
 public:
  explicit ControlSocket(const store::DataFolder& folder);

  /// Returns a path that is valid while this object lives, and short enough for a socket however
  /// deep the folder is.
  std::string path() const;

  bool has_listener() const { return connect().is_open(); }
  /// Returns nothing if no server is listening.
  std::optional<journal::ControlReply> ask(const journal::ControlRequest& request) const;

 private:
  Descriptor connect() const;

  Descriptor folder_;
};

}  // namespace vedette::net
