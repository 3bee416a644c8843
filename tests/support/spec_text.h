#pragma once

#include <string>
#include <string_view>

#include "common/base/words.h"

/// These functions turn the short forms of a `ScenarioSpec` into TOML.
namespace vedette::test {

Strings words_of(std::string_view text);
std::string army_text(std::string_view side, std::string_view formations);
std::string towns_text(std::string_view towns);
/// Deployment is fixed and dice settle battles, unless the lines say otherwise.
std::string rules_text(std::string_view lines);

}  // namespace vedette::test
