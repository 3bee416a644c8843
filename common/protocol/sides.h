#pragma once

#include <array>
#include <span>
#include <string_view>

#include "proto/wire/basics.pb.h"

namespace vedette {

using wire::Audience;
using wire::Side;

/// A scenario's `[red]` and `[black]` tables have these sides, and so have the teams of a fixture.
inline constexpr std::array kColours{wire::RED, wire::BLACK};
/// Storage is sized for these. A campaign's own sides and audiences are on its board.
inline constexpr std::array kPossibleSides{wire::RED, wire::BLACK};
inline constexpr std::array kPossibleAudiences{wire::PUBLIC, wire::RED_SIDE, wire::BLACK_SIDE,
                                               wire::UMPIRE};

/// Lists a campaign's sides in the scenario's order. The list is static, so it never dangles.
using Sides = std::span<const Side>;

constexpr bool is_side(Side side) {
  return side == wire::RED || side == wire::BLACK;
}
constexpr Side other_colour(Side side) {
  return side == wire::RED ? wire::BLACK : wire::RED;
}
constexpr Audience audience_of(Side side) {
  return side == wire::RED ? wire::RED_SIDE : wire::BLACK_SIDE;
}
constexpr wire::Outcome win_for(Side side) {
  return side == wire::RED ? wire::RED_WINS : wire::BLACK_WINS;
}

/// Returns NO_SIDE for the umpire and the public.
constexpr Side side_of(Audience audience) {
  if (audience == wire::RED_SIDE) {
    return wire::RED;
  }
  return audience == wire::BLACK_SIDE ? wire::BLACK : wire::NO_SIDE;
}

/// Returns NO_SIDE unless one side won.
constexpr Side winner_of(wire::Outcome outcome) {
  if (outcome == wire::RED_WINS) {
    return wire::RED;
  }
  return outcome == wire::BLACK_WINS ? wire::BLACK : wire::NO_SIDE;
}

/// Returns the colour of the side's cards, which is also its name unless the scenario gives one.
constexpr std::string_view colour_name(Side side) {
  if (side == wire::RED) {
    return "Red";
  }
  return side == wire::BLACK ? "Black" : "nobody";
}

/// Returns the word that commands and JSON use for the audience.
constexpr std::string_view keyword(Audience audience) {
  constexpr std::array<std::string_view, 4> kWords{"spectator", "red", "black", "umpire"};
  return kWords.at(static_cast<std::size_t>(audience));
}

constexpr std::string_view keyword(Side side) {
  return is_side(side) ? keyword(audience_of(side)) : "neutral";
}

constexpr std::string_view keyword(wire::Outcome outcome) {
  if (outcome == wire::UNDECIDED) {
    return "undecided";
  }
  return outcome == wire::DRAW ? "draw" : keyword(winner_of(outcome));
}

/// Returns the side's field of a message that has one field called `red` and one called `black`.
template <typename Message>
decltype(auto) part_of(const Message& message, Side side) {
  return side == wire::RED ? message.red() : message.black();
}

/// Holds a value for each side.
template <typename T>
class PerSide {
 public:
  T& operator[](Side side) { return values_.at(static_cast<std::size_t>(side - wire::RED)); }
  const T& operator[](Side side) const {
    return values_.at(static_cast<std::size_t>(side - wire::RED));
  }

 private:
  std::array<T, kPossibleSides.size()> values_{};
};

/// Holds a value for each audience.
template <typename T>
class PerAudience {
 public:
  T& operator[](Audience audience) { return values_.at(static_cast<std::size_t>(audience)); }
  const T& operator[](Audience audience) const {
    return values_.at(static_cast<std::size_t>(audience));
  }

 private:
  std::array<T, kPossibleAudiences.size()> values_{};
};

}  // namespace vedette
