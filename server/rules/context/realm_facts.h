#pragma once

#include "common/base/words.h"
#include "common/protocol/sides.h"
#include "proto/wire/report.pb.h"

namespace vedette::rules::facts {

/// These functions build the facts of resources, event tables, tags and sieges. They decide
/// nothing.

wire::Fact resource_changed(const wire::ResourceChanged& line);
wire::Fact roll_due(const wire::DueRoll& roll);
wire::Fact table_rolled(const wire::TableRolled& rolled);
wire::Fact befell(const wire::Befell& record);
wire::Fact dilemma(const wire::Dilemma& offered);
wire::Fact conditions(const wire::Conditions& present);
wire::Fact tagged(const wire::Tagging& tagging);
wire::Fact thrown(const wire::Throw& dice);
wire::Fact decided(const wire::Dilemma& offered, int option, wire::Decided::Means means);
wire::Fact frozen(Side side, int cards);
wire::Fact siege(const wire::Siege& standing, wire::Siege::State state);
wire::Fact supply_cut(Side side, const Strings& formations);

}  // namespace vedette::rules::facts
