#include "server/rules/context/chat.h"

#include "common/base/unicode.h"

namespace vedette::rules {
namespace {

bool may_address(const Board& board, Audience speaker, Audience to) {
  if (!contains(board.audiences(), to)) {
    return false;
  }
  if (to == wire::PUBLIC || speaker == wire::UMPIRE) {
    return true;
  }
  return speaker != wire::PUBLIC && (to == speaker || to == wire::UMPIRE);
}

}  // namespace

MaybeRefusal say(RuleContext& context, wire::Said said) {
  if (!said.has_to_seat() && !may_address(context.board(), said.speaker().audience(), said.to())) {
    return refuse(Refusal::NOT_ALLOWED,
                  "A player can speak to everyone, their own side or the umpire, and a spectator "
                  "to everyone.");
  }
  if (auto refusal = check_text("message", said.text())) {
    return refusal;
  }
  said.set_text(printable(trim(said.text())));
  context.emit(facts::said(said));
  return kAllowed;
}

}  // namespace vedette::rules
