#pragma once

#include <string>
#include <string_view>

#include "common/realm/resources.h"
#include "tests/support/world.h"

namespace vedette::test {

/// Returns the end of a scenario in which every card is a turn, with a resource called Gold that
/// has these keys.
inline std::string with_gold(const std::string& keys) {
  return "[calendar];cards_per_turn = 1;[[resources]];name = 'Gold';" + keys;
}

/// Returns a table whose one entry has these effects.
inline std::string sure_table(const std::string& keys, const std::string& effects) {
  return fmt::format(
      ";[tables.Omen];{};dice = 'd6';entries = [{{ roll = '1-6', text = 'It happens', {} }}]", keys,
      effects);
}

inline int gold_of(const Peer& peer) {
  return amount_of(peer.view().army().resources(), "Gold");
}

/// Red has all of these cards, and so ends a turn with each "end".
inline constexpr const char* kRedCards = "KH QH JH KD QD JD 2H 3H 4H 5H";

}  // namespace vedette::test
