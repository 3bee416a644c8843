#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "proto/journal/record.pb.h"

namespace vedette::rules {

/// Events serialized end to end, which takes a fraction of the memory of the messages.
class EventList {
 public:
  void add(const journal::Event& event);

  std::size_t size() const { return ends_.size(); }
  journal::Event at(std::size_t index) const;
  /// Its `wire::Fact`, serialized. Valid until the next `add`.
  std::string_view fact_bytes(std::size_t index) const;

 private:
  std::string_view bytes_of(std::size_t index) const;

  std::string bytes_;
  std::vector<std::size_t> ends_;
};

}  // namespace vedette::rules
