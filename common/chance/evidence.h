#pragma once

#include <string>
#include <vector>

#include "proto/wire/evidence.pb.h"

namespace vedette {

/// The reports in it form a tree: one line of play, and a branch wherever the server has since told
/// it differently.
using Evidence = std::vector<wire::Exhibit>;

/// What the next report on that line `follows`.
std::string digest_of(const wire::Exhibit& exhibit);

}  // namespace vedette
