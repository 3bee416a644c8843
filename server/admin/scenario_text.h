#pragma once

#include <string>

#include "common/formats/json.h"
#include "server/scenario/toml/toml.h"

/// The workshop holds a scenario as JSON with the file's own keys, so that it keeps whatever it has
/// no form for. Only comments are lost.
namespace vedette::admin {

/// Converts TOML to JSON, with its keys in the file's order.
Json json_of(const toml::node& node);
/// Writes a scenario file, laid out as a person would write it.
std::string toml_of(const Json& scenario);

}  // namespace vedette::admin
