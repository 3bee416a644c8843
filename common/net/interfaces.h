#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/words.h"
#include "common/net/address.h"
#include "common/platform/network.h"

namespace vedette {

/// Lists the interfaces, with the likeliest to reach players first.
std::vector<NetworkInterface> interfaces();
/// A link-local address means nothing to another machine without that machine's own name for the
/// network.
bool is_link_local(const NetworkInterface& one);
/// Lists the interfaces on which other machines can reach a server that listens there. Any that is
/// named `preferred` comes first.
std::vector<NetworkInterface> interfaces_serving(const Address& listening,
                                                 std::string_view preferred);
/// Returns the addresses to give players for a server that listens there, in that order.
Strings addresses_to_tell(const Address& listening, std::string_view preferred = {});

}  // namespace vedette
