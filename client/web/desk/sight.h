#pragma once

#include <span>
#include <string>

#include "client/seat/picture/picture.h"

namespace vedette::web {

using client::Picture;

/// What a page has on show: the seat's own present, another side's, or a moment of the past.
struct Sight {
  const Picture& picture;
  const wire::View& view;
  std::span<const wire::Report> log;
  bool is_past = false;
};

inline Sight own_sight(const Picture& picture) {
  return {picture, picture.view, picture.log};
}

inline bool is_umpire(const Picture& picture) {
  return picture.seat.audience() == wire::UMPIRE;
}

/// What the side on show knows, with the seat's own part of it to order.
inline Outlook outlook_of(const Sight& sight) {
  return vedette::outlook_of(sight.picture.board, sight.view, sight.picture.seat.command());
}

}  // namespace vedette::web
