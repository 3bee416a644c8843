#pragma once

#include "client/screen/scene.h"

/// What opens over the map.
namespace vedette::screen {

/// These two return the scroll, cut to what there is.
int draw_pager(Canvas& canvas, Rect rect, const Pager& pager);
int draw_question(Canvas& canvas, Rect rect, const Question& question);

void draw_menu(Canvas& canvas, Rect rect, const Menu& menu);
void draw_form(Canvas& canvas, Rect rect, const Form& form);
void draw_battle(Canvas& canvas, Rect rect, const ClientState& state, const BattlePage& page);

}  // namespace vedette::screen
