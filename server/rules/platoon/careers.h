#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/base/words.h"
#include "common/protocol/refusal.h"
#include "server/rules/context/rule_context.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

/// A platoon's roster follows from its chapters. Every change to a platoon goes through this file.

MaybeRefusal check_platoon(const RuleContext& context, std::string_view name);
Strings platoon_names(const Position& position);

/// Performs the chapter's action and emits what came of it, or refuses it and emits nothing. If the
/// action needs a die or a decision from the player it stops, and the question is emitted instead.
MaybeRefusal perform_action(RuleContext& context, const std::string& platoon,
                            const wire::Chapter& action);
/// Runs the stopped action again from its start, with this answer.
MaybeRefusal respond(RuleContext& context, const std::string& platoon,
                     const wire::Response& response);
/// Runs each stopped action again whose question no longer needs the player: it was answered before
/// a rewind, or the server has taken the dice over.
void resume_actions(RuleContext& context);

/// Checks that the campaign could still be sent to its players with these platoons added.
MaybeRefusal check_room_for_rosters(const Board& board, const Position& position,
                                    std::span<const wire::Enlistment* const> newcomers);
/// Adds a platoon. Its roster is drawn up when play starts, or at once if play has started.
void enlist(RuleContext& context, const wire::Enlistment& enlistment);
/// Draws up any platoons and starts play (platoon rule 2). A platoon with a typed roster rolls
/// nothing.
void begin_play(RuleContext& context, bool by_umpire);

/// Applies the result of a battle that has just closed to its platoons (platoon rule 13).
void record_game(RuleContext& context, const wire::Battle& battle, const wire::Result& result);
/// Replays each platoon's history with the battle's new result. Dice are reused, and a later action
/// that is no longer possible is withdrawn.
void revise_game(RuleContext& context, const wire::Battle& battle, const wire::Result& result);

/// Returns the platoon's SP as enlisted and after each muster, in its history as amended. It rolls
/// and emits nothing.
std::vector<int> strength_history(RuleContext& context, std::string_view name);

}  // namespace vedette::rules
