#include "server/rules/context/army_facts.h"

#include <utility>

namespace vedette::rules::facts {
namespace {

wire::Command command_of(Side side, const std::string& name) {
  wire::Command command;
  command.set_side(side);
  command.set_name(name);
  return command;
}

}  // namespace

wire::Fact briefed(const wire::Briefed& briefing) {
  wire::Fact fact;
  *fact.mutable_briefed() = briefing;
  return fact;
}

wire::Fact awaited(Side side, const wire::Troops& troops) {
  wire::Fact fact;
  auto& made = *fact.mutable_awaited();
  made.set_side(side);
  *made.mutable_troops() = troops;
  return fact;
}

wire::Fact arrived(Side side, const std::string& formation, Area area, int sp) {
  wire::Fact fact;
  auto& made = *fact.mutable_arrived();
  made.set_side(side);
  made.set_formation(formation);
  made.set_area(area);
  made.set_sp(sp);
  return fact;
}

wire::Fact turn_began(const wire::Turn& turn) {
  wire::Fact fact;
  *fact.mutable_turn_began() = turn;
  return fact;
}

wire::Fact reorganised(wire::Reorganised change) {
  wire::Fact fact;
  *fact.mutable_reorganised() = std::move(change);
  return fact;
}

wire::Fact renamed(Side side, const std::string& from, const std::string& to) {
  wire::Fact fact;
  auto& made = *fact.mutable_renamed();
  made.set_side(side);
  made.set_from(from);
  made.set_to(to);
  return fact;
}

wire::Fact strength_changed(Side side, const wire::Troops& troops,
                            wire::StrengthChanged::Cause cause, int sp) {
  wire::Fact fact;
  auto& made = *fact.mutable_strength_changed();
  made.set_side(side);
  *made.mutable_troops() = troops;
  made.set_cause(cause);
  made.set_sp(sp);
  return fact;
}

wire::Fact straggled(Side side, const std::string& formation, int sp) {
  wire::Fact fact;
  auto& made = *fact.mutable_straggled();
  made.set_side(side);
  made.set_formation(formation);
  made.set_sp(sp);
  return fact;
}

wire::Fact retreat_chosen(Side side, const std::string& formation, Area area) {
  wire::Fact fact;
  auto& made = *fact.mutable_retreat_chosen();
  made.set_side(side);
  made.set_formation(formation);
  made.set_area(area);
  return fact;
}

wire::Fact recounted(wire::Recounted record) {
  wire::Fact fact;
  *fact.mutable_recounted() = std::move(record);
  return fact;
}

wire::Fact pool_recounted(Side side, int sp) {
  wire::Fact fact;
  auto& made = *fact.mutable_pool_recounted();
  made.set_side(side);
  made.set_sp(sp);
  return fact;
}

wire::Fact aftermath_revised(wire::AftermathRevised revised) {
  wire::Fact fact;
  *fact.mutable_aftermath_revised() = std::move(revised);
  return fact;
}

wire::Fact unamended(Side side, const std::string& formation, const std::string& unit, int sp) {
  wire::Fact fact;
  auto& made = *fact.mutable_unamended();
  made.set_side(side);
  made.set_formation(formation);
  made.set_unit(unit);
  made.set_sp(sp);
  return fact;
}

wire::Fact assigned(const wire::Assigned& assignment) {
  wire::Fact fact;
  *fact.mutable_assigned() = assignment;
  return fact;
}

wire::Fact command_readied(Side side, const std::string& command) {
  wire::Fact fact;
  *fact.mutable_command_readied() = command_of(side, command);
  return fact;
}

wire::Fact command_passed(Side side, const std::string& command) {
  wire::Fact fact;
  *fact.mutable_command_passed() = command_of(side, command);
  return fact;
}

wire::Fact card_handed(Side side, const std::string& command, bool is_remainder) {
  wire::Fact fact;
  auto& made = *fact.mutable_card_handed();
  *made.mutable_to() = command_of(side, command);
  made.set_is_remainder(is_remainder);
  return fact;
}

}  // namespace vedette::rules::facts
