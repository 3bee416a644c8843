#include "common/crypto/digest.h"

#include <array>
#include <iterator>
#include <memory>

#include <boost/algorithm/hex.hpp>
#include <openssl/core_names.h>
#include <openssl/evp.h>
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

// OpenSSL's one-call functions look their algorithm up each time, which costs more than the work.

const EVP_MD* sha256_algorithm() {
  static const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
  return algorithm;
}

using MacContext = std::unique_ptr<EVP_MAC_CTX, decltype(&EVP_MAC_CTX_free)>;

MacContext new_hmac_context() {
  static EVP_MAC* const algorithm = EVP_MAC_fetch(nullptr, "HMAC", nullptr);
  std::string digest = "SHA256";
  const std::array settings{
      OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, digest.data(), 0),
      OSSL_PARAM_construct_end()};
  MacContext context{algorithm == nullptr ? nullptr : EVP_MAC_CTX_new(algorithm),
                     &EVP_MAC_CTX_free};
  ensure(
      context != nullptr && EVP_MAC_init(context.get(), input_bytes(""), 0, settings.data()) == 1,
      "OpenSSL has HMAC");
  return context;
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
  ensure(EVP_Digest(data.data(), data.size(), output_bytes(digest), nullptr, sha256_algorithm(),
                    nullptr) == 1,
         "SHA-256 works");
  return digest;
}

std::string hmac_sha256(std::string_view key, std::string_view data) {
  std::string digest(SHA256_DIGEST_LENGTH, '\0');
  // Each call copies this, because MinGW frees a thread_local before it runs the destructor.
  static const MacContext blank = new_hmac_context();
  const MacContext context{EVP_MAC_CTX_dup(blank.get()), &EVP_MAC_CTX_free};
  // OpenSSL takes a null key for none at all.
  ensure(context != nullptr &&
             EVP_MAC_init(context.get(), input_bytes(key.empty() ? "" : key), key.size(),
                          nullptr) == 1 &&
             EVP_MAC_update(context.get(), input_bytes(data), data.size()) == 1 &&
             EVP_MAC_final(context.get(), output_bytes(digest), nullptr, digest.size()) == 1,
         "HMAC works");
  return digest;
}

std::string to_hex(std::string_view bytes) {
  std::string hex;
  boost::algorithm::hex_lower(bytes, std::back_inserter(hex));
  return hex;
}

std::optional<std::string> from_hex(std::string_view hex) try {
  std::string bytes;
  boost::algorithm::unhex(hex, std::back_inserter(bytes));
  return bytes;
} catch (const boost::algorithm::hex_decode_error&) {
  return std::nullopt;
}

std::string to_base64(std::string_view bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '\0');
  // It also writes the null that ends the string.
  ::EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()),
                    reinterpret_cast<const unsigned char*>(bytes.data()),
                    static_cast<int>(bytes.size()));
  return text;
}

std::uint64_t leading_integer(std::string_view bytes) {
  std::uint64_t value = 0;
  for (const char byte : bytes.substr(0, sizeof value)) {
    value = value << 8U | static_cast<unsigned char>(byte);
  }
  return value;
}

}  // namespace vedette
