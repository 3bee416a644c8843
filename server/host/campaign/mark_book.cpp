#include "server/host/campaign/mark_book.h"

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/battle/parties.h"
#include "common/protocol/modes.h"
#include "common/protocol/sides.h"

namespace vedette::host {
namespace {

MaybeRefusal check_mark(const Board& board, const wire::Mark& mark) {
  if (!board.contains(mark.area()) || (mark.to() != wire::NO_AREA && !board.contains(mark.to()))) {
    return refuse(Refusal::NO_SUCH_AREA, "That area is not on the map.");
  }
  if (mark.to() == mark.area()) {
    return refuse(Refusal::BAD_REQUEST, "An arrow must lead to another area.");
  }
  if (character_count(mark.note()) > limits::kNoteCharacters) {
    return refuse(Refusal::OVER_LIMIT, "A note is limited to {} characters.",
                  limits::kNoteCharacters);
  }
  return kAllowed;
}

}  // namespace

MaybeRefusal MarkBook::edit(const Board& board, const wire::MarkEdit& wanted,
                            journal::Record& record) const {
  const wire::Mark& asked = wanted.has_add() ? wanted.add() : wanted.remove();
  if (auto refusal = check_scope(ModeScope::kOnMap, board.mode())) {
    return refusal;
  }
  if (asked.side() != wire::NO_SIDE && asked.side() != side_of(record.seat().audience())) {
    return refuse(Refusal::NOT_ALLOWED, "Only a side's own players can mark its map.");
  }
  const Page& page = page_of(owner_of(asked.side(), record.seat()));
  if (!wanted.has_add()) {
    const wire::Mark* mark = find_by(page.marks, &wire::Mark::number, asked.number());
    if (mark == nullptr) {
      return refuse(Refusal::NOTHING_TO_DO,
                    "There is no such mark. It may have been removed already.");
    }
    *record.mutable_mark_edit()->mutable_remove() = *mark;
    return kAllowed;
  }
  wire::Mark mark;
  mark.set_author(record.seat().name());
  mark.set_side(asked.side());
  mark.set_area(asked.area());
  mark.set_to(asked.to());
  mark.set_note(printable(trim(asked.note())));
  mark.set_number(page.last_number + 1);
  if (auto refusal = check_mark(board, mark)) {
    return refusal;
  }
  if (const int limit = is_side(mark.side()) ? limits::kSideMarks : limits::kOwnMarks;
      page.marks.size() >= limit) {
    return refuse(Refusal::OVER_LIMIT, "{} {} marks on the map already. Remove one first.",
                  is_side(mark.side()) ? "Your side has" : "You have", limit);
  }
  *record.mutable_mark_edit()->mutable_add() = std::move(mark);
  return kAllowed;
}

void MarkBook::apply(const journal::Record& record) {
  const wire::MarkEdit& edit = record.mark_edit();
  if (edit.has_add()) {
    Page& page = pages_[owner_of(edit.add().side(), record.seat())];
    *page.marks.Add() = edit.add();
    page.last_number = edit.add().number();
  } else if (edit.has_remove()) {
    erase_by(pages_[owner_of(edit.remove().side(), record.seat())].marks, &wire::Mark::number,
             edit.remove().number());
  }
}

Repeated<wire::Mark> MarkBook::marks_for(const wire::Seat& seat) const {
  Repeated<wire::Mark> marks = page_of(owner_of(wire::NO_SIDE, seat)).marks;
  for (const Side side : kPossibleSides) {
    if (seat.audience() == wire::UMPIRE || seat.audience() == audience_of(side)) {
      marks.MergeFrom(page_of(owner_of(side, seat)).marks);
    }
  }
  return marks;
}

MarkBook::Owner MarkBook::owner_of(Side side, const wire::Seat& seat) {
  return {side, is_side(side) ? "" : seat.name()};
}

const MarkBook::Page& MarkBook::page_of(const Owner& owner) const {
  static const Page blank;
  const auto found = pages_.find(owner);
  return found == pages_.end() ? blank : found->second;
}

}  // namespace vedette::host
