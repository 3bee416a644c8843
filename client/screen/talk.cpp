#include "client/screen/talk.h"

#include <fmt/format.h>

namespace vedette::screen {
namespace {

bool is_under_fog(const Scene& scene) {
  return !is_ladder(scene.board) && !scene.picture.view.table().has_ending();
}

}  // namespace

std::vector<Audience> listeners_for(const Scene& scene) {
  if (is_ladder(scene.board)) {
    return {wire::PUBLIC};
  }
  const Side own = side_of(scene.picture.seat.audience());
  std::vector<Audience> listeners{wire::PUBLIC, wire::UMPIRE};
  if (is_umpire(scene)) {
    listeners = {wire::PUBLIC, wire::RED_SIDE, wire::BLACK_SIDE};
  } else if (is_side(own)) {
    listeners.push_back(audience_of(own));
  }
  if (is_under_fog(scene) && is_side(side_of(scene.view.audience()))) {
    std::ranges::rotate(listeners, std::ranges::find(listeners, scene.view.audience()));
  }
  return listeners;
}

std::string listener_label(const Scene& scene, Audience listener) {
  if (listener == wire::PUBLIC) {
    return is_under_fog(scene) ? "To both sides" : "To everyone";
  }
  return listener == wire::UMPIRE ? "To the umpire"
                                  : fmt::format("To {} only", side_name(side_of(listener)));
}

std::string who_hears_sentence(const Scene& scene, Audience listener) {
  const Side own = side_of(scene.picture.seat.audience());
  std::string sentence = "Everyone will read this.";
  if (listener != wire::PUBLIC) {
    const Side side = listener == wire::UMPIRE ? own : side_of(listener);
    sentence = fmt::format(
        "{} will read this, {}.",
        is_side(side) ? fmt::format("{} and any umpire", side_name(side)) : "The umpire",
        is_under_fog(scene) ? "and no other till the end" : "and anyone looking back");
  } else if (is_side(own) && is_under_fog(scene)) {
    sentence = fmt::format("Everyone will read this, {} too.", side_name(enemy_of(own)));
  }
  return sentence + (listeners_for(scene).size() > 1 ? " Tab changes who." : "");
}

std::string talk_command(Audience listener, const std::string& message) {
  return listener == wire::PUBLIC ? "say " + message
                                  : fmt::format("tell {} {}", keyword(listener), message);
}

}  // namespace vedette::screen
