#pragma once

#include <functional>
#include <optional>

#include "server/host/campaign/campaign.h"

namespace vedette::host {

/// The plan for a new campaign with the platoons of one that has ended (platoon rule 20).
struct NextSeason {
  journal::Continue continuation;
  Strings warnings;
};

/// Plans the next season, which with no scenario is a ladder under the same rules. Throws a
/// Failure.
NextSeason next_season_of(const Campaign& earlier, const std::optional<journal::Scenario>& scenario,
                          bool with_umpire, const std::string& secret);

/// Sends a request to whatever holds the data folder. Throws a Failure if it is refused.
using ControlClient = std::function<journal::ControlReply(const journal::ControlRequest&)>;

/// Founds the next season, with its default name if none is given, and offers it to the earlier
/// seats.
journal::ControlReply begin_season(const NextSeason& season, const std::string& name,
                                   const ControlClient& administer);

/// Refuses a request that was drawn up before the earlier campaign last changed.
MaybeRefusal check_may_continue(const Campaign& earlier, const journal::Continue& request);

}  // namespace vedette::host
