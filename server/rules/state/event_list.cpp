#include "server/rules/state/event_list.h"

#include <cstdint>

#include <google/protobuf/io/coded_stream.h>

#include "common/base/failure.h"

namespace vedette::rules {

void EventList::add(const journal::Event& event) {
  event.AppendToString(&bytes_);
  ends_.push_back(bytes_.size());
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
  const std::size_t end = ends_.at(index);
  const std::size_t start = index == 0 ? 0 : ends_[index - 1];
  return std::string_view{bytes_}.substr(start, end - start);
}

}  // namespace vedette::rules
