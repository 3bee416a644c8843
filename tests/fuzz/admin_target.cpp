#include "tests/fuzz/admin_target.h"

#include <array>
#include <filesystem>

#include "common/base/failure.h"
#include "common/formats/json.h"
#include "common/text/reports/message_json.h"
#include "server/admin/router.h"
#include "tests/support/temporary_folder.h"

namespace vedette::test {
namespace {

constexpr std::array<std::string_view, 12> kWorkshopRoutes{
    "listDrafts",    "loadDraft",     "moveDraft",     "checkDraft",
    "storeDraft",    "setDraftAside", "openScenario",  "uploadPicture",
    "exportFaction", "readArmyList",  "readDiceTable", "downloadPicture"};

/// A fuzzer cannot keep JSON valid inside a JSON string, so a bare draft is wrapped for it.
std::string body_for(std::string_view route, std::string_view body) {
  const char* field = route == "exportFaction" ? "factionJson" : "draftJson";
  return body.starts_with('=') ? json_line({{field, body.substr(1)}}) : std::string{body};
}

}  // namespace

void fuzz_admin(std::string_view input) {
  static const TemporaryFolder home;
  static const store::DataFolder folder{home.path() / "data"};
  static hosting::Supervisor server{folder, folder.try_lock().value(), {}};
  static admin::Router router{server};
  const std::string_view route = input.substr(0, input.find('\n'));
  if (!contains(kWorkshopRoutes, route) || route == input) {
    return;
  }
  const web::Response response =
      router.answer(std::string{route}, body_for(route, input.substr(route.size() + 1)));
  // The router answers any exception with its words. Only a broken assertion's both start and end
  // so, though another's may start with a name from the request.
  const std::string problem =
      Json::parse(*response.body).value("/refusal/problems/0/text"_json_pointer, "");
  ensure(!problem.starts_with("expected that ") || !problem.ends_with(')'),
         "no request breaks an assertion");
  std::filesystem::remove_all(folder.path() / "workshop");
}

}  // namespace vedette::test
