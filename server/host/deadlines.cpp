#include "server/host/deadlines.h"

#include <algorithm>
#include <optional>

#include "common/base/unicode.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/pace/runs.h"
#include "server/rules/play/order_facts.h"

namespace vedette::host {
namespace {

/// The warning comes with a quarter of the time left, or this if it is less.
constexpr std::chrono::seconds kLongestWarning = std::chrono::days{1};

/// In live play every card has a deadline, whether or not it will wait: that would be a secret.
bool starts_the_clock(const wire::Fact& fact) {
  return fact.has_card_turned() || fact.has_orders_called() || fact.has_orders_called_off() ||
         fact.has_rewound() || fact.has_restored() ||
         lower_case(fact.rule_changed().key()) == "deadline";
}

void set_clock(rules::Play& play, std::int64_t seconds_left, Time now) {
  wire::Deadline deadline;
  if (play.table().paused()) {
    deadline.set_seconds_left(seconds_left);
  } else {
    deadline.set_due(to_seconds(now) + seconds_left);
  }
  play.emit(rules::facts::deadline_set(deadline));
}

/// When `keep_time` will next have something to do.
std::optional<Time> next_alarm(const wire::Table& table, const wire::Rules& rules) {
  const wire::Deadline& deadline = table.deadline();
  if (!deadline.has_due()) {
    return std::nullopt;
  }
  const std::chrono::seconds warning =
      std::min(std::chrono::seconds{rules.deadline()} / 4, kLongestWarning);
  return from_seconds(deadline.due()) - (deadline.is_near() ? std::chrono::seconds{} : warning);
}

}  // namespace

bool runs_by_itself(const wire::Rules& rules) {
  return is_by_orders(rules) || rules.has_deadline();
}

void mind_deadline(rules::Play& play, const wire::Fact& fact, Time now) {
  const wire::Table& table = play.table();
  if (fact.has_paused() && table.has_deadline()) {
    set_clock(play, std::max<std::int64_t>(table.deadline().due() - to_seconds(now), 0), now);
  } else if (fact.has_resumed() && table.has_deadline()) {
    set_clock(play, table.deadline().seconds_left(), now);
  } else if (fact.has_rule_changed() && table.has_deadline() && !play.rules().has_deadline()) {
    play.emit(rules::facts::deadline_set({}));
  } else if (play.rules().has_deadline() && starts_the_clock(fact) &&
             rules::awaits_players(play.position())) {
    set_clock(play, play.rules().deadline(), now);
  }
}

void keep_time(rules::Play& play, Time now) {
  const std::optional<Time> alarm = next_alarm(play.table(), play.rules());
  if (!alarm || now < *alarm) {
    return;
  }
  wire::Deadline deadline = play.table().deadline();
  if (to_seconds(now) >= deadline.due()) {
    rules::begin_run(play, wire::Run::DEADLINE);
  } else {
    deadline.set_is_near(true);
    play.emit(rules::facts::deadline_set(deadline));
  }
}

Time alarm_for(const rules::Play& play, bool is_settled, Time now) {
  // Play that is cut short must go on when the server does, or no deadline would be set.
  return !is_settled && runs_by_itself(play.rules())
             ? now
             : next_alarm(play.table(), play.rules()).value_or(Time{});
}

}  // namespace vedette::host
