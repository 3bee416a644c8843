#include "common/crypto/digest.h"

#include <charconv>

#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include "common/base/failure.h"

namespace vedette {
namespace {

const unsigned char* input_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* output_bytes(std::string& text) {
  return reinterpret_cast<unsigned char*>(text.data());
}

}  // namespace

std::string random_bytes(std::size_t count) {
  std::string bytes(count, '\0');
  ensure(RAND_bytes(output_bytes(bytes), static_cast<int>(count)) == 1,
         "the system gives random bytes");
  return bytes;
}

std::string sha256(std::string_view data) {
  std::string digest(SHA256_DIGEST_LENGTH, '\0');
  ensure(SHA256(input_bytes(data), data.size(), output_bytes(digest)) != nullptr, "SHA-256 works");
  return digest;
}

std::string hmac_sha256(std::string_view key, std::string_view data) {
  std::string digest(SHA256_DIGEST_LENGTH, '\0');
  ensure(HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), input_bytes(data),
              data.size(), output_bytes(digest), nullptr) != nullptr,
         "HMAC works");
  return digest;
}

std::string to_hex(std::string_view bytes) {
  std::string hex;
  for (const char byte : bytes) {
    hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  }
  return hex;
}

std::optional<std::string> from_hex(std::string_view hex) {
  constexpr int kBase = 16;
  std::string bytes;
  for (; hex.size() >= 2; hex.remove_prefix(2)) {
    unsigned char byte = 0;
    if (std::from_chars(hex.data(), hex.data() + 2, byte, kBase).ptr != hex.data() + 2) {
      return std::nullopt;
    }
    bytes += static_cast<char>(byte);
  }
  return hex.empty() ? std::optional{bytes} : std::nullopt;
}

std::uint64_t leading_integer(std::string_view bytes) {
  std::uint64_t value = 0;
  for (const char byte : bytes.substr(0, sizeof value)) {
    value = value << 8U | static_cast<unsigned char>(byte);
  }
  return value;
}

}  // namespace vedette
