#pragma once

#include "common/base/clock.h"
#include "server/rules/play/play.h"

namespace vedette::host {

/// Campaign rule 23. The rules know no clock, so it is here that times become facts.

/// Whether play goes by written orders or a deadline, and so may go on while nobody is there.
bool runs_by_itself(const wire::Rules& rules);

/// Starts, stops or resumes the clock, if the fact that has just happened calls for that.
void mind_deadline(rules::Play& play, const wire::Fact& fact, Time now);

/// Does what is due by now, if anything: the warning that the deadline is near, or the run.
void keep_time(rules::Play& play, Time now);

/// When the campaign must next be taken up though nobody asks for it, or `Time{}` for never.
Time alarm_for(const rules::Play& play, bool is_settled, Time now);

}  // namespace vedette::host
