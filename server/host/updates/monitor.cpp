#include "server/host/updates/monitor.h"

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "common/army/commands.h"
#include "common/orders/duties.h"
#include "common/platoon/platoons.h"
#include "server/host/updates/seat_duties.h"

namespace vedette::host {
namespace {
using DutyKind = Duty::Kind;

umpire::Wait::Task task_of(const Duty& duty) {
  switch (duty.kind) {
    case DutyKind::kDeploy: return umpire::Wait::DEPLOY;
    case DutyKind::kPlayCard: return umpire::Wait::PLAY_CARD;
    case DutyKind::kWriteOrders: return umpire::Wait::SEAL_ORDERS;
    case DutyKind::kReportBattle: return umpire::Wait::REPORT_BATTLE;
    case DutyKind::kAnswerOffer: return umpire::Wait::ANSWER_OFFER;
    case DutyKind::kChooseReward: return umpire::Wait::CHOOSE_REWARD;
    case DutyKind::kChooseDemotion: return umpire::Wait::CHOOSE_DEMOTION;
    case DutyKind::kRollDice: return umpire::Wait::ROLL_DICE;
    case DutyKind::kDecide:
    case DutyKind::kAnswerTable: return umpire::Wait::MAKE_CHOICE;
    case DutyKind::kAnswerChallenge: return umpire::Wait::ANSWER_CHALLENGE;
    case DutyKind::kAnswerTreaty: return umpire::Wait::ANSWER_TREATY;
    case DutyKind::kSettleDispute: break;
  }
  return umpire::Wait::SETTLE_DISPUTE;
}
/// Returns a stand-in seat for the umpire, and for each side or each of a ladder's platoons.
std::vector<wire::Seat> deciders_in(const rules::Game& game) {
  std::vector<wire::Seat> seats;
  seats.emplace_back().set_audience(wire::UMPIRE);
  for (const Side side : is_ladder(game.board()) ? Sides{} : game.board().sides()) {
    seats.emplace_back().set_audience(audience_of(side));
  }
  for (const Platoon& platoon : game.position().table.league().platoons()) {
    seats.emplace_back().set_platoon(platoon.name());
  }
  return seats;
}

wire::Seat seat_of_command(wire::Seat side, const std::string& command) {
  side.set_command(command);
  return side;
}

/// Returns the side's commands that share its duty. A platoon's choice names its player already.
Strings commands_with(const rules::Game& game, const wire::Seat& side, const Duty& duty) {
  Strings commands = commands_of(game.board().setting(), side_of(side.audience()));
  std::erase_if(commands, [&](const std::string& command) {
    return !duty.platoon.empty() ||
           !contains(duties_of(game, seat_of_command(side, command)), duty);
  });
  return commands;
}

}  // namespace

umpire::Monitor monitor_of(const Campaign& campaign,
                           const std::multimap<std::string_view, std::string_view>& addresses) {
  umpire::Monitor monitor;
  for (const SeatRegistry::Entry& entry : campaign.seats().all()) {
    umpire::Presence& presence = *monitor.add_seats();
    *presence.mutable_seat() = entry.seat;
    presence.set_revoked(entry.identity.empty());
    if (!entry.bot_level.empty()) {
      presence.set_bot_level(entry.bot_level);
    }
    if (const int missed = campaign.missed_deadlines().in_a_row(entry.seat.name()); missed > 0) {
      presence.set_missed_deadlines(missed);
    }
    for (auto [one, end] = addresses.equal_range(entry.identity); one != end; ++one) {
      presence.add_addresses(std::string{one->second});
    }
  }

  const auto add_wait = [&](const wire::Seat& seat, const Duty& duty) {
    umpire::Wait& wait = *monitor.add_waits();
    wait.set_who(seat.audience());
    wait.set_task(task_of(duty));
    wait.set_battle(duty.battle);
    wait.set_since(to_seconds(campaign.clocks().since(duty)));
    wait.set_platoon(seat.has_platoon() ? seat.platoon() : duty.platoon);
    if (seat.has_command()) {
      wait.set_command(seat.command());
    }
  };
  for (const wire::Seat& seat : deciders_in(campaign.game())) {
    for (const Duty& duty : duties_of(campaign.game(), seat)) {
      const Strings commands = commands_with(campaign.game(), seat, duty);
      if (commands.empty()) {
        add_wait(seat, duty);
      }
      for (const std::string& command : commands) {
        add_wait(seat_of_command(seat, command), duty);
      }
    }
  }
  return monitor;
}

}  // namespace vedette::host
