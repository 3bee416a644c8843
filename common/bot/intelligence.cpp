#include "common/bot/intelligence.h"

#include <algorithm>
#include <utility>

#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/bot/curves.h"
#include "common/bot/weights.h"
#include "common/orders/reorganising.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/house_rules.h"

namespace vedette::bot {
namespace {

/// After this many cards the enemy could be anywhere.
constexpr int kCardsRemembered = 20;
constexpr double kLeastChance = 0.05;

int enemy_losses(Side enemy, std::span<const wire::Report> log) {
  struct Loss {
    int card;
    int sp;
  };
  std::vector<Loss> losses;
  for (const wire::Report& report : log) {
    const wire::Fact& fact = report.fact();
    if (fact.has_battle_closed()) {
      const wire::BattleClosed& closed = fact.battle_closed();
      losses.push_back({report.card(), sp_of(force_of(closed.battle(), enemy)) -
                                           sp_left(closed.battle(), closed.result(), enemy)});
    } else if (fact.has_rewound()) {
      std::erase_if(losses, [&](const Loss& loss) { return loss.card >= fact.rewound().card(); });
    }
  }
  int total = 0;
  for (const Loss& loss : losses) {
    total += loss.sp;
  }
  return total;
}

std::span<const wire::Report> remembered(const wire::Table& table,
                                         std::span<const wire::Report> log) {
  const auto is_forgotten = [&](const wire::Report& report) {
    return report.card() < table.card_number() - kCardsRemembered || report.fact().has_rewound();
  };
  return {std::find_if(log.rbegin(), log.rend(), is_forgotten).base(), log.end()};
}

void forget(std::vector<Contact>& contacts, Area area) {
  std::erase_if(contacts, [area](const Contact& contact) { return contact.area == area; });
}

int sp_in_garrisons(const wire::Army& army) {
  int sp = 0;
  for (const Formation& formation : army.formations()) {
    sp += formation.garrison() ? formation.full_sp() : 0;
  }
  return sp;
}

class Analyst {
 public:
  Analyst(const Outlook& outlook, int losses)
      : outlook_(outlook),
        enemy_(enemy_of(outlook.army.side())),
        formations_(std::max(formations_in_field(outlook.army) - outlook.army.awaited_size(), 1)) {
    found_.losses = losses;
    found_.usual_sp =
        std::max(1.0, 1.0 * (outlook.army.starting_sp() - sp_in_garrisons(outlook.army) - losses) /
                          formations_);
    found_.stillness = 1 - weights::kRestlessness / std::max(formations_, 2);
  }

  void read(const wire::Fact& fact) {
    if (fact.has_card_turned() && side_of(fact.card_turned().card()) == enemy_) {
      let_enemy_move(fact.card_turned().allowance());
    } else if (fact.has_scouted() || fact.has_disclosed()) {
      see(fact.has_scouted() ? fact.scouted().sighting() : fact.disclosed().sighting(), 1);
    } else if (fact.has_observed()) {
      forget(found_.watched, fact.observed().sighting().area());
      found_.watched.push_back({fact.observed().sighting().area(), found_.usual_sp, 1});
    } else if (fact.has_moved()) {
      forget(found_.contacts, fact.moved().to());
    } else if (fact.has_town_changed() && fact.town_changed().owner() == enemy_) {
      note_arrival(fact.town_changed().area());
    } else if (fact.has_battle_closed() && !is_fixture(fact.battle_closed().battle())) {
      learn_from(fact.battle_closed());
    }
  }

  Intelligence conclude() && {
    // A watched area can be attacked on what was seen, however long ago.
    for (const wire::Sighting& sighting : outlook_.army.sightings()) {
      if (watches(outlook_.army, sighting.area()) && find(sighting.area()) == nullptr &&
          outlook_.table.card_number() - sighting.card() > kCardsRemembered) {
        see(sighting, 2 * kLeastChance);
      }
    }
    for (const Formation& formation : outlook_.army.formations()) {
      if (formation.status() == Formation::PINNED) {
        note_arrival(formation.target());
      }
    }
    std::erase_if(found_.contacts, [this](const Contact& contact) {
      return contact.chance < kLeastChance || is_locked(outlook_.battles, contact.area);
    });
    return std::move(found_);
  }

