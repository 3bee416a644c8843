#include "client/screen/terminal/terminal.h"

#include <iostream>
#include <utility>

#include "client/screen/terminal/palette.h"
#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/platform/environment.h"

#define NCURSES_NOMACROS
#include <ncurses.h>

#include "common/base/limits.h"

// From <term.h>, whose macros would take over names like "lines" and "columns".
extern "C" {
struct term;
int setupterm(const char* name, int descriptor, int* error);
term* set_curterm(term* description);
int del_curterm(term* description);
}

namespace vedette::screen {
namespace {

// A terminal that is asked to puts these marks round whatever is pasted.
constexpr int kPasteBegins = KEY_MAX + 1000;
constexpr int kPasteEnds = kPasteBegins + 1;
/// A paste whose closing mark was lost must not swallow the keyboard.
constexpr std::chrono::seconds kLongestGapInPaste{2};

void define_mark(const char* sequence, int code) {
  ::define_key(sequence, 0);  // The terminal's description may have a key of its own for it.
  ::define_key(sequence, code);
}

bool takes_titles(std::string_view type) {
  return !type.starts_with("linux") && !type.starts_with("vt") && !type.starts_with("ansi");
}

std::optional<Key> special_key(wint_t code) {
  switch (code) {
    case KEY_UP: return key::kUp;
    case KEY_DOWN: return key::kDown;
    case KEY_LEFT: return key::kLeft;
    case KEY_RIGHT: return key::kRight;
    case KEY_HOME: return key::kHome;
    case KEY_END: return key::kEnd;
    case KEY_PPAGE: return key::kPageUp;
    case KEY_NPAGE: return key::kPageDown;
    case KEY_DC: return key::kDelete;
    case KEY_BTAB: return key::kBackTab;
    case KEY_BACKSPACE: return key::kBackspace;
    case KEY_ENTER: return key::kEnter;
    default: return std::nullopt;
  }
}

std::optional<Terminal::Input> mouse_input() {
  MEVENT event{};
  if (::getmouse(&event) != OK) {
    return std::nullopt;
  }
  if ((event.bstate & BUTTON4_PRESSED) != 0) {
    return key::kWheelUp;
  }
  if ((event.bstate & BUTTON5_PRESSED) != 0) {
    return key::kWheelDown;
  }
  if ((event.bstate & BUTTON1_PRESSED) != 0) {
    return Point{event.x, event.y};
  }
  return std::nullopt;
}

void use_style(Style style, int colours) {
  const TerminalStyle shown = terminal_style(style, colours);
  const attr_t attributes = (shown.bold ? A_BOLD : 0) | (shown.dim ? A_DIM : 0) |
                            (shown.reverse ? A_REVERSE : 0) | (shown.underline ? A_UNDERLINE : 0);
  int pair = colours > 0 ? std::max(::alloc_pair(shown.foreground, shown.background), 0) : 0;
  ::wattr_set(stdscr, attributes, 0, &pair);
}

}  // namespace

bool Terminal::is_capable() {
  int error = 0;
  const bool moves_cursor =
      ::setupterm(nullptr, ::fileno(stdout), &error) == OK && ::tigetstr("cup") != nullptr;
  ::del_curterm(::set_curterm(nullptr));
  return moves_cursor;
}

Terminal::Terminal()
    : screen_(::newterm(nullptr, stdout, stdin)),
      is_utf8_(is_terminal_utf8()),
      has_title_bar_(takes_titles(environment("TERM"))) {
  if (screen_ == nullptr) {
    throw Failure("This terminal cannot show the full screen. Use --plain.");
  }
  constexpr int kEscapeMilliseconds = 25;
  ::cbreak();
  ::noecho();
  ::keypad(stdscr, true);
  ::nodelay(stdscr, true);
  ::set_escdelay(kEscapeMilliseconds);
  ::mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED, nullptr);
  ::mouseinterval(0);
  define_mark("\x1b[200~", kPasteBegins);
  define_mark("\x1b[201~", kPasteEnds);
  if (environment("NO_COLOR").empty() && ::has_colors() && ::start_color() == OK &&
      ::use_default_colors() == OK) {
    colours_ = COLORS;
  }
  enter();
}

