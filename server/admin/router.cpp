#include "server/admin/router.h"

#include "common/formats/json_parsing.h"
#include "server/admin/campaigns.h"
#include "server/admin/drafts.h"
#include "server/admin/pasting.h"
#include "server/admin/rule_list.h"
#include "server/admin/scenario_text.h"
#include "server/admin/table_pasting.h"
#include "server/admin/uploads.h"
#include "server/scenario/factions/faction_reader.h"
#include "server/scenario/files/built_ins.h"

namespace vedette::admin {
namespace {

web::Response file_response(std::string bytes) {
  return {.type = "application/octet-stream", .body = share_bytes(std::move(bytes))};
}

}  // namespace

web::Response Router::answer(const std::string& route, const std::string& body) {
  try {
    const Json query = parse_json(body);
    return route.starts_with("download/")
               ? download(route.substr(route.find('/') + 1), query)
               : web::json_response(
                     act(route, query).dump(-1, ' ', false, Json::error_handler_t::replace));
  } catch (const Json::exception&) {
    return web::text_response(web::Status::kBadRequest,
                              "That request makes no sense. Load the page again.");
  } catch (const std::exception& error) {
    return web::text_response(web::Status::kBadRequest, error.what());
  }
}

web::Response Router::download(const std::string& route, const Json& query) {
  if (route == "backup") {
    return file_response(backup_of(services_.folder));
  }
  if (route == "chronicle") {
    return file_response(chronicle_of(services_.folder, query.at("campaign")));
  }
  if (route == "picture") {
    return file_response(drafts_.picture(query.at("hash")));
  }
  throw Failure("There is nothing at that address.");
}

Json Router::act(const std::string& route, const Json& query) {
  if (route == "campaigns") {
    return campaigns_json(services_.folder);
  }
  if (route == "found") {
    return found_from(
        services_,
        query.contains("draft") ? read_draft(query.at("draft"), drafts_) : read_upload(query),
        query.at("name"));
  }
  if (route == "continue") {
    return continue_from(services_, query.at("campaign"), query.at("name"));
  }
  if (route == "reissue") {
    return reissue(services_, query.at("campaign"), query.at("seats"));
  }
  if (route == "workshop") {
    const StoredDraft stored = drafts_.load_draft();
    return {{"draft", stored.draft},
            {"revision", stored.revision},
            {"notice", stored.notice},
            {"rules", rule_list()},
            {"builtIns", scenario::built_in_names()},
            {"factions", texts_of(scenario::built_in_factions(), &wire::Faction::name)}};
  }
  if (route == "keep") {
    return keep_draft(query.at("draft"), query.at("revision"), drafts_);
  }
  if (route == "check") {
    return check_draft(query, drafts_);
  }
  if (route == "set-aside") {
    return {{"notice", drafts_.set_draft_aside(query.at("revision"))}};
  }
  if (route == "open") {
    return open_draft(query, drafts_);
  }
  if (route == "picture") {
    return drafts_.take_picture(uploaded_file(query));
  }
  if (route == "paste") {
    return read_pasted(query);
  }
  if (route == "paste-table") {
    return read_pasted_table(query.at("text").get<std::string>());
  }
  if (route == "faction") {
    return {{"text", toml_of({{"factions", Json::array({query})}})}};
  }
  if (route == "simulate") {
    trial_.start(read_draft(query.at("draft"), drafts_).scenario, query.at("games"));
  } else if (route == "stop") {
    trial_.stop();
  } else if (route != "progress") {
    throw Failure("There is nothing at that address.");
  }
  return trial_.progress();
}

}  // namespace vedette::admin
