#include "server/host/unknown_fields.h"

#include <google/protobuf/descriptor.h>

namespace vedette::host {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;

bool has_unknown_fields_in(const Message& message, const Reflection& reflection,
                           const FieldDescriptor* field) {
  if (field == nullptr || field->message_type() == nullptr) {
    return false;
  }
  if (!field->is_repeated()) {
    return reflection.HasField(message, field) &&
           has_unknown_fields(reflection.GetMessage(message, field));
  }
  for (int place = 0; place < reflection.FieldSize(message, field); ++place) {
    if (has_unknown_fields(reflection.GetRepeatedMessage(message, field, place))) {
      return true;
    }
  }
  return false;
}

}  // namespace

bool has_unknown_fields(const Message& message) {
  const Reflection& reflection = *message.GetReflection();
  const google::protobuf::Descriptor& type = *message.GetDescriptor();
  bool found = !reflection.GetUnknownFields(message).empty();
  for (int place = 0; place < type.field_count() && !found; ++place) {
    const FieldDescriptor* field = type.field(place);
    // A fact has dozens of kinds, and only the one that is set needs a look.
    if (const google::protobuf::OneofDescriptor* choice = field->real_containing_oneof()) {
      place += choice->field_count() - 1;
      field = reflection.GetOneofFieldDescriptor(message, choice);
    }
    found = has_unknown_fields_in(message, reflection, field);
  }
  return found;
}

}  // namespace vedette::host
