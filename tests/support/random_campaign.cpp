#include "tests/support/random_campaign.h"

#include <array>
#include <string>
#include <vector>

#include <fmt/format.h>

namespace vedette::test {

journal::Founding random_founding(std::uint32_t seed) {
  constexpr std::array kScenarios{"frontier", "ladder", "county"};
  journal::Founding founding = founding_of(source_file(
      fmt::format("server/scenarios/{}.toml", kScenarios.at(seed % kScenarios.size()))));
  wire::Setting& setting = *founding.mutable_scenario()->mutable_setting();
  if (setting.mode() == wire::Setting::LADDER) {
    setting.mutable_rules()->set_rounds(3);
  } else {
    RandomPlayer{seed}.vary(*setting.mutable_rules());
    setting.mutable_rules()->set_max_packs(2);
  }
  return founding;
}

void play_random_turn(World& world, RandomPlayer& random) {
  Peer& umpire = world.umpire();
  const Board& board = umpire.state().board;
  std::vector<Peer*> wanted;
  if (!is_ladder(board)) {
    for (const Side side : board.sides()) {
      wanted.push_back(&world.side(side));
    }
  } else {
    for (const wire::Standing& row : umpire.view().standings()) {
      wanted.push_back(&world.seat(row.platoon()));
    }
  }
  std::erase_if(wanted, [](const Peer* peer) { return !client::is_wanted(peer->state()); });
  if (!wanted.empty()) {
    Peer& player =
        *wanted.at(static_cast<std::size_t>(random.below(static_cast<int>(wanted.size()))));
    player(random.legal_command(player));
  } else if (umpire.attempt("round").refusal) {
    umpire("finish");
  }
  if (random.one_in(12)) {
    for (const std::string& ruling :
         split(has_platoons(board) ? random.platoon_ruling(umpire) : random.ruling(umpire), ';')) {
      umpire.attempt(ruling);
    }
  }
}

}  // namespace vedette::test
