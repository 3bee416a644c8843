#pragma once

#include "common/base/words.h"
#include "common/chance/evidence.h"

namespace vedette {

/// What a seat's stored evidence shows, once the keys have been revealed.
struct Audit {
  /// Each of these came from the key that was committed to.
  int cards = 0;
  int dice = 0;
  /// Of those, how many were made under a key that no player had added a nonce to.
  int without_nonce = 0;
  /// And how many had been made by the time that this machine first stored the commitment.
  int before_commitment = 0;

  int scripted = 0;
  int by_hand = 0;
  /// A spectator misses some dice, and a restore can lose a key or its nonces.
  int unchecked = 0;
  int rewinds = 0;
  int restores = 0;
  /// Each is proof that something was tampered with.
  Strings faults;
};

/// Throws a Failure if there is no evidence, or the campaign has not ended.
Audit audit(const Evidence& evidence);
Strings audit_text(const Audit& audit);

}  // namespace vedette
