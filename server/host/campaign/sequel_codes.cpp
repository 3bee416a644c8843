#include "server/host/campaign/sequel_codes.h"

#include "server/host/campaign/first_seats.h"

namespace vedette::host {
namespace {

SeatCode code_from(const std::string& secret, const wire::Seat& seat) {
  return SeatCode::generate(entropy_for(secret, seat.name(), seat.has_platoon()));
}

}  // namespace

void SequelCodes::renew(const wire::SeatChanged& changed, const journal::SeatKey* key) {
  const wire::Seat& seat = changed.seat();
  Renewed& renewed =
      renewed_.try_emplace(seat.name(), Renewed{seat, {first_secret_}}).first->second;
  Strings& secrets = renewed.secrets;
  if (!changed.by_itself()) {
    renewed.cut_off = std::ssize(secrets);
  }
  // Nothing random goes in, so a restore that catches up with the seat comes to the same code.
  secrets.push_back(key == nullptr ? hmac_sha256(secrets.back(), "revoked")
                                   : hmac_sha256(first_secret_, key->identity()));
}

SeatCode SequelCodes::code_for(const wire::Seat& seat) const {
  const auto found = renewed_.find(seat.name());
  return code_from(found == renewed_.end() ? first_secret_ : found->second.secrets.back(), seat);
}

std::vector<CodeRenewal> SequelCodes::renewals() const {
  std::vector<CodeRenewal> renewals;
  for (const auto& [name, renewed] : renewed_) {
    Strings identities;
    for (const std::string& secret : renewed.secrets) {
      identities.push_back(code_from(secret, renewed.seat).identity());
    }
    identities.pop_back();
    renewals.push_back({identities,
                        {identities.begin(), identities.begin() + renewed.cut_off},
                        code_for(renewed.seat)});
  }
  return renewals;
}

}  // namespace vedette::host
