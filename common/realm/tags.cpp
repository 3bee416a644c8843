#include "common/realm/tags.h"

#include "common/base/limits.h"
#include "common/base/unicode.h"

namespace vedette {

bool has_tag(const Tags& tags, std::string_view tag) {
  return tag.empty() || find_by(tags, fold_case, fold_case(tag)) != nullptr;
}

bool has_tag(const wire::Unit& unit, const wire::Formation& formation, std::string_view tag) {
  return has_tag(unit.tags(), tag) || has_tag(formation.tags(), tag) ||
         fold_case(unit.type()) == fold_case(tag) || fold_case(unit.quality()) == fold_case(tag);
}

bool retag(Tags& tags, const wire::Tagging& tagging) {
  const int before = tags.size();
  if (tagging.removes()) {
    erase_by(tags, fold_case, fold_case(tagging.tag()));
  } else if (!has_tag(tags, tagging.tag()) && before < limits::kTags) {
    *tags.Add() = tagging.tag();
  }
  return tags.size() != before;
}

Tags tags_of(const wire::Town& town, const Taggings& taggings) {
  Tags tags = town.tags();
  for (const wire::Tagging& tagging : taggings) {
    if (tagging.town() == town.area()) {
      retag(tags, tagging);
    }
  }
  return tags;
}

void record_tagging(Taggings& taggings, const wire::Tagging& tagging) {
  erase_where(taggings, [&tagging](const wire::Tagging& earlier) {
    return earlier.town() == tagging.town() && fold_case(earlier.tag()) == fold_case(tagging.tag());
  });
  // Who was told first is no part of what the next holder learns.
  (*taggings.Add() = tagging).clear_side();
}

}  // namespace vedette
