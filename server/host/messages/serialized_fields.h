#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>

namespace vedette::host {

/// Serialized messages merge when they are joined, so one can be given a further field as bytes.
/// That spares copying or parsing what is only being passed on. This is what comes before them.
inline void append_heading(std::string& message, int number, std::size_t size) {
  using google::protobuf::internal::WireFormatLite;
  constexpr std::size_t kLongestHeading = 15;
  std::array<std::uint8_t, kLongestHeading> heading{};
  std::uint8_t* end = WireFormatLite::WriteTagToArray(
      number, WireFormatLite::WIRETYPE_LENGTH_DELIMITED, heading.data());
  end = google::protobuf::io::CodedOutputStream::WriteVarint64ToArray(size, end);
  message.append(heading.data(), end);
}

inline void append_field(std::string& message, int number, std::string_view serialized) {
  append_heading(message, number, serialized.size());
  message += serialized;
}

/// How much `append_field` adds for a value of that size.
inline std::size_t size_of_field(int number, std::size_t size) {
  using google::protobuf::internal::WireFormatLite;
  return WireFormatLite::TagSize(number, WireFormatLite::TYPE_MESSAGE) +
         WireFormatLite::LengthDelimitedSize(size);
}

/// Measuring a message takes as long as writing it, so this takes the `size` that `ByteSizeLong`
/// has just given.
inline void append_measured(std::string& message, const google::protobuf::MessageLite& value,
                            std::size_t size) {
  const std::size_t start = message.size();
  message.resize(start + size);
  value.SerializeWithCachedSizesToArray(reinterpret_cast<std::uint8_t*>(&message[start]));
}

inline void append_field(std::string& message, int number,
                         const google::protobuf::MessageLite& value) {
  const std::size_t size = value.ByteSizeLong();
  append_heading(message, number, size);
  append_measured(message, value, size);
}

}  // namespace vedette::host
