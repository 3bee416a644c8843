#pragma once

#include <string>

#include "common/base/words.h"
#include "common/net/web_link.h"
#include "proto/journal/control.pb.h"

namespace vedette::publish {

/// Removes the codes that command a whole side whose players have seats of their own, since a slip
/// for one could reach the wrong person. Returns the names of those seats.
Strings withhold_spare_codes(journal::ControlReply& issued);

/// Returns a page of invitations to cut apart, one for each code.
std::string slips_page(const journal::ControlReply& issued, const SlipLinks& links);

}  // namespace vedette::publish
