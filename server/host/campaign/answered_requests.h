#pragma once

#include <cstdint>
#include <map>
#include <string>

#include <boost/unordered/unordered_flat_set.hpp>

#include "proto/wire/basics.pb.h"

namespace vedette::host {

/// Remembers the requests that have taken effect, so that a repeat does not.
class AnsweredRequests {
 public:
  /// `code` is the seat code that the request issued, or is empty.
  void add(const wire::Seat& seat, std::uint64_t request, const std::string& code) {
    Requests& made = by_seat_[seat.name()];
    made.all.insert(request);
    if (!code.empty()) {
      made.codes[request] = code;
    }
  }

  bool has(const wire::Seat& seat, std::uint64_t request) const {
    const auto made = by_seat_.find(seat.name());
    return made != by_seat_.end() && made->second.all.contains(request);
  }

  /// Returns null unless the request issued a code since the campaign was loaded, because codes are
  /// never stored.
  const std::string* code_for(const wire::Seat& seat, std::uint64_t request) const {
    const auto made = by_seat_.find(seat.name());
    return made != by_seat_.end() && made->second.codes.contains(request)
               ? &made->second.codes.at(request)
               : nullptr;
  }

 private:
  struct Requests {
    /// The set is flat, since it has an id for every order of the campaign.
    boost::unordered_flat_set<std::uint64_t> all;
    std::map<std::uint64_t, std::string> codes;
  };

  std::map<std::string, Requests> by_seat_;
};

}  // namespace vedette::host
