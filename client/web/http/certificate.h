#pragma once

#include <filesystem>
#include <string>

namespace vedette::web {

/// The file in that folder with this machine's own key and certificate. It is made if it is
/// missing or about to expire. Throws a Failure.
std::filesystem::path own_certificate(const std::filesystem::path& folder);

/// SHA-256, as a browser shows it.
std::string certificate_fingerprint(const std::filesystem::path& file);

}  // namespace vedette::web
