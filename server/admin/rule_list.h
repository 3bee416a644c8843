#pragma once

#include "common/text/reports/message_json.h"

namespace vedette::admin {

/// By mode, each house rule and table as the rule book describes it, for the workshop's form.
Json rule_list();

}  // namespace vedette::admin
