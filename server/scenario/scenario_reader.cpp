#include "server/scenario/scenario_reader.h"

#include <cstdint>
#include <optional>

#include <fmt/format.h>

#include "common/map/board.h"
#include "common/terms/modes.h"
#include "server/scenario/document.h"
#include "server/scenario/forces_reader.h"
#include "server/scenario/map_reader.h"
#include "server/scenario/placement.h"
#include "server/scenario/platoons_reader.h"
#include "server/scenario/rules_reader.h"

namespace vedette::scenario {
namespace {
using wire::Setting;

/// A file for another format or mode would otherwise be buried in complaints about its keys.
Setting::Mode read_kind(Document& document) {
  const toml::node* format = document.root().get("format");
  if (format != nullptr && format->value_or(std::int64_t{0}) > kScenarioFormat) {
    document.complain(line_of(*format),
                      fmt::format("This scenario is in a newer format than {}. Update Vedette.",
                                  kScenarioFormat));
    document.stop_if_faulty();
  }
  Lines keys;
  for (const auto& [key, value] : document.root()) {
    keys.emplace_back(key.str());
  }
  const Section any_keys{document, document.root(), {"The scenario", {}, keys}};
  const int mode = any_keys.choice("mode", {"map", "ladder", "combined"}).value_or(Setting::MAP);
  if (any_keys.node("mode") == nullptr && any_keys.node("platoons") != nullptr) {
    any_keys.complain("platoons",
                      R"(A scenario with platoons needs mode = "ladder" or mode = "combined".)");
  }
  document.stop_if_faulty();
  return static_cast<Setting::Mode>(mode);
}

Section::Shape shape_of(const Mode& mode) {
  if (!mode.has_map) {
    return {"A ladder", {"format", "name", "platoons"}, {"mode", "rules", "factions"}};
  }
  if (mode.has_platoons) {
    return {"The scenario",
            {"format", "name", "map", "platoons"},
            {"mode", "rules", "factions", "red", "black"}};
  }
  return {"The scenario", {"format", "name", "map", "red", "black"}, {"mode", "rules"}};
}

}  // namespace

Reading read_scenario(std::string_view bytes, const std::string& file) {
  Document document{bytes, file};
  Reading reading;
  Setting& setting = *reading.scenario.mutable_setting();
  setting.set_mode(read_kind(document));

  const Section root{document, document.root(), shape_of(mode_of(setting))};
  root.integer("format", 1, kScenarioFormat);
  setting.set_name(root.name("name").value_or(""));
  read_rules(root, setting);

  const bool has_map = mode_of(setting).has_map;
  const std::optional<Board> board =
      has_map && read_map(root, setting) ? std::optional{Board{setting}} : std::nullopt;
  Placement placement{board ? &*board : nullptr, reading.warnings};
  if (has_map) {
    read_forces(root, placement, reading.scenario);
  }
  if (mode_of(setting).has_platoons) {
    read_platoons(root, placement, reading.scenario);
  }
  document.stop_if_faulty();
  return reading;
}

}  // namespace vedette::scenario
