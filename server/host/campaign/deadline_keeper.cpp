#include "server/host/campaign/deadline_keeper.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/orders/duties.h"
#include "common/orders/pace.h"
#include "common/rulebook/deadlines.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/order_facts.h"
#include "server/rules/pace/runs.h"

namespace vedette::host {
namespace {

/// The warning comes with a quarter of the time left, or this if it is less.
constexpr std::chrono::seconds kLongestWarning = std::chrono::days{1};

bool changes_deadline_rule(const wire::Fact& fact) {
  const std::string key = lower_case(fact.rule_changed().key());
  return key == "deadline" ||
         (key == "time_zone" && fact.rule_changed().rules().has_weekly_deadline());
}

/// In live play every card has a deadline, whether or not it will wait: that would be a secret.
bool starts_the_clock(const wire::Fact& fact) {
  return fact.has_card_turned() || fact.has_orders_called() || fact.has_orders_called_off() ||
         fact.has_rewound() || fact.has_restored() || changes_deadline_rule(fact);
}

wire::Deadline clock_for(const wire::Table& table, Time due, Time now) {
  wire::Deadline deadline;
  if (is_paused_by_umpire(table)) {
    deadline.set_seconds_left((due - now).count());
  } else {
    deadline.set_due(to_seconds(due));
  }
  return deadline;
}

void set_clock(rules::RuleContext& play, Time due, Time now) {
  play.emit(rules::facts::deadline_set(clock_for(play.table(), due, now)));
}

void pause_unattended(rules::RuleContext& play) {
  wire::Deadline deadline;
  deadline.set_seconds_left(play.rules().deadline());
  deadline.set_is_unattended(true);
  play.emit(rules::facts::deadline_set(deadline));
}

wire::Deadline deadline_at(Time due) {
  wire::Deadline deadline;
  deadline.set_due(to_seconds(due));
  return deadline;
}

std::chrono::seconds warning_time(const wire::Rules& rules) {
  return std::min(std::chrono::seconds{rules.deadline()} / 4, kLongestWarning);
}

/// Returns when `keep_time` will next have something to do.
std::optional<Time> next_alarm(const wire::Table& table, const wire::Rules& rules) {
  const wire::Deadline& deadline = table.deadline();
  if (!deadline.has_due()) {
    return std::nullopt;
  }
  return from_seconds(deadline.due()) -
         (deadline.is_near() ? std::chrono::seconds{} : warning_time(rules));
}

/// Returns the time that leaves as long after the gap as was left before it.
Time moved_over(const ClockGap& gap, Time due, Time last_set) {
  // If the gap's start is unknown, only a deadline that has passed is sure to have lost time.
  const Time from = gap.from.value_or(due > gap.to ? gap.to : std::min(last_set, gap.to));
  // A deadline that was set during the gap or since has lost that much less.
  const Time start = std::clamp(last_set, from, std::max(from, gap.to));
  return due < start ? due : gap.to + (due - start);
}

/// Returns whether the server was off for long enough before the deadline to keep anybody from
/// meeting it.
bool hides_deadline(const ClockGap& gap, Time due) {
  constexpr std::chrono::hours kLongestRestart{1};
  return due <= gap.to && (!gap.from || (*gap.from < due && due - *gap.from > kLongestRestart));
}

}  // namespace

bool runs_by_itself(const wire::Rules& rules) {
  return is_by_orders(rules) || rules.has_deadline();
}

void DeadlineKeeper::observe(const journal::Record& record, int index, const wire::Rules& rules) {
  const wire::Fact& fact = record.events(index).fact();
  // The bot is always there, and would play an abandoned campaign to its end.
  const bool is_live_order = index == 0 && !is_by_orders(rules) && !record.by_bot() &&
                             (record.has_order() || record.ruling().has_act_for());
  const bool is_seal = fact.sealed().on() && !fact.sealed().by_absence() && !record.by_bot();
  has_sealed_ = has_sealed_ || is_seal;
  last_due_ = starts_the_clock(fact) ? Time{} : last_due_;
  if (changes_deadline_rule(fact)) {
    extended_to_ = {};
    extension_ = {};
  }
  if (fact.has_deadline_set()) {
    const wire::Deadline& deadline = fact.deadline_set();
    last_set_ = from_seconds(record.time());
    if (deadline.has_extended_to()) {
      last_due_ = extended_to_ = from_seconds(deadline.extended_to());
      extension_ = extended_to_ - last_set_;
    }
    last_due_ = deadline.has_due() ? from_seconds(deadline.due()) : last_due_;
  } else if (fact.has_run_began()) {
    const bool was_attended =
        std::exchange(has_sealed_, false) || fact.run_began().cause() != wire::Run::DEADLINE;
    unattended_runs_ = was_attended ? 0 : unattended_runs_ + 1;
  } else if (is_live_order || is_seal || fact.has_resumed() || fact.has_rewound() ||
             fact.has_rule_changed()) {
    unattended_runs_ = 0;
  }
}

void DeadlineKeeper::follow(rules::RuleContext& play, const wire::Fact& fact, Time now) const {
  const wire::Table& table = play.table();
  if (fact.has_paused() && table.deadline().has_due()) {
    set_clock(play, std::max(from_seconds(table.deadline().due()), now), now);
  } else if (fact.has_resumed() && table.has_deadline()) {
    set_clock(play, due_if_running(play, now), now);
  } else if (fact.has_rule_changed() && table.has_deadline() && !play.rules().has_deadline()) {
    play.emit(rules::facts::deadline_set({}));
  } else if (play.rules().has_deadline() && starts_the_clock(fact) &&
             rules::awaits_players(play.position())) {
    // A live card may not wait for anyone, so there the pause comes when the deadline passes.
    if (table.phase() == wire::Table::ORDERS && is_abandoned(play.rules()) &&
        !is_paused_by_umpire(table)) {
      pause_unattended(play);
    } else {
      set_clock(play, fresh_due(play.rules(), now), now);
    }
  }
}

void DeadlineKeeper::resume_if_attended(rules::RuleContext& play, Time now) const {
  if (is_unattended(play.table()) && !is_abandoned(play.rules())) {
    wire::Deadline deadline = deadline_at(fresh_due(play.rules(), now));
    deadline.set_ends_pause(true);
    play.emit(rules::facts::deadline_set(deadline));
  }
}

void DeadlineKeeper::keep_time(rules::RuleContext& play, std::span<const ClockGap> gaps,
                               Time now) const {
  allow_for(play, gaps, now);
  const std::optional<Time> alarm = next_alarm(play.table(), play.rules());
  if (!alarm || now < *alarm) {
    return;
  }
  if (const Time due = from_seconds(play.table().deadline().due()); now < due) {
    wire::Deadline deadline = deadline_at(due);
    deadline.set_is_near(true);
    play.emit(rules::facts::deadline_set(deadline));
  } else if (is_abandoned(play.rules())) {
    pause_unattended(play);
  } else {
    rules::begin_run(play, wire::Run::DEADLINE);
  }
}

MaybeRefusal DeadlineKeeper::extend(rules::RuleContext& play, std::chrono::seconds delay,
                                    Time now) const {
  const wire::Table& table = play.table();
  if (auto refusal = check_not_over(table)) {
    return refusal;
  }
  if (!play.rules().has_deadline()) {
    return refuse(Refusal::NOTHING_TO_DO, "This campaign has no deadline.");
  }
  const bool is_withdrawn = delay.count() == 0;
  if (is_withdrawn && extended_to_ <= now) {
    return refuse(Refusal::NOTHING_TO_DO, "The deadline has not been extended.");
  }
  if (delay.count() < 0 || delay > limits::kDeadline ||
      (!is_withdrawn && extended_to_ + delay > now + 2 * limits::kDeadline)) {
    return refuse(Refusal::OVER_LIMIT, "A deadline can be extended by up to {}.",
                  exact_duration_text(limits::kDeadline));
  }
  const Time due = is_withdrawn ? next_deadline(play.rules(), now)
                                : put_off(play.rules(), due_if_running(play, now), delay);
  wire::Deadline deadline = table.deadline();
  if (table.has_deadline() && !is_unattended(table)) {
    deadline = clock_for(table, due, now);
  }
  deadline.set_extended_to(is_withdrawn ? 0 : to_seconds(due));
  play.emit(rules::facts::deadline_set(deadline));
  return kAllowed;
}

Time DeadlineKeeper::fresh_due(const wire::Rules& rules, Time now) const {
  return std::max(next_deadline(rules, now), extended_to_);
}

Time DeadlineKeeper::due_if_running(const rules::RuleContext& play, Time now) const {
  const wire::Deadline& deadline = play.table().deadline();
  if (deadline.has_due()) {
    return from_seconds(deadline.due());
  }
  if (!deadline.has_seconds_left() || deadline.is_unattended()) {
    return fresh_due(play.rules(), now);
  }
  if (play.rules().has_weekly_deadline()) {
    return last_due_ > now ? last_due_ : fresh_due(play.rules(), now);
  }
  // A stored campaign may have stopped the clock with more left than the rules allow.
  return now + std::min(std::chrono::seconds{deadline.seconds_left()}, longest_left(play.rules()));
}

std::chrono::seconds DeadlineKeeper::longest_left(const wire::Rules& rules) const {
  return std::max(std::chrono::seconds{rules.deadline()}, extension_);
}

Time DeadlineKeeper::due_after_gaps(const rules::RuleContext& play, std::span<const ClockGap> gaps,
                                    Time now) const {
  Time due = from_seconds(play.table().deadline().due());
  if (play.rules().has_weekly_deadline()) {
    const bool was_missed =
        any_of(gaps, [due](const ClockGap& gap) { return hides_deadline(gap, due); });
    return was_missed ? fresh_due(play.rules(), now) : std::min(due, fresh_due(play.rules(), now));
  }
  for (const ClockGap& gap : gaps) {
    due = moved_over(gap, due, last_set_);
  }
  return std::min(due, now + longest_left(play.rules()));
}

bool DeadlineKeeper::is_abandoned(const wire::Rules& rules) const {
  constexpr int kMaxUnattendedRuns = 2;
  // In live play a deadline's run is one card, and one side's absence must not pause the other.
  return unattended_runs_ >= (is_by_orders(rules)
                                  ? kMaxUnattendedRuns
                                  : std::max(kMaxUnattendedRuns, cards_per_run(rules)));
}

void DeadlineKeeper::allow_for(rules::RuleContext& play, std::span<const ClockGap> gaps,
                               Time now) const {
  const wire::Deadline& old = play.table().deadline();
  if (!old.has_due() || gaps.empty()) {
    return;
  }
  const Time due = due_after_gaps(play, gaps, now);
  // Times are whole seconds, so even an instant restart may seem to take one.
  if (const std::int64_t moved_by = to_seconds(due) - old.due(); std::abs(moved_by) > 1) {
    wire::Deadline deadline = deadline_at(due);
    deadline.set_moved_by(moved_by);
    deadline.set_is_near(old.is_near() && due - now <= warning_time(play.rules()));
    play.emit(rules::facts::deadline_set(deadline));
  }
}

Time alarm_for(const rules::RuleContext& play, bool is_settled, Time now) {
  // Play that is cut short must go on when the server does, or no deadline would be set.
  return !is_settled && runs_by_itself(play.rules())
             ? now
             : next_alarm(play.table(), play.rules()).value_or(Time{});
}

}  // namespace vedette::host
