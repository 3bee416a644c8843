#pragma once

#include <map>
#include <string>
#include <utility>

#include "common/battle/parties.h"
#include "common/map/board.h"
#include "common/protocol/refusal.h"
#include "common/protocol/repeated.h"
#include "proto/journal/record.pb.h"

namespace vedette::host {

/// Holds the pins and arrows on a campaign's map. They are no part of play, so neither a rewind nor
/// an undo touches them.
class MarkBook {
 public:
  /// Checks the edit that the record's seat asks for, and puts it in the record.
  MaybeRefusal edit(const Board& board, const wire::MarkEdit& wanted,
                    journal::Record& record) const;
  void apply(const journal::Record& record);

  /// Returns the seat's own marks and its side's. The umpire has every side's.
  Repeated<wire::Mark> marks_for(const wire::Seat& seat) const;

 private:
  /// Identifies a side, or with NO_SIDE one seat.
  using Owner = std::pair<Side, std::string>;
  struct Page {
    Repeated<wire::Mark> marks;
    int last_number = 0;
  };

  static Owner owner_of(Side side, const wire::Seat& seat);
  const Page& page_of(const Owner& owner) const;

  std::map<Owner, Page> pages_;
};

}  // namespace vedette::host
