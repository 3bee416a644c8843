#pragma once

#include <cstdint>
#include <limits>

/// Stands for the two sentinels that protobuf adds to every enum, so that a switch needs no
/// `default`, which would hide a new value from the compiler. Write `case VEDETTE_UNLISTED(Type):`.
#define VEDETTE_UNLISTED(Type)                                \
  static_cast<Type>(std::numeric_limits<std::int32_t>::min()) \
      : case static_cast<Type>(std::numeric_limits<std::int32_t>::max())
