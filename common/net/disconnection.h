#pragma once

#include <cstdint>
#include <string>

namespace vedette {

/// Says why a connection ended.
struct Disconnection {
  enum class Cause : std::uint8_t {
    kLost,
    /// The other end speaks TLS, and does not share the key.
    kKeyRefused,
    /// The other end is some other kind of program.
    kOtherProgram,
  };
  Cause cause;
  std::string detail;
};

}  // namespace vedette
