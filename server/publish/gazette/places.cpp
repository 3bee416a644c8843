#include "server/publish/gazette/places.h"

namespace vedette::publish {
namespace {

/// Returns null if the area has a name worth printing, or no town is next to it.
const wire::Town* town_beside(const Board& board, Area area) {
  if (board.town_at(area) != nullptr || board.layout().grid() == nullptr) {
    return nullptr;
  }
  for (const Area neighbour : board.neighbours(area)) {
    if (const wire::Town* town = board.town_at(neighbour)) {
      return town;
    }
  }
  return nullptr;
}

}  // namespace

std::string place_name(const Board& board, Area area) {
  const wire::Town* town = board.town_at(area);
  return town == nullptr ? board.name(area) : town->name();
}

std::string at_phrase(const Board& board, Area area) {
  const wire::Town* town = town_beside(board, area);
  return town == nullptr ? "at " + place_name(board, area) : "outside " + town->name();
}

std::string to_phrase(const Board& board, Area area) {
  const wire::Town* town = town_beside(board, area);
  return town == nullptr ? "to " + place_name(board, area) : "to the outskirts of " + town->name();
}

}  // namespace vedette::publish
