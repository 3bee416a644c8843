#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace vedette {

/// This converts between JSON and C++ values as the library does, except for `int`.
template <typename Value, typename = void>
struct JsonConversion : nlohmann::adl_serializer<Value> {};

/// This clamps a number to an `int`, since the library casts one without looking at its size and a
/// page may send any.
template <>
struct JsonConversion<int> : nlohmann::adl_serializer<int> {
  static void from_json(const auto& number, int& nearest) {
    using Limits = std::numeric_limits<int>;
    nearest = static_cast<int>(
        std::clamp<double>(number.template get<double>(), Limits::min(), Limits::max()));
  }
};

/// A JSON value whose objects keep their keys in the order that they were given.
using Json =
    nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, std::int64_t,
                         std::uint64_t, double, std::allocator, JsonConversion>;

}  // namespace vedette
