#include "client/web/api/lens.h"

#include <algorithm>

#include "client/seat/state/replay.h"
#include "client/seat/text/display_failure.h"
#include "client/web/api/parts.h"

namespace vedette::web {
namespace {

Json replay_json(std::span<const wire::Report> log, int report) {
  using client::Stride;
  return {{"report", report},
          {"last", log.size()},
          {"card", log[static_cast<std::size_t>(report - 1)].card()},
          {"back", client::seek(log, report, -1, Stride::kReport)},
          {"on", client::seek(log, report, 1, Stride::kReport)},
          {"action", client::seek(log, report, 1, Stride::kAction)},
          {"cardBack", client::seek(log, report, -1, Stride::kCard)},
          {"cardOn", client::seek(log, report, 1, Stride::kCard)}};
}

/// This runs when the server answers, where an exception would end the seat's connection.
Json sight_json(const Sight& sight, Audience audience, const Json& replay) {
  try {
    return {{"audience", keyword(audience)},
            {"scene", scene_part(sight)},
            {"log", log_part(sight)},
            {"replay", replay}};
  } catch (const std::exception& error) {
    return refusal_json(client::display_failure(error));
  }
}

}  // namespace

void Lens::look(const Json& query, const Respond& respond) {
  Moment moment{state_.seat.audience(), query.value("report", 0), query.value("card", 0)};
  for (const Audience audience : kAudiences) {
    moment.audience = query.at("audience") == keyword(audience) ? audience : moment.audience;
  }
  moment.audience == state_.seat.audience() ? recall(moment, respond) : read_log(moment, respond);
}

void Lens::read_log(const Moment& moment, const Respond& respond) {
  wire::Request request;
  request.mutable_read_log()->set_audience(moment.audience);
  request.mutable_read_log()->set_after(static_cast<int>(logs_[moment.audience].size()));
  send_(request, [this, moment, respond](const wire::Answer& answer) {
    if (answer.has_refusal()) {
      return respond(refusal_json(answer.refusal()));
    }
    // Two tabs may both have asked for this page.
    std::vector<wire::Report>& log = logs_[moment.audience];
    for (const wire::Report& report : answer.reports()) {
      if (report.number() == std::ssize(log) + 1) {
        log.push_back(report);
      }
    }
    answer.reports().empty() ? recall(moment, respond) : read_log(moment, respond);
  });
}

void Lens::recall(const Moment& moment, const Respond& respond) {
  const int report =
      moment.card > 0 ? client::turning_of(log_of(moment.audience), moment.card) : moment.report;
  wire::Request request;
  request.mutable_recall()->set_audience(moment.audience);
  request.mutable_recall()->set_report(report);
  send_(request, [this, audience = moment.audience, report, respond](const wire::Answer& answer) {
    const std::span<const wire::Report> whole = log_of(audience);
    if (answer.has_refusal() || report > std::ssize(whole)) {
      return respond(refusal_json(answer.has_refusal() ? answer.refusal()
                                                       : refuse(Refusal::LATE, "Look again.")));
    }
    const bool is_past = report > 0;
    const Sight sight{state_, answer.view(),
                      is_past ? whole.first(static_cast<std::size_t>(report)) : whole, is_past};
    respond(sight_json(sight, audience, is_past ? replay_json(whole, report) : Json{}));
  });
}

std::span<const wire::Report> Lens::log_of(Audience audience) const {
  return audience == state_.seat.audience() ? std::span{state_.log} : logs_[audience];
}

}  // namespace vedette::web
