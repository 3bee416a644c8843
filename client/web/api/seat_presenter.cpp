#include "client/web/api/seat_presenter.h"

#include <algorithm>
#include <utility>

#include "client/seat/text/display_failure.h"
#include "client/web/api/actions.h"
#include "client/web/api/battle_form.h"
#include "client/web/api/parts.h"
#include "client/web/api/platoon_page.h"
#include "common/base/limits.h"
#include "common/drawing/qr_code.h"

namespace vedette::web {
namespace {

constexpr std::size_t kMaxQueryBytes = 24 * limits::kKibibyte;
constexpr std::size_t kMaxLinkBytes = 512;

Json parse_query(std::string_view route, std::string_view body) {
  constexpr int kMaxParts = 200;
  if (body.size() > kMaxQueryBytes && route != "attach") {
    throw client::BadCommand{refuse(Refusal::OVER_LIMIT,
                                    "That is too long: a message is limited to {} characters.",
                                    limits::kTextCharacters)};
  }
  // The parser's work grows with the square of these.
  int parts = 0;
  return Json::parse(body, [&parts](int /*depth*/, Json::parse_event_t event, Json& /*value*/) {
    if (event != Json::parse_event_t::value && ++parts > kMaxParts) {
      throw client::BadCommand{refuse(Refusal::OVER_LIMIT, "That request has too many parts.")};
    }
    return true;
  });
}

}  // namespace

SeatPresenter::SeatPresenter(const ClientState& state, Send send, Entropy entropy)
    : state_(state),
      entropy_(std::move(entropy)),
      send_([this, send = std::move(send)](wire::Request request,
                                           const client::Interpreter::OnAnswer& on_answer) {
        if (request.id() == 0) {
          request.set_id(new_id());
        }
        send(request, on_answer);
      }),
      lens_(state, send_) {}

void SeatPresenter::picture_changed() {
  is_stale_ = true;
  if (!state_.online) {
    lens_.forget();
  }
}

std::string SeatPresenter::changes(std::string_view marks) {
  if (std::exchange(is_stale_, false)) {
    refresh();
  }
  Strings parts;
  for (const auto& [name, part] : parts_) {
    if (marks.find(part->mark) == std::string_view::npos) {
      parts.push_back(fmt::format(R"("{}":{})", name, part->json));
    }
  }
  if (parts.empty()) {
    return "";
  }
  return fmt::format(
      R"({{"marks":"{}","parts":{{{}}}}})",
      join(texts_of(parts_, [](const auto& entry) { return entry.second->mark; }), " "),
      join(parts, ","));
}

void SeatPresenter::refresh() {
  const auto put = [this](const std::string& name, const std::function<Json()>& make) {
    parts_[name] = std::make_shared<Part>(name, make);
  };
  put("seat", [this] { return seat_part(state_); });
  // While the log is arriving again it may not fit the view, so the rest stay as they were.
  if (!state_.online) {
    return;
  }
  for (const auto& [name, part] : edition_->parts_for(state_)) {
    parts_[name] = part;
  }
  put("umpire", [this] { return umpire_part(state_); });
  note_talk();
  put("talk", [this] { return talk_part(state_, said_); });
}

void SeatPresenter::note_talk() {
  for (const wire::Report& report : client::read_on(state_, read_)) {
    // After a restore, some numbers come again.
    said_.erase(std::ranges::lower_bound(said_, report.number()), said_.end());
    if (!report.fact().said().text().empty()) {
      said_.push_back(report.number());
    }
  }
}

void SeatPresenter::ask(std::string_view route, std::string_view body, const Answered& answered) {
  const Respond respond = [answered](const Json& json) { answered(json_text(json)); };
  try {
    route == "send" ? hand_in(state_, body, send_, respond)
                    : take(route, parse_query(route, body), respond);
  } catch (const client::BadCommand& bad) {
    respond(refusal_json(bad.refusal()));
  } catch (const Json::exception&) {
    respond(refusal_json(
        refuse(Refusal::BAD_REQUEST, "That request makes no sense. Load the page again.")));
  } catch (const std::exception& error) {
    respond(refusal_json(client::display_failure(error)));
  }
}

void SeatPresenter::take(std::string_view route, const Json& query, const Respond& respond) {
  if (route == "plan" || route == "attach") {
    plan_order(state_, query, send_, new_id(), respond);
  } else if (route == "look") {
    lens_.look(query, respond);
  } else if (route == "form") {
    respond({{"fields", settled_fields(state_, query)}});
  } else if (route == "battle") {
    respond(battle_form(state_, query));
  } else if (route == "platoon") {
    respond(platoon_page(state_, query));
  } else if (route == "formation") {
    respond(formation_actions(state_, query));
  } else if (route == "news") {
    respond(older_news(own_sight(state_), query.at("after"), query.at("before")));
  } else if (route == "qr") {
    respond(
        {{"markup", qr_svg(query.at("link").get<std::string>().substr(0, kMaxLinkBytes)).str()}});
  } else {
    respond(refusal_json(refuse(Refusal::BAD_REQUEST, "There is nothing at that address.")));
  }
}

std::uint64_t SeatPresenter::new_id() const {
  return leading_integer(entropy_(sizeof(std::uint64_t))) | 1U;
}

}  // namespace vedette::web
