#pragma once

#include "common/base/words.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// For `rules_text`: a paragraph for each of the campaign rules that the setting uses.
Strings campaign_rules(const wire::Setting& setting);

}  // namespace vedette
