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

inline void append_field(std::string& message, int number,
                         const google::protobuf::MessageLite& value) {
  append_heading(message, number, value.ByteSizeLong());
  value.AppendToString(&message);
}

}  // namespace vedette::host
