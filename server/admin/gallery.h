#pragma once

#include "proto/admin/campaigns.pb.h"

namespace vedette::admin {

/// Describes the built-in scenarios to a host who is choosing one.
Gallery gallery();

}  // namespace vedette::admin
