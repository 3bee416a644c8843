#pragma once

#include <optional>
#include <span>

#include "common/base/clock.h"
#include "server/rules/context/rule_context.h"

namespace vedette::host {

/// True if play goes by written orders or a deadline, and so may go on while nobody is there.
bool runs_by_itself(const wire::Rules& rules);

/// The clock went from one reading to another without the server seeing the time pass: the server
/// was off, the machine slept, or the clock was set, perhaps backwards.
struct ClockGap {
  /// The start is unknown if nothing recorded when the server stopped.
  std::optional<Time> from;
  Time to;
};

/// Turns the time into facts, since the rules know no clock (campaign rule 23).
class DeadlineKeeper {
 public:
  /// Applies the record's event at `index`, whether it is new or replayed.
  void observe(const journal::Record& record, int index, const wire::Rules& rules);

  /// Starts, stops or resumes the clock, if the fact that has just happened calls for that.
  void follow(rules::RuleContext& play, const wire::Fact& fact, Time now) const;
  /// Ends a pause for want of players, if somebody has now played.
  void resume_if_attended(rules::RuleContext& play, Time now) const;
  /// Moves the deadline by the gaps, and then does what is due: the warning, the run or a pause.
  void keep_time(rules::RuleContext& play, std::span<const ClockGap> gaps, Time now) const;
  /// Puts the present or the next deadline off, or with no delay takes any extension back.
  MaybeRefusal extend(rules::RuleContext& play, std::chrono::seconds delay, Time now) const;

 private:
  /// Returns the deadline of a clock that starts now.
  Time fresh_due(const wire::Rules& rules, Time now) const;
  /// Returns the deadline that the clock would have if it were running.
  Time due_if_running(const rules::RuleContext& play, Time now) const;
  /// Returns the most time that can rightly be left, unless the deadline is weekly.
  std::chrono::seconds longest_left(const wire::Rules& rules) const;
  Time due_after_gaps(const rules::RuleContext& play, std::span<const ClockGap> gaps,
                      Time now) const;
  bool is_abandoned(const wire::Rules& rules) const;
  void allow_for(rules::RuleContext& play, std::span<const ClockGap> gaps, Time now) const;

  Time last_set_;
  /// A weekly deadline comes back to this after a pause.
  Time last_due_;
  /// No deadline falls before this time, which was `extension_` away when the umpire ruled so.
  Time extended_to_;
  std::chrono::seconds extension_{};
  /// Counts the runs in a row that the deadline has started with nobody there.
  int unattended_runs_ = 0;
  /// True if a side or a command has sealed since the last run.
  bool has_sealed_ = false;
};

/// Returns when the campaign must next be woken though nobody asks for it, or `Time{}` for never.
Time alarm_for(const rules::RuleContext& play, bool is_settled, Time now);

}  // namespace vedette::host
