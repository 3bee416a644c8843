#include "common/platform/desktop.h"

#include "common/platform/environment.h"
#include "common/platform/file.h"
#include "common/platform/process.h"
#include "common/platform/windows/win32.h"

namespace vedette {
namespace {

// The uninstaller removes this value too.
constexpr const wchar_t* kRunKey = LR"(Software\Microsoft\Windows\CurrentVersion\Run)";
constexpr const wchar_t* kRunValue = L"Vedette";

}  // namespace

void open_in_browser(const std::string& link, const std::filesystem::path& /*private_folder*/) {
  const std::wstring address = win32::to_utf16(link);
  SHELLEXECUTEINFOW request{};
  request.cbSize = sizeof request;
  // A second start ends as soon as this returns.
  request.fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
  request.lpFile = address.c_str();
  request.nShow = SW_SHOWNORMAL;
  if (!::ShellExecuteExW(&request)) {
    throw Failure("No browser can be opened: {}.", system_error_text());
  }
}

void show_message(const std::string& text) {
  ::MessageBoxW(nullptr, win32::to_utf16(text).c_str(), L"Vedette",
                MB_ICONERROR | MB_SETFOREGROUND);
}

bool starts_with_machine() {
  return ::RegGetValueW(HKEY_CURRENT_USER, kRunKey, kRunValue, RRF_RT_REG_SZ, nullptr, nullptr,
                        nullptr) == ERROR_SUCCESS;
}

void set_starts_with_machine(bool starts) {
  const std::wstring command =
      win32::to_utf16(fmt::format(R"("{}" --no-browser)", sibling_program(win32::kLauncher)));
  const LSTATUS error =
      starts ? ::RegSetKeyValueW(HKEY_CURRENT_USER, kRunKey, kRunValue, REG_SZ, command.c_str(),
                                 static_cast<DWORD>((command.size() + 1) * sizeof(wchar_t)))
             : ::RegDeleteKeyValueW(HKEY_CURRENT_USER, kRunKey, kRunValue);
  if (error != ERROR_SUCCESS && error != ERROR_FILE_NOT_FOUND) {
    ::SetLastError(static_cast<DWORD>(error));
    throw Failure("Windows would not change what starts with it: {}.", system_error_text());
  }
}

std::vector<std::filesystem::path> places_for_backups() {
  std::vector<std::filesystem::path> places;
  std::error_code ignored;
  for (wchar_t letter = L'D'; letter <= L'Z'; ++letter) {
    const std::wstring root{letter, L':', L'\\'};
    if (const UINT type = ::GetDriveTypeW(root.c_str());
        (type == DRIVE_REMOVABLE || type == DRIVE_FIXED) &&
        std::filesystem::is_directory(root, ignored)) {
      places.emplace_back(root);
    }
  }
  for (const std::string& synced :
       {environment("OneDrive"), environment("USERPROFILE") + R"(\Dropbox)"}) {
    if (std::filesystem::is_directory(synced, ignored)) {
      places.emplace_back(synced);
    }
  }
  return places;
}

struct StayAwake::Request {
  /// Closing the handle ends the request.
  win32::Handle handle;
};

StayAwake::StayAwake() : request_(std::make_unique<Request>()) {
  std::wstring why = L"Players are connected to Vedette.";
  REASON_CONTEXT reason{};
  reason.Version = POWER_REQUEST_CONTEXT_VERSION;
  reason.Flags = POWER_REQUEST_CONTEXT_SIMPLE_STRING;
  reason.Reason.SimpleReasonString = why.data();
  if (const HANDLE handle = ::PowerCreateRequest(&reason); handle != INVALID_HANDLE_VALUE) {
    request_->handle.reset(handle);
    ::PowerSetRequest(handle, PowerRequestSystemRequired);
    // A laptop with Modern Standby sleeps when its screen goes dark.
    ::PowerSetRequest(handle, PowerRequestDisplayRequired);
  }
}

StayAwake::~StayAwake() = default;

}  // namespace vedette
