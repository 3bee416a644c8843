#pragma once

#include <cmath>

/// These use only arithmetic that every machine rounds alike, so that a seed means one campaign.
namespace vedette::bot {

constexpr double power(double base, int exponent) {
  double product = 1;
  for (; exponent > 0; exponent /= 2) {
    product *= exponent % 2 == 1 ? base : 1;
    base *= base;
  }
  return product;
}

/// From -1 to 1. It flattens slowly, so that more is always a little better.
inline double squash(double x) {
  return x / std::sqrt(1 + x * x);
}

/// Close to the chance that a standard normal value is below `z`.
inline double chance_below(double z) {
  return (1 + squash(z * (0.8 + 0.15 * z * z))) / 2;
}

}  // namespace vedette::bot
