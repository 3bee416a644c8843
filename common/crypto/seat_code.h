#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "common/crypto/digest.h"

namespace vedette {

/// A seat's only credential: 19 random Crockford base-32 characters and a check character.
class SeatCode {
 public:
  static SeatCode generate(const Entropy& entropy);
  /// Forgives letter case, spacing and look-alikes. Throws a Failure that says what else is wrong.
  static SeatCode parse(std::string_view typed);

  /// Returns the code in four groups of five.
  std::string text() const;
  /// Names the key in a TLS handshake, in the clear. The code cannot be recovered from it.
  std::string identity() const;
  std::string key() const;

 private:
  explicit SeatCode(std::string characters) : characters_(std::move(characters)) {}

  std::string characters_;
};

}  // namespace vedette
