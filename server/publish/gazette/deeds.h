#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/map/board.h"

namespace vedette::publish {

/// What one formation did without a break: a march, the towns on its way, and whatever ended it. A
/// deed with no side is a sentence of general news.
struct Deed {
  Side side = wire::NO_SIDE;
  /// The name is empty if the reader does not know it.
  std::string formation{};
  /// The areas that it marched through, with the one that it started from.
  std::vector<Area> way{};
  std::vector<Area> towns_taken{};
  /// A phrase in the past tense, such as "attacked at Ligny". No march goes on after it.
  std::string ending{};
  /// The area in which the ending found the enemy, if it did.
  Area contact = wire::NO_AREA;
};

/// Returns text such as "France's II Corps", or "Zieten's Corps of the Allies".
std::string force_name(const Board& board, Side side, const std::string& names);

/// Joins the deeds into paragraphs, in their order.
Strings paragraphs_of(const Board& board, std::span<const Deed> single_deeds);

}  // namespace vedette::publish
