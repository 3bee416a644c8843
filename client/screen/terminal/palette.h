#pragma once

#include "client/screen/canvas.h"

namespace vedette::screen {

/// A style as a terminal can show it. A colour of -1 is the terminal's own.
struct TerminalStyle {
  int foreground = -1;
  int background = -1;
  bool bold = false;
  bool dim = false;
  bool reverse = false;
  bool underline = false;
};

/// Adapts the style to a terminal with that many colours. If it has none, highlights become
/// attributes.
TerminalStyle terminal_style(Style style, int colours);

}  // namespace vedette::screen
