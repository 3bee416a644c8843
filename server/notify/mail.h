#pragma once

#include <stop_token>
#include <string>

#include "common/base/clock.h"
#include "proto/journal/settings.pb.h"
#include "server/host/storage/pending_record.h"
#include "server/notify/delivery.h"

namespace vedette::notify {

/// Returns a whole message of plain text. `page` is the link to the players' page, or is empty. The
/// campaign's name is encoded, so that it cannot become a header.
std::string mail_for(const journal::MailServer& server, const host::QueuedNotice& notice,
                     const std::string& page, Time now);

/// Hands the notice to the mail server, and blocks for up to 15 seconds or until it is stopped.
DeliveryResult send_mail(const journal::MailServer& server, const host::QueuedNotice& notice,
                         const std::string& page, const std::stop_token& stop);

}  // namespace vedette::notify
