#include "common/bot/analysis/noise.h"

namespace vedette::bot {
namespace {

/// The output step of SplitMix64.
std::uint64_t mix_bits(std::uint64_t bits) {
  bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31U;
}

}  // namespace

double noise(std::uint64_t seed, std::uint64_t index) {
  return static_cast<double>(mix_bits(mix_bits(seed) + index + 1) >> 32U) * 0x1p-32;
}

}  // namespace vedette::bot
