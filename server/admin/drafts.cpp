#include "server/admin/drafts.h"

#include "common/army/forces.h"
#include "common/formats/json_parsing.h"
#include "common/protocol/scenario_armies.h"
#include "server/admin/explanations.h"
#include "server/admin/refusals.h"
#include "server/admin/rule_books.h"
#include "server/admin/scenario_text.h"
#include "server/admin/string_lists.h"
#include "server/admin/uploads.h"
#include "server/scenario/factions/faction_reader.h"
#include "server/scenario/files/built_ins.h"
#include "server/scenario/sides/army_list_keys.h"
#include "server/scenario/toml/toml_file.h"

namespace vedette::admin {
namespace {

using scenario::Attachment;

/// Returns the file that the draft would be saved as.
std::string draft_toml(const Json& draft) {
  Json scenario = draft.at("scenario");
  // Every draft has a map and two sides, which a ladder's file must not have.
  if (scenario.value("mode", "") == "ladder") {
    for (const char* key : {"map", "red", "black", "sides", "treaties"}) {
      scenario.erase(key);
    }
  }
  if (scenario.contains("sides")) {
    scenario.erase("red");
    scenario.erase("black");
  }
  return toml_of(scenario);
}

/// The workshop's user never sees the file, so its lines and what to type in it would only confuse.
std::vector<scenario::Diagnostic> with_text_only(std::vector<scenario::Diagnostic> diagnostics) {
  for (scenario::Diagnostic& diagnostic : diagnostics) {
    diagnostic = {"", 0, diagnostic.text};
  }
  return diagnostics;
}

scenario::LoadedScenario read_draft_toml(const std::string& toml, const Json& draft,
                                         const DraftStore& drafts) {
  check_file_size("The scenario", toml);
  const auto open_picture = [&](const std::string& name, Attachment::Kind /*kind*/) {
    return Attachment{name, drafts.load_picture(draft.value("/picture/hash"_json_pointer, ""))};
  };
  try {
    scenario::LoadedScenario loaded = scenario::read_scenario(toml, "scenario", open_picture);
    loaded.warnings = with_text_only(loaded.warnings);
    return loaded;
  } catch (const scenario::InvalidFileError& faults) {
    throw scenario::InvalidFileError{with_text_only(faults.problems())};
  }
}

DraftCheck draft_check(const Json& draft, const DraftStore& drafts) {
  DraftCheck check;
  check.set_toml(draft_toml(draft));
  *check.mutable_explanations() = explanations_of(check.toml());
  try {
    *check.mutable_warnings() = to_repeated(texts_of(
        read_draft_toml(check.toml(), draft, drafts).warnings, &scenario::Diagnostic::text));
  } catch (const Failure& failure) {
    *check.mutable_problems() =
        to_repeated(texts_of(refusal_of(failure).problems(), &FileDiagnostic::text));
  }
  return check;
}

/// Returns the formation under the keys that a scenario file gives it.
Json formation_table(const wire::Troops& troops, const Layout& layout) {
  Json table{{"name", troops.formation()}, {"units", Json::array()}};
  if (troops.has_commander()) {
    table["commander"] = troops.commander();
  }
  if (troops.has_command()) {
    table["command"] = troops.command();
  }
  if (troops.has_arrives()) {
    table["arrives"] = troops.arrives();
  }
  if (troops.area() != wire::NO_AREA) {
    table["at"] = layout.name(troops.area());
  }
  for (const wire::Unit& unit : troops.units()) {
    Json& listed = table["units"].emplace_back(
        Json{{"name", unit.name()},
             {"type", unit.has_type_as_typed() ? unit.type_as_typed() : unit.type()},
             {"sp", unit.sp()}});
    if (unit.quality() != kDefaultQuality) {
      listed["quality"] = unit.quality();
    }
  }
  return table;
}

/// Replaces a side's roster file with its formations, since a draft holds its armies itself.
void inline_roster(Json& army, const Repeated<wire::Troops>& force, const wire::Setting& setting) {
  const std::shared_ptr<const Layout> layout = make_layout(setting.map(), setting.rules());
  for (const std::string& key : scenario::army_list_keys()) {
    army.erase(key);
  }
  for (const wire::Troops& troops : force) {
    // A roster has no garrisons, so any garrison is a town's, and the town lists it already.
    if (!troops.garrison()) {
      army["formations"].push_back(formation_table(troops, *layout));
    }
  }
}

}  // namespace

WorkshopData load_workshop() {
  WorkshopData data;
  *data.mutable_rule_books() = describe_rule_books();
  *data.mutable_built_in_scenarios() = to_repeated(scenario::built_in_names());
  *data.mutable_built_in_factions() =
      to_repeated(texts_of(scenario::built_in_factions(), &wire::Faction::name));
  return data;
}

LoadedDraft load_draft(const LoadDraft& request, const DraftStore& drafts) {
  const StoredDraft stored = drafts.load_draft(request.id());
  LoadedDraft loaded;
  if (!stored.draft.is_null()) {
    loaded.set_draft_json(stored.draft.dump());
  }
  *loaded.mutable_status() = stored.status;
  return loaded;
}

scenario::LoadedScenario read_draft(std::string_view draft_json, const DraftStore& drafts) {
  const Json draft = parse_json(draft_json);
  return read_draft_toml(draft_toml(draft), draft, drafts);
}

DraftCheck check_draft(const CheckDraft& request, const DraftStore& drafts) {
  return draft_check(parse_json(request.draft_json()), drafts);
}

StoreDraftResult store_draft(const StoreDraft& request, const DraftStore& drafts) {
  const Json draft = parse_json(request.draft_json());
  StoreDraftResult result;
  *result.mutable_check() = draft_check(draft, drafts);
  const StoredDraft stored = drafts.load_draft(request.id());
  *result.mutable_status() = stored.status;
  if (stored.draft.is_null() && stored.status.notice().empty() && !request.revision().empty()) {
    // The draft was erased while this tab had it open.
    result.mutable_status()->set_is_deleted(true);
  }
  // A tab that has just opened sends what is stored already, and so does one that lost an answer.
  if (stored.draft == draft || result.status().is_deleted()) {
    return result;
  }
  if (stored.draft.is_null() || stored.status.revision() == request.revision()) {
    result.mutable_status()->set_revision(drafts.store_draft(request.id(), draft));
  } else {
    result.set_conflicting_draft_json(stored.draft.dump());
  }
  return result;
}

OpenedScenario open_scenario(const ScenarioSource& source, const DraftStore& drafts) {
  const ScenarioFiles files = scenario_files(source);
  scenario::TomlFile document{files.scenario.bytes, files.scenario.file};
  const journal::Scenario read = scenario::read_as_far_as_possible(document, files.open);

  const wire::Setting& setting = read.setting();
  const auto has_roster = [&](Side side) {
    return (has_powers(setting) ? document.root()["sides"][index_of(side)]
                                : document.root()[keyword(setting, side)])["roster"]
        .is_value();
  };
  // What a spreadsheet's faulty rows meant cannot be put into a draft.
  if (!document.fits_schema() || any_of(sides_of(setting), has_roster)) {
    document.throw_if_problems();
  }
  Json editable = json_of(document.root());
  for (const Side side : sides_of(setting)) {
    if (has_roster(side)) {
      inline_roster(has_powers(setting) ? editable["sides"][index_of(side)]
                                        : editable[keyword(setting, side)],
                    army_in(read, side), read.setting());
    }
  }
  OpenedScenario opened;
  opened.set_scenario_json(editable.dump(-1, ' ', false, Json::error_handler_t::replace));
  if (!read.picture().empty()) {
    *opened.mutable_picture() = drafts.store_picture({"The picture", read.picture()});
  }
  std::vector<scenario::Diagnostic> warnings = document.diagnostics().warnings();
  std::erase_if(warnings, [&](const scenario::Diagnostic& warning) {
    return warning.file.empty() || warning.file == document.file();
  });
  *opened.mutable_roster_warnings() = file_diagnostics(warnings);
  return opened;
}

ExportedFaction export_faction(const ExportFaction& request) {
  ExportedFaction file;
  file.set_toml(toml_of({{"factions", Json::array({parse_json(request.faction_json())})}}));
  return file;
}

}  // namespace vedette::admin
