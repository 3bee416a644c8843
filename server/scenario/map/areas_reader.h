#pragma once

#include "proto/wire/setting.pb.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// Reads the rows or the places of [map], whichever its shape has. False if they cannot be used.
bool read_areas(const Section& section, wire::Map& map);
/// A list of two numbers.
std::optional<wire::Spot> read_spot(const toml::node& node, Document& document);

}  // namespace vedette::scenario
