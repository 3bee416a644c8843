#pragma once

#include <filesystem>
#include <string>

namespace vedette::web {

/// Returns the file in the folder that holds this machine's own key and certificate. It makes new
/// ones if they are missing or about to expire. Throws a Failure.
std::filesystem::path own_certificate(const std::filesystem::path& folder);

/// Returns the certificate's SHA-256 fingerprint, which a browser can show for comparison.
std::string certificate_fingerprint(const std::filesystem::path& file);

}  // namespace vedette::web
