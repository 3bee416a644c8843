#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace vedette::host {

/// A rising list of indexes. It takes two bits for each index up to its last, so it suits a list
/// that has many of them.
class IndexSet {
 public:
  /// The index must be above all those in the set.
  void push_back(std::size_t index);

  std::size_t size() const { return size_; }
  /// Returns the index that has `position` others below it.
  std::size_t at(std::size_t position) const;

 private:
  /// Sixty-four indexes, with a bit set for each that is in the set.
  struct Word {
    std::size_t members_before = 0;
    std::uint64_t bits = 0;
  };

  std::vector<Word> words_;
  std::size_t size_ = 0;
};

}  // namespace vedette::host
