#include "tests/support/web_page.h"

#include "client/seat/state/view_change.h"
#include "client/seat/text/display_failure.h"
#include "common/base/failure.h"
#include "common/protocol/sides.h"

namespace vedette::test {
namespace {

/// The gateway carries on after a bug, but a test must not.
Json parse_without_failure(const std::string& json) {
  ensure(json.find(client::kDisplayFailure) == std::string::npos, json);
  return Json::parse(json);
}

/// Returns the JSON of the parts that differ from `etags`, and records their new etags there.
std::string poll_parts(web::SeatPresenter& presenter, std::map<std::string, std::string>& etags) {
  presenter.on_state_changed();
  std::string changes = presenter.changed_parts(
      join(texts_of(etags, [](const auto& held) { return held.second; }), " "));
  for (const Json& part : changes.empty() ? Json::array() : parse_without_failure(changes)) {
    etags[part.at("name")] = part.at("etag");
  }
  return changes;
}

}  // namespace

WebPage::WebPage(Peer& peer)
    : peer_(peer),
      presenter_(
          peer.state(),
          [&peer](const wire::Request& request,
                  const client::CommandInterpreter::OnAnswer& on_answer) {
            on_answer(peer.send(request).value());
          },
          [this](std::size_t count) { return sha256(std::to_string(++draws_)).substr(0, count); }) {
}

Json WebPage::ask(const std::string& route, const Json& query) {
  return post(route, query.dump());
}

Json WebPage::plan(const std::string& line) {
  return ask("plan", {{"action", {{"line", line}}}});
}

Json WebPage::send(const Json& plan) {
  return ask("send", {{"requestHex", plan.at("ticket").at("requestHex")}});
}

Json WebPage::new_parts() {
  const std::string& changes = received_.emplace_back(poll_parts(presenter_, etags_));
  Json contents = Json::object();
  for (const Json& part : changes.empty() ? Json::array() : Json::parse(changes)) {
    contents.update(part);
  }
  contents.erase("name");
  contents.erase("etag");
  return contents;
}

void WebPage::request_everything() {
  new_parts();
  for (const Audience audience : kPossibleAudiences) {
    ask("view",
        {{"audience", page::Audience_Name(web::audience_message(peer_.state().board, audience))}});
    ask("view",
        {{"audience", page::Audience_Name(web::audience_message(peer_.state().board, audience))},
         {"card", 1}});
    ask("view",
        {{"audience", page::Audience_Name(web::audience_message(peer_.state().board, audience))},
         {"report", peer_.state().log.size() / 2}});
  }
  for (const char* side : {"red", "black"}) {
    for (const char* name : {"Van", "Foe"}) {
      ask("subject", {{"side", side}, {"formation", name}, {"area", "C2"}});
    }
  }
  ask("summary", Json::object());
  ask("older", {{"before", peer_.state().log.size()}});
  ask("tonight", Json::object());
  ask("gazette", Json::object());
  ask("gazette", {{"viewedSide", "black"}});
  plan("briefing");
  for (const int battle : {1, 2}) {
    ask("battle", {{"battle", battle}});
    ask("story", {{"battle", battle}});
    plan(fmt::format("sheet {}", battle));
  }
  for (const wire::Standing& row : peer_.view().standings()) {
    ask("platoon", {{"platoon", row.platoon()}});
    plan("history " + row.platoon());
  }
  for (const char* line : {"log", "rolls", "forces", "chronicle page.html", "as black forces",
                           "attack Van C2", "end", "rules", "marks", "notify", "tonight"}) {
    plan(line);
  }
  const Json choice{{"label", ""}, {"type", "CHOICE"}, {"lead", ""}, {"value", ""}};
  for (const char* line :
       {"move", "attack", "result", "roster", "relocate black", "whisper", "hand"}) {
    ask("form", {{"line", line}, {"fields", {choice, choice}}});
  }
}

Json WebPage::post(const std::string& route, const std::string& body) {
  const std::size_t before = received_.size();
  presenter_.handle(route, body,
                    [this](std::string json) { received_.push_back(std::move(json)); });
  ensure(received_.size() == before + 1, "a request has one response");
  const Json response = parse_without_failure(received_.back());
  return response.contains("refusal") ? response : response.at(route);
}

std::string refusal_in(const Json& answer) {
  return answer.contains("refusal") ? answer.at("refusal").at("message").get<std::string>() : "";
}

Strings watched_bytes(std::span<const std::string> frames) {
  client::ClientState state;
  state.online = true;
  web::SeatPresenter presenter{state, nullptr, nullptr};
  Strings sent;
  std::map<std::string, std::string> etags;
  for (const std::string& bytes : frames) {
    wire::ServerFrame frame;
    ensure(frame.ParseFromString(bytes), "a frame can be read");
    client::apply_frame(state, frame);
    if (client::is_live(frame.update())) {
      sent.push_back(poll_parts(presenter, etags));
    }
  }
  return sent;
}

}  // namespace vedette::test
