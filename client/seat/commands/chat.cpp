#include "client/seat/commands/chat.h"

#include <fmt/format.h>

#include "common/map/relations.h"
#include "common/map/side_names.h"

namespace vedette::client {
namespace {

bool is_under_fog(const ClientState& state) {
  return state.board.mode().has_fog && !state.view.table().has_ending();
}

}  // namespace

std::vector<Audience> listeners_for(const ClientState& state, Audience viewed_side) {
  if (is_ladder(state.board)) {
    return {wire::PUBLIC};
  }
  const Side own = side_of(state.seat.audience());
  std::vector<Audience> listeners{wire::PUBLIC};
  if (state.seat.audience() == wire::UMPIRE) {
    std::ranges::transform(state.board.sides(), std::back_inserter(listeners), audience_of);
  } else if (is_side(own)) {
    listeners = {wire::PUBLIC, wire::UMPIRE, audience_of(own)};
  }
  if (is_under_fog(state) && is_side(side_of(viewed_side))) {
    std::ranges::rotate(listeners, std::ranges::find(listeners, viewed_side));
  }
  return listeners;
}

std::string listener_label(const ClientState& state, Audience listener) {
  if (listener == wire::PUBLIC) {
    return is_under_fog(state) ? "To " + all_sides_phrase(state.board) : "To everyone";
  }
  return listener == wire::UMPIRE
             ? "To the umpire"
             : fmt::format("To {} only", side_name(state.board, side_of(listener)));
}

std::string who_hears_sentence(const ClientState& state, Audience listener) {
  const Side own = side_of(state.seat.audience());
  std::string sentence = "Everyone will read this.";
  if (listener != wire::PUBLIC) {
    const Side side = side_of(listener);
    sentence =
        fmt::format("{} will read this, {}.",
                    is_side(side) ? fmt::format("{} and any umpire", side_label(state.board, side))
                                  : "The umpire",
                    is_under_fog(state) ? "and the rest at the end" : "and anyone looking back");
  } else if (is_side(own) && is_under_fog(state)) {
    sentence = fmt::format("Everyone will read this, {} too.",
                           sides_phrase(state.board, rivals_of(state.board.sides(), own)));
  }
  return sentence;
}

std::string chat_command(const Board& board, Audience listener, const std::string& message) {
  return listener == wire::PUBLIC
             ? "say " + message
             : fmt::format("tell {} {}", as_typed(keyword(board.setting(), listener)), message);
}

}  // namespace vedette::client
