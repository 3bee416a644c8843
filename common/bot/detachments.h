#pragma once

#include <span>
#include <vector>

#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"
#include "proto/wire/report.pb.h"

namespace vedette::bot {

/// Returns the detachments that the hard level considers, which are of each formation's weakest
/// unit. Neither part is split again on that card, or merging could go on undoing it for ever.
std::vector<wire::Detach> possible_detachments(const SideKnowledge& knowledge,
                                               std::span<const wire::Report> log);

}  // namespace vedette::bot
