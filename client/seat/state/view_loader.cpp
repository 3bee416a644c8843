#include "client/seat/state/view_loader.h"

#include <span>

#include "client/seat/state/replay.h"

namespace vedette::client {

DisplayedView displayed_view(const ClientState& state, const ViewSelection& selection) {
  const std::span<const wire::Report> log = selection.log;
  return {state, selection.view,
          selection.report ? log.first(static_cast<std::size_t>(*selection.report)) : log,
          selection.report.has_value()};
}

void ViewLoader::load(const Query& query, const Callbacks& callbacks) {
  if (query.audience == state_.seat.audience()) {
    return load_view(query, state_.log, callbacks);
  }
  wire::Request request;
  request.mutable_read_log()->set_audience(query.audience);
  request.mutable_read_log()->set_after(static_cast<int>(logs_[query.audience].size()));
  send_(request, [this, query, callbacks](const wire::Answer& answer) {
    if (answer.has_refusal()) {
      return callbacks.refused(answer.refusal());
    }
    ReportLog& log = logs_[query.audience];
    for (const wire::Report& report : answer.reports()) {
      // Two loads may both have asked for these reports.
      if (report.number() == std::ssize(log) + 1) {
        log.add(report);
      }
    }
    // A log comes in pages, and the last is empty.
    if (answer.reports().empty()) {
      load_view(query, log, callbacks);
    } else {
      load(query, callbacks);
    }
  });
}

void ViewLoader::seek_to(const ViewSelection& selection, int report,
                         const Callbacks& callbacks) const {
  load_view({selection.audience, report}, selection.log, callbacks);
}

void ViewLoader::load_view(const Query& query, const ReportLog& log,
                           const Callbacks& callbacks) const {
  const int report = query.card > 0 ? report_that_turned(log, query.card) : query.report;
  wire::Request request;
  request.mutable_recall()->set_audience(query.audience);
  request.mutable_recall()->set_report(report);
  send_(request, [audience = query.audience, log, report, callbacks](const wire::Answer& answer) {
    if (answer.has_refusal()) {
      return callbacks.refused(answer.refusal());
    }
    if (report > std::ssize(log)) {
      return callbacks.refused(refuse(Refusal::LATE, "Look again."));
    }
    callbacks.loaded(
        {audience, log, answer.view(), report > 0 ? std::optional{report} : std::nullopt});
  });
}

}  // namespace vedette::client
