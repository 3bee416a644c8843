#pragma once

#include <string_view>

#include <fmt/format.h>

#include "common/formats/rich_text.h"

namespace vedette::client {

/// Returns a list item that shows something before and after. A console's arrow is plain ASCII.
inline TextBlock change_item(std::string_view subject, std::string_view before,
                             std::string_view after, int depth = 1) {
  const auto item_with = [&](std::string_view arrow) {
    return block::list_item(fmt::format("{}: {} {} {}", subject, before, arrow, after), depth);
  };
  return with_console_lines(item_with("\u2192"), plain_lines({item_with("->")}));
}

}  // namespace vedette::client
