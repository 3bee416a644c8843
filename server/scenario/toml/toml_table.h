#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/base/words.h"
#include "common/map/layout.h"
#include "server/scenario/toml/toml_file.h"

namespace vedette::scenario {

/// Returns the area of that name, or reports that there is none.
std::optional<Area> area_named(const SourceText& text, const Layout& layout,
                               Diagnostics& diagnostics);

/// One table of a TOML file, with typed access to its values. A value that is wrong is reported as
/// a problem, and read as absent.
class TomlTable {
 public:
  /// The keys that a table must have, and those that it may have.
  struct Schema {
    /// Messages call the table by this name, as in "A town needs ...".
    std::string what;
    Strings required;
    Strings optional;
  };

  /// Reports keys that are missing or unknown.
  TomlTable(TomlFile& toml_file, const toml::table& table, const Schema& schema);

  /// Returns the line of the key, or of the table if the key is absent.
  int line(std::string_view key = "") const;
  /// Returns the text together with the line of the key.
  SourceText source_text(std::string_view key, std::string text) const {
    return {toml_file_->file(), line(key), std::move(text)};
  }
  void add_problem(std::string_view key, std::string problem, std::string advice = "") const {
    toml_file_->diagnostics().add_problem(
        {toml_file_->file(), line(key), std::move(problem), std::move(advice)});
  }
  void add_warning(std::string_view key, std::string warning) const {
    toml_file_->add_warning(line(key), std::move(warning));
  }
  TomlFile& toml_file() const { return *toml_file_; }
  const toml::node* node(std::string_view key) const { return table_->get(key); }

  std::optional<int> integer(std::string_view key, int min, int max) const;
  /// Reads a number, whole or not.
  std::optional<double> number(std::string_view key) const;
  std::optional<bool> boolean(std::string_view key) const;
  std::optional<std::string> text(std::string_view key) const;
  std::optional<std::string> name(std::string_view key) const;
  /// Reads text that is to be shown on one line.
  std::optional<std::string> paragraph(std::string_view key) const;
  /// Reads text that is to be shown with its line breaks.
  std::optional<std::string> prose(std::string_view key, int max_characters) const;
  /// Reads text, a date or a whole number as text, with its line.
  std::optional<SourceText> as_written(std::string_view key) const;
  /// Reads the name of a file.
  std::optional<std::string> path(std::string_view key) const;
  std::optional<Area> area(std::string_view key, const Layout& layout) const;
  /// Returns the index of the value among `choices`, whatever its letter case.
  std::optional<int> choice(std::string_view key, const Strings& choices) const;
  /// Returns an empty list if the key is absent.
  const toml::array& list(std::string_view key) const;
  /// Reads one name, or a list of them.
  Strings names(std::string_view key) const;
  /// Returns the keys of a table whose keys are the user's own names, in the file's order. The list
  /// is empty unless the value is a table.
  Strings keys_under(std::string_view key) const;
  std::optional<TomlTable> subtable(std::string_view key, const Schema& schema) const;
  std::vector<TomlTable> subtables(std::string_view key, const Schema& schema) const;
  /// Reads one table, or a list of them.
  std::vector<TomlTable> one_or_more(std::string_view key, const Schema& schema) const;

 private:
  /// Returns null if the key is absent. It also returns null for a value of another type, and
  /// reports that.
  template <typename T>
  auto typed(std::string_view key, std::string_view expected) const;

  TomlFile* toml_file_;
  const toml::table* table_;
};

}  // namespace vedette::scenario
