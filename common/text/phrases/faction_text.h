#pragma once

#include <string>
#include <string_view>

#include "common/base/words.h"
#include "common/formats/rich_text.h"
#include "common/platoon/dice_tables.h"

namespace vedette {

/// Returns "Table 1", "Table 2", or a further table's own name.
std::string table_title(std::string_view key);
/// Returns text such as "adds Lorry, transport; for one game", or nothing if the entry is only
/// words.
std::string consequences_phrase(const TableEntry& entry);
/// Returns the entry's text, with any consequences in brackets.
std::string entry_text(const TableEntry& entry);
RichText describe_dice_table(std::string_view key, const wire::DiceTable& table);
/// Returns the faction's base platoon, its specialists and its tables, with what each entry does.
RichText describe_faction(const wire::Faction& faction);
Strings faction_text(const wire::Faction& faction);

}  // namespace vedette
