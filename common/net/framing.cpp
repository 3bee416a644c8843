#include "common/net/framing.h"

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/crypto/digest.h"

namespace vedette {
namespace {
constexpr std::size_t kLengthBytes = 4;
}  // namespace

void append_frame(std::string& stream, std::string_view body) {
  for (const unsigned shift : {24U, 16U, 8U, 0U}) {
    stream += static_cast<char>(body.size() >> shift);
  }
  stream += body;
}

void FrameReader::feed(std::string_view bytes) {
  buffer_.erase(0, std::exchange(consumed_, 0));
  buffer_ += bytes;
}

std::optional<std::string_view> FrameReader::next() {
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
