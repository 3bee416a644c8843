#pragma once

#include <string>
#include <string_view>

#include "common/bot/network/policy_network.h"
#include "proto/wire/setting.pb.h"

// A weights file has one line for each row of the network: a name, and then whole numbers. An
// input's row is named after its feature. The order of the lines does not matter, and a line that
// starts with # is a comment.
namespace vedette::bot {

/// A weights file holds each weight as the nearest multiple of 1 / kWeightScale.
inline constexpr float kWeightScale = 512;

/// Reads a weights file. A feature that it does not mention gets weights of zero. Throws a Failure
/// if it names a feature that does not exist, or if its shape differs from the network's.
PolicyNetwork parse_weights(std::string_view text);

/// Returns the text of a weights file, whose heading records the `command` that trains it.
std::string format_weights(const PolicyNetwork& network, std::string_view command);

/// Returns the network in live_weights.txt or orders_weights.txt, which are built into the program.
const PolicyNetwork& trained_network(wire::Rules::Pace pace);

}  // namespace vedette::bot
