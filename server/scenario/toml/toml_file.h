#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "server/scenario/files/diagnostics.h"
#include "server/scenario/toml/toml.h"

namespace vedette::scenario {

/// A user's TOML file, parsed, with the problems and warnings that its readers find in it.
class TomlFile {
 public:
  /// Throws a Failure if the bytes are not TOML.
  TomlFile(std::string_view bytes, std::string file);

  const toml::table& root() const { return root_; }
  const std::string& file() const { return file_; }
  Diagnostics& diagnostics() { return diagnostics_; }

  void add_problem(int line, std::string problem) {
    diagnostics_.add_problem({file_, line, std::move(problem)});
  }
  /// Adds a problem with a key or a value that has no meaning where it stands.
  void add_schema_problem(int line, std::string problem);
  void add_warning(int line, std::string warning) {
    diagnostics_.add_warning({file_, line, std::move(warning)});
  }
  bool has_problems() const { return diagnostics_.has_problems(); }
  /// Returns true if every key is known and every value has the right type, so that the workshop
  /// can edit the file whatever else is wrong.
  bool fits_schema() const { return is_well_formed_; }
  void throw_if_problems() const { diagnostics_.throw_if_problems(); }

 private:
  std::string file_;
  Diagnostics diagnostics_;
  toml::table root_;
  bool is_well_formed_ = true;
};

int line_of(const toml::node& node);
/// Returns a date such as "1815-06-16".
std::string date_as_text(const toml::date& date);
}  // namespace vedette::scenario
