#include "tests/support/replay.h"

#include "common/base/failure.h"
#include "server/rules/context/fog.h"
#include "server/rules/state/invariants.h"

namespace vedette::test {

void ensure_replay_agrees(World& world, const std::vector<Peer*>& peers) {
  const auto replayed = host::Campaign::load(world.storage().stored());
  rules::ensure_invariants(replayed->game().board(), replayed->game().position());
  for (const Peer* peer : peers) {
    const Audience audience = peer->state().seat.audience();
    if (const wire::View view = rules::view_of(replayed->game(), audience);
        !same(view, peer->view())) {
      throw Failure("The replay gives\n{}\nbut the peer has\n{}", view.DebugString(),
                    peer->view().DebugString());
    }
    ensure(replayed->logs().size(audience) == std::ssize(peer->state().log),
           "the logs are as long");
    for (const wire::Report& report : peer->state().log) {
      ensure(same(replayed->report(audience, report.number(), peer->state().seat.name()), report),
             "the logs are alike");
    }
  }
}

}  // namespace vedette::test
