#include "client/web/http/certificate.h"

#include <array>
#include <chrono>
#include <memory>

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include "common/base/clock.h"
#include "common/base/failure.h"
#include "common/base/words.h"
#include "common/crypto/digest.h"
#include "common/net/asio.h"
#include "common/net/interfaces.h"
#include "common/net/web_link.h"
#include "common/platform/files.h"

namespace vedette::web {
namespace {

template <typename T, auto kFree>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(kFree), kFree>>;
using Certificate = Owned<X509, X509_free>;
using Stream = Owned<BIO, BIO_free>;

/// Apple's devices refuse a certificate that is valid for more than 825 days.
constexpr int kDaysValid = 820;
constexpr std::chrono::days kRenewedWithin{30};

void check_openssl(bool succeeded) {
  if (!succeeded) {
    throw Failure("Cannot make a certificate for the web.");
  }
}

/// Returns null if the file is missing or holds no certificate.
Certificate read_certificate(const std::filesystem::path& file) {
  const Stream input{BIO_new_file(file.string().c_str(), "r")};
  return Certificate{input ? PEM_read_bio_X509(input.get(), nullptr, nullptr, nullptr) : nullptr};
}

std::string alternative_names() {
  Strings names{"DNS:localhost", "IP:127.0.0.1", "IP:::1", "DNS:" + local_name()};
  for (const NetworkInterface& interface : interfaces()) {
    if (!is_link_local(interface)) {
      names.push_back("IP:" + interface.address);
    }
  }
  return join(names, ",");
}

void add_extension(X509* certificate, int kind, const std::string& value) {
  const Owned<X509_EXTENSION, X509_EXTENSION_free> extension{
      X509V3_EXT_conf_nid(nullptr, nullptr, kind, value.c_str())};
  check_openssl(extension && X509_add_ext(certificate, extension.get(), -1) == 1);
}

std::string new_key_and_certificate() {
  const Owned<EVP_PKEY, EVP_PKEY_free> key{EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256")};
  const Certificate owner{X509_new()};
  const Stream output{BIO_new(BIO_s_mem())};
  check_openssl(key && owner && output);
  X509* certificate = owner.get();
  X509_NAME* name = X509_get_subject_name(certificate);
  // Firefox refuses outright a serial number that it has seen on another certificate of this name.
  check_openssl(
      X509_set_version(certificate, X509_VERSION_3) == 1 &&
      ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate),
                              leading_integer(random_bytes(sizeof(std::uint64_t)))) == 1 &&
      X509_time_adj_ex(X509_getm_notBefore(certificate), -1, 0, nullptr) != nullptr &&
      X509_time_adj_ex(X509_getm_notAfter(certificate), kDaysValid, 0, nullptr) != nullptr &&
      X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC,
                                 reinterpret_cast<const unsigned char*>("Vedette"), -1, -1,
                                 0) == 1 &&
      X509_set_issuer_name(certificate, name) == 1 && X509_set_pubkey(certificate, key.get()) == 1);
  add_extension(certificate, NID_subject_alt_name, alternative_names());
  add_extension(certificate, NID_ext_key_usage, "serverAuth");
  add_extension(certificate, NID_basic_constraints, "critical,CA:FALSE");
  check_openssl(X509_sign(certificate, key.get(), EVP_sha256()) > 0 &&
                PEM_write_bio_X509(output.get(), certificate) == 1 &&
                PEM_write_bio_PrivateKey(output.get(), key.get(), nullptr, nullptr, 0, nullptr,
                                         nullptr) == 1);
  char* text = nullptr;
  const auto size = static_cast<std::size_t>(BIO_get_mem_data(output.get(), &text));
  return {text, size};
}

}  // namespace

std::filesystem::path own_certificate(const std::filesystem::path& folder) {
  std::filesystem::path file = folder / "certificate.pem";
  const Certificate existing = read_certificate(file);
  if (std::time_t soon = to_seconds(now() + kRenewedWithin);
      !existing || X509_cmp_time(X509_get0_notAfter(existing.get()), &soon) <= 0) {
    write_private_file(file, new_key_and_certificate());
  }
  return file;
}

std::string certificate_fingerprint(const std::filesystem::path& file) {
  std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
  unsigned size = 0;
  const Certificate certificate = read_certificate(file);
  check_openssl(certificate &&
                X509_digest(certificate.get(), EVP_sha256(), digest.data(), &size) == 1);
  return to_hex({reinterpret_cast<const char*>(digest.data()), size});
}

}  // namespace vedette::web
