#pragma once

#include "proto/admin/settings.pb.h"
#include "server/hosting/supervisor.h"

/// These functions handle the settings through which players get notices of their own.
namespace vedette::admin {

/// Leaves out the passwords.
void show_player_notices(const journal::Settings& settings, SettingsView& view);
/// Throws a FieldFailure.
void change_player_notices(const ChangeSettings& request, journal::Settings& settings);
/// Sends a message to the address that mail comes from. Throws a FieldFailure.
void send_test_mail(const hosting::Supervisor& server);

}  // namespace vedette::admin
