#include "client/screen/control/lens.h"

#include "client/seat/state/replay.h"

namespace vedette::screen {
namespace {

using client::Stride;
using Reports = std::vector<wire::Report>;
using Log = decltype(Lens::log);

void with_answer(ConsoleSession& session, const wire::Request& request,
                 const std::function<void(const wire::Answer&)>& use) {
  session.run(client::Plan{.request = request, .present = [use](const wire::Answer& answer) {
                             use(answer);
                             return client::Reply{};
                           }});
}

/// Fetches only what `held` lacks.
void with_log(ConsoleSession& session, Audience audience, const Log& held,
              const std::function<void(const Log&)>& use) {
  wire::Request request;
  request.mutable_read_log()->set_audience(audience);
  request.mutable_read_log()->set_after(static_cast<int>(held->size()));
  with_answer(session, request, [held, use](const wire::Answer& answer) {
    if (answer.reports().empty()) {
      return use(held);
    }
    const auto log = std::make_shared<Reports>(*held);
    log->insert(log->end(), answer.reports().begin(), answer.reports().end());
    use(log);
  });
}

/// Report 0 is the present.
void with_view(ConsoleSession& session, Audience audience, int report,
               const std::function<void(const wire::View&)>& use) {
  wire::Request request;
  request.mutable_recall()->set_audience(audience);
  request.mutable_recall()->set_report(report);
  with_answer(session, request, [use](const wire::Answer& answer) { use(answer.view()); });
}

void replay_at(ConsoleSession& session, Audience audience, const Log& log, int report) {
  with_view(session, audience, report, [&session, audience, log, report](const wire::View& view) {
    UiState& ui = session.ui();
    ui.lens = Lens{audience, log, view, report};
    ui.log_scroll = 0;
    ui.selected.reset();
    if (const Area area = scene_of_action(log->at(static_cast<std::size_t>(report - 1)).fact());
        area != wire::NO_AREA) {
      ui.cursor = area;
    }
  });
}

/// Opens the audience's replay as that card was first turned.
void replay_from_card(ConsoleSession& session, Audience audience, int card) {
  with_log(session, audience, std::make_shared<Reports>(),
           [&session, audience, card](const Log& log) {
             replay_at(session, audience, log, client::turning_of(*log, card));
           });
}

}  // namespace

void look_through(ConsoleSession& session, Audience audience) {
  UiState& ui = session.ui();
  ui.selected.reset();
  if (audience == session.state().seat.audience()) {
    return ui.lens.reset();
  }
  // Until the server answers, only what is public is on show.
  ui.lens = Lens{audience, std::make_shared<Reports>()};
  ui.lens->view.set_audience(audience);
  *ui.lens->view.mutable_table() = session.state().view.table();
  *ui.lens->view.mutable_standings() = session.state().view.standings();
  refresh_lens(session);
}

void return_to_present(ConsoleSession& session) {
  const Side side = side_on_show(session.scene());
  look_through(session, is_side(side) ? audience_of(side) : session.state().seat.audience());
}

void switch_view(ConsoleSession& session) {
  const Scene scene = session.scene();
  if (!scene.state.view.has_truth()) {
    return session.refuse("The other side's view, and the truth, open when the campaign ends.");
  }
  const Audience next = scene.view.audience() == wire::UMPIRE
                            ? wire::RED_SIDE
                            : static_cast<Audience>(scene.view.audience() + 1);
  if (is_replay(scene)) {
    replay_from_card(session, next, scene.view.table().card_number());
  } else if (is_umpire(scene)) {
    look_through(session, next);
  }
}

void refresh_lens(ConsoleSession& session) {
  const std::optional<Lens>& lens = session.ui().lens;
  if (!lens || lens->report) {
    return;
  }
  with_log(session, lens->audience, lens->log,
           [&session, audience = lens->audience](const Log& log) {
             with_view(session, audience, 0, [&session, audience, log](const wire::View& view) {
               // The user may have looked elsewhere meanwhile.
               if (std::optional<Lens>& current = session.ui().lens;
                   current && current->audience == audience && !current->report) {
                 current = Lens{audience, log, view};
               }
             });
           });
}

void start_replay(ConsoleSession& session) {
  replay_from_card(session, session.scene().view.audience(), 1);
}

void replay_from_report(ConsoleSession& session, int report) {
  const Audience audience = session.scene().view.audience();
  with_log(
      session, audience, std::make_shared<Reports>(),
      [&session, audience, report](const Log& log) { replay_at(session, audience, log, report); });
}

bool press_in_replay(ConsoleSession& session, Key key) {
  const Lens& lens = session.ui().lens.value();
  const auto go = [&](int from, int direction, Stride stride) {
    replay_at(session, lens.audience, lens.log, seek(*lens.log, from, direction, stride));
    return true;
  };
  const int report = lens.report.value();
  switch (key) {
    case key::kRight:
    case U' ': return go(report, 1, Stride::kReport);
    case key::kLeft: return go(report, -1, Stride::kReport);
    case key::kDown: return go(report, 1, Stride::kCard);
    case key::kUp: return go(report, -1, Stride::kCard);
    case key::kHome: return go(0, 1, Stride::kCard);
    case key::kEnd: return go(static_cast<int>(lens.log->size()), 1, Stride::kCard);
    case key::kEscape:
    case U'h':
    case U'q': return_to_present(session); return true;
    default: return false;
  }
}

}  // namespace vedette::screen
