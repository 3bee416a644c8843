#pragma once

#include <fmt/format.h>

#include "proto/wire/basics.pb.h"

namespace vedette {

/// An id, which only its board can name. Ids rise in reading order.
using wire::Area;

}  // namespace vedette

/// Without this an area would be formatted as a number. Use `Board::name`.
template <>
struct fmt::formatter<vedette::wire::Area> : formatter<int> {
  constexpr auto parse(format_parse_context& context) -> decltype(context.begin()) = delete;
};
