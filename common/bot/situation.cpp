#include "common/bot/situation.h"

#include "common/orders/authority.h"

namespace vedette::bot {

Situation::Situation(const Outlook& known, std::span<const wire::Report> log)
    : outlook(known), enemy(gather_intelligence(known, log)), prospects(known, enemy) {
  std::vector<Area> obstacles;
  for (const Contact& contact : enemy.contacts) {
    if (contact.chance > 0.5) {
      obstacles.push_back(contact.area);
    }
  }
  for (const wire::Battle& battle : outlook.battles) {
    for (const auto* force : {&battle.attackers(), &battle.defenders()}) {
      for (const wire::Troops& troops : *force) {
        if (outlook.board.contains(troops.area())) {
          obstacles.push_back(troops.area());
        }
      }
    }
  }
  for (const Formation& formation : outlook.army.formations()) {
    const bool has_card = outlook.army.rota().empty() || outlook.army.rota() == formation.command();
    if (formation.status() != Formation::ENGAGED && manoeuvres(outlook, formation) && has_card) {
      columns.push_back(
          {&formation, sp_of(formation.units()), {outlook.board, formation, obstacles}});
    }
  }
}

}  // namespace vedette::bot
