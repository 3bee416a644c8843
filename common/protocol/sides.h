#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/base/words.h"
#include "common/protocol/refusal.h"
#include "proto/wire/basics.pb.h"
#include "proto/wire/setting.pb.h"

/// These functions number and name a campaign's sides and audiences.
namespace vedette {

using wire::Audience;
using wire::Side;

/// Lists sides in the scenario's order. The lists below are static, so they never dangle.
using Sides = std::span<const Side>;

/// A scenario's `[red]` and `[black]` tables have these sides, and so have a ladder's teams.
inline constexpr std::array kColours{wire::RED, wire::BLACK};

/// Storage is sized for these. A campaign's own sides and audiences are on its board.
inline constexpr std::array kPossibleArmies{wire::NEUTRAL, wire::RED,     wire::BLACK,
                                            wire::THIRD,   wire::FOURTH,  wire::FIFTH,
                                            wire::SIXTH,   wire::SEVENTH, wire::EIGHTH};
inline constexpr Sides kPossibleSides = std::span{kPossibleArmies}.subspan(1);
inline constexpr std::array kPossibleAudiences{
    wire::PUBLIC,      wire::RED_SIDE,   wire::BLACK_SIDE, wire::UMPIRE,       wire::THIRD_SIDE,
    wire::FOURTH_SIDE, wire::FIFTH_SIDE, wire::SIXTH_SIDE, wire::SEVENTH_SIDE, wire::EIGHTH_SIDE};

/// Returns whether the scenario lists its sides, which then have a suit each and can make treaties.
inline bool has_powers(const wire::Setting& setting) {
  return !setting.powers().empty();
}

/// Returns the sides that have cards and seats.
inline Sides sides_of(const wire::Setting& setting) {
  return kPossibleSides.first(has_powers(setting) ? static_cast<std::size_t>(setting.powers_size())
                                                  : kColours.size());
}

/// Returns whether the side could have an army, as the neutrals can.
constexpr bool is_side(Side side) {
  return side >= wire::RED && side <= wire::EIGHTH;
}

/// Returns the side's place in the scenario's order, from 0. The side must not be the neutrals.
constexpr std::size_t index_of(Side side) {
  return static_cast<std::size_t>(side < wire::NEUTRAL ? side - 1 : side - 2);
}

constexpr Side other_colour(Side side) {
  return side == wire::RED ? wire::BLACK : wire::RED;
}

/// The umpire alone hears what happens to the neutrals.
constexpr Audience audience_of(Side side) {
  return static_cast<Audience>(side);
}

/// Returns NO_SIDE for the umpire and the public.
constexpr Side side_of(Audience audience) {
  return audience != wire::UMPIRE && is_side(static_cast<Side>(audience))
             ? static_cast<Side>(audience)
             : wire::NO_SIDE;
}

constexpr wire::Outcome win_for(Side side) {
  return side == wire::NEUTRAL ? wire::NEUTRAL_WINS : static_cast<wire::Outcome>(side);
}

/// Returns NO_SIDE unless one side won.
constexpr Side winner_of(wire::Outcome outcome) {
  return outcome == wire::NEUTRAL_WINS ? wire::NEUTRAL : side_of(static_cast<Audience>(outcome));
}

/// Returns null unless the scenario lists that side.
const wire::Power* find_power(const wire::Setting& setting, Side side);

/// Returns the word that commands and JSON use, such as "red", "Rome" or "neutral".
std::string keyword(const wire::Setting& setting, Side side);
std::string keyword(const wire::Setting& setting, Audience audience);
std::string keyword(const wire::Setting& setting, wire::Outcome outcome);

/// Returns the keyword as it stands in a sentence, such as "Red" or "Rome".
std::string side_word(const wire::Setting& setting, Side side);

/// Returns the keyword as one word of a command, which is in quotes if it has a space.
std::string typed_keyword(const wire::Setting& setting, Side side);

/// Returns the colour that the side is drawn in, such as "red" or "blue", or else "neutral". It is
/// a CSS class.
std::string colour_word(const wire::Setting& setting, Side side);

/// Returns the keyword of each of the sides.
Strings keywords(const wire::Setting& setting, Sides sides);

/// Returns the side with that keyword in any letter case, or NO_SIDE. It is never the neutrals.
Side side_called(const wire::Setting& setting, std::string_view word);

/// Returns a capital letter that no other side of the campaign has, for maps in plain text.
char side_letter(const wire::Setting& setting, Side side);

/// Checks the name of a platoon or a command, which is typed where a side's name could be.
MaybeRefusal check_seat_name(const wire::Setting& setting, std::string_view what,
                             std::string_view name);

/// Checks that the side is one of those that a request could mean.
MaybeRefusal check_side(const wire::Setting& setting, Sides possible, Side side);

/// Holds a value for each side.
template <typename T>
class PerSide {
 public:
  T& operator[](Side side) { return values_.at(static_cast<std::size_t>(side - wire::RED)); }
  const T& operator[](Side side) const {
    return values_.at(static_cast<std::size_t>(side - wire::RED));
  }

 private:
  std::array<T, kPossibleArmies.size()> values_{};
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
