#include "client/web/api/seat_presenter.h"

#include <algorithm>
#include <utility>

#include "client/seat/text/display_failure.h"
#include "client/web/api/actions.h"
#include "client/web/api/battle_form.h"
#include "client/web/api/parts.h"
#include "client/web/api/platoon_details.h"
#include "client/web/api/stories.h"
#include "client/web/api/subject_menu.h"
#include "client/web/api/views.h"
#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/battle/stand_ins.h"
#include "common/drawing/qr_code.h"
#include "common/formats/proto_json.h"

namespace vedette::web {
namespace {

/// An uploaded file or a write-up does not count towards this limit.
constexpr std::size_t kMaxRequestBytes = 24 * limits::kKibibyte;
constexpr std::size_t kMaxLinkBytes = 512;

/// Reads the body into the request's field that has the route's name. Throws BadCommand.
page::Request parse_page_request(const std::string& route, std::string_view body) {
  const auto* field = page::Request::descriptor()->FindFieldByName(route);
  if (field == nullptr) {
    throw client::BadCommand{refuse(Refusal::BAD_REQUEST, "There is nothing at that address.")};
  }
  page::Request request;
  try {
    read_proto_json(body, *page::Request::GetReflection()->MutableMessage(&request, field));
  } catch (const Failure&) {
    throw client::BadCommand{
        refuse(Refusal::BAD_REQUEST, "That request makes no sense. Load the page again.")};
  }
  const std::size_t uploaded = request.plan().file_hex().size() + request.story().text().size() +
                               request.story().add_photograph().content_hex().size();
  if (body.size() > kMaxRequestBytes + uploaded) {
    throw client::BadCommand{refuse(Refusal::OVER_LIMIT,
                                    "That is too long: a message is limited to {} characters.",
                                    limits::kTextCharacters)};
  }
  return request;
}

}  // namespace

SeatPresenter::SeatPresenter(const ClientState& state, Send send, Entropy entropy)
    : state_(state),
      entropy_(std::move(entropy)),
      send_([this, send = std::move(send)](wire::Request request,
                                           const client::CommandInterpreter::OnAnswer& on_answer) {
        if (request.id() == 0) {
          request.set_id(new_request_id());
        }
        send(request, on_answer);
      }),
      view_loader_(state, send_) {}

void SeatPresenter::on_state_changed() {
  are_parts_stale_ = true;
  if (!state_.online) {
    view_loader_.clear();
  }
}

std::string SeatPresenter::changed_parts(std::string_view etags) {
  if (std::exchange(are_parts_stale_, false)) {
    update_parts();
  }
  std::vector<std::string_view> changed;
  for (const auto& [name, part] : parts_) {
    if (etags.find(part->etag) == std::string_view::npos) {
      changed.emplace_back(part->json);
    }
  }
  return changed.empty() ? "" : fmt::format("[{}]", fmt::join(changed, ","));
}

void SeatPresenter::update_parts() {
  using page::Part;
  update_part(parts_, Part::SEAT, [this](Part& part) { *part.mutable_seat() = seat_part(state_); });
  // While the log is arriving again it may not fit the view, so the other parts stay as they were.
  if (!state_.online) {
    return;
  }
  // What a stand-in knows and has to do is its own, so it shares no parts.
  const bool is_stand_in = any_of(state_.view.battles(), [this](const Battle& battle) {
    return is_side(side_stood_in_for(battle, state_.seat.name()));
  });
  if (!is_stand_in) {
    own_cache_.reset();
  } else if (!own_cache_) {
    own_cache_.emplace();
  }
  for (const auto& [name, part] : (own_cache_ ? *own_cache_ : *cache_).parts_for(state_)) {
    parts_[name] = part;
  }
  update_part(parts_, Part::PERSONAL,
              [this](Part& part) { *part.mutable_personal() = personal_part(state_); });
  if (is_umpire(state_)) {
    update_part(parts_, Part::UMPIRE,
                [this](Part& part) { *part.mutable_umpire() = umpire_part(state_); });
  }
  index_new_talk();
  update_part(parts_, Part::TALK,
              [this](Part& part) { *part.mutable_talk() = talk_part(state_, talk_reports_); });
}

void SeatPresenter::index_new_talk() {
  for (const wire::Report& report : client::read_new_reports(state_, log_position_)) {
    // After a restore, some numbers come again.
    talk_reports_.erase(std::ranges::lower_bound(talk_reports_, report.number()),
                        talk_reports_.end());
    if (!report.fact().said().text().empty()) {
      talk_reports_.push_back(report.number());
    }
  }
}

void SeatPresenter::handle(const std::string& route, std::string_view body,
                           const OnResponse& on_response) {
  const Respond respond = [on_response](const page::Response& response) {
    on_response(to_proto_json(response));
  };
  try {
    route_request(parse_page_request(route, body), respond);
  } catch (const client::BadCommand& bad) {
    respond(refusal_response(bad.refusal()));
  } catch (const std::exception& error) {
    respond(refusal_response(client::display_failure(error)));
  }
}

void SeatPresenter::route_request(const page::Request& request, const Respond& respond) {
  using page::Request;
  page::Response response;
  switch (request.route_case()) {
    // These five may have to wait for the server, so they respond by themselves.
    case Request::kPlan:
      return plan_order(state_, request.plan(), send_, new_request_id(), respond);
    case Request::kSend: return send_order(state_, request.send(), send_, respond);
    case Request::kView: return load_view(state_, view_loader_, request.view(), respond);
    case Request::kStory: return handle_story(state_, request.story(), send_, respond);
    case Request::kGazette: return load_gazette(state_, request.gazette(), send_, respond);
    case Request::kForm: *response.mutable_form() = form_options(state_, request.form()); break;
    case Request::kBattle:
      *response.mutable_battle() = battle_response(state_, request.battle());
      break;
    case Request::kPlatoon:
      *response.mutable_platoon() = platoon_details(state_, request.platoon());
      break;
    case Request::kSubject:
      *response.mutable_subject() = subject_menu(state_, request.subject());
      break;
    case Request::kOlder:
      index_new_talk();
      *response.mutable_older() =
          talk_part(state_, {talk_reports_.begin(),
                             std::ranges::lower_bound(talk_reports_, request.older().before())});
      break;
    case Request::kTonight: *response.mutable_tonight() = tonight_message(state_); break;
    case Request::kSummary: *response.mutable_summary() = seat_summary(state_); break;
    case Request::kNews:
      *response.mutable_news() = older_news(own_view(state_), request.news());
      break;
    case Request::kQr:
      response.mutable_qr()->set_markup(qr_svg(request.qr().link().substr(0, kMaxLinkBytes)).str());
      break;
    case Request::ROUTE_NOT_SET: ensure(false, "a parsed request has a route");
  }
  respond(response);
}

std::uint64_t SeatPresenter::new_request_id() const {
  return leading_integer(entropy_(sizeof(std::uint64_t))) | 1U;
}

}  // namespace vedette::web
