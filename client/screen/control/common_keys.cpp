#include "client/screen/control/common_keys.h"

#include <algorithm>

#include "client/screen/control/battle_keys.h"
#include "client/screen/draw/help_page.h"
#include "client/screen/screen_model.h"
#include "client/seat/commands/chat.h"
#include "client/seat/commands/menu.h"
#include "client/seat/commands/replies.h"
#include "client/seat/state/whispers.h"
#include "client/seat/text/setbacks.h"
#include "common/orders/view_queries.h"

namespace vedette::screen {
namespace {

std::vector<client::Setback> unseen_setbacks(const ConsoleSession& session) {
  return client::setbacks_of(session.state().log, session.state().seat.platoon(),
                             session.ui().setback_seen);
}

}  // namespace

StatusMessage setback_notice(const ConsoleSession& session) {
  const Strings texts = texts_of(unseen_setbacks(session), &client::Setback::text);
  return texts.empty()
             ? StatusMessage{}
             : StatusMessage{join(texts, " ") + " Press ! once you have read this.", true};
}

bool press_anywhere(ConsoleSession& session, Key key) {
  constexpr int kLogScrollStep = 3;
  const ScreenModel model = session.model();
  UiState& ui = session.ui();
  if (key == U'?') {
    ui.page = help_page(model.state);
  } else if (key == U'l') {
    ui.page = Pager{
        "Log", client::log_reply(model.board, client::with_whispers(model.state, model.log)).text,
        std::numeric_limits<int>::max()};
  } else if (key == U'b') {
    open_battle(session);
  } else if (key == U'm' && is_umpire(model.state)) {
    require_truth_displayed(client::context_of(model.state, displayed_side(model)));
    ui.page = menu_dialog(client::rulings_menu(model.state));
  } else if (key == U'i' && is_umpire(model.state)) {
    session.run("status");
  } else if (key == U't') {
    ui.prompt = InputPrompt{.input = LineInput{},
                            .reopens_if_refused = true,
                            .listener = listeners_for(model.state, model.view.audience()).front()};
  } else if (key == key::kPageUp || key == key::kWheelUp) {
    ui.log_scroll += kLogScrollStep;
  } else if (key == key::kPageDown || key == key::kWheelDown) {
    ui.log_scroll = std::max(ui.log_scroll - kLogScrollStep, 0);
  } else if (key == U'!') {
    for (const client::Setback& setback : unseen_setbacks(session)) {
      ui.setback_seen = setback.report;
    }
  } else if (key == U'N' && has_next_season(model.view.table(), model.state.seat)) {
    session.run("next-season");
  } else if (key == U'q') {
    session.quit();
  } else {
    return false;
  }
  return true;
}

}  // namespace vedette::screen
