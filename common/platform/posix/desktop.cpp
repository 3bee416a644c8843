#include "common/platform/desktop.h"

#include <chrono>
#include <memory>
#include <optional>

#include "common/base/failure.h"
#include "common/platform/child_process.h"
#include "common/platform/environment.h"
#include "common/platform/files.h"
#include "common/platform/posix/xdg.h"
#include "common/platform/process.h"

namespace vedette {
namespace {

namespace fs = std::filesystem;

/// Has the desktop open the file with the program that suits it.
void open_file(const fs::path& file) {
  // The opener may wait until the user closes that program. The shell leaves it in the background,
  // and takes the file's name as an argument, never as a command.
  ChildProcess opener{{"/bin/sh", "-c", R"(command -v xdg-open && { xdg-open "$0" & })",
                       fs::absolute(file).string()},
                      ChildProcess::Streams::kNone};
  if (opener.wait_for(std::chrono::seconds{1}).value_or(0) != 0) {
    throw Failure("No browser can be opened, since xdg-open is not installed.");
  }
}

fs::path autostart_file() {
  return xdg_folder("XDG_CONFIG_HOME", ".config") / "autostart/vedette.desktop";
}

/// A desktop entry undoes its own escapes first, and then those of the quoted command.
std::string quoted_for_desktop_entry(std::string_view word) {
  std::string quoted = "\"";
  for (const char character : word) {
    if (character == '\\') {
      quoted += R"(\\\)";
    } else if (std::string_view{"\"`$"}.find(character) != std::string_view::npos) {
      quoted += R"(\\)";
    } else if (character == '%') {
      quoted += '%';
    }
    quoted += character;
  }
  return quoted + "\"";
}

}  // namespace

void open_in_browser(const std::string& link, const fs::path& private_folder) {
  // Every user can read a command line, so the browser is given a file that leads to the link.
  const fs::path file = private_folder / "open.html";
  write_private_file(
      file, fmt::format(R"(<!DOCTYPE html><meta http-equiv="refresh" content="0;url={}">)", link));
  open_file(file);
}

void show_message(const std::string& text) {
  if_possible([&text] {
    const fs::path file = state_folder() / "Vedette could not start.txt";
    write_private_file(file, text + "\n");
    open_file(file);
  });
}

bool starts_with_machine() {
  bool starts = false;
  if_possible([&starts] { starts = fs::exists(autostart_file()); });
  return starts;
}

void set_starts_with_machine(bool starts) {
  if (!starts) {
    fs::remove(autostart_file());
    return;
  }
  write_private_file(
      autostart_file(),
      fmt::format("[Desktop Entry]\nType=Application\nName=Vedette\nExec={} open --no-browser\n",
                  quoted_for_desktop_entry(sibling_program("vedette-server"))));
}

std::vector<fs::path> places_for_backups() {
  std::vector<fs::path> places;
  std::error_code ignored;
  for (const fs::path mounts : {"/media", "/run/media"}) {
    for (const fs::directory_entry& disk :
         fs::directory_iterator{mounts / environment("USER"), ignored}) {
      places.push_back(disk.path());
    }
  }
  for (const char* synced : {"Dropbox", "Nextcloud", "OneDrive"}) {
    if (fs::path folder = fs::path{environment("HOME")} / synced;
        folder.is_absolute() && fs::is_directory(folder, ignored)) {
      places.push_back(std::move(folder));
    }
  }
  return places;
}

struct StayAwake::Request {
  std::optional<ChildProcess> inhibitor;
};

StayAwake::StayAwake() : request_(std::make_unique<Request>()) {
  // The inhibitor lasts until cat's input ends.
  if_possible([this] {
    request_->inhibitor.emplace(Strings{"systemd-inhibit", "--what=sleep", "--who=Vedette",
                                        "--why=Players are connected", "cat"},
                                ChildProcess::Streams::kPipedWithErrors);
  });
}

StayAwake::~StayAwake() = default;

}  // namespace vedette
