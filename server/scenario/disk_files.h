#pragma once

#include <string>

#include "server/scenario/files/attachments.h"

namespace vedette::scenario {

/// Returns an opener that reads attachments from the disk, relative to the scenario's file.
AttachmentOpener files_beside(const std::string& scenario);

}  // namespace vedette::scenario
