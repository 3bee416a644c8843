#pragma once

#include <cmath>

// These curves use only arithmetic that every machine rounds alike, so that a seed gives the same
// campaign everywhere.
namespace vedette::bot {

constexpr double power(double base, int exponent) {
  double product = 1;
  for (; exponent > 0; exponent /= 2) {
    product *= exponent % 2 == 1 ? base : 1;
    base *= base;
  }
  return product;
}

/// Maps any number into (-1, 1). The curve flattens slowly, so more is always a little better.
inline double squash(double x) {
  return x / std::sqrt(1 + x * x);
}

/// Approximates the chance that a standard normal value is below `z`.
inline double normal_cdf(double z) {
  return (1 + squash(z * (0.8 + 0.15 * z * z))) / 2;
}

/// Returns 1 at no distance, a half at `scale`, and nearly 0 far beyond that.
constexpr double nearness(double distance, double scale) {
  return scale / (scale + distance);
}

}  // namespace vedette::bot
