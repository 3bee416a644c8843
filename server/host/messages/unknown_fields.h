#pragma once

#include <google/protobuf/message.h>

namespace vedette::host {

/// True if the message has an unknown field at any depth. `DiscardUnknownFields` could tell too,
/// but it leaves every part of the message slower to copy and to serialize.
bool has_unknown_fields(const google::protobuf::Message& message);

/// True if an enum, at any depth, has a value that this program does not know.
bool has_unknown_values(const google::protobuf::Message& message);

/// Returns the message without its unknown fields. A newer program's additions must not be stored,
/// or the record could not be read back.
template <typename Message>
Message known_part_of(Message message) {
  if (has_unknown_fields(message)) {
    message.DiscardUnknownFields();
  }
  return message;
}

}  // namespace vedette::host
