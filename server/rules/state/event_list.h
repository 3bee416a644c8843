#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "proto/journal/record.pb.h"

namespace vedette::rules {

/// A list of events that are kept serialized, which takes a fraction of the memory of the messages.
class EventList {
 public:
  void add(const journal::Event& event);

  std::size_t size() const { return locations_.size(); }
  std::size_t bytes() const { return bytes_; }
  journal::Event at(std::size_t index) const;
  /// Returns the event's serialized `wire::Fact`. The bytes are valid until the next `add`.
  std::string_view fact_bytes(std::size_t index) const;

 private:
  std::string_view bytes_of(std::size_t index) const;

  /// The block that holds an event, and the offset at which the event ends.
  struct Location {
    std::uint32_t block;
    std::uint32_t end;
  };

  /// Copies of the list share the full blocks, and no long history is ever moved to make room.
  std::vector<std::shared_ptr<const std::string>> full_blocks_;
  std::string last_block_;
  std::vector<Location> locations_;
  std::size_t bytes_ = 0;
};

}  // namespace vedette::rules
