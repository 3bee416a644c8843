#include "common/bot/analysis/enemy_tracker.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/rivals.h"
#include "common/bot/analysis/tuning.h"
#include "common/map/relations.h"
#include "common/orders/reorganising.h"
#include "common/orders/treaties.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/house_rules.h"

namespace vedette::bot {
namespace {

/// A contact that is less likely than this to be in its area is stale.
constexpr double kMinChance = 0.05;

int sp_in_garrisons(const wire::Army& army) {
  int sp = 0;
  for (const Formation& formation : army.formations()) {
    sp += formation.garrison() ? formation.full_sp() : 0;
  }
  return sp;
}

int units_in(const wire::Army& army) {
  int units = 0;
  for (const Formation& formation : army.formations()) {
    units += formation.garrison() ? 0 : formation.units_size();
  }
  return units;
}

Area line_of_retreat(const Board& board, const Battle& battle) {
  std::vector<Area> attackers;
  for (const wire::Troops& troops : battle.attackers()) {
    attackers.push_back(troops.area());
  }
  std::vector<Area> ways = lines_of_retreat(board, defender_of(battle), battle.area(), attackers);
  std::erase_if(ways, [&](Area area) { return contains(attackers, area); });
  return ways.empty() ? wire::NO_AREA : ways.front();
}

/// Files the contact as current or stale. Current contacts in one area are merged into one.
void add_contact(EnemyEstimate& estimate, const SideKnowledge& knowledge, const Contact& contact) {
  Contact* same_area = find_by(estimate.contacts, &Contact::area, contact.area);
  if (contact.chance < kMinChance || is_locked(knowledge.battles, contact.area)) {
    if (!contact.is_garrison) {
      estimate.stale_contacts.push_back(contact);
    }
  } else if (same_area == nullptr) {
    estimate.contacts.push_back(contact);
  } else {
    const double chance = std::max(same_area->chance, contact.chance);
    *same_area = {contact.area,
                  (same_area->sp * same_area->chance + contact.sp * contact.chance) / chance,
                  chance, std::max(same_area->age, contact.age), false};
  }
}

/// Replaces every guess at where the enemy is. A guess at a stack's strength stands until it is
/// seen.
void use_stacks_in_sight(EnemyEstimate& estimate, const SideKnowledge& knowledge) {
  const std::vector<Contact> guesses = std::exchange(estimate.contacts, {});
  estimate.stale_contacts.clear();
  estimate.unvisited_towns.clear();
  for (const wire::Sighting& sighting : knowledge.army.sightings()) {
    if (is_side(friend_sighted(knowledge, sighting.area()))) {
      continue;
    }
    const Contact* guess = find_by(guesses, &Contact::area, sighting.area());
    Contact contact{sighting.area(), estimate.typical_sp * sighting.in_sight().formations(), 1, 0,
                    guess != nullptr && guess->is_garrison};
    if (guess != nullptr && !is_current(sighting)) {
      contact.sp = guess->sp;
    } else if (const std::optional<int> sp = sp_of(sighting)) {
      contact.sp = *sp;
    }
    if (sighting.has_troops()) {
      contact.is_garrison =
          !any_of(sighting.troops().formations(), std::not_fn(&wire::Troops::garrison));
    }
    add_contact(estimate, knowledge, contact);
  }
}

}  // namespace

void EnemyTracker::catch_up(const SideKnowledge& knowledge, std::span<const wire::Report> log) {
  if (reports_read_ > log.size() ||
      (reports_read_ > 0 && log[reports_read_ - 1].time() != last_report_time_) ||
      any_of(log.subspan(reports_read_),
             [](const wire::Report& report) { return report.fact().has_undone(); })) {
    *this = {};
  }
  for (const wire::Town& town : knowledge.board.towns()) {
    if (town.defended() && reports_read_ == 0) {
      garrison_at(wire::NEUTRAL, town.area());
    }
  }
  const Side side = knowledge.army.side();
  for (const wire::Report& report : log.subspan(std::exchange(reports_read_, log.size()))) {
    read_report(knowledge.board, side, report);
    last_report_time_ = report.time();
  }
}

double EnemyTracker::likely_sp(const Track& track, const EnemyEstimate& estimate, double unit_sp) {
  if (track.size.sp > 0) {
    return track.size.sp;
  }
  if (track.is_garrison) {
    return track.side == wire::NEUTRAL ? tuning::kNeutralGarrison * estimate.typical_sp
                                       : estimate.garrison_sp;
  }
  return track.size.units > 0 ? track.size.units * unit_sp : estimate.typical_sp;
}

EnemyEstimate EnemyTracker::update(const SideKnowledge& knowledge,
                                   std::span<const wire::Report> log) {
  catch_up(knowledge, log);
  const Side side = knowledge.army.side();
  EnemyEstimate estimate;
  for (const Side rival = chief_rival(knowledge); const Loss& loss : losses_) {
    estimate.losses += loss.side == rival ? loss.sp : 0;
  }
  // A platoon's losses do not stay lost, and nor do stragglers.
  estimate.losses = has_platoons(knowledge.board)
                        ? 0
                        : estimate.losses * (100 - knowledge.board.rules().recover_percent()) / 100;
  const int formations =
      std::max(formations_in_field(knowledge.army) - knowledge.army.awaited_size(), 1);
  estimate.typical_sp = std::max(
      1.0, 1.0 *
               (knowledge.army.starting_sp() - sp_in_garrisons(knowledge.army) - estimate.losses) /
               formations);
  estimate.habits = habits_;
  const int rivals = static_cast<int>(knowledge.board.sides().size()) - 1;
  estimate.habits.points = (now_.points + formations * now_.steps_each) / rivals;
  estimate.chance_of_staying = 1 - tuning::kSeenFormationActivity / std::max(formations, 2);
  if (own_garrisons_ > 0) {
    expect_garrisons(knowledge.board, side, estimate);
  }

  const double unit_sp = estimate.typical_sp * formations / std::max(units_in(knowledge.army), 1);
  const auto contact_of = [&](const Track& track) {
    const int points = track.is_garrison
                           ? 0
                           : (now_.points - track.when.points +
                              formations * (now_.steps_each - track.when.steps_each)) /
                                 rivals;
    return Contact{track.area, likely_sp(track, estimate, unit_sp),
                   track.confidence * power(estimate.chance_of_staying, points),
                   1.0 * points / formations, track.is_garrison};
  };
  for (const Track& track : tracks_) {
    if (!are_hostile(knowledge.table, side, track.side)) {
      continue;
    }
    Contact contact = contact_of(track);
    if (any_of(knowledge.army.formations(), [&](const Formation& own) {
          return own.status() == Formation::PINNED && own.target() == track.area;
        })) {
      contact.chance = 1;
    } else if (contact.chance < kMinChance && watches(knowledge.army, track.area)) {
      // A watched area can be attacked on what was seen, however long ago.
      contact.chance = kMinChance;
    }
    add_contact(estimate, knowledge, contact);
  }
  if (is_map_open(knowledge.board.rules())) {
    use_stacks_in_sight(estimate, knowledge);
  }
  std::ranges::transform(watched_, std::back_inserter(estimate.watched), contact_of);
  return estimate;
}

void EnemyTracker::expect_garrisons(const Board& board, Side side, EnemyEstimate& estimate) const {
  const auto towns = std::ranges::count(board.towns(), side, &wire::Town::owner);
  estimate.chance_of_garrison =
      own_garrisons_ / std::max<double>(own_garrisons_, static_cast<double>(towns));
  estimate.garrison_sp = 1.0 * own_garrison_sp_ / own_garrisons_;
  for (const wire::Town& town : board.towns()) {
    if (is_side(town.owner()) && town.owner() != side && !areas_entered_.contains(town.area())) {
      estimate.unvisited_towns.push_back(town.area());
    }
  }
}

void EnemyTracker::read_report(const Board& board, Side own, const wire::Report& report) {
  const wire::Fact& fact = report.fact();
  if (fact.has_troops_set() && fact.troops_set().raised()) {
    count_own_troops(fact.troops_set().troops());
  } else if (fact.has_awaited()) {
    count_own_troops(fact.awaited().troops());
  } else if (fact.has_card_turned() && side_of(fact.card_turned().card()) != own) {
    advance_clock(fact.card_turned().allowance());
  } else if (fact.has_joker_rolled() && fact.joker_rolled().side() != own) {
    advance_clock(fact.joker_rolled().allowance());
  } else if (fact.has_scouted() || fact.has_disclosed()) {
    const wire::Sighting& sighting =
        fact.has_scouted() ? fact.scouted().sighting() : fact.disclosed().sighting();
    record_sighting(board, side_sighted(own, sighting), sighting);
  } else if (fact.has_observed()) {
    const Area area = fact.observed().sighting().area();
    std::erase_if(watched_, [area](const Track& track) { return track.area == area; });
    watched_.push_back({area, now_});
    ++habits_.scoutings;
  } else if (fact.has_moved()) {
    std::erase_if(watched_, [&](const Track& track) { return track.area == fact.moved().from(); });
    record_entry(fact.moved().to());
  } else if (const wire::TownChanged& town = fact.town_changed();
             is_side(town.owner()) && town.owner() != own && !town.is_learned()) {
    track_formation(board, town.owner(), town.area());
    ++habits_.towns_taken;
  } else if (fact.has_battle_closed() && !is_fixture(fact.battle_closed().battle())) {
    const wire::BattleClosed& closed = fact.battle_closed();
    const Side enemy = opponent_in(closed.battle(), own);
    losses_.push_back({report.card(), enemy,
                       sp_of(force_of(closed.battle(), enemy)) -
                           sp_left(closed.battle(), closed.result(), enemy)});
    record_battle(board, enemy, closed);
  } else if (fact.has_knocked_out()) {
    std::erase_if(tracks_,
                  [&](const Track& track) { return track.side == fact.knocked_out().side(); });
  } else if (fact.has_rewound()) {
    std::erase_if(losses_, [&](const Loss& loss) { return loss.card >= fact.rewound().card(); });
    tracks_.clear();
    watched_.clear();
  }
}

void EnemyTracker::count_own_troops(const wire::Troops& troops) {
  ++(troops.garrison() ? own_garrisons_ : own_formations_);
  if (troops.garrison()) {
    own_garrison_sp_ += sp_of(troops.units());
    largest_garrison_ = std::max(largest_garrison_, sp_of(troops.units()));
  }
}

void EnemyTracker::advance_clock(const wire::Allowance& allowance) {
  if (allowance.kind() == wire::Allowance::EACH_FORMATION) {
    ++now_.steps_each;
  } else {
    now_.points += allowance.points();
  }
}

void EnemyTracker::record_entry(Area area) {
  std::erase_if(tracks_,
                [area](const Track& track) { return track.area == area && track.is_garrison; });
  for (Track& track : tracks_) {
    track.confidence = track.area == area ? 0 : track.confidence;
  }
  areas_entered_.insert(area);
}

/// Records that an enemy formation is in the area, and returns its track. That is the track of the
/// same name, or else the nearest that could have got there, or else a new one.
EnemyTracker::Track& EnemyTracker::track_formation(const Board& board, Side enemy, Area area,
                                                   std::string_view name) {
  const auto mismatch = [&](const Track& track) {
    if (track.side != enemy) {
      return kUnreachable;
    }
    const int steps = board.straight_line_steps(track.area, area);
    const int max_steps =
        now_.points - track.when.points + now_.steps_each - track.when.steps_each + 1;
    if (track.is_garrison || (!name.empty() && !track.name.empty())) {
      return track.name == name && !track.is_garrison ? -1 : kUnreachable;
    }
    const bool may_be_another = std::ranges::count_if(tracks_, [enemy](const Track& one) {
                                  return one.side == enemy && !one.is_garrison;
                                }) < own_formations_;
    return may_be_another && steps > std::min(max_steps, tuning::kMaxTrackingSteps) ? kUnreachable
                                                                                    : steps;
  };
  auto found = std::ranges::min_element(tracks_, {}, mismatch);
  if (found == tracks_.end() || mismatch(*found) == kUnreachable) {
    found = tracks_.insert(tracks_.end(), {area, now_});
  }
  *found = {area, now_, found->size, 1, false, name.empty() ? found->name : std::string{name},
            enemy};
  return *found;
}

EnemyTracker::Track& EnemyTracker::garrison_at(Side enemy, Area area) {
  const auto found = std::ranges::find_if(
      tracks_, [area](const Track& track) { return track.area == area && track.is_garrison; });
  return found != tracks_.end()
             ? *found
             : tracks_.emplace_back(
                   Track{.area = area, .when = now_, .is_garrison = true, .side = enemy});
}

bool EnemyTracker::looks_like_garrison(const Board& board, Area area, Size size) const {
  const wire::Town* town = board.town_at(area);
  return own_garrisons_ > 0 && town != nullptr && is_side(town->owner()) &&
         !areas_entered_.contains(area) && size.units <= 1 && size.sp <= largest_garrison_;
}

void EnemyTracker::record_sighting(const Board& board, Side enemy, const wire::Sighting& sighting) {
  const Area area = sighting.area();
  std::erase_if(tracks_,
                [&](const Track& track) { return track.area == area && track.side != enemy; });
  const Size size{sighting.sp(), sighting.units()};
  if (sighting.detail_case() != wire::Sighting::DETAIL_NOT_SET) {
    // A sighting with any detail covers everything in the area, so it replaces what was known.
    for (Track& track : tracks_) {
      track.confidence = track.area == area ? 0 : track.confidence;
    }
  }
  const auto record_size = [](Track& track, Size seen) {
    track.confidence = 1;
    if (seen.sp > 0 || (seen.units > 0 && track.size.sp == 0)) {
      track.size = seen;
    }
  };
  for (const wire::Troops& troops : sighting.troops().formations()) {
    record_size(troops.garrison() ? garrison_at(enemy, area)
                                  : track_formation(board, enemy, area, troops.formation()),
                {sp_of(troops.units())});
  }
  if (!sighting.has_troops()) {
    record_size(enemy == wire::NEUTRAL || looks_like_garrison(board, area, size)
                    ? garrison_at(enemy, area)
                    : track_formation(board, enemy, area),
                size);
  }
}

void EnemyTracker::record_battle(const Board& board, Side enemy, const wire::BattleClosed& closed) {
  const Battle& battle = closed.battle();
  const bool attacker_won = closed.result().winner() == win_for(battle.attacker());
  if (battle.attacker() == enemy) {
    ++habits_.attacks;
    habits_.joint_attacks += battle.attackers_size() > 1 ? 1 : 0;
  }
  std::erase_if(watched_, [&](const Track& track) { return track.area == battle.area(); });
  std::erase_if(tracks_, [&](const Track& track) {
    return track.area == battle.area() && track.is_garrison;
  });
  for (const wire::Troops& troops : own_troops(battle, enemy)) {
    Track& track = troops.garrison()
                       ? garrison_at(enemy, troops.area())
                       : track_formation(board, enemy, troops.area(), troops.formation());
    track.size = {sp_of(troops_left(closed.result(), enemy, troops).units())};
    if (attacker_won && battle.attacker() == enemy && winner_advances(board.rules())) {
      track.area = battle.area();
    } else if (attacker_won && troops.area() == battle.area()) {
      track.area = troops.garrison() ? wire::NO_AREA : line_of_retreat(board, battle);
      track.confidence = tuning::kRetreatConfidence;
    }
    track.area = track.size.sp == 0 ? wire::NO_AREA : track.area;
    std::erase_if(tracks_, [](const Track& gone) { return gone.area == wire::NO_AREA; });
  }
}

}  // namespace vedette::bot
