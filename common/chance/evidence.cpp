#include "common/chance/evidence.h"

#include "common/crypto/digest.h"

namespace vedette {

std::string digest_of(const wire::Exhibit& exhibit) {
  constexpr std::size_t kDigestBytes = 16;
  return sha256(exhibit.follows() + exhibit.report().SerializeAsString()).substr(0, kDigestBytes);
}

}  // namespace vedette
