#pragma once

#include <vector>

#include "common/army/forces.h"
#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"

/// These functions say which steps a side may take (rules 12 to 20).
namespace vedette {

using wire::Step;

Step make_step(Step::Verb verb, std::string_view formation, Area area);

/// Returns what the step into an adjacent area still costs (rule 29).
int points_owed(const Board& board, const Formation& formation, Area area,
                Step::Verb verb = Step::MOVE);

/// Returns whether the side knows enough of the area to attack it: it is watching it, or there is
/// no fog and the enemy is there.
bool may_attack(const SideKnowledge& knowledge, Area area);

/// Returns the committed formation that the server must advance before any order, or null (rule
/// 15).
const Formation* advance_due(const wire::Army& army);
/// Returns the battle for that area if this side may still join it, or null (rule 19 and campaign
/// rule 14).
const wire::Battle* joinable_battle(const SideKnowledge& knowledge, Area area);

/// Checks that the side may give orders on the current card.
MaybeRefusal check_turn(const SideKnowledge& knowledge);
/// Checks that the seat may end the card. A command must also have a step to pass up (campaign rule
/// 3).
MaybeRefusal check_may_end(const SideKnowledge& knowledge);
/// Returns whether the side's commands take this card one at a time.
bool goes_by_rota(const SideKnowledge& knowledge);
/// Returns whether the command would have a legal step if the card were its own.
bool could_spend(const SideKnowledge& knowledge, std::string_view command);

/// Checks that the formation has some legal step now.
MaybeRefusal check_can_step(const SideKnowledge& knowledge, const Formation& formation);
/// Checks one step, or an attack that joins an ally's battle. Its refusal also says what would be
/// legal.
MaybeRefusal check_step(const SideKnowledge& knowledge, const Step& step);

/// Returns whether `check_step` would allow the step, without the cost of wording a refusal.
bool can_step(const SideKnowledge& knowledge, const Formation& formation, Step::Verb verb,
              Area area);

std::vector<Step> legal_steps(const SideKnowledge& knowledge, const Formation& formation);
std::vector<Step> legal_steps(const SideKnowledge& knowledge);
bool has_legal_step(const SideKnowledge& knowledge, const Formation& formation);
bool has_legal_step(const SideKnowledge& knowledge);

/// Returns a phrase such as "move to A1 or B1, or attack C2". It is empty if the formation can do
/// nothing.
std::string describe_options(const SideKnowledge& knowledge, const Formation& formation);

}  // namespace vedette