Terminal::~Terminal() {
  leave();
  ::delscreen(screen_);
}

void Terminal::enter() {
  std::cout << "\x1b[?2004h" << std::flush;
  if (has_title_bar_) {
    std::cout << "\x1b[22;2t" << std::flush;  // Saves the title.
  }
  set_title(std::exchange(title_, ""));
  resize();
}

void Terminal::leave() const {
  std::cout << "\x1b[?2004l" << std::flush;
  ::endwin();
  // The title is cleared for terminals that cannot restore it.
  if (has_title_bar_) {
    std::cout << "\x1b]2;\a\x1b[23;2t" << std::flush;
  }
}

void Terminal::resize() {
  if (const std::optional<Size> window = terminal_size()) {
    ::resize_term(window->height, window->width);
  }
  ::clearok(curscr, true);
  size_ = {COLS, LINES};
}

void Terminal::show(const Canvas& canvas) const {
  ::werase(stdscr);
  for (int y = 0; y < canvas.size().height; ++y) {
    for (int x = 0; x < canvas.size().width; ++x) {
      const Canvas::Cell& cell = canvas.at({x, y});
      use_style(cell.style, colours_);
      ::mvwaddstr(stdscr, y, x, (is_utf8_ ? encode(cell.text) : ascii_for(cell.text)).c_str());
    }
  }
  use_style({}, colours_);
  const std::optional<Point> cursor = canvas.cursor();
  if (cursor) {
    ::wmove(stdscr, cursor->y, cursor->x);
  }
  ::wrefresh(stdscr);
  ::curs_set(cursor ? 1 : 0);
}

void Terminal::set_title(const std::string& title) {
  if (!has_title_bar_ || std::exchange(title_, title) == title) {
    return;
  }
  std::string text;
  for (const char32_t character : decode(printable(title))) {
    text += is_utf8_ ? encode({&character, 1}) : ascii_for({&character, 1});
  }
  std::cout << "\x1b]2;" << text << '\a' << std::flush;
}

void Terminal::ring() {
  ::beep();
}

void Terminal::wait(const Wait& wait) {
  is_closing_ |= signals_.wait(wait.for_input, wait.wakeup, wait.limit).has_hung_up;
  while (const std::optional<TerminalSignals::Signal> signal = signals_.take()) {
    if (signal->kind == TerminalSignals::Kind::kResize) {
      resize();
    } else if (signal->kind == TerminalSignals::Kind::kSuspend) {
      leave();
      TerminalSignals::suspend();
      enter();
    } else {
      is_closing_ = true;
    }
  }
}

std::optional<Terminal::Input> Terminal::take_pasted(bool is_character, char32_t code) {
  if (!pasted_) {
    pasted_.emplace();
  } else if (!is_character && code == kPasteEnds) {
    return Paste{encode(*std::exchange(pasted_, std::nullopt))};
  } else if (is_character && pasted_->size() < limits::kClientFrameBytes) {
    *pasted_ += code;
  }
  return std::nullopt;
}

std::optional<Terminal::Input> Terminal::read() {
  for (wint_t code = 0;;) {
    const int kind = ::wget_wch(stdscr, &code);
    if (kind == ERR) {
      return std::nullopt;
    }
    const auto time = std::chrono::steady_clock::now();
    if (time - std::exchange(last_pasted_, time) > kLongestGapInPaste) {
      pasted_.reset();
    }
    if (pasted_ || (kind != OK && code == kPasteBegins)) {
      if (std::optional<Input> paste = take_pasted(kind == OK, code)) {
        return paste;
      }
      continue;
    }
    if (kind == OK) {
      if (code == U'\r') {
        return key::kEnter;
      }
      return code == key::control('h') ? key::kBackspace : static_cast<Key>(code);
    }
    if (std::optional<Input> input =
            code == KEY_MOUSE ? mouse_input() : std::optional<Input>{special_key(code)}) {
      return input;
    }
  }
}

}  // namespace vedette::screen
