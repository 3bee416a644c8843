#include "server/rules/play.h"

#include "server/rules/fog.h"

namespace vedette::rules {

void Play::emit(wire::Fact fact) {
  fact.set_reason(std::exchange(reason_, {}));
  for (journal::Event& event : disclose(board(), position(), std::move(fact))) {
    event.set_aftermath_of(aftermath_of_);
    game_.apply(event);
    observer_(event);
  }
}

}  // namespace vedette::rules
