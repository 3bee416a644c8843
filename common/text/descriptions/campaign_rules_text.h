#pragma once

#include "common/formats/rich_text.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// Returns a definition for each of the campaign rules that the setting uses.
RichText campaign_rules(const wire::Setting& setting);

}  // namespace vedette
