#include "common/platform/file.h"

#include <array>
#include <chrono>
#include <thread>

#include "common/platform/windows/win32.h"

namespace vedette {
namespace {

HANDLE handle_of(std::intptr_t handle) {
  return reinterpret_cast<HANDLE>(handle);
}

DWORD access_for(File::Mode mode) {
  if (mode == File::Mode::kRead) {
    return GENERIC_READ;
  }
  return mode == File::Mode::kAppend ? FILE_APPEND_DATA : GENERIC_READ | GENERIC_WRITE;
}

DWORD disposition_for(File::Mode mode) {
  using enum File::Mode;
  switch (mode) {
    case kRead:
    case kUpdate: return OPEN_EXISTING;
    case kCreate:
    case kCreatePrivate: return CREATE_NEW;
    case kCreateOrUpdate:
    case kAppend: break;
  }
  return OPEN_ALWAYS;
}

/// Returns a descriptor that admits only this user and the system, and that a folder passes on.
PSECURITY_DESCRIPTOR owner_only() {
  static const PSECURITY_DESCRIPTOR descriptor = [] {
    HANDLE token = nullptr;
    ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &token);
    const win32::Handle closing{token};
    alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
    DWORD size = 0;
    char* sid = nullptr;
    ensure(::GetTokenInformation(token, TokenUser, user.data(), sizeof user, &size) &&
               ::ConvertSidToStringSidA(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &sid),
           "the process has a user");
    const std::string rights = fmt::format("D:P(A;OICI;FA;;;{})(A;OICI;FA;;;SY)", sid);
    ::LocalFree(sid);
    PSECURITY_DESCRIPTOR made = nullptr;
    ensure(::ConvertStringSecurityDescriptorToSecurityDescriptorA(rights.c_str(), SDDL_REVISION_1,
                                                                  &made, nullptr),
           "the owner's rights can be read");
    return made;
  }();
  return descriptor;
}

}  // namespace

File::File(std::filesystem::path path, Mode mode) : path_(std::move(path)) {
  SECURITY_ATTRIBUTES security{sizeof security, mode == Mode::kCreate ? nullptr : owner_only(),
                               FALSE};
  handle_ = reinterpret_cast<std::intptr_t>(::CreateFileW(
      path_.c_str(), access_for(mode), FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
      &security, disposition_for(mode), FILE_ATTRIBUTE_NORMAL, nullptr));
  if (handle_ == kClosed) {
    fail_to(mode == Mode::kRead ? "read" : "write", path_);
  }
}

File::~File() {
  if (handle_ != kClosed) {
    ::CloseHandle(handle_of(handle_));
  }
}

std::size_t File::read(std::span<char> buffer) {
  DWORD count = 0;
  if (!::ReadFile(handle_of(handle_), buffer.data(), static_cast<DWORD>(buffer.size()), &count,
                  nullptr)) {
    fail_to("read", path_);
  }
  return count;
}

void File::write(std::string_view content) {
  for (DWORD count = 0; !content.empty(); content.remove_prefix(count)) {
    if (!::WriteFile(handle_of(handle_), content.data(), static_cast<DWORD>(content.size()), &count,
                     nullptr)) {
      fail_to("write", path_);
    }
  }
}

void File::sync() {
  if (!::FlushFileBuffers(handle_of(handle_))) {
    fail_to("write", path_);
  }
}

bool File::try_lock() {
  // The locked byte is past the end, since nobody could copy a folder with a byte locked inside a
  // file.
  OVERLAPPED position{};
  position.OffsetHigh = 1;
  if (::LockFileEx(handle_of(handle_), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                   &position)) {
    return true;
  }
  if (::GetLastError() != ERROR_LOCK_VIOLATION) {
    fail_to("lock", path_);
  }
  return false;
}

void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  // An open file cannot be renamed over, and a virus scanner opens every new one for a moment.
  constexpr int kMaxTries = 40;
  constexpr std::chrono::milliseconds kPause{50};
  for (int tries = 1;
       !::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
       ++tries) {
    const DWORD error = ::GetLastError();
    if (tries == kMaxTries || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED)) {
      fail_to("write", to);
    }
    std::this_thread::sleep_for(kPause);
  }
}

void restrict_to_owner(const std::filesystem::path& path) {
  const auto close = [](const std::filesystem::path& one) {
    ::SetFileSecurityW(one.c_str(), DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION,
                       owner_only());
  };
  close(path);
  // A closed folder does not stop Windows from opening a file in it by its whole path.
  std::error_code ignored;
  for (std::filesystem::recursive_directory_iterator inside{path, ignored}, end; inside != end;
       inside.increment(ignored)) {
    close(inside->path());
  }
}

std::string system_error_text() {
  std::array<wchar_t, MAX_PATH> message{};
  const DWORD length =
      ::FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                       ::GetLastError(), 0, message.data(), MAX_PATH, nullptr);
  const std::string text = win32::to_utf8({message.data(), length});
  return text.substr(0, text.find_last_not_of(". \r\n") + 1);
}

}  // namespace vedette
