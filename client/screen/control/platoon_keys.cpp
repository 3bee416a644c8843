#include "client/screen/control/platoon_keys.h"

#include <string>

#include "client/screen/control/common_keys.h"
#include "client/screen/screen_model.h"
#include "client/seat/commands/platoon_menu.h"
#include "client/seat/grammar/arguments.h"
#include "common/orders/view_queries.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"

namespace vedette::screen {
namespace {
void open_platoon_menu(ConsoleSession& session, const Platoon& platoon) {
  session.ui().page =
      menu_dialog(client::platoon_menu(session.state(), platoon, displayed_side(session.model())));
}

/// Returns false if the seat owes no choice and has no challenge to answer.
bool open_choice(ConsoleSession& session) {
  const ScreenModel model = session.model();
  for (const Duty& duty : duties_in(model)) {
    if (const Platoon* platoon = known_platoon(model.view, duty.platoon)) {
      session.ui().platoon = platoon->name();
      if (duty.kind == Duty::Kind::kRollDice) {
        session.begin_command(fmt::format("roll {} ", client::as_typed(platoon->name())),
                              R"(Type what each die shows, or "auto" to let the server roll.)");
      } else {
        open_platoon_menu(session, *platoon);
      }
      return true;
    }
  }
  return false;
}

void press_on_roster(ConsoleSession& session, const Platoon& platoon, Key key) {
  const std::string name = client::as_typed(platoon.name());
  switch (key) {
    case key::kEnter: return open_platoon_menu(session, platoon);
    case U'u': return session.run("roster " + name);
    case U'h': return session.run("history " + name);
    case U'f': return session.run("faction " + client::as_typed(platoon.faction()));
    case U'c': return session.run("challenge " + name);
    case U'p':
      return session.begin_command(client::print_command(platoon),
                                   "Press Enter to save the sheet under this name.");
    default: session.ui().notice = {"That key does nothing here. Press ? for the keys."};
  }
}
}  // namespace

void show_platoons(ConsoleSession& session) {
  session.ui().shows_platoons = true;
  open_choice(session);
}

void press_on_platoons(ConsoleSession& session, Key key) {
  const ScreenModel model = session.model();
  UiState& ui = session.ui();
  if (press_anywhere(session, key)) {
    return;
  }
  if (key == key::kUp || key == key::kDown || key == key::kTab || key == key::kBackTab) {
    ui.platoon = next_among(texts_of(model.view.standings(), &wire::Standing::platoon), ui.platoon,
                            key == key::kUp || key == key::kBackTab);
  } else if (key == key::kEscape || key == U'o') {
    ui.shows_platoons = is_ladder(model.board);
    ui.platoon = model.platoon.empty() ? ui.platoon : std::string{model.platoon};
  } else if (key == U'r') {
    if (!open_choice(session)) {
      session.refuse("You have no choice to make now.");
    }
  } else if (key == U'd') {
    session.run("ready");
  } else if (key == U's') {
    session.run("standings");
  } else if (const Platoon* platoon = known_platoon(model.view, ui.platoon)) {
    press_on_roster(session, *platoon, key);
  } else {
    session.refuse("Only its own side knows that platoon's roster.");
  }
}

void pick_platoon(ConsoleSession& session, int row) {
  if (const auto& standings = session.model().view.standings(); row < standings.size()) {
    session.ui().platoon = standings[row].platoon();
  }
}

}  // namespace vedette::screen
