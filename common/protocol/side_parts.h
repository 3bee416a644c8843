#pragma once

#include <type_traits>

#include "common/protocol/sides.h"
#include "proto/wire/view.pb.h"

/// Some messages have a part for each side: one called `red`, one called `black`, and a list of the
/// `others`. These functions let the rest of the code treat all the sides alike.
namespace vedette {

/// Returns the side's index in a list of the others.
constexpr int index_among_others(Side side) {
  return side - wire::NEUTRAL;
}

/// Returns an empty value if the list does not reach as far as the side.
template <typename List>
const typename List::value_type& entry_for(const List& others, Side side) {
  static const typename List::value_type none{};
  const int index = index_among_others(side);
  return index >= 0 && index < others.size() ? others[index] : none;
}

/// Extends the list as far as the side.
template <typename List>
typename List::value_type& mutable_entry_for(List& others, Side side) {
  while (others.size() <= index_among_others(side)) {
    others.Add(typename List::value_type{});
  }
  return others[index_among_others(side)];
}

template <typename Message>
decltype(std::declval<Message>().red()) part_of(const Message& message, Side side) {
  if (side == wire::RED || side == wire::BLACK) {
    return side == wire::RED ? message.red() : message.black();
  }
  return entry_for(message.others(), side);
}

template <typename Message>
auto& mutable_part_of(Message& message, Side side) {
  if (side == wire::RED || side == wire::BLACK) {
    return *(side == wire::RED ? message.mutable_red() : message.mutable_black());
  }
  return mutable_entry_for(*message.mutable_others(), side);
}

template <typename Counts>
void set_part(Counts& tally, Side side, int number) {
  if (side == wire::RED) {
    tally.set_red(number);
  } else if (side == wire::BLACK) {
    tally.set_black(number);
  } else {
    mutable_entry_for(*tally.mutable_others(), side) = number;
  }
}

/// Returns a tally of `count(side)` for each of the sides.
template <typename Count>
wire::Tally tally_of(Sides sides, Count count) {
  wire::Tally tally;
  for (const Side side : sides) {
    set_part(tally, side, count(side));
  }
  return tally;
}

inline std::uint64_t revision_in(const wire::Truth& truth, Side side) {
  if (side == wire::RED || side == wire::BLACK) {
    return side == wire::RED ? truth.red_revision() : truth.black_revision();
  }
  return entry_for(truth.other_revisions(), side);
}

inline void set_revision(wire::Truth& truth, Side side, std::uint64_t revision) {
  if (side == wire::RED) {
    truth.set_red_revision(revision);
  } else if (side == wire::BLACK) {
    truth.set_black_revision(revision);
  } else {
    mutable_entry_for(*truth.mutable_other_revisions(), side) = revision;
  }
}

}  // namespace vedette
