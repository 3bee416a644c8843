#pragma once

#include "common/base/words.h"
#include "common/chance/evidence.h"

namespace vedette {

/// The findings from checking a seat's stored evidence against the revealed keys.
struct Audit {
  /// The numbers of cards and dice that came from the key that the server had committed to.
  int cards = 0;
  int dice = 0;
  /// The number of those that were drawn under a key to which no player had added a nonce.
  int without_nonce = 0;
  /// The number of those that were drawn before this machine first stored the commitment.
  int before_commitment = 0;

  int scripted = 0;
  int by_hand = 0;
  /// The number of draws that cannot be checked. A spectator misses some dice, and a restore can
  /// lose a key or its nonces.
  int unchecked = 0;
  int rewinds = 0;
  int undos = 0;
  int restores = 0;
  /// Each fault is proof that something was tampered with.
  Strings faults;
};

/// Throws a Failure if there is no evidence, or the campaign has not ended.
Audit audit(const Evidence& evidence);
Strings audit_text(const Audit& audit);

}  // namespace vedette
