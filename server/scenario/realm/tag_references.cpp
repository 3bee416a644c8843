#include "server/scenario/realm/tag_references.h"

#include <set>

#include "common/base/unicode.h"
#include "common/platoon/dice_tables.h"
#include "common/protocol/scenario_armies.h"
#include "common/realm/event_tables.h"

namespace vedette::scenario {
namespace {

using TagSet = std::set<std::string>;
using TagsByBearer = std::map<Bearer, TagSet>;

void add_tags_of(const wire::Unit& unit, TagSet& tags) {
  tags.insert(unit.tags().begin(), unit.tags().end());
  tags.insert({unit.type(), unit.quality()});
}

void add_tags_of(const wire::Troops& troops, TagSet& tags) {
  tags.insert(troops.tags().begin(), troops.tags().end());
  for (const wire::Unit& unit : troops.units()) {
    add_tags_of(unit, tags);
  }
}

void add_tags_of(const TableEntry& entry, TagsByBearer& tags) {
  const wire::Consequences& consequences = entry.consequences();
  tags[bearer_of(consequences)].insert(consequences.give_tag());
  add_tags_of(consequences.bring_on(), tags[Bearer::kTroops]);
  for (const TableEntry& option : entry.options()) {
    add_tags_of(option, tags);
  }
}

TagsByBearer tags_in(const journal::Scenario& scenario) {
  const wire::Setting& setting = scenario.setting();
  TagsByBearer tags;
  for (const wire::Town& town : setting.map().towns()) {
    tags[Bearer::kTown].insert(town.tags().begin(), town.tags().end());
  }
  for (const Side side : sides_of(setting)) {
    for (const wire::Troops& troops : army_in(scenario, side)) {
      add_tags_of(troops, tags[Bearer::kTroops]);
    }
  }
  for (const wire::Recruit& recruit : setting.recruits()) {
    add_tags_of(recruit.unit(), tags[Bearer::kTroops]);
  }
  for (const wire::EventTable& table : setting.event_tables()) {
    for (const TableEntry& entry : table.table().entries()) {
      add_tags_of(entry, tags);
    }
  }
  return tags;
}

void check_known(const std::vector<SourceText>& references, Bearer bearer, const Strings& known,
                 Diagnostics& diagnostics) {
  const Strings folded = texts_of(known, fold_case);
  const TagSet lookup{folded.begin(), folded.end()};
  for (const SourceText& reference : references) {
    if (!lookup.contains(fold_case(reference.text)) && !diagnostics.is_full()) {
      diagnostics.add_problem(reference.diagnostic(
          fmt::format("No {} has the tag {}, and no table gives it to one.{}",
                      bearer == Bearer::kTown ? "town" : "unit or formation", quote(reference.text),
                      suggestion(reference.text, known)),
          R"(If the umpire is to give it, list it under "tags" at the top of the file.)"));
    }
  }
}

}  // namespace

Bearer bearer_of(const wire::Consequences& consequences) {
  return targets_towns(consequences) ? Bearer::kTown : Bearer::kTroops;
}

std::string TagReferences::read(const TomlTable& entry, std::string_view key, Bearer bearer) {
  const std::optional<std::string> tag = entry.name(key);
  return tag ? references_[bearer].emplace_back(entry.source_text(key, *tag)).text : "";
}

void TagReferences::check(const TomlTable& root, const journal::Scenario& scenario) const {
  const Strings declared = root.names("tags");
  // A tag may be missing only because what has it could not be read.
  if (references_.empty() || root.toml_file().has_problems()) {
    return;
  }
  TagsByBearer borne = tags_in(scenario);
  for (const auto& [bearer, references] : references_) {
    Strings known = declared;
    std::ranges::remove_copy(borne[bearer], std::back_inserter(known), "");
    check_known(references, bearer, known, root.toml_file().diagnostics());
  }
}

}  // namespace vedette::scenario
