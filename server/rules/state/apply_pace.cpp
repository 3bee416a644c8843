#include "server/rules/state/apply_pace.h"

#include "common/army/commands.h"
#include "common/orders/pace.h"
#include "server/rules/state/apply_marches.h"

namespace vedette::rules {
namespace {

void break_seals(Position& position) {
  position.table.clear_sealed();
  for (const Side side : position.sides) {
    position.armies[side].clear_sealed();
  }
}

/// Removes the deadline, and with it any pause that the deadline caused for want of players.
void remove_deadline(wire::Table& table) {
  table.set_paused(is_paused_by_umpire(table));
  table.clear_deadline();
}

void stop_automatic_play(Position& position) {
  position.table.clear_run();
  position.table.clear_resting();
  remove_deadline(position.table);
  for (const Side side : position.sides) {
    position.armies[side].clear_marching();
    position.armies[side].clear_marching_commands();
  }
  position.alarmed = {};
}

void end_absences(Position& position) {
  for (const Side side : position.sides) {
    position.armies[side].clear_away();
  }
}

}  // namespace

void apply_fact(Position& position, const wire::Sealed& sealed) {
  for (const std::string& command : sealed.commands()) {
    Repeated<std::string>& commands = *position.armies[sealed.side()].mutable_sealed();
    sealed.on() ? commands.Add(std::string{command}) : erase_by(commands, std::identity{}, command);
  }
  if (sealed.commands().empty()) {
    auto& sides = *position.table.mutable_sealed();
    if (sealed.on()) {
      sides.Add(sealed.side());
    } else {
      sides.erase(std::find(sides.begin(), sides.end(), sealed.side()));
    }
  }
}

void apply_fact(Position& position, const wire::WentAway& away) {
  wire::Army& army = position.armies[away.side()];
  if (away.on()) {
    army.add_away(away.command());
    share_points_afresh(army);
  } else {
    // Whoever comes back ends the whole side's absence, and the side's own seat ends everyone's.
    erase_where(*army.mutable_away(), [&](const std::string& name) {
      return name.empty() || leads(away.command(), name);
    });
  }
  position.last_attended_card = position.table.card_number();
}

void apply_fact(Position& position, const wire::Deadline& deadline) {
  remove_deadline(position.table);
  if (deadline.clock_case() != wire::Deadline::CLOCK_NOT_SET) {
    *position.table.mutable_deadline() = deadline;
    position.table.mutable_deadline()->clear_extended_to();
  }
  if (deadline.is_unattended()) {
    position.table.set_paused(true);
  }
}

void apply_fact(Position& position, const wire::OrdersCalled& called) {
  stop_automatic_play(position);
  if (!called.keeps_absences()) {
    end_absences(position);
  }
  position.table.set_phase(wire::Table::ORDERS);
}

void apply_orders_called_off(Position& position) {
  break_seals(position);
  remove_deadline(position.table);
  if (position.table.phase() == wire::Table::ORDERS) {
    position.table.set_phase(wire::Table::CARDS);
  }
}

void apply_run_began(Position& position, const wire::Run& run) {
  wire::Table& table = position.table;
  break_seals(position);
  remove_deadline(table);
  table.clear_resting();
  table.set_phase(wire::Table::CARDS);
  table.set_runs(run.number());
  *table.mutable_run() = run;
  for (const Side side : position.sides) {
    share_points_afresh(position.armies[side]);
  }
}

void apply_rested(Position& position) {
  position.table.set_resting(true);
  remove_deadline(position.table);
}

void apply_halted(Position& position) {
  position.table.set_phase(wire::Table::BATTLES);
  remove_deadline(position.table);
  position.table.clear_resting();
  position.last_attended_card = position.table.card_number();
}

void reset_pace(Position& position) {
  stop_automatic_play(position);
  end_absences(position);
  break_seals(position);
}

bool is_left_to_orders(const Position& position, Side side, const Formation& formation) {
  return position.table.has_run() || position.table.phase() == wire::Table::ORDERS ||
         any_of(position.armies[side].away(),
                [&](const std::string& name) { return leads(name, formation.command()); });
}

}  // namespace vedette::rules
