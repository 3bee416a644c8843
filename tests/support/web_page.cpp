#include "tests/support/web_page.h"

#include "client/seat/state/view_change.h"
#include "client/seat/text/display_failure.h"
#include "common/base/failure.h"
#include "common/terms/sides.h"

namespace vedette::test {
namespace {

/// The desk goes on after a bug, and a test must not.
Json parse_without_failure(const std::string& json) {
  ensure(json.find(client::kDisplayFailure) == std::string::npos, json);
  return Json::parse(json);
}

}  // namespace

WebPage::WebPage(Peer& peer)
    : peer_(peer),
      presenter_(
          peer.state(),
          [&peer](const wire::Request& request, const client::Interpreter::OnAnswer& on_answer) {
            on_answer(peer.send(request).value());
          },
          [this](std::size_t count) { return sha256(std::to_string(++draws_)).substr(0, count); }) {
}

Json WebPage::ask(const std::string& route, const Json& query) {
  return take(route, query.dump());
}

Json WebPage::plan(const std::string& line) {
  return ask("plan", {{"line", line}, {"fields", Json::array()}});
}

Json WebPage::send(const Json& plan) {
  return take("send", plan.at("ticket"));
}

Json WebPage::new_parts() {
  presenter_.picture_changed();
  const std::string& changes = received_.emplace_back(presenter_.changes(marks_));
  if (changes.empty()) {
    return Json::object();
  }
  const Json news = parse_without_failure(changes);
  marks_ = news.at("marks");
  return news.at("parts");
}

void WebPage::pry() {
  new_parts();
  for (const Audience audience : kAudiences) {
    ask("look", {{"audience", keyword(audience)}});
    ask("look", {{"audience", keyword(audience)}, {"card", 1}});
    ask("look", {{"audience", keyword(audience)}, {"report", peer_.state().log.size() / 2}});
  }
  for (const char* side : {"red", "black"}) {
    for (const char* name : {"Van", "Foe"}) {
      ask("formation", {{"side", side}, {"name", name}});
    }
  }
  plan("briefing");
  for (const int battle : {1, 2}) {
    ask("battle", {{"battle", battle}});
    plan(fmt::format("sheet {}", battle));
  }
  for (const wire::Standing& row : peer_.view().standings()) {
    ask("platoon", {{"platoon", row.platoon()}});
    plan("history " + row.platoon());
  }
  for (const char* line : {"log", "rolls", "forces", "chronicle page.html", "as black forces",
                           "attack Van C2", "end", "rules"}) {
    plan(line);
  }
  const Json choice{{"label", ""}, {"type", "choice"}, {"lead", ""}, {"value", ""}};
  for (const char* line : {"move", "attack", "result", "roster", "relocate black"}) {
    ask("form", {{"line", line}, {"fields", {choice, choice}}});
  }
}

Json WebPage::take(const std::string& route, const std::string& body) {
  const std::size_t before = received_.size();
  presenter_.ask(route, body, [this](std::string json) { received_.push_back(std::move(json)); });
  ensure(received_.size() == before + 1, "a question has one answer");
  return parse_without_failure(received_.back());
}

Strings watched_bytes(std::span<const std::string> frames) {
  client::ClientState state;
  state.online = true;
  web::SeatPresenter presenter{state, nullptr, nullptr};
  Strings sent;
  std::string marks;
  for (const std::string& bytes : frames) {
    wire::ServerFrame frame;
    ensure(frame.ParseFromString(bytes), "a frame can be read");
    client::take_in(state, frame);
    if (client::is_live(frame.update())) {
      presenter.picture_changed();
      const std::string& changes = sent.emplace_back(presenter.changes(marks));
      marks = changes.empty() ? marks : changes.substr(0, changes.find("parts"));
    }
  }
  return sent;
}

}  // namespace vedette::test
