#include "common/bot/analysis/whim.h"

namespace vedette::bot {
namespace {

/// The output step of SplitMix64.
std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31U;
}

}  // namespace

double whim(std::uint64_t seed, std::uint64_t choice) {
  return static_cast<double>(scrambled(scrambled(seed) + choice + 1) >> 32U) * 0x1p-32;
}

}  // namespace vedette::bot
