#pragma once

#include <span>

#include "proto/wire/report.pb.h"

/// A reader moves each undone fact aside, so that whatever looks through a log finds only the facts
/// that stand.
namespace vedette {

/// Returns whether the fact is no part of play, so that it stands whatever is undone around it.
bool outlasts_undo(const wire::Fact& fact);

/// Returns the card that a live report belongs to, given that of the one before. Talk may bear a
/// card that has since been undone.
int card_of(const wire::Report& report, int card_before);

/// Moves aside the facts that the log's last report takes back, if it is an undo. The log may have
/// gaps.
void apply_last_undo(std::span<wire::Report> log);
/// Does so for every undo in the log.
void apply_undos(std::span<wire::Report> log);

/// Returns the report as the server sent it, even if it has been undone since.
wire::Report as_told(wire::Report report);

}  // namespace vedette
