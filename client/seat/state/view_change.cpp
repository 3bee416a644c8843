#include "client/seat/state/view_change.h"

#include <algorithm>
#include <type_traits>

#include "common/base/failure.h"
#include "common/protocol/repeated.h"
#include "common/protocol/side_parts.h"
#include "common/protocol/sides.h"

namespace vedette::client {
namespace {

using wire::Splice;

template <typename Item>
void splice_into(Repeated<Item>& items, const Splice& splice, Repeated<Item>& added, int& taken) {
  if (splice.start() < 0 || splice.removed() < 0 || splice.added() < 0 ||
      splice.removed() > items.size() - splice.start() || splice.added() > added.size() - taken) {
    throw Failure("The server sent a change that does not fit what came before.");
  }
  const int replaced = std::min(splice.removed(), splice.added());
  for (int index = splice.start(); index < splice.start() + replaced; ++index) {
    Item& item = added[taken++];
    if constexpr (std::is_same_v<Item, wire::Formation>) {
      if (item.units().empty()) {
        item.mutable_units()->Swap(items[index].mutable_units());
      }
    }
    items[index].Swap(&item);
  }
  items.DeleteSubrange(splice.start() + replaced, splice.removed() - replaced);
  const int size = items.size();
  for (int more = replaced; more < splice.added(); ++more) {
    items.Add()->Swap(&added[taken++]);
  }
  std::rotate(items.pointer_begin() + splice.start() + replaced, items.pointer_begin() + size,
              items.pointer_end());
}

/// `next` holds the added items on entry, and the whole list on return.
template <typename Item>
void carry_over(const wire::ViewChange& change, Splice::List list, Side in_truth,
                Repeated<Item>* last, Repeated<Item>* next) {
  int taken = 0;
  for (const Splice& splice : change.splices()) {
    if (splice.list() == list && splice.in_truth() == in_truth) {
      splice_into(*last, splice, *next, taken);
    }
  }
  next->Swap(last);
}

void carry_over(const wire::ViewChange& change, Side in_truth, wire::Army* last, wire::Army* next) {
  carry_over(change, Splice::FORMATIONS, in_truth, last->mutable_formations(),
             next->mutable_formations());
  carry_over(change, Splice::SIGHTINGS, in_truth, last->mutable_sightings(),
             next->mutable_sightings());
  carry_over(change, Splice::AWAITED, in_truth, last->mutable_awaited(), next->mutable_awaited());
  carry_over(change, Splice::DRAFTS, in_truth, last->mutable_drafts(), next->mutable_drafts());
  carry_over(change, Splice::PLATOONS, in_truth, last->mutable_platoons(),
             next->mutable_platoons());
}

}  // namespace

void apply_change(wire::View& view, const wire::ViewChange& change) {
  wire::View next = change.view();
  carry_over(change, Splice::BATTLES, wire::NO_SIDE, view.mutable_battles(),
             next.mutable_battles());
  carry_over(change, Splice::STANDINGS, wire::NO_SIDE, view.mutable_standings(),
             next.mutable_standings());
  if (next.table().has_league()) {
    carry_over(change, Splice::LEAGUE_PLATOONS, wire::NO_SIDE,
               view.mutable_table()->mutable_league()->mutable_platoons(),
               next.mutable_table()->mutable_league()->mutable_platoons());
  }
  if (next.has_army()) {
    carry_over(change, wire::NO_SIDE, view.mutable_army(), next.mutable_army());
  }
  if (next.has_truth()) {
    std::vector<Side> sides{kColours.begin(), kColours.end()};
    for (const wire::Army& army : next.truth().others()) {
      if (is_side(army.side())) {
        sides.push_back(army.side());
      }
    }
    for (const Side side : sides) {
      carry_over(change, side, &mutable_part_of(*view.mutable_truth(), side),
                 &mutable_part_of(*next.mutable_truth(), side));
    }
  }
  view.Swap(&next);
}

}  // namespace vedette::client
