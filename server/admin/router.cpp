#include "server/admin/router.h"

#include "common/formats/proto_json.h"
#include "server/admin/army_pasting.h"
#include "server/admin/backups.h"
#include "server/admin/campaigns.h"
#include "server/admin/drafts.h"
#include "server/admin/gallery.h"
#include "server/admin/overview.h"
#include "server/admin/phone_access.h"
#include "server/admin/player_notices.h"
#include "server/admin/refusals.h"
#include "server/admin/settings.h"
#include "server/admin/table_pasting.h"
#include "server/admin/uploads.h"

namespace vedette::admin {
namespace {

void check_message_size(const std::string& body) {
  // This allows for a scenario, its rosters and a picture, in hexadecimal.
  constexpr std::size_t kMaxBytes = 2 * (4 * limits::kFileBytes + limits::kPictureBytes);
  if (body.size() > kMaxBytes) {
    throw Failure("That is more than the limit of {} MiB for a request.",
                  kMaxBytes / limits::kMebibyte);
  }
}

/// Reads the body into the field that the route names. An unknown route sets no field.
AdminRequest decode_request(const std::string& route, const std::string& body) {
  AdminRequest request;
  if (const auto* field = AdminRequest::descriptor()->FindFieldByCamelcaseName(route)) {
    google::protobuf::Message& message =
        *AdminRequest::GetReflection()->MutableMessage(&request, field);
    if (!request.has_upload_backup()) {
      check_message_size(body);
      read_proto_json(body, message);
    }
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
    return dispatch(decode_request(route, body), body);
  } catch (const Json::exception&) {
    // A draft had the wrong shape, and the library's own message would mean nothing to the host.
    return refusal_response(Failure("That request makes no sense. Load the page again."));
  } catch (const std::exception& error) {
    return refusal_response(error);
  }
}

// NOLINTNEXTLINE(readability-function-size): one switch lets the compiler name any missing route.
web::Response Router::dispatch(const AdminRequest& request, const std::string& body) {
  AdminResponse response;
  switch (request.route_case()) {
    case AdminRequest::kOverview: *response.mutable_overview() = overview_of(server_); break;
    case AdminRequest::kGallery: *response.mutable_gallery() = gallery(); break;
    case AdminRequest::kStartTutorial:
      *response.mutable_start_tutorial() =
          tutorial_.start(server_.folder(), request.start_tutorial());
      break;
    case AdminRequest::kFoundCampaign:
      *response.mutable_found_campaign() = found_campaign(
          server_, scenario_to_found(request.found_campaign(), drafts_), request.found_campaign());
      break;
    case AdminRequest::kContinueCampaign:
      *response.mutable_continue_campaign() =
          continue_campaign(server_, request.continue_campaign());
      break;
    case AdminRequest::kReissueSlips:
      *response.mutable_reissue_slips() = reissue_slips(server_, request.reissue_slips());
      break;
    case AdminRequest::kRenameCampaign:
      *response.mutable_rename_campaign() = rename_campaign(server_, request.rename_campaign());
      break;
    case AdminRequest::kSetAvailability:
      *response.mutable_set_availability() = set_availability(server_, request.set_availability());
      break;
    case AdminRequest::kSeatBot:
      seat_bot(server_, request.seat_bot());
      response.mutable_seat_bot();
      break;
    case AdminRequest::kLoadSettings:
      *response.mutable_load_settings() = settings_view(server_);
      break;
    case AdminRequest::kChangeSettings:
      change_settings(server_, request.change_settings());
      *response.mutable_change_settings() = settings_view(server_);
      break;
    case AdminRequest::kPostTestNotice:
      post_test_notice(server_);
      response.mutable_post_test_notice();
      break;
    case AdminRequest::kSendTestMail:
      send_test_mail(server_);
      response.mutable_send_test_mail();
      break;
    case AdminRequest::kAcceptAddress:
      accept_address(server_.folder());
      response.mutable_accept_address();
      break;
    case AdminRequest::kStartAgain:
      server_.restart([] {});
      response.mutable_start_again();
      break;
    case AdminRequest::kStopServer:
      server_.stop_source().request_stop();
      response.mutable_stop_server();
      break;
    case AdminRequest::kListBackups:
      *response.mutable_list_backups() = list_backups(server_);
      break;
    case AdminRequest::kInspectBackup:
      *response.mutable_inspect_backup() = inspect_backup(server_, request.inspect_backup().path());
      break;
    case AdminRequest::kUploadBackup:
      *response.mutable_upload_backup() = upload_backup(server_, body);
      break;
    case AdminRequest::kRestoreBackup:
      *response.mutable_restore_backup() = restore_backup(server_, request.restore_backup());
      break;
    case AdminRequest::kImportCampaign:
      *response.mutable_import_campaign() = import_campaign(server_, request.import_campaign());
      break;
    case AdminRequest::kRecoverFolder:
      *response.mutable_recover_folder() = recover_folder(server_);
      break;
    case AdminRequest::kLoadWorkshop: *response.mutable_load_workshop() = load_workshop(); break;
    case AdminRequest::kListDrafts: *response.mutable_list_drafts() = drafts_.list_drafts(); break;
    case AdminRequest::kLoadDraft:
      *response.mutable_load_draft() = load_draft(request.load_draft(), drafts_);
      break;
    case AdminRequest::kMoveDraft:
      drafts_.move_draft(request.move_draft());
      response.mutable_move_draft();
      break;
    case AdminRequest::kCheckDraft:
      *response.mutable_check_draft() = check_draft(request.check_draft(), drafts_);
      break;
    case AdminRequest::kStoreDraft:
      *response.mutable_store_draft() = store_draft(request.store_draft(), drafts_);
      break;
    case AdminRequest::kSetDraftAside:
      *response.mutable_set_draft_aside() = drafts_.set_draft_aside(request.set_draft_aside());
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
    case AdminRequest::kDownloadBackup: return file_response(backup_of(server_.folder()));
    case AdminRequest::kDownloadChronicle:
      return file_response(chronicle_of(server_.folder(), request.download_chronicle().campaign()));
    case AdminRequest::kExportCampaign:
      return file_response(export_of(server_.folder(), request.export_campaign().campaign()));
    case AdminRequest::kDownloadPicture:
      return file_response(drafts_.load_picture(request.download_picture().hash()));
    case AdminRequest::ROUTE_NOT_SET: throw Failure("There is nothing at that address.");
  }
  return web::json_response(to_proto_json(response));
}

}  // namespace vedette::admin
