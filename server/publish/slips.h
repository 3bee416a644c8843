#pragma once

#include <string>

#include "proto/journal/control.pb.h"

namespace vedette::publish {

/// A page of invitations to cut apart, one for each code.
std::string slips_page(const journal::ControlReply& issued);

}  // namespace vedette::publish
