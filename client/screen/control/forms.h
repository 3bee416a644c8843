#pragma once

#include "client/screen/control/console_session.h"

/// Forms fill in commands, so they can do nothing that the grammar cannot.
namespace vedette::screen {

/// Closes the menu and acts on the row's item. An item with no command opens the battle page.
void choose_from(ConsoleSession& session, const MenuDialog& menu, int row);
/// Runs a checklist's command with the ticked items. A refusal leaves the list open.
void send_ticks(ConsoleSession& session, const MenuDialog& list);
void open_transfer_form(ConsoleSession& session);
void open_march_form(ConsoleSession& session);

void press_in_form(ConsoleSession& session, FormDialog& form, Key key);

}  // namespace vedette::screen
