#include "server/host/monitor.h"

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "common/orders/duties.h"
#include "common/platoon/platoons.h"
#include "server/host/turns.h"

namespace vedette::host {
namespace {
using Task = Duty::Task;

umpire::Wait::Task task_of(const Duty& duty) {
  switch (duty.task) {
    case Task::kDeploy: return umpire::Wait::DEPLOY;
    case Task::kPlayCard: return umpire::Wait::PLAY_CARD;
    case Task::kReportBattle: return umpire::Wait::REPORT_BATTLE;
    case Task::kAnswerOffer: return umpire::Wait::ANSWER_OFFER;
    case Task::kChooseReward: return umpire::Wait::CHOOSE_REWARD;
    case Task::kChooseDemotion: return umpire::Wait::CHOOSE_DEMOTION;
    case Task::kAnswerChallenge: return umpire::Wait::ANSWER_CHALLENGE;
    case Task::kSettleDispute: break;
  }
  return umpire::Wait::SETTLE_DISPUTE;
}
}  // namespace

umpire::Monitor monitor_of(const Campaign& campaign,
                           const std::multimap<std::string_view, std::string_view>& addresses) {
  umpire::Monitor monitor;
  for (const Seats::Entry& entry : campaign.seats().all()) {
    umpire::Presence& presence = *monitor.add_seats();
    *presence.mutable_seat() = entry.seat;
    presence.set_revoked(entry.identity.empty());
    for (auto [one, end] = addresses.equal_range(entry.identity); one != end; ++one) {
      presence.add_addresses(std::string{one->second});
    }
  }

  const auto add_waits = [&](Audience who, const std::string& platoon) {
    for (const Duty& duty : duties_of(campaign.game(), who, platoon)) {
      umpire::Wait& wait = *monitor.add_waits();
      wait.set_who(who);
      wait.set_task(task_of(duty));
      wait.set_battle(duty.battle);
      wait.set_since(to_seconds(campaign.clocks().since(duty)));
      wait.set_platoon(platoon.empty() ? duty.platoon : platoon);
    }
  };
  for (const Audience who : {wire::UMPIRE, wire::RED_SIDE, wire::BLACK_SIDE}) {
    if (who == wire::UMPIRE || !is_ladder(campaign.game().board())) {
      add_waits(who, "");
    }
  }
  for (const Platoon& platoon : campaign.game().position().table.league().platoons()) {
    add_waits(wire::PUBLIC, platoon.name());
  }
  return monitor;
}

}  // namespace vedette::host
