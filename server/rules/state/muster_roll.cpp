#include "server/rules/state/muster_roll.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "common/base/failure.h"

namespace vedette::rules {

int MusterRoll::number_of(std::string_view formation) const {
  const auto found = std::ranges::find_if(
      pages_, [formation](const auto& entry) { return entry.second.formation == formation; });
  return found == pages_.end() ? 0 : found->first;
}

int MusterRoll::full_sp(int number) const {
  const Repeated<Line>& lines = page(number).lines;
  return std::accumulate(lines.begin(), lines.end(), 0,
                         [](int sum, const Line& line) { return sum + line.unit().sp(); });
}

const MusterRoll::Line* MusterRoll::find_line(int number, std::string_view unit) const {
  return find_by(page(number).lines, unit_name, unit);
}

std::optional<MusterRoll::Whereabouts> MusterRoll::find_unit(int identity) const {
  for (const auto& [number, page] : pages_) {
    if (const Line* line = find_by(page.lines, &Line::identity, identity)) {
      return Whereabouts{number, unit_name(*line)};
    }
  }
  return std::nullopt;
}

int MusterRoll::open(const std::string& formation) {
  pages_.emplace(next_number_, Page{formation});
  return next_number_++;
}

void MusterRoll::restate(int number, Page page) {
  next_number_ = std::max(next_number_, number + 1);
  for (const Line& line : page.lines) {
    next_identity_ = std::max(next_identity_, line.identity() + 1);
  }
  if (page.lines.empty()) {
    close(number);
  } else {
    pages_.insert_or_assign(number, std::move(page));
  }
}

void MusterRoll::enrol(int number, const Repeated<wire::Unit>& units) {
  Repeated<Line>& lines = pages_.at(number).lines;
  for (const wire::Unit& unit : units) {
    Line* line = find_by(lines, unit_name, unit.name());
    if (line == nullptr) {
      line = lines.Add();
      line->set_identity(next_identity_++);
    }
    const int full = std::max(line->unit().sp(), unit.sp());
    (*line->mutable_unit() = unit).set_sp(full);
  }
}

void MusterRoll::correct(int number, const Correction& correction) {
  Line* line = find_by(pages_.at(number).lines, unit_name, correction.unit);
  // A unit that is being added is enrolled at the strength that it is given.
  if (line == nullptr) {
    return;
  }
  constexpr int kAnyStrength = 1;
  const int full = line->unit().sp();
  const bool has_losses = correction.sp_before < full;
  // Only a raised full strength can come down again, and only until the unit has had losses.
  if (has_losses || (!correction.is_outright && line->least_full_sp() == kAnyStrength)) {
    line->clear_least_full_sp();
  }
  if (correction.sp > full && full > 0 && line->least_full_sp() == 0) {
    line->set_least_full_sp(correction.is_outright && !has_losses ? kAnyStrength : full);
  }
  if (correction.sp == 0 || (correction.is_outright && correction.is_before_play)) {
    line->clear_least_full_sp();
    line->mutable_unit()->set_sp(correction.sp);
  } else if (line->least_full_sp() > 0) {
    line->mutable_unit()->set_sp(std::max(correction.sp, line->least_full_sp()));
  }
}

void MusterRoll::post(int from, std::string_view unit, int to, const std::string& name) {
  const Line* found = find_line(from, unit);
  ensure(found != nullptr, "a fact names a unit that is on the roll");
  Line line = *found;
  erase_by(pages_.at(from).lines, &Line::identity, line.identity());
  line.mutable_unit()->set_name(name);
  Repeated<Line>& joining = pages_.at(to).lines;
  erase_by(joining, unit_name, name);
  *joining.Add() = std::move(line);
}

}  // namespace vedette::rules
