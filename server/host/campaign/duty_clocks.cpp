#include "server/host/campaign/duty_clocks.h"

#include <algorithm>

namespace vedette::host {

void DutyClocks::observe(const wire::Fact& fact, Time time) {
  if (!all_ || fact.has_resumed() || fact.has_rewound()) {
    all_ = time;
  } else if (fact.has_card_turned() || fact.has_orders_called() || fact.has_orders_called_off()) {
    card_ = time;
  } else if (fact.has_challenged()) {
    challenges_[fact.challenged().challenger()] = time;
  } else if (fact.has_platoon_asked()) {
    choices_[fact.platoon_asked().platoon()] = time;
  } else if (fact.has_platoon_revised()) {
    choices_[fact.platoon_revised().platoon().name()] = time;
  } else if (fact.platoon_changed().chapter().has_engagement()) {
    choices_[fact.platoon_changed().platoon().name()] = time;
  } else if (const int battle = std::max({fact.offered().battle(), fact.disputed().battle(),
                                          fact.battle_reset().number(),
                                          fact.battle_opened().number(), fact.lined_up().number()});
             battle != 0) {
    battles_[battle] = time;
  }
}

Time DutyClocks::since(const Duty& duty) const {
  const Time all = all_.value_or(Time{});
  const auto latest = [all](const auto& times, const auto& key) {
    return times.contains(key) ? std::max(all, times.at(key)) : all;
  };
  switch (duty.kind) {
    case Duty::Kind::kDeploy: return all;
    case Duty::Kind::kPlayCard:
    case Duty::Kind::kWriteOrders:
    case Duty::Kind::kDecide:
    case Duty::Kind::kAnswerTreaty: return std::max(all, card_);
    case Duty::Kind::kAnswerChallenge: return latest(challenges_, duty.platoon);
    case Duty::Kind::kChooseReward:
    case Duty::Kind::kRollDice:
    case Duty::Kind::kAnswerTable:
    case Duty::Kind::kChooseDemotion: return latest(choices_, duty.platoon);
    case Duty::Kind::kReportBattle:
    case Duty::Kind::kAnswerOffer:
    case Duty::Kind::kSettleDispute: break;
  }
  return latest(battles_, duty.battle);
}

}  // namespace vedette::host
