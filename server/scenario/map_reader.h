#pragma once

#include "proto/wire/setting.pb.h"
#include "server/scenario/document.h"

namespace vedette::scenario {

/// Reads [map] into a setting whose rules are already there. False if there is no usable map.
bool read_map(const Section& root, wire::Setting& setting);

}  // namespace vedette::scenario
