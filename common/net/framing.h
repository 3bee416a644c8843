#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace vedette {

/// Holds part of a frame's body once, however many connections wait for it.
using SharedBuffer = std::shared_ptr<const std::string>;
using SharedBuffers = std::span<const SharedBuffer>;

inline SharedBuffer share_bytes(std::string bytes) {
  return std::make_shared<const std::string>(std::move(bytes));
}

inline std::size_t size_of(SharedBuffers buffers) {
  std::size_t size = 0;
  for (const SharedBuffer& buffer : buffers) {
    size += buffer->size();
  }
  return size;
}

/// Makes frames into a stream of bytes. A frame is its length, as four bytes with the most
/// significant first, and then its body.
class FrameWriter {
 public:
  void add(std::string_view body);
  void add(SharedBuffers body);
  /// Removes the next bytes of the stream.
  std::string take(std::size_t max);
  std::size_t size() const { return size_; }

 private:
  void add_length(std::size_t length);

  /// The stream is these, less what has been taken of the first, and then the tail.
  std::list<SharedBuffer> buffers_;
  std::size_t taken_ = 0;
  std::string tail_;
  std::size_t size_ = 0;
};

/// Cuts a stream of bytes into frames.
class FrameReader {
 public:
  explicit FrameReader(std::size_t limit) : limit_(limit) {}

  void feed(std::string_view bytes);
  /// Returns the next whole frame, which is valid until this or `feed` is next called. Throws a
  /// Failure as soon as a length is over the limit, before any room is made for it.
  std::optional<std::string_view> next();

  /// Counts the bytes that have been fed and not yet returned.
  std::size_t size() const { return buffer_.size() - consumed_; }
  bool empty() const { return size() == 0; }

 private:
  std::size_t limit_;
  std::string buffer_;
  std::size_t consumed_ = 0;
};

}  // namespace vedette
