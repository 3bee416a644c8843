#pragma once

#include <optional>
#include <string>

#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// The area, command and turn of arrival that a scenario or an army list gives for a formation,
/// before they are checked.
struct FormationStart {
  /// This is the formation's name.
  SourceText entry;
  std::optional<SourceText> at{};
  std::optional<SourceText> command{};
  std::optional<SourceText> arrives{};
};

FormationStart read_formation_start(const TomlTable& entry, const std::string& name);

}  // namespace vedette::scenario
