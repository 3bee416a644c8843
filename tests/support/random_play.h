#pragma once

#include <functional>
#include <random>
#include <string>

#include "tests/support/world.h"

namespace vedette::test {

/// Makes up commands from what a peer knows.
class RandomPlayer {
 public:
  explicit RandomPlayer(std::uint32_t seed) : random_(seed) {}

  /// Returns a legal command, or nothing if the peer has nothing to decide. Steps keep to `allowed`
  /// areas.
  std::string legal_command(const Peer& peer, const std::function<bool(Area)>& allowed = {});
  /// Returns a command for a battle, or for a platoon's choice.
  std::string command_for(const Peer& peer, const Duty& duty);
  /// Returns the commands that draft a possible result.
  std::string draft(const wire::Battle& battle, const wire::Setting& setting = {});
  /// Returns a step to anywhere, by any formation. It is usually illegal.
  std::string wild_step(const Peer& peer);
  // Each of the next six may well be refused.
  std::string ruling(const Peer& umpire);

  /// Returns a reorganisation, a draft or a line of retreat.
  std::string army_order(const Peer& peer);
  /// Returns a standing order, or leaves play to the standing orders.
  std::string standing_order(const Peer& peer);
  /// Returns a step that joins an ally's battle if there is one, or else something to say to
  /// another side.
  std::string treaty_order(const Peer& peer);
  /// Returns a payment, a purchase or a throw, or for the umpire perhaps a ruling on them.
  std::string realm_order(const Peer& peer);
  /// Returns a ruling for a campaign with platoons.
  std::string platoon_ruling(const Peer& umpire);

  /// Sets every house rule that changes how a map campaign is played, short of how it ends.
  void vary(wire::Rules& rules);

  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
  bool one_in(int times) { return below(times) == 0; }
  template <typename Items>
  auto any(const Items& items) {
    return *(items.begin() + below(static_cast<int>(items.size())));
  }

 private:
  std::string any_area(const Peer& peer);
  std::string deployment_command(const Peer& peer);
  std::string platoon_draft(const wire::Battle& battle);
  std::string choice_command(const Peer& peer, const Duty& duty);
  std::string answer_command(const Platoon& platoon);

  std::mt19937 random_;
};

}  // namespace vedette::test
