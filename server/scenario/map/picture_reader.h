#pragma once

#include "proto/journal/record.pb.h"
#include "server/scenario/files/attachments.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads the picture of [map], once the map has its areas.
void read_map_picture(const TomlTable& table, const AttachmentOpener& open,
                      journal::Scenario& scenario);

}  // namespace vedette::scenario
