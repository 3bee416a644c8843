#include "server/host/monitor.h"

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "common/game/duties.h"
#include "common/game/platoons.h"
#include "common/game/repeated.h"
#include "server/rules/fog.h"

namespace vedette::host {
namespace {
using Task = Duty::Task;

struct Debt {
  Duty duty;
  umpire::Wait* wait;
};

/// Whether the duty's clock starts afresh with this fact.
bool restarts_clock(const wire::Fact& fact, const Duty& duty) {
  if (fact.has_resumed() || fact.has_rewound()) {
    return true;
  }
  switch (duty.task) {
    case Task::kDeploy:
      return false;
    case Task::kPlayCard:
      return fact.has_card_turned();
    case Task::kAnswerChallenge:
      return fact.challenged().challenger() == duty.platoon;
    case Task::kChooseReward:
    case Task::kChooseDemotion:
      return fact.platoon_revised().platoon().name() == duty.platoon ||
             (fact.platoon_changed().platoon().name() == duty.platoon &&
              fact.platoon_changed().chapter().has_engagement());
    default:
      return contains(std::array{fact.offered().battle(), fact.disputed().battle(),
                                 fact.battle_reset().number(), fact.battle_opened().number(),
                                 fact.lined_up().number()},
                      duty.battle);
  }
}

void date_debts(const Campaign& campaign, std::vector<Debt> undated) {
  for (int number = campaign.logs().size(wire::UMPIRE); !undated.empty(); --number) {
    const wire::Report report = campaign.report(wire::UMPIRE, number);
    for (const Debt& debt : undated) {
      debt.wait->set_since(report.time());
    }
    std::erase_if(undated, [&](const Debt& debt) {
      return number == 1 || restarts_clock(report.fact(), debt.duty);
    });
  }
}

umpire::Wait::Task task_of(const Duty& duty) {
  switch (duty.task) {
    case Task::kDeploy:
      return umpire::Wait::DEPLOY;
    case Task::kPlayCard:
      return umpire::Wait::PLAY_CARD;
    case Task::kReportBattle:
      return umpire::Wait::REPORT_BATTLE;
    case Task::kAnswerOffer:
      return umpire::Wait::ANSWER_OFFER;
    case Task::kChooseReward:
      return umpire::Wait::CHOOSE_REWARD;
    case Task::kChooseDemotion:
      return umpire::Wait::CHOOSE_DEMOTION;
    case Task::kAnswerChallenge:
      return umpire::Wait::ANSWER_CHALLENGE;
    case Task::kSettleDispute:
      break;
  }
  return umpire::Wait::SETTLE_DISPUTE;
}
}  // namespace

umpire::Monitor monitor_of(const Campaign& campaign) {
  umpire::Monitor monitor;
  for (const Seats::Entry& entry : campaign.seats().all()) {
    umpire::Presence& presence = *monitor.add_seats();
    *presence.mutable_seat() = entry.seat;
    presence.set_revoked(entry.identity.empty());
  }

  std::vector<Debt> debts;
  const auto add_waits = [&](const wire::View& view, const std::string& platoon) {
    for (const Duty& duty : duties_of(campaign.game().board(), view, platoon)) {
      umpire::Wait& wait = *debts.emplace_back(Debt{duty, monitor.add_waits()}).wait;
      wait.set_who(view.audience());
      wait.set_task(task_of(duty));
      wait.set_battle(duty.battle);
      wait.set_platoon(platoon.empty() ? duty.platoon : platoon);
    }
  };
  for (const Audience who : {wire::UMPIRE, wire::RED_SIDE, wire::BLACK_SIDE}) {
    if (who == wire::UMPIRE || !is_ladder(campaign.game().board())) {
      add_waits(rules::view_of(campaign.game(), who), "");
    }
  }
  const wire::View open = rules::view_of(campaign.game(), wire::PUBLIC);
  for (const Platoon& platoon : open.table().league().platoons()) {
    add_waits(open, platoon.name());
  }
  date_debts(campaign, std::move(debts));
  return monitor;
}

}  // namespace vedette::host
