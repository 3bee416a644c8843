#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "common/base/words.h"
#include "common/crypto/seat_code.h"
#include "proto/journal/record.pb.h"

namespace vedette::host {

/// Asks a sequel to replace a seat's code, because whoever claimed it has lost the earlier seat.
struct CodeRenewal {
  /// Lists the codes that could be claimed before, oldest first. The sequel's seat is left alone
  /// unless it still has one of them.
  Strings old_identities;
  /// Lists the old codes that the host or the umpire has since cut off. Any code that a holder has
  /// put in the place of one of these goes too, or whoever found a lost slip could keep the seat.
  Strings cut_off_identities;
  SeatCode code;
};

/// Makes the codes that a finished campaign's seats can claim in its sequel. They are derived from
/// secrets when they are wanted, and a seat gets a new secret whenever its own code changes.
class SequelCodes {
 public:
  explicit SequelCodes(std::string secret = {}) : first_secret_(std::move(secret)) {}

  /// `key` is the seat's new one in the finished campaign, or null if its code was revoked.
  void renew(const wire::SeatChanged& changed, const journal::SeatKey* key);

  SeatCode code_for(const wire::Seat& seat) const;
  /// Returns a renewal for each seat whose code has changed since the sequel was founded.
  std::vector<CodeRenewal> renewals() const;

 private:
  struct Renewed {
    wire::Seat seat;
    Strings secrets;
    /// Counts the secrets, from the first, that the host or the umpire has cut off.
    std::ptrdiff_t cut_off = 0;
  };

  std::string first_secret_;
  std::map<std::string, Renewed> renewed_;
};

}  // namespace vedette::host
