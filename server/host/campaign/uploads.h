#pragma once

#include <deque>
#include <optional>
#include <string>

#include "common/protocol/refusal.h"
#include "proto/wire/story.pb.h"

namespace vedette::host {

/// Puts photographs together from their pieces. Nothing here is stored, so an upload that a restart
/// interrupts begins again.
class Uploads {
 public:
  /// Adds a piece, which may be a repeat. Sets `file` if the piece is the last.
  MaybeRefusal add(const std::string& seat, const wire::Piece& piece,
                   std::optional<std::string>& file);

 private:
  struct Upload {
    std::string seat;
    int file_size = 0;
    std::string received{};
  };

  /// A finished upload stays until it is the oldest, in case its last piece comes again.
  std::deque<Upload> uploads_;
};

}  // namespace vedette::host
