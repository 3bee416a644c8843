#pragma once

#include "proto/wire/frame.pb.h"

namespace vedette::client {

/// Tells whether the update brings the view up to date, which a page of older reports does not.
inline bool is_live(const wire::Update& update) {
  return update.has_view() || update.has_change();
}

/// Throws a Failure if the change does not fit the view.
void apply_change(wire::View& view, const wire::ViewChange& change);

}  // namespace vedette::client
