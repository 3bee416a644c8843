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
  const std::vector<Line>& lines = page(number).lines;
  return std::accumulate(lines.begin(), lines.end(), 0,
                         [](int sum, const Line& line) { return sum + line.unit.sp(); });
}

const MusterRoll::Line* MusterRoll::find_line(int number, std::string_view unit) const {
  return find_by(page(number).lines, unit_name, unit);
}

std::optional<MusterRoll::Whereabouts> MusterRoll::find_unit(int identity) const {
  for (const auto& [number, page] : pages_) {
    if (const Line* line = find_by(page.lines, &Line::identity, identity)) {
      return Whereabouts{number, line->unit.name()};
    }
  }
  return std::nullopt;
}

int MusterRoll::open(const std::string& formation) {
  if (const int number = number_of(formation); number != 0) {
    return number;
  }
  pages_.emplace(next_number_, Page{formation});
  return next_number_++;
}

void MusterRoll::enrol(int number, const Repeated<wire::Unit>& units) {
  std::vector<Line>& lines = pages_.at(number).lines;
  for (const wire::Unit& unit : units) {
    if (Line* line = find_by(lines, unit_name, unit.name())) {
      const int full = std::max(line->unit.sp(), unit.sp());
      (line->unit = unit).set_sp(full);
    } else {
      lines.push_back({next_identity_++, unit});
    }
  }
}

void MusterRoll::post(int from, std::string_view unit, int to, const std::string& name) {
  std::vector<Line>& leaving = pages_.at(from).lines;
  const auto found = std::ranges::find(leaving, unit, unit_name);
  ensure(found != leaving.end(), "a fact names a unit that is on the roll");
  Line line = std::move(*found);
  leaving.erase(found);
  line.unit.set_name(name);
  std::vector<Line>& joining = pages_.at(to).lines;
  std::erase_if(joining, [&name](const Line& namesake) { return namesake.unit.name() == name; });
  joining.push_back(std::move(line));
}

}  // namespace vedette::rules
