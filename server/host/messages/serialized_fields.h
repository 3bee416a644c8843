#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/message_lite.h>

namespace vedette::host {

// Serialized messages merge when they are joined, so a field can be added to one as bytes. That
// spares copying or parsing what is only being passed on.

/// Returns the key that protobuf's encoding gives a length-delimited field.
constexpr std::uint32_t field_tag(int number) {
  constexpr std::uint32_t kLengthDelimited = 2;
  return static_cast<std::uint32_t>(number) << 3U | kLengthDelimited;
}

/// Appends the tag and the length that come before a field's bytes.
inline void append_field_header(std::string& message, int number, std::size_t size) {
  using google::protobuf::io::CodedOutputStream;
  constexpr std::size_t kMaxHeaderBytes = 15;
  std::array<std::uint8_t, kMaxHeaderBytes> header{};
  std::uint8_t* end = CodedOutputStream::WriteTagToArray(field_tag(number), header.data());
  message.append(header.data(), CodedOutputStream::WriteVarint64ToArray(size, end));
}

inline void append_field(std::string& message, int number, std::string_view serialized) {
  append_field_header(message, number, serialized.size());
  message += serialized;
}

/// Returns how much `append_field` adds for a value of that size.
inline std::size_t size_of_field(int number, std::size_t size) {
  using google::protobuf::io::CodedOutputStream;
  return CodedOutputStream::VarintSize32(field_tag(number)) +
         CodedOutputStream::VarintSize64(size) + size;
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
  append_field_header(message, number, size);
  append_measured(message, value, size);
}

}  // namespace vedette::host
