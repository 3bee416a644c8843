#pragma once

#include "common/base/words.h"
#include "common/text/reports/message_json.h"
#include "proto/journal/record.pb.h"

namespace vedette::publish {

/// Describes a scenario as it was understood.
Strings scenario_text(const journal::Scenario& scenario);
/// Returns a scenario under the keys of its file, with every default filled in.
Json scenario_json(const journal::Scenario& scenario, int format);

}  // namespace vedette::publish
