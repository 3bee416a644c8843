#pragma once

#include <string>

#include "server/rules/context/facts.h"

namespace vedette::rules::facts {

/// These functions build the facts of turns, reorganising and commands. They decide nothing.

wire::Fact briefed(const wire::Briefed& briefing);
wire::Fact awaited(Side side, const wire::Troops& troops);
wire::Fact arrived(Side side, const std::string& formation, Area area, int sp);
wire::Fact turn_began(const wire::Turn& turn);
wire::Fact reorganised(wire::Reorganised change);
wire::Fact renamed(Side side, const std::string& from, const std::string& to);
wire::Fact strength_changed(Side side, const wire::Troops& troops,
                            wire::StrengthChanged::Cause cause, int sp);
wire::Fact straggled(Side side, const std::string& formation, int sp);
wire::Fact retreat_chosen(Side side, const std::string& formation, Area area);
wire::Fact recounted(wire::Recounted record);
wire::Fact pool_recounted(Side side, int sp);
wire::Fact aftermath_revised(wire::AftermathRevised revised);
wire::Fact unamended(Side side, const std::string& formation, const std::string& unit, int sp);
wire::Fact assigned(const wire::Assigned& assignment);
wire::Fact command_readied(Side side, const std::string& command);
wire::Fact command_passed(Side side, const std::string& command);
wire::Fact card_handed(Side side, const std::string& command, bool is_remainder);

}  // namespace vedette::rules::facts
