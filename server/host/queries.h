#pragma once

#include "proto/wire/frame.pb.h"
#include "server/host/campaign.h"
#include "server/host/surroundings.h"

/// Requests that change nothing.
namespace vedette::host {

Verdict read_log(const Campaign& campaign, const wire::Seat& reader, const wire::ReadLog& query,
                 wire::Answer& answer);
Verdict recall(const Campaign& campaign, Audience reader, const wire::Recall& query,
               wire::Answer& answer);
Verdict chronicle(const Campaign& campaign, Audience reader, const wire::Chronicle& query,
                  const Chronicler& write, wire::Answer& answer);
Verdict picture(const Campaign& campaign, const std::string& hash, wire::Answer& answer);
Verdict preview(const Campaign& campaign, const umpire::Ruling& ruling, wire::Answer& answer);

/// Gives the seat its code in the sequel.
Verdict claim_seat(const Campaign& campaign, const wire::Seat& seat, wire::Answer& answer);

}  // namespace vedette::host
