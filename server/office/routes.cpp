#include "server/office/routes.h"

#include "common/text/json_parsing.h"
#include "server/office/campaigns.h"
#include "server/office/drafts.h"
#include "server/office/pasting.h"
#include "server/office/rule_list.h"
#include "server/office/scenario_text.h"
#include "server/office/table_pasting.h"
#include "server/office/uploads.h"
#include "server/scenario/built_ins.h"
#include "server/scenario/faction_reader.h"

namespace vedette::office {
namespace {

web::Response file_response(std::string bytes) {
  return {.type = "application/octet-stream", .body = make_piece(std::move(bytes))};
}

}  // namespace

web::Response Routes::answer(const std::string& route, const std::string& body) {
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

web::Response Routes::download(const std::string& route, const Json& query) {
  if (route == "backup") {
    return file_response(backup_of(premises_.folder));
  }
  if (route == "chronicle") {
    return file_response(chronicle_of(premises_.folder, query.at("campaign")));
  }
  if (route == "picture") {
    return file_response(bench_.picture(query.at("hash")));
  }
  throw Failure("There is nothing at that address.");
}

Json Routes::act(const std::string& route, const Json& query) {
  if (route == "campaigns") {
    return campaigns_json(premises_.folder);
  }
  if (route == "found") {
    return found_from(
        premises_,
        query.contains("draft") ? read_draft(query.at("draft"), bench_) : read_upload(query),
        query.at("name"));
  }
  if (route == "continue") {
    return continue_from(premises_, query.at("campaign"), query.at("name"));
  }
  if (route == "reissue") {
    return reissue(premises_, query.at("campaign"), query.at("seats"));
  }
  if (route == "workshop") {
    const StoredDraft stored = bench_.load_draft();
    return {{"draft", stored.draft},
            {"revision", stored.revision},
            {"notice", stored.notice},
            {"rules", rule_list()},
            {"builtIns", scenario::built_in_names()},
            {"factions", texts_of(scenario::built_in_factions(), &wire::Faction::name)}};
  }
  if (route == "keep") {
    return keep_draft(query.at("draft"), query.at("revision"), bench_);
  }
  if (route == "check") {
    return check_draft(query, bench_);
  }
  if (route == "set-aside") {
    return {{"notice", bench_.set_draft_aside(query.at("revision"))}};
  }
  if (route == "open") {
    return open_draft(query, bench_);
  }
  if (route == "picture") {
    return bench_.take_picture(uploaded_file(query));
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
    trial_.start(read_draft(query.at("draft"), bench_).scenario, query.at("games"));
  } else if (route == "stop") {
    trial_.stop();
  } else if (route != "progress") {
    throw Failure("There is nothing at that address.");
  }
  return trial_.progress();
}

}  // namespace vedette::office
