#include "server/host/campaign/duties.h"

namespace vedette::host {
namespace {

std::vector<Duty> own_duties(const rules::Game& game, const wire::Seat& seat) {
  const rules::Position& position = game.position();
  const std::string& platoon = seat.platoon();
  if (seat.audience() == wire::UMPIRE) {
    return umpires_duties(game.board(), position.table, position.battles);
  }
  if (const Side side = side_of(seat.audience()); is_side(side)) {
    return players_duties(knowledge_of(game.board(), position, side, seat.command()), platoon);
  }
  const rules::Career* career = find_career(position, platoon);
  if (career == nullptr || career->retired) {
    return {};
  }
  return players_duties(
      {game.board(), position.table, wire::Army::default_instance(), position.battles}, platoon);
}

}  // namespace

std::vector<Duty> duties_of(const rules::Game& game, const wire::Seat& seat) {
  const rules::Position& position = game.position();
  return with_stand_in_duties(own_duties(game, seat), game.board(), position.table,
                              position.battles, seat.name());
}

}  // namespace vedette::host
