#pragma once

#include "server/cli/options.h"

namespace vedette::cli {

/// Puts a backup's campaigns in place of the folder's, and keeps the others. The server must be
/// stopped.
void restore_backup(const Options& options);
/// Brings back whatever is damaged or missing, from the folder's own automatic backups.
void recover_folder(const Options& options);

}  // namespace vedette::cli
