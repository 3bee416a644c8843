#include "server/rules/context/facts.h"

#include <utility>

namespace vedette::rules::facts {

wire::Fact key_committed(const std::string& commitment) {
  wire::Fact fact;
  fact.mutable_fairness()->set_commitment(commitment);
  return fact;
}

wire::Fact key_revealed(const wire::Fairness& secrets) {
  wire::Fact fact;
  *fact.mutable_fairness() = secrets;
  return fact;
}

wire::Fact nonce_given(Side side, const std::string& nonce) {
  if (!contains(kColours, side)) {
    return platoon_nonce_given(nonce);
  }
  wire::Fact fact;
  auto& made = *fact.mutable_fairness();
  *(side == wire::RED ? made.mutable_red_nonce() : made.mutable_black_nonce()) = nonce;
  return fact;
}

wire::Fact platoon_nonce_given(const std::string& nonce) {
  wire::Fact fact;
  fact.mutable_fairness()->add_platoon_nonces(nonce);
  return fact;
}

wire::Fact seat_changed(const wire::Seat& seat, wire::SeatChanged::Change change, bool by_host) {
  wire::Fact fact;
  auto& made = *fact.mutable_seat_changed();
  *made.mutable_seat() = seat;
  made.set_change(change);
  made.set_by_host(by_host);
  return fact;
}

wire::Fact restored(const wire::Restored& how) {
  wire::Fact fact;
  *fact.mutable_restored() = how;
  return fact;
}

wire::Fact said(const wire::Said& words) {
  wire::Fact fact;
  *fact.mutable_said() = words;
  return fact;
}

wire::Fact readied(Side side) {
  wire::Fact fact;
  fact.mutable_readied()->set_side(side);
  return fact;
}

wire::Fact platoon_readied(const std::string& platoon) {
  wire::Fact fact;
  fact.mutable_readied()->set_platoon(platoon);
  return fact;
}

wire::Fact play_began(bool by_umpire) {
  wire::Fact fact;
  fact.mutable_play_began()->set_by_umpire(by_umpire);
  return fact;
}

wire::Fact paused() {
  wire::Fact fact;
  fact.mutable_paused();
  return fact;
}

wire::Fact resumed() {
  wire::Fact fact;
  fact.mutable_resumed();
  return fact;
}

wire::Fact rewound(int card) {
  wire::Fact fact;
  fact.mutable_rewound()->set_card(card);
  return fact;
}

wire::Fact rule_changed(const std::string& key, const std::string& value,
                        const wire::Rules& rules) {
  wire::Fact fact;
  auto& made = *fact.mutable_rule_changed();
  made.set_key(key);
  made.set_value(value);
  *made.mutable_rules() = rules;
  return fact;
}

wire::Fact finished(const wire::Ending& ending) {
  wire::Fact fact;
  *fact.mutable_finished() = ending;
  return fact;
}

wire::Fact reopened() {
  wire::Fact fact;
  fact.mutable_reopened();
  return fact;
}

wire::Fact troops_set(wire::TroopsSet set) {
  wire::Fact fact;
  *fact.mutable_troops_set() = std::move(set);
  return fact;
}

wire::Fact transferred(Side side, const wire::Transfer& transfer) {
  wire::Fact fact;
  auto& made = *fact.mutable_transferred();
  made.set_side(side);
  made.set_unit(transfer.unit());
  made.set_from(transfer.from());
  made.set_to(transfer.to());
  return fact;
}

wire::Fact card_turned(const wire::CardTurned& turned) {
  wire::Fact fact;
  *fact.mutable_card_turned() = turned;
  return fact;
}

wire::Fact joker_rolled(Side side, int die, const wire::Allowance& allowance,
                        const wire::Freezes& frozen) {
  wire::Fact fact;
  auto& made = *fact.mutable_joker_rolled();
  made.set_side(side);
  made.set_die(die);
  *made.mutable_allowance() = allowance;
  *made.mutable_frozen() = frozen;
  return fact;
}

wire::Fact card_ended(Side side, int unused, bool by_order) {
  wire::Fact fact;
  auto& made = *fact.mutable_card_ended();
  made.set_side(side);
  made.set_unused(unused);
  made.set_by_order(by_order);
  return fact;
}

wire::Fact moved(Side side, const std::string& formation, Area from, Area to,
                 wire::Moved::Cause cause, bool earns_free_point) {
  wire::Fact fact;
  auto& made = *fact.mutable_moved();
  made.set_side(side);
  made.set_formation(formation);
  made.set_from(from);
  made.set_to(to);
  made.set_cause(cause);
  if (earns_free_point) {
    made.set_earns_free_point(true);
  }
  return fact;
}

wire::Fact part_paid(Side side, const std::string& formation, Area area, int paid, int cost,
                     bool earns_free_point) {
  wire::Fact fact;
  auto& made = *fact.mutable_part_paid();
  made.set_side(side);
  made.set_formation(formation);
  made.mutable_step()->set_area(area);
  made.mutable_step()->set_paid(paid);
  made.set_cost(cost);
  made.set_earns_free_point(earns_free_point);
  return fact;
}

wire::Fact advance_blocked(Side side, const std::string& formation, Area area) {
  wire::Fact fact;
  auto& made = *fact.mutable_advance_blocked();
  made.set_side(side);
  made.set_formation(formation);
  made.set_area(area);
  return fact;
}

wire::Fact scouted(Side side, const std::string& formation, int die, wire::Formation::Status status,
                   const wire::Sighting& sighting) {
  wire::Fact fact;
  auto& made = *fact.mutable_scouted();
  made.set_side(side);
  made.set_formation(formation);
  made.set_die(die);
  made.set_status(status);
  *made.mutable_sighting() = sighting;
  return fact;
}

wire::Fact observed(Side side, const wire::Sighting& sighting) {
  wire::Fact fact;
  auto& made = *fact.mutable_observed();
  made.set_side(side);
  *made.mutable_sighting() = sighting;
  return fact;
}

wire::Fact disclosed(Side side, const wire::Sighting& sighting) {
  wire::Fact fact;
  auto& made = *fact.mutable_disclosed();
  made.set_side(side);
  *made.mutable_sighting() = sighting;
  return fact;
}

wire::Fact freed(Side side, const std::string& formation, wire::Freed::Cause cause) {
  wire::Fact fact;
  auto& made = *fact.mutable_freed();
  made.set_side(side);
  made.set_formation(formation);
  made.set_cause(cause);
  return fact;
}

wire::Fact town_changed(Area area, Side owner) {
  wire::Fact fact;
  auto& made = *fact.mutable_town_changed();
  made.set_area(area);
  made.set_owner(owner);
  return fact;
}

wire::Fact battle_opened(const wire::Battle& battle) {
  wire::Fact fact;
  *fact.mutable_battle_opened() = battle;
  return fact;
}

wire::Fact battle_joined(int battle, Side side, const wire::Troops& troops, bool by_umpire) {
  wire::Fact fact;
  auto& made = *fact.mutable_battle_joined();
  made.set_battle(battle);
  made.set_side(side);
  *made.mutable_troops() = troops;
  if (by_umpire) {
    made.set_by_umpire(true);
  }
  return fact;
}

wire::Fact battle_news(int battle, wire::BattleNews::State state, wire::Outcome winner) {
  wire::Fact fact;
  auto& made = *fact.mutable_battle_news();
  made.set_battle(battle);
  made.set_state(state);
  made.set_winner(winner);
  return fact;
}

wire::Fact handed_back(int battle, const wire::StandIn& stand_in) {
  wire::Fact fact;
  fact.mutable_handed_over()->set_battle(battle);
  (*fact.mutable_handed_over()->mutable_to() = stand_in).clear_seat();
  return fact;
}

wire::Fact halted() {
  wire::Fact fact;
  fact.mutable_halted();
  return fact;
}

wire::Fact drafted(Side side, const wire::Result& result) {
  wire::Fact fact;
  auto& made = *fact.mutable_drafted();
  made.set_side(side);
  *made.mutable_result() = result;
  return fact;
}

wire::Fact offered(int battle, const wire::Offer& offer) {
  wire::Fact fact;
  auto& made = *fact.mutable_offered();
  made.set_battle(battle);
  *made.mutable_offer() = offer;
  return fact;
}

wire::Fact disputed(int battle, const wire::Dispute& dispute) {
  wire::Fact fact;
  auto& made = *fact.mutable_disputed();
  made.set_battle(battle);
  *made.mutable_dispute() = dispute;
  return fact;
}

wire::Fact agreed(int battle, const wire::Settlement& settlement) {
  wire::Fact fact;
  auto& made = *fact.mutable_agreed();
  made.set_battle(battle);
  *made.mutable_settlement() = settlement;
  return fact;
}

wire::Fact battle_closed(const wire::BattleClosed& closed) {
  wire::Fact fact;
  *fact.mutable_battle_closed() = closed;
  return fact;
}

wire::Fact destroyed(const wire::Battle& battle, Side side, const wire::Troops& troops,
                     bool trapped) {
  wire::Fact fact;
  auto& made = *fact.mutable_destroyed();
  if (battle.has_defender()) {
    made.set_battle(battle.number());
  }
  made.set_side(side);
  made.set_formation(troops.formation());
  made.set_area(troops.area());
  made.set_trapped(trapped);
  if (trapped && troops.garrison()) {
    made.set_surrendered(true);
  }
  return fact;
}

wire::Fact battle_reset(const wire::Battle& battle) {
  wire::Fact fact;
  *fact.mutable_battle_reset() = battle;
  return fact;
}

wire::Fact called_off(int battle) {
  wire::Fact fact;
  fact.mutable_called_off()->set_battle(battle);
  return fact;
}

wire::Fact amended(const wire::Result& result) {
  wire::Fact fact;
  *fact.mutable_amended()->mutable_result() = result;
  return fact;
}

wire::Fact platoon_changed(wire::PlatoonChanged change) {
  wire::Fact fact;
  *fact.mutable_platoon_changed() = std::move(change);
  return fact;
}

wire::Fact platoon_revised(wire::PlatoonRevised revision) {
  wire::Fact fact;
  *fact.mutable_platoon_revised() = std::move(revision);
  return fact;
}

wire::Fact platoon_asked(wire::PlatoonAsked asked) {
  wire::Fact fact;
  *fact.mutable_platoon_asked() = std::move(asked);
  return fact;
}

wire::Fact relabelled(const wire::Relabelled& change) {
  wire::Fact fact;
  *fact.mutable_relabelled() = change;
  return fact;
}

wire::Fact bot_seated(const wire::Seat& seat, const std::string& level) {
  wire::Fact fact;
  *fact.mutable_bot_seated()->mutable_seat() = seat;
  fact.mutable_bot_seated()->set_level(level);
  return fact;
}

wire::Fact continued(const wire::Sequel& sequel) {
  wire::Fact fact;
  *fact.mutable_continued() = sequel;
  return fact;
}

wire::Fact fixture_made(wire::Battle fixture) {
  wire::Fact fact;
  *fact.mutable_fixture_made() = std::move(fixture);
  return fact;
}

wire::Fact lined_up(wire::Battle battle) {
  wire::Fact fact;
  *fact.mutable_lined_up() = std::move(battle);
  return fact;
}

wire::Fact round_paired(const wire::RoundPaired& round) {
  wire::Fact fact;
  *fact.mutable_round_paired() = round;
  return fact;
}

wire::Fact challenged(wire::Challenge::Verb verb, const std::string& challenger,
                      const std::string& opponent) {
  wire::Fact fact;
  auto& made = *fact.mutable_challenged();
  made.set_verb(verb);
  made.set_challenger(challenger);
  made.set_opponent(opponent);
  return fact;
}

wire::Fact retired(const std::string& platoon, bool returns) {
  wire::Fact fact;
  auto& made = *fact.mutable_retired();
  made.set_platoon(platoon);
  made.set_returns(returns);
  return fact;
}

}  // namespace vedette::rules::facts
