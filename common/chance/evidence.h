#pragma once

#include <string>
#include <vector>

#include "proto/wire/evidence.pb.h"

namespace vedette {

/// Everything that a client has stored for the audit. Its reports form a tree: one line of play,
/// and a branch wherever the server has since told it differently.
using Evidence = std::vector<wire::Exhibit>;

/// Returns the digest that the next report on the same branch has as `follows`.
std::string digest_of(const wire::Exhibit& exhibit);

}  // namespace vedette
