#include "client/screen/control/page_keys.h"

#include <algorithm>

#include "client/screen/control/battle_keys.h"
#include "client/screen/draw/help_page.h"
#include "client/screen/scene.h"
#include "client/seat/commands/menu.h"
#include "client/seat/commands/replies.h"
#include "client/seat/commands/talk.h"

namespace vedette::screen {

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
  } else if (key == U'q') {
    desk.quit();
  } else {
    return false;
  }
  return true;
}

}  // namespace vedette::screen
