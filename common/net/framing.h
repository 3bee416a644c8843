#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// A frame is its length, as four bytes with the most significant first, and then its body.
namespace vedette {

void append_frame(std::string& stream, std::string_view body);

/// Cuts a stream of bytes into frames.
class FrameReader {
 public:
  explicit FrameReader(std::size_t limit) : limit_(limit) {}

  void feed(std::string_view bytes);
  /// The next whole frame, valid until the next `feed`. Throws a Failure as soon as a length is
  /// over the limit, before any room is made for it.
  std::optional<std::string_view> next();

  bool empty() const { return consumed_ == buffer_.size(); }

 private:
  std::size_t limit_;
  std::string buffer_;
  std::size_t consumed_ = 0;
};

}  // namespace vedette
