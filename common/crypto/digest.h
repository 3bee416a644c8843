#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

// Keys and digests are byte strings, as protobuf carries them.
namespace vedette {

/// Gives that many random bytes. Tests supply a seeded one.
using Entropy = std::function<std::string(std::size_t)>;

std::string random_bytes(std::size_t count);
std::string sha256(std::string_view data);
std::string hmac_sha256(std::string_view key, std::string_view data);

std::string to_hex(std::string_view bytes);
/// Returns nothing unless the text is all pairs of hexadecimal digits.
std::optional<std::string> from_hex(std::string_view hex);
std::string to_base64(std::string_view bytes);
/// Reads the first eight bytes as a number, most significant first.
std::uint64_t leading_integer(std::string_view bytes);

}  // namespace vedette
