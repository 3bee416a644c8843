#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "proto/journal/record.pb.h"

namespace vedette::rules {

/// Events serialized end to end, which takes a fraction of the memory of the messages.
class EventList {
 public:
  void add(const journal::Event& event);

  std::size_t size() const { return places_.size(); }
  std::size_t bytes() const { return bytes_; }
  journal::Event at(std::size_t index) const;
  /// Its `wire::Fact`, serialized. Valid until the next `add`.
  std::string_view fact_bytes(std::size_t index) const;

 private:
  std::string_view bytes_of(std::size_t index) const;

  struct Place {
    std::uint32_t block;
    std::uint32_t end;
  };

  /// Copies of the list share these, and no long history is ever moved to make room.
  std::vector<std::shared_ptr<const std::string>> full_blocks_;
  std::string last_block_;
  std::vector<Place> places_;
  std::size_t bytes_ = 0;
};

}  // namespace vedette::rules
