#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/base/words.h"
#include "common/terms/refusal.h"
#include "server/rules/play/play.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

/// A platoon is the sum of its chapters. Everything that changes one comes through here.

MaybeRefusal check_platoon(const Play& play, std::string_view name);
Strings platoon_names(const Position& position);

/// Carries out the chapter's deed and emits what came of it, or refuses it and emits nothing. If it
/// needs a die or a decision from the player it stops, and emits the question instead.
MaybeRefusal write_chapter(Play& play, const std::string& platoon, const wire::Chapter& deed);
/// Carries out the deed that stopped, afresh and with this answer.
MaybeRefusal respond(Play& play, const std::string& platoon, const wire::Response& response);
/// The same for each whose question no longer needs its player: it was answered before a rewind,
/// or the server has taken the dice over.
void resume_deeds(Play& play);

/// Whether a campaign could still be sent to its players with these platoons added.
MaybeRefusal check_room_for_rosters(const Board& board, const Position& position,
                                    std::span<const wire::Enlistment* const> newcomers);
/// It is drawn up when play starts, or at once if it has.
void enlist(Play& play, const wire::Enlistment& enlistment);
/// Platoon rule 2: any platoons are drawn up first. Those with a typed roster roll nothing.
void begin_play(Play& play, bool by_umpire);

/// Platoon rule 13, for a battle that has just closed.
void record_game(Play& play, const wire::Battle& battle, const wire::Result& result);
/// Tells each platoon's story again with the new result in it. Dice are reused, and a later deed
/// that is no longer possible is withdrawn.
void revise_game(Play& play, const wire::Battle& battle, const wire::Result& result);

/// Its SP as enlisted and after each muster, in its story as it now stands. It rolls and emits
/// nothing.
std::vector<int> strengths_as_retold(Play& play, std::string_view name);

}  // namespace vedette::rules
