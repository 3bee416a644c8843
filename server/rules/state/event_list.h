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

  std::size_t size() const { return starts_.size(); }
  std::size_t bytes() const { return bytes_; }
  journal::Event at(std::size_t index) const;
  /// Returns the event's serialized `wire::Fact`. The bytes are valid until the next `add`.
  std::string_view fact_bytes(std::size_t index) const;

 private:
  std::string_view bytes_of(std::size_t index) const;

  /// The bytes of the events that come before `end`, and are in no earlier block.
  struct Block {
    std::size_t end;
    std::shared_ptr<const std::string> bytes;
  };

  /// Copies of the list share the full blocks, and no long history is ever moved to make room.
  std::vector<Block> full_blocks_;
  std::string last_block_;
  /// The offset in its block at which each event starts.
  std::vector<std::uint16_t> starts_;
  std::size_t bytes_ = 0;
};

}  // namespace vedette::rules
