#include "server/host/campaign/uploads.h"

#include <algorithm>
#include <utility>

#include "common/protocol/photographs.h"

namespace vedette::host {

MaybeRefusal Uploads::add(const std::string& seat, const wire::Piece& piece,
                          std::optional<std::string>& file) {
  constexpr std::size_t kMaxUploads = 16;
  if (piece.offset() < 0 || piece.content().empty() ||
      piece.offset() + std::ssize(piece.content()) > piece.file_size()) {
    return refuse(Refusal::BAD_REQUEST, "That is no piece of a photograph.");
  }
  if (auto refusal = check_photograph_size(static_cast<std::size_t>(piece.file_size()))) {
    return refusal;
  }
  const auto is_this_one = [&](const Upload& upload) {
    return upload.seat == seat && upload.file_size == piece.file_size();
  };
  if (piece.offset() == 0) {
    std::erase_if(uploads_, is_this_one);
    if (uploads_.size() == kMaxUploads) {
      uploads_.pop_front();
    }
    uploads_.push_back({seat, piece.file_size()});
  }
  const auto upload = std::ranges::find_if(uploads_, is_this_one);
  if (upload == uploads_.end() || std::ssize(upload->received) < piece.offset()) {
    return refuse(Refusal::LATE, "The photograph was interrupted. Add it again.");
  }
  upload->received.replace(static_cast<std::size_t>(piece.offset()), piece.content().size(),
                           piece.content());
  if (piece.offset() + std::ssize(piece.content()) == piece.file_size()) {
    file = upload->received;
  }
  return kAllowed;
}

}  // namespace vedette::host
