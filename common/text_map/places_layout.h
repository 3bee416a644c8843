#pragma once

#include <cstdint>

#include "common/text_map/text_layout.h"

namespace vedette {

/// A text layout for a map of places, which draws them with lines between.
class PlacesLayout final : public TextLayout {
 public:
  /// A playable layout has room for a counter at each place. A whole one always fits the room.
  enum class Scale : std::uint8_t { kPlayable, kWhole };

  PlacesLayout(const Board& board, Size room, Scale scale);

  Size size() const override { return size_; }
  Size pitch() const override { return pitch_; }
  Rect box(Area area) const override { return boxes_[area]; }
  CharGrid draw(Rect window) const override;

 private:
  /// Moves each box that is on or against an earlier one to a free spot nearby, if there is one.
  void spread_out();

  const Board& board_;
  PerArea<Rect> boxes_;
  Size pitch_;
  Size size_;
};

}  // namespace vedette
