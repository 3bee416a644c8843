#pragma once

#include <optional>

#include "common/map/area.h"
#include "common/protocol/sides.h"
#include "common/rulebook/cards.h"
#include "proto/wire/report.pb.h"

/// These functions build the facts of treaties, allies and sides that leave. They decide nothing.
namespace vedette::rules::facts {

wire::Fact proposed(const wire::Treaty& offer);
wire::Fact offer_ended(const wire::Treaty& offer, Side by);
wire::Fact treaty(const wire::Treaty& standing);
wire::Fact turned_back(Side side, const std::string& formation, Area area,
                       wire::TurnedBack::Cause cause, Side holder);
wire::Fact sighting_shared(Side hearer, Side finder, const wire::Sighting& sighting);
wire::Fact owner_learned(Side side, Area town, Side owner);
wire::Fact knocked_out(Side side, wire::KnockedOut::Cause cause);
wire::Fact brought_back(Side side, std::optional<Card> card);

}  // namespace vedette::rules::facts
