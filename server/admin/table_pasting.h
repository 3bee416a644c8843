#pragma once

#include <string_view>

#include "proto/admin/pasting.pb.h"

namespace vedette::admin {

/// Reads a faction's table as it is copied from a spreadsheet, a book or Markdown: two columns, of
/// rolls and text. Throws a Failure if no table can be made of it.
DiceTablePreview preview_dice_table(std::string_view text);

}  // namespace vedette::admin
