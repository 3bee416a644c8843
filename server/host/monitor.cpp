#include "server/host/monitor.h"

#include "common/game/duties.h"
#include "server/rules/fog.h"

namespace vedette::host {
namespace {

using Task = Duty::Task;

/// Whether the duty's clock starts afresh with this fact.
bool restarts_clock(const wire::Fact& fact, const Duty& duty) {
  if (fact.has_resumed() || fact.has_rewound()) {
    return true;
  }
  if (duty.task == Task::kPlayCard) {
    return fact.has_card_turned();
  }
  return duty.task != Task::kDeploy &&
         (fact.offered().battle() == duty.battle || fact.disputed().battle() == duty.battle ||
          fact.battle_reset().number() == duty.battle ||
          fact.battle_opened().number() == duty.battle);
}

std::int64_t owed_since(const Campaign& campaign, const Duty& duty) {
  int number = campaign.logs().size(wire::UMPIRE);
  while (number > 1 && !restarts_clock(campaign.report(wire::UMPIRE, number).fact(), duty)) {
    --number;
  }
  return campaign.report(wire::UMPIRE, number).time();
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
  for (const Audience who : {wire::UMPIRE, wire::RED_SIDE, wire::BLACK_SIDE}) {
    for (const Duty& duty :
         duties_of(campaign.game().board(), rules::view_of(campaign.game(), who))) {
      umpire::Wait& wait = *monitor.add_waits();
      wait.set_who(who);
      wait.set_task(task_of(duty));
      wait.set_battle(duty.battle);
      wait.set_since(owed_since(campaign, duty));
    }
  }
  return monitor;
}

}  // namespace vedette::host
