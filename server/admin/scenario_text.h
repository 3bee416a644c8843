#pragma once

#include <string>

#include "common/text/reports/message_json.h"
#include "server/scenario/toml/toml.h"

namespace vedette::admin {

/// The workshop holds a scenario as JSON with the file's own keys, so that it keeps whatever it has
/// no form for. Only comments are lost.

/// In the file's order.
Json json_of(const toml::node& node);
/// Laid out as a person would write it.
std::string toml_of(const Json& scenario);

}  // namespace vedette::admin
