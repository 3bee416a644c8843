#pragma once

#include "client/screen/screen_model.h"

/// These functions draw what opens over the map.
namespace vedette::screen {

/// A pager and a question each return their top line, clamped to their text.
int draw_pager(Canvas& canvas, Rect rect, const Pager& pager);
int draw_question(Canvas& canvas, Rect rect, const ConfirmDialog& question);

void draw_menu(Canvas& canvas, Rect rect, const MenuDialog& menu);
void draw_form(Canvas& canvas, Rect rect, const FormDialog& form);
void draw_battle(Canvas& canvas, Rect rect, const ClientState& state, const BattlePage& page);

}  // namespace vedette::screen
