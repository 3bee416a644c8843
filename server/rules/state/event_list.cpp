#include "server/rules/state/event_list.h"

#include <cstdint>

#include <google/protobuf/io/coded_stream.h>

#include "common/base/failure.h"
#include "common/base/limits.h"

namespace vedette::rules {

void EventList::add(const journal::Event& event) {
  // A full block takes no spare room, so small ones waste least.
  constexpr std::size_t kBlockBytes = 2 * limits::kKibibyte;
  if (last_block_.size() >= kBlockBytes) {
    full_blocks_.push_back(std::make_shared<const std::string>(last_block_));
    last_block_.clear();
  }
  const std::size_t start = last_block_.size();
  ensure(event.AppendToString(&last_block_), "an event can be written");
  bytes_ += last_block_.size() - start;
  locations_.push_back({static_cast<std::uint32_t>(full_blocks_.size()),
                        static_cast<std::uint32_t>(last_block_.size())});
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
  const auto [block, end] = locations_.at(index);
  const std::uint32_t start =
      index > 0 && locations_[index - 1].block == block ? locations_[index - 1].end : 0;
  const std::string_view bytes = block < full_blocks_.size() ? *full_blocks_[block] : last_block_;
  return bytes.substr(start, end - start);
}

}  // namespace vedette::rules
