#pragma once

#include "client/web/api/orders.h"

namespace vedette::web {

/// Makes any change that the request holds, and responds with the battle's story.
void handle_story(const ClientState& state, const page::StoryRequest& request, const Send& send,
                  const Respond& respond);
void load_gazette(const ClientState& state, const page::GazetteRequest& request, const Send& send,
                  const Respond& respond);

}  // namespace vedette::web
