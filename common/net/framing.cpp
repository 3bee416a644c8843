#include "common/net/framing.h"

#include <algorithm>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/crypto/digest.h"

namespace vedette {
namespace {
constexpr std::size_t kLengthBytes = 4;
constexpr std::size_t kWorthSharing = limits::kKibibyte;
constexpr std::size_t kMaxTailBytes = 64 * limits::kKibibyte;
/// A reader gives back the room of the frames that it has returned, once they take more than this.
constexpr std::size_t kMaxSpentBytes = 8 * limits::kKibibyte;
}  // namespace

void FrameWriter::add(std::string_view body) {
  add_length(body.size());
  tail_ += body;
}

void FrameWriter::add(SharedBuffers body) {
  add_length(size_of(body));
  for (const SharedBuffer& buffer : body) {
    if (buffer->size() < kWorthSharing) {
      tail_ += *buffer;
    } else {
      buffers_.push_back(share_bytes(std::exchange(tail_, {})));
      buffers_.push_back(buffer);
    }
  }
}

void FrameWriter::add_length(std::size_t length) {
  if (tail_.size() >= kMaxTailBytes) {
    buffers_.push_back(share_bytes(std::exchange(tail_, {})));
  }
  tail_.reserve(kWorthSharing);
  for (const unsigned shift : {24U, 16U, 8U, 0U}) {
    tail_ += static_cast<char>(length >> shift);
  }
  size_ += kLengthBytes + length;
}

std::string FrameWriter::take(std::size_t max) {
  if (buffers_.empty() && tail_.size() <= max) {
    size_ = 0;
    return std::exchange(tail_, {});
  }
  if (!tail_.empty()) {
    buffers_.push_back(share_bytes(std::exchange(tail_, {})));
  }
  std::string bytes;
  while (!buffers_.empty() && bytes.size() < max) {
    const std::string_view rest = std::string_view{*buffers_.front()}.substr(taken_);
    const std::string_view part = rest.substr(0, max - bytes.size());
    bytes += part;
    taken_ += part.size();
    if (part.size() == rest.size()) {
      buffers_.pop_front();
      taken_ = 0;
    }
  }
  size_ -= bytes.size();
  return bytes;
}

void FrameReader::feed(std::string_view bytes) {
  buffer_.erase(0, std::exchange(consumed_, 0));
  buffer_ += bytes;
}

std::optional<std::string_view> FrameReader::next() {
  if (consumed_ > std::max(size(), kMaxSpentBytes)) {
    // Swapping frees the room, which erasing would keep.
    buffer_.substr(std::exchange(consumed_, 0)).swap(buffer_);
  }
  const std::string_view rest = std::string_view{buffer_}.substr(consumed_);
  if (rest.size() < kLengthBytes) {
    return std::nullopt;
  }
  const std::size_t length = leading_integer(rest.substr(0, kLengthBytes));
  if (length > limit_) {
    throw Failure("A frame of {} bytes is over the limit of {} KiB.", length,
                  limit_ / limits::kKibibyte);
  }
  if (rest.size() < kLengthBytes + length) {
    return std::nullopt;
  }
  consumed_ += kLengthBytes + length;
  return rest.substr(kLengthBytes, length);
}

}  // namespace vedette
