#pragma once

#include <string>

#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>
#include <gtest/gtest.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "proto/wire/basics.pb.h"

namespace vedette::test {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// Newer protobufs scramble `ShortDebugString`, so that nobody compares it.
inline std::string one_line(const google::protobuf::Message& message) {
  google::protobuf::TextFormat::Printer printer;
  printer.SetSingleLineMode(true);
  std::string text;
  ensure(printer.PrintToString(message, &text), "a message can be printed");
  return std::string{trim(text)};
}

/// Returns the message of the Failure that the action throws, or "no failure".
template <typename Action>
std::string failure_of(const Action& action) {
  try {
    action();
    return "no failure";
  } catch (const Failure& failure) {
    return failure.what();
  }
}

}  // namespace vedette::test

namespace vedette::wire {

inline std::ostream& operator<<(std::ostream& out, Refusal::Code code) {
  return out << Refusal::Code_Name(code);
}

}  // namespace vedette::wire