 private:
  Contact* find(Area area) { return find_by(found_.contacts, &Contact::area, area); }

  void let_enemy_move(const wire::Allowance& allowance) {
    const bool each = allowance.kind() == wire::Allowance::EACH_FORMATION;
    const double staying = power(found_.stillness, each ? formations_ : allowance.points());
    for (auto* contacts : {&found_.contacts, &found_.watched}) {
      for (Contact& contact : *contacts) {
        contact.chance *= staying;
      }
    }
  }

  void place(const Contact& contact) {
    forget(found_.contacts, contact.area);
    found_.contacts.push_back(contact);
  }

  /// The enemy is there, in unknown strength. It is probably whatever was last seen nearest.
  void note_arrival(Area area) {
    double sp = found_.usual_sp;
    double weight = kLeastChance;
    for (const Contact& contact : found_.contacts) {
      const double likeness = contact.chance / (1 + outlook_.board.crow_steps(contact.area, area));
      if (likeness > weight) {
        sp = contact.sp;
        weight = likeness;
      }
    }
    place({area, sp, 1});
  }

  void see(const wire::Sighting& sighting, double chance) {
    if (sighting.has_sp() || sighting.has_troops()) {
      place(
          {sighting.area(), 1.0 * (sighting.sp() + sp_of(sighting.troops().formations())), chance});
    } else if (sighting.has_units()) {
      place({sighting.area(), sighting.units() * sp_per_unit(), chance});
    } else {
      note_arrival(sighting.area());
      found_.contacts.back().chance = chance;
    }
  }

  double sp_per_unit() const {
    int units = 0;
    for (const Formation& formation : outlook_.army.formations()) {
      units += formation.units_size();
    }
    return found_.usual_sp * formations_ / std::max(units, 1);
  }

  void learn_from(const wire::BattleClosed& closed) {
    const Battle& battle = closed.battle();
    const bool attacker_won = closed.result().winner() == win_for(battle.attacker());
    const bool retreats = attacker_won && battle.attacker() != enemy_;
    const Area refuge = retreats ? line_of_retreat(battle) : wire::NO_AREA;
    forget(found_.watched, battle.area());
    for (const wire::Troops& troops : force_of(battle, enemy_)) {
      forget(found_.contacts, troops.area());
    }
    for (const wire::Troops& troops : force_of(battle, enemy_)) {
      int sp = 0;
      for (const wire::Unit& unit : troops.units()) {
        sp += sp_left(closed.result(), enemy_, troops.formation(), unit);
      }
      const Area stood =
          attacker_won && winner_advances(outlook_.board.rules()) ? battle.area() : troops.area();
      const Area area = retreats ? refuge : stood;
      if (sp > 0 && area != wire::NO_AREA && (!retreats || !troops.garrison())) {
        const Contact* beside = find(area);
        const double others = beside != nullptr && beside->chance > 0.5 ? beside->sp : 0;
        place({area, sp + others, retreats ? weights::kTrustInRetreat : 1});
      }
    }
  }

  Area line_of_retreat(const Battle& battle) const {
    std::vector<Area> attackers;
    for (const wire::Troops& troops : battle.attackers()) {
      attackers.push_back(troops.area());
    }
    std::vector<Area> ways = lines_of_retreat(outlook_.board, enemy_, battle.area(), attackers);
    std::erase_if(ways, [&](Area area) { return contains(attackers, area); });
    return ways.empty() ? wire::NO_AREA : ways.front();
  }

  Outlook outlook_;
  Side enemy_;
  int formations_;
  Intelligence found_;
};

}  // namespace

Intelligence gather_intelligence(const Outlook& outlook, std::span<const wire::Report> log) {
  // A platoon's losses do not stay lost, and nor do stragglers.
  const int lasting =
      has_platoons(outlook.board) ? 0 : 100 - outlook.board.rules().recover_percent();
  Analyst analyst{
      outlook, lasting == 0 ? 0 : enemy_losses(enemy_of(outlook.army.side()), log) * lasting / 100};
  for (const wire::Report& report : remembered(outlook.table, log)) {
    analyst.read(report.fact());
  }
  return std::move(analyst).conclude();
}

}  // namespace vedette::bot
