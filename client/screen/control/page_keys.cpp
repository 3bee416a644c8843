#include "client/screen/control/page_keys.h"

#include <algorithm>

#include "client/screen/control/battle_keys.h"
#include "client/screen/draw/help_page.h"
#include "client/screen/scene.h"
#include "client/seat/commands/menu.h"
#include "client/seat/commands/replies.h"
#include "client/seat/commands/talk.h"
#include "client/seat/text/setbacks.h"
#include "common/orders/knowledge.h"

namespace vedette::screen {
namespace {

std::vector<client::Setback> unseen_setbacks(const Desk& desk) {
  return client::setbacks_of(desk.picture().log, desk.picture().seat.platoon(),
                             desk.state().setback_seen);
}

}  // namespace

Notice setback_notice(const Desk& desk) {
  const Lines texts = texts_of(unseen_setbacks(desk), &client::Setback::text);
  return texts.empty() ? Notice{}
                       : Notice{join(texts, " ") + " Press ! once you have read this.", true};
}

bool press_anywhere(Desk& desk, Key key) {
  constexpr int kLogScrollStep = 3;
  const Scene scene = desk.scene();
  State& state = desk.state();
  if (key == U'?') {
    state.page = help_page(scene.picture);
  } else if (key == U'l') {
    state.page = Pager{"Log", client::log_reply(scene.board, scene.log).text,
                       std::numeric_limits<int>::max()};
  } else if (key == U'b') {
    open_battle(desk);
  } else if (key == U'm' && is_umpire(scene)) {
    require_truth_on_show(client::context_of(scene.picture, side_on_show(scene)));
    state.page = shown(client::rulings_menu(scene.picture));
  } else if (key == U'i' && is_umpire(scene)) {
    desk.run("status");
  } else if (key == U't') {
    state.prompt = Prompt{.input = LineInput{},
                          .insists = true,
                          .listener = listeners_for(scene.picture, scene.view.audience()).front()};
  } else if (key == key::kPageUp || key == key::kWheelUp) {
    state.log_scroll += kLogScrollStep;
  } else if (key == key::kPageDown || key == key::kWheelDown) {
    state.log_scroll = std::max(state.log_scroll - kLogScrollStep, 0);
  } else if (key == U'!') {
    for (const client::Setback& setback : unseen_setbacks(desk)) {
      state.setback_seen = setback.report;
    }
  } else if (key == U'N' && has_next_season(scene.view.table(), scene.picture.seat)) {
    desk.run("next-season");
  } else if (key == U'q') {
    desk.quit();
  } else {
    return false;
  }
  return true;
}

}  // namespace vedette::screen
