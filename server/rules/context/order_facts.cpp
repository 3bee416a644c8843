#include "server/rules/context/order_facts.h"

namespace vedette::rules::facts {

wire::Fact marching_changed(Side side, const std::string& command, wire::Marching marching) {
  wire::Fact fact;
  auto& made = *fact.mutable_marching_changed();
  made.set_side(side);
  made.set_marching(marching);
  if (!command.empty()) {
    made.set_command(command);
  }
  return fact;
}

wire::Fact march_ordered(Side side, const wire::March& march, std::span<const Area> route) {
  wire::Fact fact;
  auto& made = *fact.mutable_march_ordered();
  made.set_side(side);
  made.set_formation(march.formation());
  made.mutable_route()->Add(route.begin(), route.end());
  if (!route.empty()) {
    *made.mutable_via() = march.via();
  }
  return fact;
}

wire::Fact instructed(Side side, const wire::Instruction& instruction) {
  wire::Fact fact;
  auto& made = *fact.mutable_instructed();
  made.set_side(side);
  *made.mutable_instruction() = instruction;
  return fact;
}

wire::Fact sealed(Side side, bool on, const Strings& commands) {
  wire::Fact fact;
  auto& made = *fact.mutable_sealed();
  made.set_side(side);
  made.set_on(on);
  made.mutable_commands()->Add(commands.begin(), commands.end());
  return fact;
}

wire::Fact sealed_by_absence(Side side, const Strings& commands) {
  wire::Fact fact = sealed(side, true, commands);
  fact.mutable_sealed()->set_by_absence(true);
  return fact;
}

wire::Fact went_away(Side side, const std::string& command, bool on, bool is_public) {
  wire::Fact fact;
  auto& made = *fact.mutable_went_away();
  made.set_side(side);
  made.set_command(command);
  made.set_on(on);
  if (is_public) {
    made.set_is_public(true);
  }
  return fact;
}

wire::Fact orders_called() {
  wire::Fact fact;
  fact.mutable_orders_called()->set_keeps_absences(true);
  return fact;
}

wire::Fact orders_called_off() {
  wire::Fact fact;
  fact.mutable_orders_called_off();
  return fact;
}

wire::Fact run_began(const wire::Run& run) {
  wire::Fact fact;
  *fact.mutable_run_began() = run;
  return fact;
}

wire::Fact run_ended(const wire::Run& run) {
  wire::Fact fact;
  *fact.mutable_run_ended() = run;
  return fact;
}

wire::Fact rested() {
  wire::Fact fact;
  fact.mutable_rested();
  return fact;
}

wire::Fact deadline_set(const wire::Deadline& deadline) {
  wire::Fact fact;
  *fact.mutable_deadline_set() = deadline;
  return fact;
}

}  // namespace vedette::rules::facts
