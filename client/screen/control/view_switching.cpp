#include "client/screen/control/view_switching.h"

#include "client/seat/state/replay.h"

namespace vedette::screen {
namespace {

using client::ViewLoader;
using client::ViewSelection;

ViewLoader::Callbacks when_loaded(ConsoleSession& session,
                                  std::function<void(const ViewSelection&)> loaded) {
  return {std::move(loaded),
          [&session](const Refusal& refusal) { session.refuse(refusal.message()); }};
}

ViewLoader::Callbacks show_as_replay(ConsoleSession& session) {
  return when_loaded(session, [&session](const ViewSelection& selection) {
    UiState& ui = session.ui();
    ui.other_view = selection;
    ui.log_scroll = 0;
    ui.selected.reset();
    const std::span<const wire::Report> log = session.model().log;
    if (const Area area = log.empty() ? wire::NO_AREA : area_of_fact(log.back().fact());
        area != wire::NO_AREA) {
      ui.cursor = area;
    }
  });
}

/// Opens the audience's replay as that card was first turned.
void replay_from_card(ConsoleSession& session, Audience audience, int card) {
  session.view_loader().load({.audience = audience, .card = std::max(card, 1)},
                             show_as_replay(session));
}
}  // namespace

void show_view_of(ConsoleSession& session, Audience audience) {
  UiState& ui = session.ui();
  ui.selected.reset();
  if (audience == session.state().seat.audience()) {
    return ui.other_view.reset();
  }
  // Until the server answers, only what is public is shown.
  ui.other_view = ViewSelection{audience};
  ui.other_view->view.set_audience(audience);
  *ui.other_view->view.mutable_table() = session.state().view.table();
  *ui.other_view->view.mutable_standings() = session.state().view.standings();
  refresh_live_view(session);
}

void return_to_present(ConsoleSession& session) {
  const Side side = displayed_side(session.model());
  show_view_of(session, is_side(side) ? audience_of(side) : session.state().seat.audience());
}

void switch_view(ConsoleSession& session) {
  const ScreenModel model = session.model();
  if (!model.state.view.has_truth()) {
    return session.refuse("The other side's view, and the truth, open when the campaign ends.");
  }
  const Audience next =
      next_among(client::viewable_audiences(model.state), model.view.audience(), false);
  if (model.is_replay) {
    replay_from_card(session, next, model.view.table().card_number());
  } else if (is_umpire(model.state)) {
    show_view_of(session, next);
  }
}

void refresh_live_view(ConsoleSession& session) {
  const std::optional<ViewSelection>& selection = session.ui().other_view;
  if (!selection || selection->report) {
    return;
  }
  session.view_loader().load(
      {selection->audience}, when_loaded(session, [&session](const ViewSelection& fresh) {
        // The user may have looked elsewhere meanwhile.
        if (std::optional<ViewSelection>& current = session.ui().other_view;
            current && current->audience == fresh.audience && !current->report) {
          current = fresh;
        }
      }));
}

void start_replay(ConsoleSession& session) {
  replay_from_card(session, session.model().view.audience(), 1);
}

void replay_from_report(ConsoleSession& session, int report) {
  session.view_loader().load({session.model().view.audience(), report}, show_as_replay(session));
}

bool press_in_replay(ConsoleSession& session, Key key) {
  const ViewSelection& selection = session.ui().other_view.value();
  const client::ReplayPosition position =
      client::replay_position(selection.log, selection.report.value());
  const auto go_to = [&](int report) {
    session.view_loader().seek_to(selection, report, show_as_replay(session));
    return true;
  };
  switch (key) {
    case key::kRight:
    case U' ': return go_to(position.next);
    case key::kLeft: return go_to(position.previous);
    case key::kDown: return go_to(position.next_card);
    case key::kUp: return go_to(position.previous_card);
    case key::kHome: return go_to(position.first_card);
    case key::kEnd: return go_to(position.last);
    case key::kEscape:
    case U'h':
    case U'q': return_to_present(session); return true;
    default: return false;
  }
}

}  // namespace vedette::screen
