#pragma once

// Asio and libcurl include windows.h, whose macros have names that Vedette uses, such as the wire's
// VOID and OUT. A file that uses either library includes this one. It reads every header that needs
// those macros, and then removes them.
#ifdef _WIN32
// clang-format off
#include <winsock2.h>
#include <windows.h>
#include <ws2tcpip.h>
#include <mswsock.h>
// clang-format on

#undef ERROR
#undef GetMessage
#undef IN
#undef OPTIONAL
#undef OUT
#undef VOID
#undef far
#undef interface
#undef near
#undef small
// The system's own macros still expand these two.
#undef FAR
#undef NEAR
#define FAR
#define NEAR
#endif
