#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>

#include <google/protobuf/message_lite.h>

namespace vedette::host {

/// Serialized messages merge when they are joined, so one can be given a further field as bytes.
/// That spares copying or parsing what is only being passed on. This is what comes before them.
inline void append_heading(std::string& message, int number, std::size_t size) {
  const auto append_varint = [&message](std::uint64_t value) {
    constexpr unsigned kMore = 0x80;
    for (; value >= kMore; value /= kMore) {
      message += static_cast<char>(value % kMore + kMore);
    }
    message += static_cast<char>(value);
  };
  constexpr unsigned kWireTypeBits = 3;
  constexpr unsigned kLengthDelimited = 2;
  append_varint(static_cast<unsigned>(number) << kWireTypeBits | kLengthDelimited);
  append_varint(size);
}

inline void append_field(std::string& message, int number, std::string_view serialized) {
  append_heading(message, number, serialized.size());
  message += serialized;
}

inline void append_field(std::string& message, int number,
                         const google::protobuf::MessageLite& value) {
  const std::size_t size = value.ByteSizeLong();
  append_heading(message, number, size);
  message.resize(message.size() + size);
  std::ignore = value.SerializeWithCachedSizesToArray(
      reinterpret_cast<std::uint8_t*>(message.data() + message.size() - size));
}

}  // namespace vedette::host
