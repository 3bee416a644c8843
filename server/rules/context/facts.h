#pragma once

#include <span>
#include <string>

#include "common/map/area.h"
#include "common/protocol/sides.h"
#include "proto/wire/order.pb.h"
#include "proto/wire/report.pb.h"

namespace vedette::rules::facts {

/// Each of these functions builds a fact from its parts, so that a rule reads like a sentence. They
/// decide nothing.

wire::Fact key_committed(const std::string& commitment);
wire::Fact key_revealed(const wire::Fairness& secrets);
wire::Fact nonce_given(Side side, const std::string& nonce);
wire::Fact platoon_nonce_given(const std::string& nonce);
wire::Fact seat_changed(const wire::Seat& seat, wire::SeatChanged::Change change, bool by_host);
wire::Fact relabelled(const wire::Relabelled& change);
wire::Fact bot_seated(const wire::Seat& seat, const std::string& level);
wire::Fact restored(const wire::Restored& how);
wire::Fact said(const wire::Said& words);
wire::Fact readied(Side side);
wire::Fact platoon_readied(const std::string& platoon);
wire::Fact play_began(bool by_umpire);
wire::Fact paused();
wire::Fact resumed();
wire::Fact rewound(int card);
wire::Fact rule_changed(const std::string& key, const std::string& value, const wire::Rules& rules);
wire::Fact finished(const wire::Ending& ending);
wire::Fact reopened();

// These facts happen on the map.
wire::Fact troops_set(wire::TroopsSet set);
wire::Fact transferred(Side side, const wire::Transfer& transfer);
wire::Fact card_turned(const wire::CardTurned& turned);
wire::Fact joker_rolled(Side side, int die, const wire::Allowance& allowance,
                        const wire::Freezes& frozen);
wire::Fact card_ended(Side side, int unused, bool by_order);
wire::Fact moved(Side side, const std::string& formation, Area from, Area to,
                 wire::Moved::Cause cause, bool earns_free_point);
wire::Fact part_paid(Side side, const std::string& formation, Area area, int paid, int cost,
                     bool earns_free_point);
wire::Fact advance_blocked(Side side, const std::string& formation, Area area);
wire::Fact scouted(Side side, const std::string& formation, int die, wire::Formation::Status status,
                   const wire::Sighting& sighting);
wire::Fact observed(Side side, const wire::Sighting& sighting);
wire::Fact disclosed(Side side, const wire::Sighting& sighting);
wire::Fact freed(Side side, const std::string& formation, wire::Freed::Cause cause);
wire::Fact town_changed(Area area, Side owner);

// These facts concern battles.
wire::Fact battle_opened(const wire::Battle& battle);
wire::Fact battle_joined(int battle, Side side, const wire::Troops& troops, bool by_umpire);
wire::Fact battle_news(int battle, wire::BattleNews::State state, wire::Outcome winner);
/// Ends the hand-over, so that the troops are their own player's again.
wire::Fact handed_back(int battle, const wire::StandIn& stand_in);
wire::Fact halted();
wire::Fact drafted(Side side, const wire::Result& result);
wire::Fact offered(int battle, const wire::Offer& offer);
wire::Fact disputed(int battle, const wire::Dispute& dispute);
wire::Fact agreed(int battle, const wire::Settlement& settlement);
wire::Fact battle_closed(const wire::BattleClosed& closed);
wire::Fact destroyed(const wire::Battle& battle, Side side, const wire::Troops& troops,
                     bool trapped);
wire::Fact battle_reset(const wire::Battle& battle);
wire::Fact called_off(int battle);
wire::Fact amended(const wire::Result& result);

// These facts concern platoons.
wire::Fact platoon_changed(wire::PlatoonChanged change);
wire::Fact platoon_revised(wire::PlatoonRevised revision);
wire::Fact platoon_asked(wire::PlatoonAsked asked);
wire::Fact continued(const wire::Sequel& sequel);
wire::Fact fixture_made(wire::Battle fixture);
wire::Fact lined_up(wire::Battle battle);
wire::Fact round_paired(const wire::RoundPaired& round);
wire::Fact challenged(wire::Challenge::Verb verb, const std::string& challenger,
                      const std::string& opponent);
wire::Fact retired(const std::string& platoon, bool returns);

}  // namespace vedette::rules::facts
