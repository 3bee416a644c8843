#include "common/formats/proto_json.h"

#include <google/protobuf/util/json_util.h>

#include "common/base/failure.h"
#include "common/formats/json_parsing.h"

namespace vedette {
namespace {

namespace pb = google::protobuf;

/// One value of a message: a singular field, or one item of a repeated field.
struct FieldValue {
  const pb::Message& message;
  const pb::FieldDescriptor& field;
  int index = 0;

  /// Calls whichever of the two getters of `pb::Reflection` suits the field.
  template <typename Singular, typename Indexed>
  decltype(auto) get(Singular singular, Indexed indexed) const {
    const pb::Reflection& reflection = *message.GetReflection();
    return field.is_repeated() ? (reflection.*indexed)(message, &field, index)
                               : (reflection.*singular)(message, &field);
  }
};

void write_message(std::string& out, const pb::Message& message);

void write_string(std::string& out, const std::string& text) {
  out += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

void write_value(std::string& out, const FieldValue& value) {
  using Field = pb::FieldDescriptor;
  using pb::Reflection;
  switch (value.field.cpp_type()) {
    case Field::CPPTYPE_BOOL:
      out += value.get(&Reflection::GetBool, &Reflection::GetRepeatedBool) ? "true" : "false";
      break;
    case Field::CPPTYPE_INT32:
      out += std::to_string(value.get(&Reflection::GetInt32, &Reflection::GetRepeatedInt32));
      break;
    case Field::CPPTYPE_UINT32:
      out += std::to_string(value.get(&Reflection::GetUInt32, &Reflection::GetRepeatedUInt32));
      break;
    // JavaScript would round a 64-bit number, so the standard form is a string.
    case Field::CPPTYPE_INT64:
      write_string(out,
                   std::to_string(value.get(&Reflection::GetInt64, &Reflection::GetRepeatedInt64)));
      break;
    case Field::CPPTYPE_UINT64:
      write_string(
          out, std::to_string(value.get(&Reflection::GetUInt64, &Reflection::GetRepeatedUInt64)));
      break;
    case Field::CPPTYPE_FLOAT:
      out += Json(value.get(&Reflection::GetFloat, &Reflection::GetRepeatedFloat)).dump();
      break;
    case Field::CPPTYPE_DOUBLE:
      out += Json(value.get(&Reflection::GetDouble, &Reflection::GetRepeatedDouble)).dump();
      break;
    case Field::CPPTYPE_ENUM:
      write_string(out, value.get(&Reflection::GetEnum, &Reflection::GetRepeatedEnum)->name());
      break;
    case Field::CPPTYPE_STRING:
      ensure(value.field.type() != Field::TYPE_BYTES, "a page's message has no bytes fields");
      write_string(out, value.get(&Reflection::GetString, &Reflection::GetRepeatedString));
      break;
    case Field::CPPTYPE_MESSAGE:
      write_message(
          out, value.field.is_repeated()
                   ? value.message.GetReflection()->GetRepeatedMessage(value.message, &value.field,
                                                                       value.index)
                   : value.message.GetReflection()->GetMessage(value.message, &value.field));
      break;
  }
}

void write_map_entry(std::string& out, const pb::Message& entry) {
  const pb::Descriptor& type = *entry.GetDescriptor();
  ensure(type.map_key()->type() == pb::FieldDescriptor::TYPE_STRING,
         "a page's maps have string keys");
  write_value(out, {entry, *type.map_key()});
  out += ':';
  write_value(out, {entry, *type.map_value()});
}

void write_repeated(std::string& out, const pb::Message& message,
                    const pb::FieldDescriptor& field) {
  const pb::Reflection& reflection = *message.GetReflection();
  const int size = reflection.FieldSize(message, &field);
  out += field.is_map() ? '{' : '[';
  for (int index = 0; index < size; ++index) {
    out += index == 0 ? "" : ",";
    if (field.is_map()) {
      write_map_entry(out, reflection.GetRepeatedMessage(message, &field, index));
    } else {
      write_value(out, {message, field, index});
    }
  }
  out += field.is_map() ? '}' : ']';
}

void write_message(std::string& out, const pb::Message& message) {
  const pb::Descriptor& type = *message.GetDescriptor();
  ensure(type.well_known_type() == pb::Descriptor::WELLKNOWNTYPE_UNSPECIFIED,
         "a page's message uses none of protobuf's well-known types");
  out += '{';
  for (int index = 0; index < type.field_count(); ++index) {
    const pb::FieldDescriptor& field = *type.field(index);
    // An `optional` field is the only member of a oneof.
    if (field.containing_oneof() != nullptr &&
        !message.GetReflection()->HasField(message, &field)) {
      continue;
    }
    out.append(out.back() == '{' ? "\"" : ",\"").append(field.json_name()).append("\":");
    if (field.is_repeated()) {
      write_repeated(out, message, field);
    } else {
      write_value(out, {message, field});
    }
  }
  out += '}';
}

}  // namespace

// The library's own printer leaves out unset messages, and is too slow for a page's polls.
std::string to_proto_json(const pb::Message& message) {
  std::string text;
  write_message(text, message);
  return text;
}

void read_proto_json(std::string_view text, pb::Message& message) {
  check_json_limits(text);
  if (const auto status = pb::util::JsonStringToMessage({text.data(), text.size()}, &message);
      !status.ok()) {
    throw Failure("That is not a request that this page makes: {}", std::string{status.message()});
  }
}

}  // namespace vedette
