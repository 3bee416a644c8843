#include "client/screen/control/platoon_keys.h"

#include <string>

#include "client/screen/control/page_keys.h"
#include "client/screen/scene.h"
#include "client/seat/commands/platoon_menu.h"
#include "client/seat/grammar/arguments.h"
#include "common/orders/knowledge.h"
#include "common/platoon/platoons.h"
#include "common/terms/repeated.h"

namespace vedette::screen {
namespace {
void open_platoon_menu(Desk& desk, const Platoon& platoon) {
  desk.state().page =
      shown(client::platoon_menu(desk.picture(), platoon, side_on_show(desk.scene())));
}

/// False if the seat owes no choice and has no challenge to answer.
bool open_choice(Desk& desk) {
  const Scene scene = desk.scene();
  for (const Duty& duty : duties_in(scene)) {
    if (const Platoon* platoon = known_platoon(scene.view, duty.platoon)) {
      desk.state().platoon = platoon->name();
      if (duty.task == Duty::Task::kRollDice) {
        desk.begin_command(fmt::format("roll {} ", client::as_typed(platoon->name())),
                           R"(Type what each die shows, or "auto" to let the server roll.)");
      } else {
        open_platoon_menu(desk, *platoon);
      }
      return true;
    }
  }
  return false;
}

void press_on_roster(Desk& desk, const Platoon& platoon, Key key) {
  const std::string name = client::as_typed(platoon.name());
  switch (key) {
    case key::kEnter: return open_platoon_menu(desk, platoon);
    case U'u': return desk.run("roster " + name);
    case U'h': return desk.run("history " + name);
    case U'f': return desk.run("faction " + client::as_typed(platoon.faction()));
    case U'c': return desk.run("challenge " + name);
    case U'p':
      return desk.begin_command(client::print_command(platoon),
                                "Press Enter to save the sheet under this name.");
    default: desk.state().notice = {"That key does nothing here. Press ? for the keys."};
  }
}
}  // namespace

void show_platoons(Desk& desk) {
  desk.state().shows_platoons = true;
  open_choice(desk);
}

void press_on_platoons(Desk& desk, Key key) {
  const Scene scene = desk.scene();
  State& state = desk.state();
  if (press_anywhere(desk, key)) {
    return;
  }
  if (key == key::kUp || key == key::kDown || key == key::kTab || key == key::kBackTab) {
    state.platoon = next_among(texts_of(scene.view.standings(), &wire::Standing::platoon),
                               state.platoon, key == key::kUp || key == key::kBackTab);
  } else if (key == key::kEscape || key == U'o') {
    state.shows_platoons = is_ladder(scene.board);
    state.platoon = scene.platoon.empty() ? state.platoon : std::string{scene.platoon};
  } else if (key == U'r') {
    if (!open_choice(desk)) {
      desk.refuse("You have no choice to make now.");
    }
  } else if (key == U'd') {
    desk.run("ready");
  } else if (key == U's') {
    desk.run("standings");
  } else if (const Platoon* platoon = known_platoon(scene.view, state.platoon)) {
    press_on_roster(desk, *platoon, key);
  } else {
    desk.refuse("Only its own side knows that platoon's roster.");
  }
}

void pick_platoon(Desk& desk, int row) {
  if (const auto& standings = desk.scene().view.standings(); row < standings.size()) {
    desk.state().platoon = standings[row].platoon();
  }
}

}  // namespace vedette::screen
