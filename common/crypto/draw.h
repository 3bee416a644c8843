#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// Every card and die comes from the campaign's key in this way, so that anyone can check them
// afterwards.
namespace vedette {

inline constexpr std::size_t kChanceKeyBytes = 32;
inline constexpr std::size_t kNonceBytes = 16;

/// A sequence of draws. Each has its own counter, so what one side rolls in secret never shifts
/// what the other sees. The values are stored.
enum class ChanceStream : std::uint8_t {
  kDeck = 0,
  kOpenDice = 1,
  kRedDice = 2,
  kBlackDice = 3,
  kRedDeployment = 4,
  kBlackDeployment = 5,
  /// The dice of battles that some side is not in. Each battle has its own range of counters.
  kBattleDice = 6,
  /// Each further side has two streams from here on, for its dice and then its deployment.
  kThirdDice = 7,
  /// The dice that the umpire throws in secret.
  kUmpireDice = 19
};
/// Every campaign stores the counters of this many streams, and those of any others that it has
/// used.
inline constexpr int kStreams = 6;

/// Mixes both sides' nonces into the key. A nonce that was not given is empty. A ladder's nonces,
/// one after another, stand as Red's.
std::string mix_key(std::string_view key, std::string_view red_nonce, std::string_view black_nonce);

/// Returns a uniform value in [0, choices).
std::size_t draw(std::string_view mixed_key, ChanceStream stream, std::uint64_t counter,
                 std::size_t choices);

}  // namespace vedette
