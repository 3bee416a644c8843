#include "common/formats/proto_json.h"

#include <memory>

#include <google/protobuf/util/json_util.h>

#include "common/base/failure.h"
#include "common/formats/json_parsing.h"

namespace vedette {
namespace {

namespace pb = google::protobuf;

/// The library prints unset numbers and strings on request, but never an unset message.
void fill_in_parts(pb::Message& message) {
  const pb::Descriptor& type = *message.GetDescriptor();
  const pb::Reflection& reflection = *message.GetReflection();
  for (int index = 0; index < type.field_count(); ++index) {
    const pb::FieldDescriptor* field = type.field(index);
    if (field->cpp_type() != pb::FieldDescriptor::CPPTYPE_MESSAGE) {
      continue;
    }
    if (field->is_repeated()) {
      for (int item = 0; item < reflection.FieldSize(message, field); ++item) {
        fill_in_parts(*reflection.MutableRepeatedMessage(&message, field, item));
      }
    } else if (field->containing_oneof() == nullptr || reflection.HasField(message, field)) {
      fill_in_parts(*reflection.MutableMessage(&message, field));
    }
  }
}

}  // namespace

std::string to_proto_json(const pb::Message& message) {
  const std::unique_ptr<pb::Message> whole{message.New()};
  whole->CopyFrom(message);
  fill_in_parts(*whole);
  pb::util::JsonPrintOptions options;
  options.always_print_primitive_fields = true;
  std::string text;
  ensure(pb::util::MessageToJsonString(*whole, &text, options).ok(),
         "a page's message has a JSON form");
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
