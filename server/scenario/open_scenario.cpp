#include "server/scenario/open_scenario.h"

#include <array>
#include <filesystem>
#include <string_view>

#include "common/base/failure.h"
#include "common/platform/files.h"
#include "common/rulebook/house_rules.h"
#include "server/scenario/files/built_ins.h"

namespace vedette::scenario {

LoadedScenario open_scenario(const std::string& file_or_name) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(file_or_name, ignored);
  if (const std::string_view text = built_in_text(file_or_name);
      !text.empty() && !std::filesystem::is_regular_file(status)) {
    return read_scenario(text, file_or_name);
  }
  if (status.type() == std::filesystem::file_type::not_found) {
    throw Failure("There is no file {}, nor a built-in scenario of that name. Built in: {}.",
                  file_or_name, list_of(built_in_names()));
  }
  return read_scenario(read_file(file_or_name), file_or_name);
}

MaybeRefusal set_pace(journal::Scenario& scenario, const std::string& pace,
                      const std::string& deadline) {
  wire::Setting& setting = *scenario.mutable_setting();
  for (const auto& [key, value] : {std::pair{"pace", pace}, {"deadline", deadline}}) {
    if (value.empty()) {
      continue;
    }
    if (!mode_of(setting).has_map) {
      return refuse(Refusal::NOT_ALLOWED, "A ladder has no cards, and so no {}.", key);
    }
    if (auto refusal = set_house_rule(*setting.mutable_rules(), mode_of(setting), key, value)) {
      return refusal;
    }
  }
  return kAllowed;
}

void set_solo(journal::Scenario& scenario, std::string_view side) {
  wire::Setting& setting = *scenario.mutable_setting();
  setting.mutable_solo()->set_side(side_called(setting, side));
  if (!side.empty() && !is_side(setting.solo().side())) {
    throw Failure("{}",
                  refuse_unknown("side", side, keywords(setting, sides_of(setting))).message());
  }
  // Nobody else is kept waiting.
  setting.mutable_rules()->clear_deadline();
  setting.mutable_rules()->clear_weekly_deadline();
}

}  // namespace vedette::scenario
