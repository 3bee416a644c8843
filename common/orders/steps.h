#pragma once

#include <vector>

#include "common/army/forces.h"
#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"

/// Which steps a side may take (rules 12 to 20), and why not.
namespace vedette {

using wire::Step;

Step make_step(Step::Verb verb, std::string_view formation, Area area);

/// Rule 29: what the step into an adjacent area still costs.
int points_owed(const Board& board, const Formation& formation, Area area,
                Step::Verb verb = Step::MOVE);

/// Rule 15: the committed formation that the server must advance before any order.
const Formation* advance_due(const wire::Army& army);
/// Rule 19 and campaign rule 14: the battle for that area, if this side may still join it.
const wire::Battle* joinable_battle(const SideKnowledge& knowledge, Area area);

/// Whether the side may give orders on the current card.
MaybeRefusal check_turn(const SideKnowledge& knowledge);
/// Campaign rule 3: the same, and a command must have something to pass up.
MaybeRefusal check_may_end(const SideKnowledge& knowledge);
/// Whether the side's commands take this card one at a time.
bool goes_by_rota(const SideKnowledge& knowledge);
/// Whether the command would have a step if the card were its own.
bool could_spend(const SideKnowledge& knowledge, std::string_view command);

/// Why the formation has no legal step on its side's turn.
MaybeRefusal check_can_step(const SideKnowledge& knowledge, const Formation& formation);
/// A refusal goes on to say what would be legal.
MaybeRefusal check_step(const SideKnowledge& knowledge, const Step& step);

/// Like `check_step`, without the cost of explaining.
bool can_step(const SideKnowledge& knowledge, const Formation& formation, Step::Verb verb,
              Area area);

std::vector<Step> legal_steps(const SideKnowledge& knowledge, const Formation& formation);
std::vector<Step> legal_steps(const SideKnowledge& knowledge);
bool has_legal_step(const SideKnowledge& knowledge, const Formation& formation);
bool has_legal_step(const SideKnowledge& knowledge);

/// "move to A1 or B1, or attack C2", or empty if the formation can do nothing.
std::string describe_options(const SideKnowledge& knowledge, const Formation& formation);

}  // namespace vedette
