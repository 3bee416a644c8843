#pragma once

#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/base/failure.h"
#include "proto/wire/basics.pb.h"

namespace vedette::test {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// The message of the Failure that the action throws, or "no failure".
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
