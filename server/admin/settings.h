#pragma once

#include "proto/admin/settings.pb.h"
#include "server/hosting/supervisor.h"

/// These functions carry out the requests of proto/admin/settings.proto. Each may throw a Failure.
namespace vedette::admin {

SettingsView settings_view(const hosting::Supervisor& server);
void change_settings(hosting::Supervisor& server, const ChangeSettings& request);
/// Posts to the club's channel, and returns once the service has taken the post.
void post_test_notice(const hosting::Supervisor& server);

}  // namespace vedette::admin
