#pragma once

#include <string>
#include <string_view>

#include <google/protobuf/message.h>

namespace vedette {

// The pages exchange protobuf messages in its standard JSON form, so they need no decoder.

/// Writes every field that is neither `optional` nor in a `oneof`, even if it was never set. The
/// pages' types rely on that. The message must have no `bytes` fields and no well-known types.
std::string to_proto_json(const google::protobuf::Message& message);

/// Throws a Failure if the text is malformed, has an unknown field, or is past `parse_json`'s
/// limits.
void read_proto_json(std::string_view text, google::protobuf::Message& message);

template <typename Message>
Message from_proto_json(std::string_view text) {
  Message message;
  read_proto_json(text, message);
  return message;
}

}  // namespace vedette
