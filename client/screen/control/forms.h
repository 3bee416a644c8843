#pragma once

#include "client/screen/control/desk.h"

/// Forms fill in commands, so they can do nothing that the grammar cannot.
namespace vedette::screen {

/// Closes the menu. An item with no command opens the battle page.
void choose_from(Desk& desk, const Menu& menu, int row);
/// A refusal leaves the list open.
void send_ticks(Desk& desk, const Menu& list);
void open_transfer_form(Desk& desk);
void open_march_form(Desk& desk);

void press_in_form(Desk& desk, Form& form, Key key);

}  // namespace vedette::screen
