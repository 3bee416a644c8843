#include "common/platoon/dice_tables.h"

#include <algorithm>

#include "common/base/failure.h"
#include "common/rulebook/numbers.h"

namespace vedette {

std::vector<const wire::DiceTable*> tables_of(const wire::Faction& faction) {
  std::vector tables{&faction.table1(), &faction.table2()};
  for (const wire::DiceTable& table : faction.tables()) {
    tables.push_back(&table);
  }
  return tables;
}

std::string_view table_key(const wire::Faction& faction, const wire::DiceTable& table) {
  if (table.has_name()) {
    return table.name();
  }
  return &table == &faction.table1() ? kFirstTable : kSecondTable;
}

const wire::DiceTable* find_table(const wire::Faction& faction, std::string_view key) {
  const std::vector<const wire::DiceTable*> tables = tables_of(faction);
  const auto found = std::ranges::find(
      tables, key, [&](const wire::DiceTable* table) { return table_key(faction, *table); });
  return found == tables.end() ? nullptr : *found;
}

std::string_view table_of(const wire::Roll& roll) {
  if (roll.has_table()) {
    return roll.table();
  }
  return roll.purpose() == wire::Roll::SECOND_TABLE ? kSecondTable : kFirstTable;
}

std::vector<int> rolls_of(const wire::DiceTable& table) {
  std::vector<int> rolls;
  if (table.tens_and_units()) {
    for (int tens = 1; tens <= kDefaultFaces; ++tens) {
      for (int units = 1; units <= kDefaultFaces; ++units) {
        rolls.push_back(tens * 10 + units);
      }
    }
    return rolls;
  }
  for (int total = table.dice(); total <= table.dice() * table.faces(); ++total) {
    rolls.push_back(total);
  }
  return rolls;
}

std::vector<const TableEntry*> entries_and_options(const wire::Faction& faction) {
  std::vector<const TableEntry*> all;
  for (const wire::DiceTable* table : tables_of(faction)) {
    for (const TableEntry& entry : table->entries()) {
      all.push_back(&entry);
      for (const TableEntry& option : entry.options()) {
        all.push_back(&option);
      }
    }
  }
  return all;
}

const Repeated<TableEntry>& options_behind(const wire::Faction& faction,
                                           const wire::Question& question) {
  const auto is_asker = [&](const TableEntry& entry) {
    return entry.text() == question.entry() && texts_of(entry.options(), &TableEntry::text) ==
                                                   texts_of(question.options(), std::identity{});
  };
  const TableEntry* entry =
      find_by(find_table(faction, table_of(question.roll()))->entries(), is_asker, true);
  return (entry == nullptr ? TableEntry::default_instance() : *entry).options();
}

int entry_index(const wire::DiceTable& table, int total) {
  const auto& entries = table.entries();
  const auto found = std::find_if(entries.begin(), entries.end(), [total](const TableEntry& entry) {
    return entry.lowest() <= total && total <= entry.highest();
  });
  ensure(found != entries.end(), "a table has no gap");
  return static_cast<int>(found - entries.begin());
}

}  // namespace vedette
