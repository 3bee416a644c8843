#pragma once

#include <memory>
#include <string>
#include <string_view>

// clang-format off
#include <winsock2.h>
#include <ws2tcpip.h>
#include <iphlpapi.h>
#include <sddl.h>
#include <shellapi.h>
// clang-format on

#include "common/platform/system_headers.h"

// These are the helpers that the Windows half shares.
namespace vedette::win32 {

/// The Start menu runs this program.
inline constexpr const char* kLauncher = "start-vedette";

struct HandleCloser {
  void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

std::wstring to_utf16(std::string_view text);
std::string to_utf8(std::wstring_view text);

}  // namespace vedette::win32
