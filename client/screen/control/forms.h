#pragma once

#include "client/screen/control/console_session.h"

/// Forms fill in commands, so they can do nothing that the grammar cannot.
namespace vedette::screen {

/// Closes the menu. An item with no command opens the battle page.
void choose_from(ConsoleSession& session, const Menu& menu, int row);
/// A refusal leaves the list open.
void send_ticks(ConsoleSession& session, const Menu& list);
void open_transfer_form(ConsoleSession& session);
void open_march_form(ConsoleSession& session);

void press_in_form(ConsoleSession& session, Form& form, Key key);

}  // namespace vedette::screen
