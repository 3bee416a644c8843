#pragma once

#include "client/screen/canvas.h"

namespace vedette::screen {

/// A style as a terminal can show it. A colour of -1 is the terminal's own.
struct Look {
  int foreground = -1;
  int background = -1;
  bool bold = false;
  bool dim = false;
  bool reverse = false;
  bool underline = false;
};

/// For a terminal with that many colours. With none, highlights become attributes.
Look look_of(Style style, int colours);

}  // namespace vedette::screen
