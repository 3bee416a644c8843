#pragma once

#include "server/host/campaign/story_book.h"
#include "server/rules/context/rule_context.h"

namespace vedette::host {

/// Checks that the seat may name or write up that battle.
MaybeRefusal check_may_write(const rules::Game& game, const wire::Seat& seat, int battle);

/// Puts the edit of the record's seat into the record, and tells those who may know. A photograph
/// must be whole in its one piece. An edit that changes nothing is allowed, so that any can be
/// repeated.
MaybeRefusal edit_story(rules::RuleContext& play, const StoryBook& book,
                        const wire::StoryEdit& edit, journal::Record& record);

}  // namespace vedette::host
