#pragma once

#include <string_view>

#include "proto/admin/drafts.pb.h"
#include "server/admin/draft_store.h"
#include "server/scenario/scenario_reader.h"

/// These functions carry out the requests of proto/admin/drafts.proto. A draft has a "scenario",
/// and perhaps a "picture" whose bytes are in the DraftStore. It is always read through the file
/// that it would be saved as, so that what is saved is what was checked.
namespace vedette::admin {

WorkshopData load_workshop();
LoadedDraft load_draft(const LoadDraft& request, const DraftStore& drafts);

/// Throws a Failure if the draft has a mistake.
scenario::LoadedScenario read_draft(std::string_view draft_json, const DraftStore& drafts);
DraftCheck check_draft(const CheckDraft& request, const DraftStore& drafts);
StoreDraftResult store_draft(const StoreDraft& request, const DraftStore& drafts);

/// Converts a scenario for editing, even an unfinished one. Throws a Failure if anything would be
/// lost.
OpenedScenario open_scenario(const ScenarioSource& source, const DraftStore& drafts);
ExportedFaction export_faction(const ExportFaction& request);

}  // namespace vedette::admin
