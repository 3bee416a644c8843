#pragma once

#include "proto/journal/record.pb.h"
#include "server/scenario/realm/tag_references.h"

namespace vedette::scenario {

/// Reads [[resources]] into a scenario whose sides are already there. What each side starts with
/// goes into its briefing.
void read_resources(const TomlTable& root, TagReferences& tags, journal::Scenario& scenario);
/// Reads [[recruits]] into a setting whose resources are already there.
void read_recruits(const TomlTable& root, TagReferences& tags, wire::Setting& setting);

}  // namespace vedette::scenario
