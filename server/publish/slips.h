#pragma once

#include <string>

#include "proto/journal/control.pb.h"

namespace vedette::publish {

/// A page of invitations to cut apart, one for each code. `link` is the browser's page.
std::string slips_page(const journal::ControlReply& issued, const std::string& link);

}  // namespace vedette::publish
