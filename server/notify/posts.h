#pragma once

#include <string>

#include "common/base/words.h"
#include "server/host/storage/pending_record.h"
#include "server/notify/webhook.h"

namespace vedette::notify {

/// A notice, in the form that a service documents.
struct Post {
  Strings headers;
  std::string body;
};

/// Makes the post. `page` and `board` are the links to the players' page and to the board, or
/// empty. The campaign's name is escaped, so it cannot become a mention, markup or a link.
Post post_for(Webhook::Service service, const host::QueuedNotice& notice, const std::string& page,
              const std::string& board = "");

}  // namespace vedette::notify
