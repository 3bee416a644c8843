#include "common/bot/network/campaign_signs.h"

#include <algorithm>
#include <cmath>

#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/bot/analysis/curves.h"
#include "common/orders/score.h"
#include "common/orders/steps.h"
#include "common/rulebook/cards.h"

namespace vedette::bot {
namespace {

/// An Ace is seldom worth a point for every formation.
constexpr int kPointsOfAce = 3;

void read_pack(const SideKnowledge& knowledge, CampaignSigns& signs) {
  const wire::Rules& rules = knowledge.board.rules();
  const Side side = knowledge.army.side();
  std::vector<Card> cards = cards_left(rules, knowledge.table);
  if (cards.empty()) {
    cards = full_pack(rules);
  }
  PerSide<int> points;
  for (const Card card : cards) {
    const wire::Allowance allowance = allowance_of(rules, card);
    points[side_of(card)] +=
        allowance.kind() == wire::Allowance::EACH_FORMATION ? kPointsOfAce : allowance.points();
  }
  const double all = std::max(1, points[side] + points[enemy_of(side)]);
  const int edge = points[side] - points[enemy_of(side)];
  const int frozen =
      part_of(knowledge.table.frozen(), enemy_of(side)) - part_of(knowledge.table.frozen(), side);
  signs.next_card = sign(squash(2 * edge / all + frozen));
  signs.pack = sign(squash(edge / 10.0));
  signs.points_per_card = sign(squash(rules.card_points(1).count() - 1));
}

double share_of_objectives(const Theatre& theatre, Side side) {
  const SideKnowledge& knowledge = theatre.brief().knowledge;
  const std::vector<Area> towns = decisive_towns(knowledge.board.setting(), side);
  const auto held = std::ranges::count(towns, side, [&](Area town) {
    return knowledge.army.town_owners(*knowledge.board.town_index(town));
  });
  return towns.empty() ? -1 : static_cast<double>(held) / static_cast<double>(towns.size());
}

void read_towns(const Theatre& theatre, CampaignSigns& signs) {
  double all = 1;
  double own = 1;
  double neutral = 0;
  double threatened = 0;
  double guarded = 0;
  for (const Theatre::Town& town : theatre.towns()) {
    all += town.swing;
    neutral += town.is_neutral ? town.swing : 0;
    if (town.is_own) {
      const bool is_guarded = theatre.sp_at(town.area) > 0;
      own += town.swing;
      guarded += is_guarded ? town.swing : 0;
      threatened += is_guarded ? 0 : town.swing * squash(theatre.threat_to(town.area));
    }
  }
  signs.share_of_lead = sign(squash(theatre.prospects().lead() / (1.5 * std::sqrt(all))));
  signs.few_towns = sign(nearness(all, 25));
  signs.share_of_neutrals = sign(squash(4 * neutral / all));
  signs.threatened = sign(squash(3 * threatened / own));
  signs.guarded = sign(guarded / own);
}

void read_battles(const Theatre& theatre, CampaignSigns& signs) {
  const SideKnowledge& knowledge = theatre.brief().knowledge;
  double worth = 0;
  double blood = 0;
  double towns = 0;
  for (const Battle& battle : knowledge.battles) {
    if (is_fixture(battle)) {
      continue;
    }
    const Clash clash = clash_of(battle, knowledge.army.side());
    const Odds odds = odds_of(knowledge.board, clash);
    worth += theatre.prospects().worth_of(clash);
    blood += blood_in(clash, odds);
    if (const Theatre::Town* town = theatre.town_at(battle.area())) {
      towns += town->swing * (town->is_own ? -odds.loses : odds.wins);
    }
  }
  signs.pending = sign(squash(3 * worth));
  signs.pending_blood =
      sign(has_platoons(knowledge.board) ? 0 : squash(blood / theatre.brief().enemy.default_sp));
  signs.pending_towns = sign(squash(towns / 5));
}

void read_army(const Theatre& theatre, CampaignSigns& signs) {
  const auto formations = static_cast<float>(theatre.friends().size());
  for (const Theatre::Friend& one : theatre.friends()) {
    if (one.formation->status() == Formation::ENGAGED) {
      signs.engaged += 1 / formations;
    } else {
      const GroundSigns ground = theatre.ground_at(one.area, *one.formation);
      signs.exposed += ground.danger + ground.is_watched * ground.far_danger;
      signs.cohesion += ground.support / formations;
    }
  }
  signs.exposed = sign(squash(signs.exposed));
}

/// Each is against what is usual, and counts for more as the evidence grows.
void read_habits(const Habits& habits, CampaignSigns& signs) {
  constexpr double kPointsToTell = 15;
  const double points = habits.points + kPointsToTell;
  signs.acquaintance = sign(habits.points / points);
  signs.raids = sign(squash((10.0 * habits.towns_taken - habits.points) / points));
  signs.probes = sign(squash((12.0 * habits.scoutings - habits.points) / points));
  signs.masses = sign(squash((4.0 * habits.joint_attacks - habits.attacks) / (habits.attacks + 2)));
}

}  // namespace

CampaignSigns campaign_signs(const Theatre& theatre) {
  const SideKnowledge& knowledge = theatre.brief().knowledge;
  const Intelligence& enemy = theatre.brief().enemy;
  const Prospects& prospects = theatre.prospects();
  const wire::Rules& rules = knowledge.board.rules();
  const int open = knowledge.battles.size();
  const int battles_to_open = std::max(0, prospects.battles_left() - open - 1);
  const bool is_step_each = knowledge.table.allowance().kind() == wire::Allowance::EACH_FORMATION;
  const int points = is_step_each ? 1 : knowledge.army.points();
  const auto formations = static_cast<double>(theatre.friends().size());
  double located = 0;
  for (const Theatre::Foe& foe : theatre.foes()) {
    located += foe.is_garrison ? 0 : foe.chance;
  }
  CampaignSigns signs{
      .standing = sign(prospects.standing()),
      .lead = sign(squash(prospects.lead() / 3)),
      .sp_lead = sign(squash(prospects.sp_lead() / enemy.default_sp)),
      .last_cards = sign(nearness(prospects.cards_left(), 3)),
      .last_rounds = sign(nearness(prospects.cards_left(), 12)),
      .last_pack = sign(nearness(prospects.cards_left(), 50)),
      .last_battle = sign(power(0.4, battles_to_open)),
      .last_battles = sign(nearness(battles_to_open, 4)),
      .own_frailty = sign(nearness(prospects.own_margin() - 1, 10)),
      .enemy_frailty = sign(nearness(prospects.enemy_margin() - 1, 10)),
      .has_two_points = sign(points > 1),
      .points = sign(squash((points - 1) / 3.0)),
      .is_step_each = sign(is_step_each),
      .fights_at_once =
          sign(rules.battles() == wire::Rules::AUTO || open + 1 >= rules.battles_per_halt()),
      .open_battles = sign(squash(open)),
      .own_objectives = sign(share_of_objectives(theatre, knowledge.army.side())),
      .enemy_objectives = sign(share_of_objectives(theatre, enemy_of(knowledge.army.side()))),
      .has_platoons = sign(has_platoons(knowledge.board)),
      .goes_by_rota = sign(goes_by_rota(knowledge)),
      .battle_points = sign(squash(rules.battle_points())),
      .garrisons = sign(enemy.chance_of_garrison),
      .marches_to_the_guns = sign(rules.march_to_the_guns()),
      .few_formations = sign(nearness(formations, 4)),
      .located = sign(squash(2 * located / formations))};
  read_pack(knowledge, signs);
  read_towns(theatre, signs);
  read_battles(theatre, signs);
  read_army(theatre, signs);
  read_habits(enemy.habits, signs);
  return signs;
}

}  // namespace vedette::bot
