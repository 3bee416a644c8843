#pragma once

#include <string_view>

#include "common/base/words.h"
#include "common/protocol/repeated.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// Tags are a club's own words on units, formations and towns (realm rule 12). They match in any
/// letter case.

using Tags = Repeated<std::string>;
/// These are changes to towns' tags, with at most one for each tag of each town.
using Taggings = Repeated<wire::Tagging>;

/// Each of these is true for an empty tag, which selects everything.
bool has_tag(const Tags& tags, std::string_view tag);
/// A unit also answers to its type, its quality and its formation's tags.
bool has_tag(const wire::Unit& unit, const wire::Formation& formation, std::string_view tag);

/// Adds the tag or removes it. Returns false if that changes nothing.
bool retag(Tags& tags, const wire::Tagging& tagging);
Tags tags_of(const wire::Town& town, const Taggings& taggings);
void record_tagging(Taggings& taggings, const wire::Tagging& tagging);

}  // namespace vedette
