#pragma once

#include <string>

#include "server/scenario/files/attachments.h"

namespace vedette::scenario {

/// Opens a scenario's attachments from the disk, relative to that scenario.
Opener files_beside(const std::string& scenario);

}  // namespace vedette::scenario
