#include "server/admin/router.h"

#include "common/formats/proto_json.h"
#include "server/admin/army_pasting.h"
#include "server/admin/campaigns.h"
#include "server/admin/drafts.h"
#include "server/admin/refusals.h"
#include "server/admin/table_pasting.h"
#include "server/admin/uploads.h"

namespace vedette::admin {
namespace {

/// Reads the body into the field that the route names. An unknown route sets no field.
AdminRequest decode_request(const std::string& route, const std::string& body) {
  AdminRequest request;
  if (const auto* field = AdminRequest::descriptor()->FindFieldByCamelcaseName(route)) {
    read_proto_json(body, *AdminRequest::GetReflection()->MutableMessage(&request, field));
  }
  return request;
}

web::Response file_response(std::string bytes) {
  return {.type = "application/octet-stream", .body = share_bytes(std::move(bytes))};
}

web::Response refusal_response(const std::exception& error) {
  AdminResponse message;
  *message.mutable_refusal() = refusal_of(error);
  web::Response response = web::json_response(to_proto_json(message));
  response.status = web::Status::kBadRequest;
  return response;
}

scenario::LoadedScenario scenario_to_found(const FoundCampaign& request, const DraftStore& drafts) {
  return request.has_draft_json()
             ? read_draft(request.draft_json(), drafts)
             : read_field(RequestRefusal::FILES, [&] { return read_source(request.source()); });
}

}  // namespace

web::Response Router::answer(const std::string& route, const std::string& body) {
  try {
    return dispatch(decode_request(route, body));
  } catch (const Json::exception&) {
    // A draft had the wrong shape, and the library's own message would mean nothing to the host.
    return refusal_response(Failure("That request makes no sense. Load the page again."));
  } catch (const std::exception& error) {
    return refusal_response(error);
  }
}

web::Response Router::dispatch(const AdminRequest& request) {
  AdminResponse response;
  switch (request.route_case()) {
    case AdminRequest::kListCampaigns:
      *response.mutable_list_campaigns() = list_campaigns(services_.folder);
      break;
    case AdminRequest::kFoundCampaign:
      *response.mutable_found_campaign() =
          found_campaign(services_, scenario_to_found(request.found_campaign(), drafts_),
                         request.found_campaign().name());
      break;
    case AdminRequest::kContinueCampaign:
      *response.mutable_continue_campaign() =
          continue_campaign(services_, request.continue_campaign());
      break;
    case AdminRequest::kReissueSlips:
      *response.mutable_reissue_slips() = reissue_slips(services_, request.reissue_slips());
      break;
    case AdminRequest::kLoadWorkshop:
      *response.mutable_load_workshop() = load_workshop(drafts_);
      break;
    case AdminRequest::kCheckDraft:
      *response.mutable_check_draft() = check_draft(request.check_draft(), drafts_);
      break;
    case AdminRequest::kStoreDraft:
      *response.mutable_store_draft() = store_draft(request.store_draft(), drafts_);
      break;
    case AdminRequest::kSetDraftAside:
      *response.mutable_set_draft_aside() =
          drafts_.set_draft_aside(request.set_draft_aside().revision());
      break;
    case AdminRequest::kOpenScenario:
      *response.mutable_open_scenario() = read_field(
          RequestRefusal::FILES, [&] { return open_scenario(request.open_scenario(), drafts_); });
      break;
    case AdminRequest::kUploadPicture:
      *response.mutable_upload_picture() = read_field(RequestRefusal::FILES, [&] {
        return drafts_.store_picture(decode_upload(request.upload_picture()));
      });
      break;
    case AdminRequest::kExportFaction:
      *response.mutable_export_faction() = export_faction(request.export_faction());
      break;
    case AdminRequest::kReadArmyList:
      *response.mutable_read_army_list() = read_field(
          request.read_army_list().has_file() ? RequestRefusal::FILES : RequestRefusal::PASTED_TEXT,
          [&] { return preview_army_list(request.read_army_list()); });
      break;
    case AdminRequest::kReadDiceTable:
      *response.mutable_read_dice_table() = read_field(RequestRefusal::PASTED_TEXT, [&] {
        return preview_dice_table(request.read_dice_table().text());
      });
      break;
    case AdminRequest::kStartSimulation:
      simulation_.start(read_draft(request.start_simulation().draft_json(), drafts_).scenario,
                        request.start_simulation().game_count());
      *response.mutable_start_simulation() = simulation_.progress();
      break;
    case AdminRequest::kStopSimulation:
      simulation_.stop();
      *response.mutable_stop_simulation() = simulation_.progress();
      break;
    case AdminRequest::kPollSimulation:
      *response.mutable_poll_simulation() = simulation_.progress();
      break;
    case AdminRequest::kDownloadBackup: return file_response(backup_of(services_.folder));
    case AdminRequest::kDownloadChronicle:
      return file_response(chronicle_of(services_.folder, request.download_chronicle().campaign()));
    case AdminRequest::kDownloadPicture:
      return file_response(drafts_.load_picture(request.download_picture().hash()));
    case AdminRequest::ROUTE_NOT_SET: throw Failure("There is nothing at that address.");
  }
  return web::json_response(to_proto_json(response));
}

}  // namespace vedette::admin
