#pragma once

#include <span>
#include <string>

#include "common/base/words.h"
#include "common/map/area.h"
#include "common/protocol/sides.h"
#include "proto/wire/order.pb.h"
#include "proto/wire/report.pb.h"

namespace vedette::rules::facts {

/// These functions build the facts of standing orders and the pace of play. They decide nothing.

wire::Fact marching_changed(Side side, const std::string& command, wire::Marching marching);
wire::Fact march_ordered(Side side, const wire::March& march, std::span<const Area> route);
wire::Fact instructed(Side side, const wire::Instruction& instruction);
wire::Fact sealed(Side side, bool on, const Strings& commands = {});
wire::Fact sealed_by_absence(Side side, const Strings& commands = {});
wire::Fact went_away(Side side, const std::string& command, bool on, bool is_public);
wire::Fact orders_called();
wire::Fact orders_called_off();
wire::Fact run_began(const wire::Run& run);
wire::Fact run_ended(const wire::Run& run);
wire::Fact rested();
wire::Fact deadline_set(const wire::Deadline& deadline);

}  // namespace vedette::rules::facts
