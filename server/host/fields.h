#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace vedette::host {

/// Serialized messages merge when they are joined, so one can be given a further field as bytes.
/// That spares copying or parsing what is only being passed on.
inline void append_field(std::string& message, int number, std::string_view serialized) {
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
  append_varint(serialized.size());
  message += serialized;
}

}  // namespace vedette::host
