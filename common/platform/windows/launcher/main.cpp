// This program runs the server with no console, and shows an icon by the clock while it runs.

#include <chrono>
#include <cstdlib>
#include <optional>
#include <thread>

#include "common/base/failure.h"
#include "common/platform/child_process.h"
#include "common/platform/desktop.h"
#include "common/platform/file.h"
#include "common/platform/process.h"
#include "common/platform/windows/win32.h"

namespace vedette {
namespace {

/// The installer finds a running Vedette by this name, and closes it.
constexpr const wchar_t* kWindowClass = L"VedetteLauncher";
constexpr UINT kIconEvent = WM_APP;
constexpr UINT kServerStarted = WM_APP + 1;
constexpr UINT kServerEnded = WM_APP + 2;
/// The server prints this last, unless it has crashed or been killed.
constexpr std::string_view kStoppedLine = "Vedette has stopped.";
enum MenuItem : std::uint8_t { kOpen = 1, kStop };

Strings open_command(const Strings& arguments) {
  Strings command{sibling_program("vedette-server"), "open"};
  append(command, arguments);
  return command;
}

class Launcher {
 public:
  explicit Launcher(Strings arguments)
      : arguments_(std::move(arguments)), server_(std::in_place, open_command(arguments_)) {
    std::erase(arguments_, "--no-browser");
    WNDCLASSW kind{};
    kind.lpszClassName = kWindowClass;
    kind.lpfnWndProc = [](HWND window, UINT message, WPARAM first, LPARAM second) {
      auto* self = reinterpret_cast<Launcher*>(::GetWindowLongPtrW(window, GWLP_USERDATA));
      return self != nullptr && self->handle(message, first, second)
                 ? LRESULT{}
                 : ::DefWindowProcW(window, message, first, second);
    };
    ::RegisterClassW(&kind);
    icon_.cbSize = sizeof icon_;
    icon_.hWnd = ::CreateWindowExW(0, kWindowClass, L"Vedette", 0, 0, 0, 0, 0, nullptr, nullptr,
                                   nullptr, nullptr);
    if (icon_.hWnd == nullptr) {
      throw Failure("Vedette cannot show its icon: {}.", system_error_text());
    }
    ::SetWindowLongPtrW(icon_.hWnd, GWLP_USERDATA, reinterpret_cast<LONG_PTR>(this));
    icon_.uFlags = NIF_ICON | NIF_MESSAGE | NIF_TIP;
    icon_.uCallbackMessage = kIconEvent;
    icon_.hIcon = ::LoadIconW(::GetModuleHandleW(nullptr), MAKEINTRESOURCEW(1));
    std::wstring_view{L"Vedette is running"}.copy(icon_.szTip, std::size(icon_.szTip) - 1);
  }

  void run() {
    do {
      watch_server();
      for (MSG message; ::GetMessageW(&message, nullptr, 0, 0) > 0;) {
        ::DispatchMessageW(&message);
      }
      ::Shell_NotifyIconW(NIM_DELETE, &icon_);
    } while (restart_server());
  }

 private:
  void watch_server() {
    // The server prints only if it is the one that serves, and not if another already does.
    reader_ = std::jthread{[this] {
      if (server_->read_line()) {
        ::PostMessageW(icon_.hWnd, kServerStarted, 0, 0);
      }
      bool has_stopped = false;
      while (const std::optional<std::string> line = server_->read_line()) {
        has_stopped = line == kStoppedLine;
      }
      ::PostMessageW(icon_.hWnd, kServerEnded, has_stopped, 0);
    }};
  }

  /// Starts a server that has died again, unless it keeps dying. Returns false if it has not.
  bool restart_server() {
    constexpr int kMaxQuickDeaths = 3;
    constexpr std::chrono::minutes kQuick{1};
    constexpr std::chrono::seconds kPause{1};
    reader_.join();
    if (is_stopping_ || !has_served_) {
      return false;
    }
    const auto now = std::chrono::steady_clock::now();
    quick_deaths_ = now - std::exchange(last_death_, now) < kQuick ? quick_deaths_ + 1 : 0;
    if (quick_deaths_ >= kMaxQuickDeaths) {
      show_message("Vedette keeps stopping by itself, and has given up. Your campaigns are saved.");
      return false;
    }
    // Windows may take a moment to free the dead server's locks and ports.
    std::this_thread::sleep_for(kPause * (1 + quick_deaths_));
    Strings command = open_command(arguments_);
    command.emplace_back("--no-browser");
    server_.emplace(command);
    return true;
  }

  void stop_server() {
    is_stopping_ = true;
    server_->ask_to_stop();
  }

  /// Returns false for a message that Windows should handle.
  bool handle(UINT message, WPARAM first, LPARAM second) {
    constexpr std::chrono::seconds kTimeAtLogOff{5};
    if (message == kServerStarted || message == taskbar_created_) {
      has_served_ = has_served_ || message == kServerStarted;
      ::Shell_NotifyIconW(NIM_ADD, &icon_);
    } else if (message == kServerEnded) {
      is_stopping_ = is_stopping_ || first == TRUE;
      ::PostQuitMessage(0);
    } else if (message == kIconEvent && second == WM_LBUTTONUP) {
      open_page();
    } else if (message == kIconEvent && second == WM_RBUTTONUP) {
      show_menu();
    } else if (message == WM_CLOSE) {
      stop_server();
    } else if (message == WM_ENDSESSION && first == TRUE) {
      stop_server();
      server_->wait_for(kTimeAtLogOff);
    } else {
      return false;
    }
    return true;
  }

  void open_page() const {
    if_possible([this] {
      const ChildProcess opener{open_command(arguments_), ChildProcess::Streams::kNone};
    });
  }

  void show_menu() {
    const HMENU menu = ::CreatePopupMenu();
    ::AppendMenuW(menu, MF_STRING, kOpen, L"&Open the host's page");
    ::AppendMenuW(menu, MF_STRING, kStop, L"&Stop Vedette");
    ::SetMenuDefaultItem(menu, kOpen, FALSE);
    POINT pointer{};
    ::GetCursorPos(&pointer);
    // Otherwise a click elsewhere would not close the menu.
    ::SetForegroundWindow(icon_.hWnd);
    const BOOL chosen = ::TrackPopupMenu(menu, TPM_RETURNCMD | TPM_RIGHTBUTTON, pointer.x,
                                         pointer.y, 0, icon_.hWnd, nullptr);
    ::DestroyMenu(menu);
    if (chosen == kOpen) {
      open_page();
    } else if (chosen == kStop) {
      stop_server();
    }
  }

  Strings arguments_;
  std::optional<ChildProcess> server_;
  std::jthread reader_;
  bool has_served_ = false;
  bool is_stopping_ = false;
  int quick_deaths_ = 0;
  std::chrono::steady_clock::time_point last_death_;
  NOTIFYICONDATAW icon_{};
  /// The icon has to be added again whenever the taskbar restarts.
  UINT taskbar_created_ = ::RegisterWindowMessageW(L"TaskbarCreated");
};

}  // namespace
}  // namespace vedette

int main(int argc, char** argv) {
  // At log-off Windows then tells this program first, so that it can stop the server in good order.
  constexpr DWORD kFirstToBeTold = 0x3FF;
  ::SetProcessShutdownParameters(kFirstToBeTold, 0);
  try {
    vedette::Launcher{{argv + 1, argv + argc}}.run();
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    vedette::show_message(
        fmt::format("{} If Vedette came as a zip file, extract all of it first.", error.what()));
    return EXIT_FAILURE;
  }
}
