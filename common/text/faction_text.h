#pragma once

#include <string>

#include "common/base/words.h"

namespace vedette {

/// "d6", "2d6"
std::string dice_name(const wire::DiceTable& table);
/// "6", "1-5"
std::string range_text(const wire::DiceTable::Entry& entry);
/// Its base platoon, its specialists and both tables, with what each entry does.
Lines faction_text(const wire::Faction& faction);

}  // namespace vedette
