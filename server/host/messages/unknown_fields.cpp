#include "server/host/messages/unknown_fields.h"

#include <algorithm>
#include <vector>

#include <google/protobuf/descriptor.h>

#include "common/rulebook/cards.h"
#include "proto/wire/basics.pb.h"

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
  for (int index = 0; index < reflection.FieldSize(message, field); ++index) {
    if (has_unknown_fields(reflection.GetRepeatedMessage(message, field, index))) {
      return true;
    }
  }
  return false;
}

/// `index` is ignored unless the field is a list.
bool has_unknown_value_at(const Message& message, const FieldDescriptor* field, int index) {
  const Reflection& reflection = *message.GetReflection();
  if (field->message_type() != nullptr) {
    return has_unknown_values(field->is_repeated()
                                  ? reflection.GetRepeatedMessage(message, field, index)
                                  : reflection.GetMessage(message, field));
  }
  // An area is a number, and no area is listed.
  if (field->enum_type() == nullptr || field->enum_type() == wire::Area_descriptor()) {
    return false;
  }
  const int value = field->is_repeated() ? reflection.GetRepeatedEnumValue(message, field, index)
                                         : reflection.GetEnumValue(message, field);
  // Only the first of the listed sides' cards has a name.
  const bool is_listed_card = field->enum_type() == wire::Card_descriptor() &&
                              value > wire::FIRST_LISTED_CARD &&
                              value <= suit_for(wire::EIGHTH).back();
  return !is_listed_card && field->enum_type()->FindValueByNumber(value) == nullptr;
}

}  // namespace

bool has_unknown_fields(const Message& message) {
  const Reflection& reflection = *message.GetReflection();
  const google::protobuf::Descriptor& type = *message.GetDescriptor();
  bool found = !reflection.GetUnknownFields(message).empty();
  for (int index = 0; index < type.field_count() && !found; ++index) {
    const FieldDescriptor* field = type.field(index);
    // A fact has dozens of kinds, and only the one that is set needs a look.
    if (const google::protobuf::OneofDescriptor* choice = field->real_containing_oneof()) {
      index += choice->field_count() - 1;
      field = reflection.GetOneofFieldDescriptor(message, choice);
    }
    found = has_unknown_fields_in(message, reflection, field);
  }
  return found;
}

bool has_unknown_values(const Message& message) {
  const Reflection& reflection = *message.GetReflection();
  std::vector<const FieldDescriptor*> fields;
  reflection.ListFields(message, &fields);
  return std::ranges::any_of(fields, [&](const FieldDescriptor* field) {
    const int count = field->is_repeated() ? reflection.FieldSize(message, field) : 1;
    bool found = false;
    for (int index = 0; index < count && !found; ++index) {
      found = has_unknown_value_at(message, field, index);
    }
    return found;
  });
}

}  // namespace vedette::host
