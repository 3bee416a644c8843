#pragma once

#include <functional>
#include <map>
#include <optional>

#include "common/platoon/dice_tables.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads a set of dice tables that may call on each other, such as a faction's or the event tables.
class DiceTableReader {
 public:
  /// What differs from one kind of table to another.
  struct Kind {
    /// Messages say whose the tables are, unless this is empty.
    std::string owner{};
    /// These tables have keys of their own, beside those that are named under "tables".
    Strings main_tables{};
    Strings table_keys{};
    Strings entry_keys;
    /// This reads the `entry_keys` of an entry or an option.
    std::function<void(const TomlTable&, TableEntry&)> read_effects;
  };

  /// Reads the names under "tables" at once, since an entry may name a table that comes later.
  DiceTableReader(const TomlTable& source, Kind kind);

  /// Returns the keys under "tables", as the file has them and in its order.
  const Strings& named_tables() const { return named_keys_; }
  /// Each table must stay where it is until `check_chains` has been called.
  void read_main_table(std::string_view key, wire::DiceTable& table) {
    read_table(source_, key, table);
  }
  /// Returns the table's source, for its `table_keys`.
  std::optional<TomlTable> read_named_table(const std::string& key, wire::DiceTable& table);
  /// Refuses a table that can never stop, and warns of one that neither `first_tables` nor an entry
  /// leads to.
  void check_chains(const Strings& first_tables) const;

 private:
  struct ReadTable {
    int line;
    const wire::DiceTable* table;
  };

  std::string title_of(std::string_view key) const;
  TomlTable::Schema schema_of_entry(std::string what, Strings required) const;
  std::optional<TomlTable> read_table(const TomlTable& owner, std::string_view key,
                                      wire::DiceTable& table);
  void read_entry(const TomlTable& written, TableEntry& entry) const;
  void read_options(const TomlTable& written, TableEntry& entry) const;
  void read_onward(const TomlTable& written, TableEntry& entry) const;

  const TomlTable& source_;
  Kind kind_;
  Strings names_ = kind_.main_tables;
  Strings named_keys_;
  std::optional<TomlTable> named_;
  std::map<std::string, ReadTable> tables_;
};

}  // namespace vedette::scenario
