#include "server/admin/drafts.h"

#include "common/army/forces.h"
#include "server/admin/scenario_text.h"
#include "server/admin/uploads.h"
#include "server/scenario/sides/army_sheet.h"

namespace vedette::admin {
namespace {

using scenario::Attachment;

scenario::LoadedScenario read_text(const std::string& text, const Json& draft,
                                   const DraftStore& store) {
  if (text.size() > limits::kFileBytes) {
    throw Failure("The scenario is larger than the limit of {} MiB.",
                  limits::kFileBytes / limits::kMebibyte);
  }
  return scenario::read_scenario(
      text, "scenario", [&](const std::string& named, Attachment::Kind /*kind*/) {
        return Attachment{named, store.picture(draft.value("/picture/hash"_json_pointer, ""))};
      });
}

/// The workshop keeps armies in the scenario itself.
void take_in_roster(Json& army, const Repeated<wire::Troops>& force, const wire::Setting& setting) {
  const std::shared_ptr<const Layout> layout = make_layout(setting.map(), setting.rules());
  for (const std::string& key : scenario::roster_keys()) {
    army.erase(key);
  }
  for (const wire::Troops& troops : force) {
    // A roster has none, so it is a town's.
    if (troops.garrison()) {
      continue;
    }
    army["formations"].push_back(formation_json(troops));
    if (troops.area() != wire::NO_AREA) {
      army["formations"].back()["at"] = layout->name(troops.area());
    }
  }
}

/// Every draft has a map and two sides, which a ladder's file may not.
std::string file_text_of(const Json& draft) {
  Json scenario = draft.at("scenario");
  if (scenario.value("mode", "") == "ladder") {
    for (const char* key : {"map", "red", "black"}) {
      scenario.erase(key);
    }
  }
  return toml_of(scenario);
}

}  // namespace

scenario::LoadedScenario read_draft(const Json& draft, const DraftStore& store) {
  return read_text(file_text_of(draft), draft, store);
}

Json check_draft(const Json& draft, const DraftStore& store) {
  const std::string text = file_text_of(draft);
  Strings problems;
  Strings warnings;
  try {
    warnings = texts_of(read_text(text, draft, store).warnings, &scenario::Diagnostic::text);
  } catch (const scenario::Faults& faults) {
    problems = texts_of(faults.problems(), &scenario::Diagnostic::text);
  } catch (const Failure& failure) {
    problems = {failure.what()};
  }
  return {{"text", text}, {"problems", problems}, {"warnings", warnings}};
}

Json keep_draft(const Json& draft, const std::string& revision, const DraftStore& store) {
  const Json verdict = check_draft(draft, store);
  const StoredDraft stored = store.load_draft();
  Json answer{{"verdict", verdict}, {"revision", stored.revision}, {"notice", stored.notice}};
  // A tab that has just opened sends what is stored already, and so does one that lost an answer.
  if (stored.draft == draft) {
    return answer;
  }
  if (stored.draft.is_null() || stored.revision == revision) {
    answer["revision"] = store.store_draft(draft);
  } else {
    answer["conflict"] = stored.draft;
  }
  return answer;
}

Json open_draft(const Json& query, const DraftStore& store) {
  const Upload upload = upload_in(query);
  scenario::Document document{upload.scenario.bytes, upload.scenario.file};
  const journal::Scenario read = scenario::read_as_far_as_possible(document, upload.open);

  const auto has_roster = [&](Side side) {
    return document.root()[keyword(side)]["roster"].is_value();
  };
  // What a spreadsheet's faulty rows meant cannot be put into a draft.
  if (!document.is_well_formed() || any_of(kSides, has_roster)) {
    document.stop_if_faulty();
  }
  Json draft{{"scenario", json_of(document.root())}};
  for (const Side side : kSides) {
    if (has_roster(side)) {
      take_in_roster(draft["scenario"][std::string{keyword(side)}], part_of(read, side),
                     read.setting());
    }
  }
  if (!read.picture().empty()) {
    draft["picture"] = store.take_picture({"The picture", read.picture()});
  }
  return {{"draft", draft},
          {"warnings", texts_of(document.diagnostics().warnings(), scenario::remark_text)}};
}

Json formation_json(const wire::Troops& troops) {
  Json json{{"name", troops.formation()}, {"units", Json::array()}};
  if (troops.has_commander()) {
    json["commander"] = troops.commander();
  }
  if (troops.has_command()) {
    json["command"] = troops.command();
  }
  if (troops.has_arrives()) {
    json["arrives"] = troops.arrives();
  }
  for (const wire::Unit& unit : troops.units()) {
    Json& listed = json["units"].emplace_back(
        Json{{"name", unit.name()},
             {"type", unit.has_type_as_typed() ? unit.type_as_typed() : unit.type()},
             {"sp", unit.sp()}});
    if (unit.quality() != kDefaultQuality) {
      listed["quality"] = unit.quality();
    }
  }
  return json;
}

}  // namespace vedette::admin
