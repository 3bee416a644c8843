#pragma once

#include "server/office/bench.h"
#include "server/scenario/scenario_reader.h"

namespace vedette::office {

/// A draft has a "scenario", and perhaps a "picture" that is on the bench. It is always read
/// through the text that it would be saved as.

/// Throws a Failure if it has a mistake.
scenario::Reading read_draft(const Json& draft, const Bench& bench);
/// That text, and what is wrong with it.
Json check_draft(const Json& draft, const Bench& bench);
/// Checks the draft, and stores it unless the stored one has changed since that revision. The
/// answer then has the stored one as its "conflict".
Json keep_draft(const Json& draft, const std::string& revision, const Bench& bench);
/// Makes a draft of an upload, even an unfinished one. Throws a Failure if anything would be lost.
Json open_draft(const Json& query, const Bench& bench);

/// As a scenario has it, without where it stands.
Json formation_json(const wire::Troops& troops);

}  // namespace vedette::office
