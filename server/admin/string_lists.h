#pragma once

#include <string>

#include "common/base/words.h"
#include "common/protocol/repeated.h"

/// These convert between the program's lists of strings and those of messages.
namespace vedette::admin {

inline Repeated<std::string> to_repeated(const Strings& texts) {
  return {texts.begin(), texts.end()};
}

inline Strings to_strings(const Repeated<std::string>& texts) {
  return {texts.begin(), texts.end()};
}

}  // namespace vedette::admin
