#pragma once

#include "proto/wire/frame.pb.h"
#include "server/host/campaign/campaign.h"
#include "server/host/scheduling/host_services.h"

// These functions answer the requests that change nothing.
namespace vedette::host {

MaybeRefusal read_log(const Campaign& campaign, const wire::Seat& reader,
                      const wire::ReadLog& query, wire::Answer& answer);
MaybeRefusal recall(const Campaign& campaign, Audience reader, const wire::Recall& query,
                    wire::Answer& answer);
MaybeRefusal chronicle(const Campaign& campaign, const wire::Seat& seat,
                       const wire::Chronicle& query, const ChronicleWriter& write,
                       wire::Answer& answer);
MaybeRefusal gazette(const Campaign& campaign, const wire::Seat& seat, const wire::Gazette& query,
                     const GazetteWriter& write, wire::Answer& answer);
MaybeRefusal read_story(const Campaign& campaign, const wire::Seat& seat, int battle,
                        wire::Answer& answer);
MaybeRefusal picture(const Campaign& campaign, const wire::Seat& seat, const std::string& hash,
                     wire::Answer& answer);
MaybeRefusal preview(const Campaign& campaign, const umpire::Ruling& ruling, wire::Answer& answer);

/// Gives the seat its code in the sequel.
MaybeRefusal claim_seat(const Campaign& campaign, const wire::Seat& seat, wire::Answer& answer);

}  // namespace vedette::host
