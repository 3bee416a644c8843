#include "client/seat/text/formation_summary.h"

#include "common/army/forces.h"
#include "common/army/supply.h"
#include "common/orders/standing_orders.h"
#include "common/protocol/repeated.h"
#include "common/text/descriptions/map_text.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette::client {
namespace {
std::vector<FormationSummary> summarise(const Board& board, const wire::Table& table,
                                        const wire::Army& army,
                                        const Repeated<Formation>& formations) {
  std::vector<FormationSummary> summaries;
  if (formations.empty()) {
    return summaries;
  }
  const Supply supply{board, table, army};
  for (const Formation& formation : formations) {
    summaries.push_back({.formation = formation,
                         .side = army.side(),
                         .number = formation.number(),
                         .tag = formation_tag(board, army, formation),
                         .area = board.name(formation.area()),
                         .sp = sp_of(formation.units()),
                         .is_supplied = army.side() == wire::NEUTRAL || supply.reaches(formation),
                         .progress = progress_phrase(board, formation),
                         .orders = orders_phrase(board, formation),
                         .stance = stance_word(formation.orders().stance()),
                         .stops = board.names(stops_of(formation))});
  }
  return summaries;
}
}  // namespace

std::vector<FormationSummary> summarise_formations(const Board& board, const wire::Table& table,
                                                   const wire::Army& army) {
  return summarise(board, table, army, army.formations());
}

std::vector<FormationSummary> summarise_awaited(const Board& board, const wire::Table& table,
                                                const wire::Army& army) {
  return summarise(board, table, army, army.awaited());
}

}  // namespace vedette::client
