#include "server/rules/battle/reporting.h"

#include <string>

#include "common/base/unicode.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/battle/stand_ins.h"
#include "common/map/side_names.h"
#include "common/map/solo.h"
#include "common/orders/authority.h"
#include "common/orders/duties.h"
#include "common/protocol/refusal.h"
#include "common/protocol/sides.h"
#include "common/protocol/unlisted.h"

namespace vedette::rules {
namespace {

using wire::BattleOrder;
using wire::Result;
using wire::Settlement;

/// NO_SIDE stands for the umpire.
const Repeated<Result>& drafts_of(const RuleContext& context, Side side) {
  return is_side(side) ? context.army(side).drafts() : context.position().umpire_drafts;
}

const Result& draft_in(const Repeated<Result>& drafts, int battle, const Result& otherwise) {
  const Result* draft = find_by(drafts, &Result::battle, battle);
  return draft == nullptr ? otherwise : *draft;
}

MaybeRefusal check_awaits_result(const RuleContext& context, const Battle& battle) {
  if (awaits_result(context.board(), context.table(), battle)) {
    return kAllowed;
  }
  if (context.rules().battles() == wire::Rules::AUTO) {
    return refuse(Refusal::NOT_ALLOWED,
                  "In this campaign dice settle each battle when its card ends.");
  }
  if (is_walkover(context.rules(), battle)) {
    return refuse(Refusal::NOT_ALLOWED, "Battle {} is a walkover, so dice will settle it.",
                  battle.number());
  }
  if (battle.has_settlement()) {
    return refuse(Refusal::NOTHING_TO_DO,
                  "Battle {} is agreed, and takes effect when this card ends.", battle.number());
  }
  if (card_has_ended(context.table(), battle)) {
    return refuse(Refusal::WRONG_PHASE,
                  "Battle {} has yet to muster. One of its platoons must first pick a reward or a "
                  "section to give up.",
                  battle.number());
  }
  return refuse(Refusal::WRONG_PHASE,
                "Battle {} can be reported once the card that opened it has ended.",
                battle.number());
}

MaybeRefusal save_draft(RuleContext& context, Side side, const Battle& battle, const Result& base,
                        const Result& changes) {
  if (auto refusal = check_draft(context.board(), battle, changes)) {
    return refusal;
  }
  context.emit(facts::drafted(side, merge_results(battle, base, changes)));
  return kAllowed;
}

/// Settles the battle on that result, or on dice if `result` is null.
MaybeRefusal agree(RuleContext& context, const Battle& battle, Settlement::Means means,
                   const Result* result) {
  Settlement settlement;
  settlement.set_means(means);
  if (result != nullptr) {
    *settlement.mutable_result() = *result;
  }
  context.emit(facts::agreed(battle.number(), settlement));
  return kAllowed;
}

/// Offers the result, or dice if `result` is null. To offer what the enemy has offered is to agree
/// to it.
MaybeRefusal offer(RuleContext& context, Side side, const Battle& battle, const Result* result) {
  const wire::Offer& standing = battle.offer();
  const bool is_same =
      result == nullptr ? !standing.has_result() : same(standing.result(), *result);
  if (is_same && party_of(battle, standing.side()) == opponent_in(battle, side)) {
    return agree(context, battle,
                 result == nullptr ? Settlement::AGREED_DICE : Settlement::CONFIRMED, result);
  }
  if (is_same && party_of(battle, standing.side()) == party_of(battle, side)) {
    return refuse(Refusal::NOTHING_TO_DO, "You have already offered that. It is for {} to answer.",
                  team_name(context.board(), battle, opponent_in(battle, side)));
  }
  wire::Offer made;
  const std::map<int, int>& series = context.position().offers_made;
  made.set_serial(series.contains(offer_series(battle)) ? series.at(offer_series(battle)) + 1 : 1);
  made.set_side(side);
  if (result != nullptr) {
    *made.mutable_result() = *result;
  }
  context.emit(facts::offered(battle.number(), made));
  return kAllowed;
}

MaybeRefusal send_result(RuleContext& context, Side side, const Battle& battle, const Result& draft,
                         const Result& changes) {
  if (auto refusal = check_draft(context.board(), battle, changes)) {
    return refusal;
  }
  const Result result = merge_results(battle, draft, changes);
  if (auto refusal = check_result(context.board(), battle, result)) {
    return refusal;
  }
  if (has_solo_seat(context.board().setting()) ||
      (is_solo(context.board()) && lacks_defender(battle))) {
    return agree(context, battle, Settlement::CONFIRMED, &result);
  }
  if (is_side(side) && lacks_defender(battle)) {
    return with_untyped_message(
        refuse(
            Refusal::NOT_ALLOWED,
            R"(Nobody plays the garrison, so nobody could confirm that. Say who does with "hand {0} SEAT", or settle it with "dice {0}".)",
            battle.number()),
        "Nobody plays the garrison, so nobody could confirm that. Hand it to a player who is not "
        "in the battle, or choose dice.");
  }
  return is_side(side) ? offer(context, side, battle, &result)
                       : agree(context, battle, Settlement::RULED, &result);
}

/// Refuses an answer to an offer that the player has not seen.
MaybeRefusal check_seen(const Battle& battle, const BattleOrder& order) {
  if (order.offer() == battle.offer().serial()) {
    return kAllowed;
  }
  return refuse(Refusal::LATE, "What is offered for battle {} has just changed. Look at it again.",
                battle.number());
}

MaybeRefusal check_answerable(const Board& board, Side side, const Battle& battle,
                              const BattleOrder& order) {
  if (!battle.has_offer()) {
    return refuse(Refusal::NOTHING_TO_DO,
                  "No result has been sent for battle {}, so there is nothing to answer.",
                  battle.number());
  }
  if (is_side(side) && party_of(battle, battle.offer().side()) == party_of(battle, side)) {
    return refuse(Refusal::NOT_ALLOWED, "That is your own offer. It is for {} to answer.",
                  team_name(board, battle, opponent_in(battle, side)));
  }
  return check_seen(battle, order);
}

MaybeRefusal confirm(RuleContext& context, Side side, const Battle& battle,
                     const BattleOrder& order) {
  if (auto refusal = check_answerable(context.board(), side, battle, order)) {
    return refusal;
  }
  if (!battle.offer().has_result()) {
    return agree(context, battle,
                 is_side(side) ? Settlement::AGREED_DICE : Settlement::IMPOSED_DICE, nullptr);
  }
  return agree(context, battle, is_side(side) ? Settlement::CONFIRMED : Settlement::RULED,
               &battle.offer().result());
}

MaybeRefusal dispute(RuleContext& context, Side side, const Battle& battle,
                     const BattleOrder& order) {
  if (auto refusal = check_answerable(context.board(), side, battle, order)) {
    return refusal;
  }
  if (auto refusal = check_text("reason for the dispute", order.text())) {
    return refusal;
  }
  wire::Dispute raised;
  raised.set_side(side);
  raised.set_text(printable(trim(order.text())));
  if (battle.offer().has_result()) {
    *raised.mutable_result() = battle.offer().result();
  }
  context.emit(facts::disputed(battle.number(), raised));
  return kAllowed;
}

MaybeRefusal choose_dice(RuleContext& context, Side side, const Battle& battle,
                         const BattleOrder& order) {
  if (has_solo_seat(context.board().setting()) &&
      (battle.mustered() || !is_platoon_battle(battle))) {
    return agree(context, battle, Settlement::AGREED_DICE, nullptr);
  }
  if (!is_side(side)) {
    return agree(context, battle, Settlement::IMPOSED_DICE, nullptr);
  }
  if (lacks_defender(battle)) {
    return agree(context, battle, Settlement::AGREED_DICE, nullptr);
  }
  if (auto refusal = check_seen(battle, order); refusal && battle.offer().has_result()) {
    return refusal;
  }
  return offer(context, side, battle, nullptr);
}

/// Concedes the battle. The losses of a defeat that the enemy has reported still apply.
MaybeRefusal concede(RuleContext& context, Side side, const Battle& battle,
                     const BattleOrder& order) {
  Result result;
  if (const Result* reported = defeat_reported_to(side, battle)) {
    if (auto refusal = check_seen(battle, order)) {
      return refusal;
    }
    result = *reported;
  }
  result.set_battle(battle.number());
  result.set_winner(win_for(opponent_in(battle, side)));
  return agree(context, battle, Settlement::CONCEDED, &result);
}

/// NO_SIDE stands for the umpire.
MaybeRefusal report_open(RuleContext& context, Side side, const Battle& battle,
                         const BattleOrder& order) {
  const Result blank;
  const Result& draft =
      order.whole() ? blank : draft_in(drafts_of(context, side), battle.number(), blank);
  switch (order.verb()) {
    case BattleOrder::DRAFT: return save_draft(context, side, battle, draft, order.changes());
    case BattleOrder::CLEAR: return save_draft(context, side, battle, blank, blank);
    case BattleOrder::SEND: return send_result(context, side, battle, draft, order.changes());
    case BattleOrder::CONFIRM: return confirm(context, side, battle, order);
    case BattleOrder::DISPUTE: return dispute(context, side, battle, order);
    case BattleOrder::DICE: return choose_dice(context, side, battle, order);
    case BattleOrder::CONCEDE: return concede(context, side, battle, order);
    case VEDETTE_UNLISTED(BattleOrder::Verb): break;
  }
  return refuse(Refusal::BAD_REQUEST, "This server does not know that order.");
}

/// NO_SIDE stands for the umpire.
MaybeRefusal draft_amendment(RuleContext& context, Side side, const ClosedBattle& closed,
                             const BattleOrder& order) {
  if (order.verb() == BattleOrder::DRAFT) {
    return save_draft(context, side, closed.battle,
                      order.whole()
                          ? Result{}
                          : draft_in(drafts_of(context, side), order.battle(), closed.result),
                      order.changes());
  }
  if (order.verb() == BattleOrder::CLEAR) {
    return save_draft(context, side, closed.battle, closed.result, {});
  }
  return with_untyped_message(
      refuse(
          Refusal::WRONG_PHASE,
          R"(Battle {0} is over. Draft a change with "result {0} ..." and apply it with "amend {0} REASON".)",
          order.battle()),
      "Battle {} is over. To change its result, amend it.", order.battle());
}

}  // namespace

MaybeRefusal report_as_side(RuleContext& context, const Actor& actor, const BattleOrder& order) {
  if (const ClosedBattle* closed = context.position().closed_battles.find(order.battle());
      closed != nullptr && context.board().setting().solo().side() == actor.side &&
      is_solo(context.board()) && takes_part(closed->battle, actor.side)) {
    return draft_amendment(context, actor.side, *closed, order);
  }
  if (auto refusal = check_running(context.table())) {
    return refusal;
  }
  const Battle* battle = find_battle(context.position().battles, order.battle());
  if (battle == nullptr) {
    return refuse_unknown_battle(context.position(), order.battle());
  }
  if (!takes_part(*battle, actor.side) ||
      (!actor.command.empty() && !leads_in(context.knowledge(actor), *battle))) {
    return refuse(Refusal::NOT_ALLOWED,
                  "{} no formation in battle {}, so it is not yours to report.",
                  actor.command.empty() ? side_subject(context.board(), actor.side, "has")
                                        : actor.command + " has",
                  battle->number());
  }
  if (const Side party = party_of(*battle, actor.side); party != actor.side) {
    return refuse(Refusal::NOT_ALLOWED,
                  "You fight in battle {} as an ally, so it is for {} to report.", battle->number(),
                  side_name(context.board(), party));
  }
  if (auto refusal = check_awaits_result(context, *battle)) {
    return refusal;
  }
  return report_open(context, actor.side, *battle, order);
}

MaybeRefusal report_as_umpire(RuleContext& context, const BattleOrder& order) {
  if (order.verb() == BattleOrder::DISPUTE || order.verb() == BattleOrder::CONCEDE) {
    return with_untyped_message(
        refuse(Refusal::NOT_ALLOWED, "Only a side can do that. Put {} in front.",
               act_for_prefixes(context.board().setting())),
        "Only a side can do that. Act for one of the players to do it.");
  }
  if (const ClosedBattle* closed = context.position().closed_battles.find(order.battle())) {
    return draft_amendment(context, wire::NO_SIDE, *closed, order);
  }
  if (auto refusal = check_not_over(context.table())) {
    return refusal;
  }
  const Battle* battle = find_battle(context.position().battles, order.battle());
  if (battle == nullptr) {
    return refuse_unknown_battle(context.position(), order.battle());
  }
  // Dice that move the map only need no muster, so a player who is away holds nobody up.
  const bool needs_no_muster = order.verb() == BattleOrder::DICE && is_platoon_battle(*battle) &&
                               !is_fixture(*battle) && card_has_ended(context.table(), *battle);
  const bool overrules =
      battle->has_settlement() && (battle->mustered() || !is_platoon_battle(*battle));
  if (auto refusal = check_awaits_result(context, *battle);
      refusal && !overrules && !needs_no_muster) {
    return refusal;
  }
  return report_open(context, wire::NO_SIDE, *battle, order);
}

Refusal refuse_unknown_battle(const Position& position, int number) {
  const std::string others = open_battles_sentence(position.battles);
  if (position.closed_battles.find(number) != nullptr) {
    return refuse(Refusal::NO_SUCH_BATTLE, "Battle {} is over. {}", number, others);
  }
  return refuse(Refusal::NO_SUCH_BATTLE, "There is no battle {}. {}", number, others);
}

}  // namespace vedette::rules
