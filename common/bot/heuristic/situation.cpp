#include "common/bot/heuristic/situation.h"

#include <algorithm>

#include "common/bot/analysis/weights.h"
#include "common/orders/authority.h"
#include "common/orders/steps.h"
#include "common/rulebook/house_rules.h"

namespace vedette::bot {
namespace {

/// Whatever is further off will probably have gone before the formation gets there.
constexpr int kFurthestObstacle = 6;

/// More than any built-in army has.
constexpr std::size_t kMaxColumns = 12;

/// Those that are nearest to an enemy or to a town that the side lacks. A step then takes little
/// more thought in a great army than in a small one.
std::vector<const Formation*> foremost(const std::vector<const Formation*>& formations,
                                       const Brief& brief) {
  std::vector<Area> goals = towns_lacked(brief.knowledge);
  for (const Contact& contact : brief.enemy.contacts) {
    goals.push_back(contact.area);
  }
  std::vector<std::pair<int, std::size_t>> depths;
  for (const Formation* formation : formations) {
    int depth = kUnreachable;
    for (const Area goal : goals) {
      depth = std::min(depth, brief.knowledge.board.crow_steps(formation->area(), goal));
    }
    depths.emplace_back(depth, depths.size());
  }
  std::ranges::sort(depths);
  std::vector<const Formation*> kept;
  for (const auto& [depth, place] : std::span{depths}.first(std::min(depths.size(), kMaxColumns))) {
    kept.push_back(formations[place]);
  }
  return kept;
}

std::vector<const Formation*> marchers(const Brief& brief) {
  const SideKnowledge& knowledge = brief.knowledge;
  std::vector<const Formation*> all;
  for (const Formation& formation : knowledge.army.formations()) {
    const bool has_card =
        knowledge.army.rota().empty() || knowledge.army.rota() == formation.command();
    if (formation.status() != Formation::ENGAGED && manoeuvres(knowledge, formation) && has_card) {
      all.push_back(&formation);
    }
  }
  if (all.size() > kMaxColumns && knowledge.table.phase() == wire::Table::CARDS) {
    std::erase_if(
        all, [&](const Formation* formation) { return !has_legal_step(knowledge, *formation); });
    return foremost(all, brief);
  }
  return all;
}

}  // namespace

Situation::Situation(const Brief& brief)
    : knowledge(brief.knowledge),
      enemy(brief.enemy),
      prospects(knowledge, enemy),
      overhead(knowledge.board.rules().purse() == wire::Rules::ROTA &&
                       !is_by_orders(knowledge.board.rules())
                   ? weights::kOverheadByRota
                   : weights::kOverhead) {
  std::vector<Area> obstacles = locked_areas(knowledge);
  for (const Contact& contact : enemy.contacts) {
    if (contact.chance > 0.5) {
      obstacles.push_back(contact.area);
    }
  }
  for (const Formation* formation : marchers(brief)) {
    std::vector<Area> near = obstacles;
    std::erase_if(near, [&](Area area) {
      return knowledge.board.crow_steps(area, formation->area()) > kFurthestObstacle;
    });
    columns.push_back(
        {formation, sp_of(formation->units()), brief.atlas.reach_of(*formation, std::move(near))});
  }
}

}  // namespace vedette::bot
