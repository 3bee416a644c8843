#pragma once

#include "common/base/words.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// The rules in force, with a scenario's options filled in. Each line is a paragraph.
Strings rules_text(const wire::Setting& setting);

}  // namespace vedette
