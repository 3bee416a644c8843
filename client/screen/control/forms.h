#pragma once

#include "client/screen/control/desk.h"

/// Forms fill in commands, so they can do nothing that the grammar cannot.
namespace vedette::screen {

Menu rulings_menu();
void open_ruling(Desk& desk, int menu_row);
void open_transfer_form(Desk& desk);

void press_in_form(Desk& desk, Form& form, Key key);

}  // namespace vedette::screen
