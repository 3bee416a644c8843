#pragma once

#include "common/base/words.h"
#include "common/text/reports/message_json.h"
#include "proto/journal/record.pb.h"

/// A scenario as it was understood.
namespace vedette::publish {

Strings scenario_text(const journal::Scenario& scenario);
/// With the keys of the file, and every default filled in.
Json scenario_json(const journal::Scenario& scenario, int format);

}  // namespace vedette::publish
