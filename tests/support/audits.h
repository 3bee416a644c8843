#pragma once

#include "client/link/evidence_recorder.h"
#include "common/audit/audit.h"
#include "tests/support/process.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {

inline Audit audit_of(const Peer& peer) {
  const TemporaryFolder folder;
  client::EvidenceRecorder{folder.path() / "evidence"}.record(peer.state(),
                                                              peer.state().log.size());
  return audit(client::read_evidence(folder.path() / "evidence"));
}

inline void expect_audit_passes(const Peer& peer) {
  const Audit result = audit_of(peer);
  EXPECT_THAT(result.faults, IsEmpty());
  EXPECT_GT(result.dice + result.by_hand, 0);
}

}  // namespace vedette::test
