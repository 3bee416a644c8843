#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "client/seat/state/client_state.h"
#include "common/chance/evidence.h"
#include "common/crypto/seat_code.h"
#include "proto/wire/frame.pb.h"

namespace vedette::client {

/// Returns the file in which this machine keeps a seat's evidence.
std::filesystem::path evidence_file(const SeatCode& code);
/// Returns the evidence in the file, which is empty if there is no file.
Evidence read_evidence(const std::filesystem::path& file);

/// Returns the newest report that this machine has had for the seat, if any.
wire::Heard last_heard(const SeatCode& code);
void discard_evidence(const SeatCode& code);

/// Stores a seat's commitments, cards and dice on the player's own machine as they arrive. Play
/// goes on even if they cannot be saved.
class EvidenceRecorder {
 public:
  explicit EvidenceRecorder(std::filesystem::path file);

  /// Records the last `count` reports of the log. If that is all of them, they may differ from
  /// those that are stored.
  void record(const ClientState& state, std::size_t count);
  void record_heard(const wire::Heard& heard) const;
  void record_nonce(const std::string& nonce) const;

 private:
  void store(const wire::Exhibit& exhibit) const;

  std::filesystem::path file_;
  std::set<std::string> stored_;
  std::string last_;
};

}  // namespace vedette::client
