#include "common/crypto/campaign_link.h"

#include <fmt/format.h>

#include "common/crypto/digest.h"

namespace vedette {

std::string campaign_key(std::string_view campaign) {
  constexpr std::size_t kKeyBytes = 4;
  return to_hex(sha256(campaign).substr(0, kKeyBytes));
}

std::string campaign_link(std::string_view page, std::string_view campaign) {
  return fmt::format("{}{}campaign={}", page, page.find('?') == std::string_view::npos ? '?' : '&',
                     campaign_key(campaign));
}

std::string gazette_link(std::string_view board, std::string_view campaign) {
  return fmt::format("{}gazette/{}", board, campaign_key(campaign));
}

}  // namespace vedette
