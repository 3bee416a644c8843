#pragma once

#include <fmt/format.h>

#include "proto/wire/basics.pb.h"

namespace vedette {

/// An area is an id, which only its board can name. Ids rise in reading order.
using wire::Area;

}  // namespace vedette

/// This deleted formatter stops an area from being printed as a number. Use `Board::name`.
template <>
struct fmt::formatter<vedette::wire::Area> : formatter<int> {
  constexpr auto parse(format_parse_context& context) -> decltype(context.begin()) = delete;
};
