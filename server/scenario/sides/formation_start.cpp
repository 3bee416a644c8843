#include "server/scenario/sides/formation_start.h"

namespace vedette::scenario {

FormationStart read_formation_start(const TomlTable& entry, const std::string& name) {
  const auto given = [&entry](std::string_view key, const std::optional<std::string>& text) {
    return text ? std::optional{entry.source_text(key, *text)} : std::nullopt;
  };
  return {entry.source_text("name", name), given("at", entry.text("at")),
          given("command", entry.name("command")), entry.as_written("arrives")};
}

}  // namespace vedette::scenario
