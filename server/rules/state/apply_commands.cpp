#include "server/rules/state/apply_commands.h"

#include "server/rules/state/army_changes.h"

namespace vedette::rules {

void apply_fact(Position& position, const wire::Assigned& assigned) {
  formation_in(position.armies[assigned.side()], assigned.formation())
      .set_command(assigned.command());
}

void apply_readied(Position& position, const wire::Command& command) {
  position.armies[command.side()].add_ready(command.name());
}

void apply_passed(Position& position, const wire::Command& command) {
  position.armies[command.side()].add_passed(command.name());
}

void apply_fact(Position& position, const wire::CardHanded& handed) {
  position.armies[handed.to().side()].set_rota(handed.to().name());
  if (!handed.is_remainder()) {
    position.last_in_rota[handed.to().side()] = handed.to().name();
  }
}

}  // namespace vedette::rules
