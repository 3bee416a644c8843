#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/wire/realm.pb.h"

namespace vedette {

/// These functions read, write and add up dice as a rule book has them.

/// Reads a number or dice, such as "3", "d6", "2d6+1" or "-d3", if they are within the limits.
std::optional<wire::Amount> parse_amount(std::string_view text);
/// Returns whether the amount is written "d66", which stands for two dice read as tens and units.
bool is_d66(const wire::Amount& amount);
/// Returns text such as "d6" or "2d6".
std::string dice_name(int dice, int faces);
/// Returns the amount without its sign.
std::string amount_text(const wire::Amount& amount);
wire::Amount fixed_amount(int value);

/// Returns the amount's value when its dice add up to `total`.
int value_of(const wire::Amount& amount, int total);
inline int min_of(const wire::Amount& amount) {
  return value_of(amount, amount.dice());
}

inline int max_of(const wire::Amount& amount) {
  return value_of(amount, amount.dice() * amount.faces());
}

/// Adds up the dice of a roll or a throw. A D66 is read as tens and units.
template <typename Rolled>
int total_of(const Rolled& rolled) {
  int total = 0;
  for (const int die : rolled.dice()) {
    total = (rolled.tens_and_units() ? total * 10 : total) + die;
  }
  return total;
}

}  // namespace vedette
