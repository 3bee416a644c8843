#pragma once

#include "proto/journal/record.pb.h"
#include "server/scenario/files/attachments.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// Reads the picture of [map], once the map has its areas.
void read_map_picture(const Section& section, const Opener& open, journal::Scenario& scenario);

}  // namespace vedette::scenario
