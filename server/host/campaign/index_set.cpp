#include "server/host/campaign/index_set.h"

#include <algorithm>
#include <bit>
#include <iterator>
#include <limits>

#include "common/base/failure.h"

namespace vedette::host {
namespace {

constexpr std::size_t kWordBits = std::numeric_limits<std::uint64_t>::digits;

}  // namespace

void IndexSet::push_back(std::size_t index) {
  words_.resize(index / kWordBits + 1, {.members_before = size_});
  words_.back().bits |= std::uint64_t{1} << index % kWordBits;
  ++size_;
}

std::size_t IndexSet::at(std::size_t position) const {
  ensure(position < size_, "a set has that many indexes");
  const auto word =
      std::prev(std::ranges::upper_bound(words_, position, {}, &Word::members_before));
  std::uint64_t bits = word->bits;
  for (std::size_t skipped = word->members_before; skipped < position; ++skipped) {
    bits &= bits - 1;
  }
  return static_cast<std::size_t>(word - words_.begin()) * kWordBits +
         static_cast<std::size_t>(std::countr_zero(bits));
}

}  // namespace vedette::host
