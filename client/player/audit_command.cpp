#include "client/player/audit_command.h"

#include <iostream>

#include "client/link/evidence_recorder.h"
#include "common/audit/audit.h"
#include "common/base/words.h"
#include "common/text/reports/message_json.h"

namespace vedette::client {

void run_audit(const JoinOptions& options) {
  const JoinTarget target = find_seat(options, ClientProgram::kPlayer);
  try {
    const SeatSession session = take_seat(target);
  } catch (const Failure&) {
    if (read_evidence(evidence_file(target.code)).empty()) {
      throw;
    }
    std::cerr << "The seat cannot be had now, so this goes by what is stored here.\n";
  }
  const Audit result = audit(read_evidence(evidence_file(target.code)));
  if (options.json) {
    std::cout << json_line({{"ok", result.faults.empty()},
                            {"cards", result.cards},
                            {"dice", result.dice},
                            {"without_nonce", result.without_nonce},
                            {"before_commitment", result.before_commitment},
                            {"scripted", result.scripted},
                            {"by_hand", result.by_hand},
                            {"unchecked", result.unchecked},
                            {"rewinds", result.rewinds},
                            {"undos", result.undos},
                            {"restores", result.restores},
                            {"faults", result.faults}})
              << std::endl;
  } else {
    std::cout << join(audit_text(result), "\n") << std::endl;
  }
  if (!result.faults.empty()) {
    throw Failure("{}", join(result.faults, "\n"));
  }
}

}  // namespace vedette::client
