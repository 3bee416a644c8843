#include "common/text/reports/message_json.h"

#include <google/protobuf/descriptor.h>

#include "common/base/clock.h"
#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/crypto/digest.h"
#include "common/protocol/side_parts.h"
#include "common/protocol/sides.h"
#include "common/reports/undoing.h"
#include "common/rulebook/cards.h"
#include "common/text/reports/sentences.h"

namespace vedette {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;

const wire::Setting& setting_of(const Board* board) {
  ensure(board != nullptr, "a side is named by its board");
  return board->setting();
}

/// Puts each side's part of a message under the side's own keyword.
void name_parts(Json& object, const Board* board) {
  const wire::Setting& setting = setting_of(board);
  Json named = Json::object();
  for (const auto& [key, value] : object.items()) {
    if (key == "red" || key == "black") {
      named[keyword(setting, key == "red" ? wire::RED : wire::BLACK)] = value;
    } else if (key != "others") {
      named[key] = value;
    }
  }
  const Json& others = object["others"];
  for (const Side side : board->armies()) {
    if (const int index = index_among_others(side);
        index >= 0 && std::cmp_less(index, others.size())) {
      named[keyword(setting, side)] = others[static_cast<std::size_t>(index)];
    } else if (side > wire::NEUTRAL && object["red"].is_number()) {
      named[keyword(setting, side)] = 0;
    }
  }
  object = std::move(named);
}

Json enum_json(const google::protobuf::EnumDescriptor* type, int value, const Board* board) {
  if (type == wire::Area_descriptor()) {
    ensure(board != nullptr, "an area is named by its board");
    return value == wire::NO_AREA ? Json{} : Json(board->name(static_cast<Area>(value)));
  }
  if (type == wire::Side_descriptor()) {
    return side_json(setting_of(board), static_cast<Side>(value));
  }
  if (type == wire::Audience_descriptor()) {
    return keyword(setting_of(board), static_cast<Audience>(value));
  }
  if (type == wire::Card_descriptor()) {
    return value == wire::NO_CARD ? Json{}
                                  : Json(card_code(setting_of(board), static_cast<Card>(value)));
  }
  if (type == wire::Outcome_descriptor()) {
    return value == wire::UNDECIDED
               ? Json{}
               : Json(keyword(setting_of(board), static_cast<wire::Outcome>(value)));
  }
  if (type == wire::Class_descriptor() && value == wire::NO_CLASS) {
    return {};
  }
  const google::protobuf::EnumValueDescriptor* known = type->FindValueByNumber(value);
  return known == nullptr ? Json(value) : Json(lower_case(known->name()));
}

/// `index` picks from a list, and is empty for a single field.
Json value_json(const Message& message, const FieldDescriptor* field, std::optional<int> index,
                const Board* board) {
  const Reflection& access = *message.GetReflection();
  const auto read = [&](auto single, auto repeated) {
    return index ? (access.*repeated)(message, field, *index) : (access.*single)(message, field);
  };
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return message_json(index ? access.GetRepeatedMessage(message, field, *index)
                                : access.GetMessage(message, field),
                          board);
    case FieldDescriptor::CPPTYPE_ENUM:
      return enum_json(field->enum_type(),
                       read(&Reflection::GetEnumValue, &Reflection::GetRepeatedEnumValue), board);
    case FieldDescriptor::CPPTYPE_INT32:
      return read(&Reflection::GetInt32, &Reflection::GetRepeatedInt32);
    case FieldDescriptor::CPPTYPE_INT64:
      return read(&Reflection::GetInt64, &Reflection::GetRepeatedInt64);
    case FieldDescriptor::CPPTYPE_UINT32:
      return read(&Reflection::GetUInt32, &Reflection::GetRepeatedUInt32);
    case FieldDescriptor::CPPTYPE_UINT64:
      return read(&Reflection::GetUInt64, &Reflection::GetRepeatedUInt64);
    case FieldDescriptor::CPPTYPE_FLOAT:
      return read(&Reflection::GetFloat, &Reflection::GetRepeatedFloat);
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return read(&Reflection::GetDouble, &Reflection::GetRepeatedDouble);
    case FieldDescriptor::CPPTYPE_BOOL:
      return read(&Reflection::GetBool, &Reflection::GetRepeatedBool);
    case FieldDescriptor::CPPTYPE_STRING: break;
  }
  const std::string text = read(&Reflection::GetString, &Reflection::GetRepeatedString);
  return field->type() == FieldDescriptor::TYPE_BYTES ? to_hex(text) : text;
}

const FieldDescriptor* kind_field(const wire::Fact& fact) {
  return wire::Fact::descriptor()->FindFieldByNumber(fact.kind_case());
}

}  // namespace

Json message_json(const Message& message, const Board* board) {
  const Reflection& access = *message.GetReflection();
  Json object = Json::object();
  for (int number = 0; number < message.GetDescriptor()->field_count(); ++number) {
    const FieldDescriptor* field = message.GetDescriptor()->field(number);
    // Scripts see one type however it was typed, and one message in a refusal.
    if (field->name() == "type_as_typed" || field->name() == "untyped_message") {
      continue;
    }
    if (field->is_repeated()) {
      Json& list = object[field->name()] = Json::array();
      for (int index = 0; index < access.FieldSize(message, field); ++index) {
        list.push_back(value_json(message, field, index, board));
      }
    } else if (!field->has_presence() || access.HasField(message, field)) {
      object[field->name()] = value_json(message, field, std::nullopt, board);
    }
  }
  if (object.contains("others")) {
    name_parts(object, board);
  }
  return object;
}

Json side_json(const wire::Setting& setting, Side side) {
  return is_side(side) ? Json(keyword(setting, side)) : Json{};
}

std::string kind_name(const wire::Fact& fact) {
  const FieldDescriptor* field = kind_field(fact);
  return field == nullptr ? "unknown" : std::string{field->name()};
}

std::string winner_word(const wire::Setting& setting, const wire::Ending& ending) {
  if (ending.champions_size() == 1) {
    return ending.champions(0);
  }
  return keyword(setting, ending.champions().empty() ? ending.winner() : wire::DRAW);
}

Json report_json(const Board& board, const wire::Report& report) {
  if (report.has_undone()) {
    Json json = report_json(board, as_told(report));
    json["taken_back"] = true;
    return json;
  }
  Json json{{"number", report.number()},
            {"time", utc_text(from_seconds(report.time()))},
            {"card", report.card()},
            {"kind", kind_name(report.fact())},
            {"text", fact_text(board, report.fact())}};
  if (!report.by().empty()) {
    json["by"] = report.by();
  }
  if (!report.fact().reason().empty()) {
    json["reason"] = report.fact().reason();
  }
  if (const FieldDescriptor* field = kind_field(report.fact())) {
    json[field->name()] = value_json(report.fact(), field, std::nullopt, &board);
  }
  return json;
}

std::string json_line(const Json& json) {
  return printable(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace vedette
