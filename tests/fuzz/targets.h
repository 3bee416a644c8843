#pragma once

#include <map>
#include <string>
#include <string_view>

namespace vedette::test {

/// Each takes any bytes. It throws, or trips a sanitizer, only if it has found a fault.
using FuzzTarget = void (*)(std::string_view input);

/// By the name of its folder in tests/fuzz/corpus.
const std::map<std::string, FuzzTarget>& fuzz_targets();

}  // namespace vedette::test
