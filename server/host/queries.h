#pragma once

#include "proto/wire/frame.pb.h"
#include "server/host/campaign.h"

/// Requests that change nothing.
namespace vedette::host {

/// The reports after the first `held`, up to a page's worth.
Repeated<wire::Report> log_page(const Campaign& campaign, Audience audience, int held);

Verdict read_log(const Campaign& campaign, Audience reader, const wire::ReadLog& query,
                 wire::Answer& answer);
Verdict recall(const Campaign& campaign, Audience reader, const wire::Recall& query,
               wire::Answer& answer);
Verdict preview(const Campaign& campaign, const umpire::Ruling& ruling, wire::Answer& answer);

}  // namespace vedette::host
