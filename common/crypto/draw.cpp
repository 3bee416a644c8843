#include "common/crypto/draw.h"

#include <limits>

#include "common/base/failure.h"
#include "common/crypto/digest.h"

namespace vedette {

std::string mix_key(std::string_view key, std::string_view red_nonce,
                    std::string_view black_nonce) {
  return hmac_sha256(key, fmt::format("{}/{}", to_hex(red_nonce), to_hex(black_nonce)));
}

std::size_t draw(std::string_view mixed_key, ChanceStream stream, std::uint64_t counter,
                 std::size_t choices) {
  ensure(choices > 0, "there is something to draw");
  // Values past the last whole multiple would favour the low choices.
  const std::uint64_t fair_limit = std::numeric_limits<std::uint64_t>::max() / choices * choices;
  for (int attempt = 0;; ++attempt) {
    const std::uint64_t value = leading_integer(hmac_sha256(
        mixed_key, fmt::format("{}/{}/{}", static_cast<int>(stream), counter, attempt)));
    if (value < fair_limit) {
      return value % choices;
    }
  }
}

}  // namespace vedette
