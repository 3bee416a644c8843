#pragma once

#include <string>

#include "common/protocol/repeated.h"
#include "proto/admin/drafts.pb.h"

namespace vedette::admin {

/// Says what each resource, recruit, event table and entry of a draft will do, as far as the draft
/// can be read.
Repeated<Explanation> explanations_of(const std::string& toml);

}  // namespace vedette::admin
