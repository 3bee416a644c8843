#include "server/rules/state/event_list.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <google/protobuf/io/coded_stream.h>

#include "common/base/failure.h"
#include "common/base/limits.h"

namespace vedette::rules {

void EventList::add(const journal::Event& event) {
  // A longer event has a block to itself, so every start is below this.
  constexpr std::size_t kBlockBytes = 2 * limits::kKibibyte;
  const std::size_t length = event.ByteSizeLong();
  if (!last_block_.empty() && last_block_.size() + length > kBlockBytes) {
    last_block_.shrink_to_fit();
    full_blocks_.push_back(
        {size(), std::make_shared<const std::string>(std::exchange(last_block_, {}))});
  }
  last_block_.reserve(kBlockBytes);
  starts_.push_back(static_cast<std::uint16_t>(last_block_.size()));
  ensure(event.AppendToString(&last_block_), "an event can be written");
  bytes_ += length;
}

journal::Event EventList::at(std::size_t index) const {
  const std::string_view bytes = bytes_of(index);
  journal::Event event;
  ensure(event.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())),
         "a kept event can be read");
  return event;
}

std::string_view EventList::fact_bytes(std::size_t index) const {
  constexpr unsigned kWireTypeBits = 3;
  const std::string_view bytes = bytes_of(index);
  google::protobuf::io::CodedInputStream fields{reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                                static_cast<int>(bytes.size())};
  std::uint32_t size = 0;
  ensure(fields.ReadTag() >> kWireTypeBits == journal::Event::kFactFieldNumber &&
             fields.ReadVarint32(&size),
         "an event starts with its fact");
  return bytes.substr(static_cast<std::size_t>(fields.CurrentPosition()), size);
}

std::string_view EventList::bytes_of(std::size_t index) const {
  const auto block = std::ranges::upper_bound(full_blocks_, index, {}, &Block::end);
  const bool is_full = block != full_blocks_.end();
  const std::string_view bytes = is_full ? *block->bytes : last_block_;
  const bool is_last = index + 1 == (is_full ? block->end : size());
  return bytes.substr(0, is_last ? bytes.size() : starts_.at(index + 1)).substr(starts_.at(index));
}

}  // namespace vedette::rules
