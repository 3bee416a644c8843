#pragma once

#include <string>
#include <string_view>

#include "proto/admin/backups.pb.h"
#include "server/hosting/supervisor.h"

/// These functions carry out the requests of proto/admin/backups.proto. Each may throw a Failure.
namespace vedette::admin {

BackupList list_backups(const hosting::Supervisor& server);
BackupContents inspect_backup(const hosting::Supervisor& server, const std::string& path);
/// Stores the file in place of the last that was uploaded, and inspects it.
BackupContents upload_backup(const hosting::Supervisor& server, std::string_view bytes);

RestoreOutcome restore_backup(hosting::Supervisor& server, const RestoreBackup& request);
RestoreOutcome recover_folder(hosting::Supervisor& server);
RestoreOutcome import_campaign(const hosting::Supervisor& server, const ImportCampaign& request);

/// These two return the bytes of a database, of every campaign in the folder and of one.
std::string backup_of(const store::DataFolder& folder);
std::string export_of(const store::DataFolder& folder, const std::string& campaign);

}  // namespace vedette::admin
