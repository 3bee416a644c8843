#pragma once

#include "server/admin/draft_store.h"
#include "server/scenario/scenario_reader.h"

namespace vedette::admin {

/// A draft has a "scenario", and perhaps a "picture" that is on the bench. It is always read
/// through the text that it would be saved as.

/// Throws a Failure if it has a mistake.
scenario::LoadedScenario read_draft(const Json& draft, const DraftStore& store);
/// That text, and what is wrong with it.
Json check_draft(const Json& draft, const DraftStore& store);
/// Checks the draft, and stores it unless the stored one has changed since that revision. The
/// answer then has the stored one as its "conflict".
Json keep_draft(const Json& draft, const std::string& revision, const DraftStore& store);
/// Makes a draft of an upload, even an unfinished one. Throws a Failure if anything would be lost.
Json open_draft(const Json& query, const DraftStore& store);

/// As a scenario has it, without where it stands.
Json formation_json(const wire::Troops& troops);

}  // namespace vedette::admin
