#pragma once

#include <string>
#include <string_view>

#include "common/base/words.h"
#include "common/platoon/dice_tables.h"

namespace vedette {

/// "Table 1", or a further table's own name.
std::string table_title(std::string_view key);
/// "adds Lorry, transport; for one game". Empty if it is only words.
std::string consequences_phrase(const TableEntry& entry);
/// Its base platoon, its specialists and its tables, with what each entry does.
Strings faction_text(const wire::Faction& faction);

}  // namespace vedette
