#include "server/scenario/army_sheet.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "common/army/forces.h"
#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/map/squares.h"
#include "common/terms/verdict.h"
#include "server/scenario/encoding.h"
#include "server/scenario/spreadsheet.h"

namespace vedette::scenario {
namespace {
namespace fs = std::filesystem;

enum Column : std::size_t { kFormation, kUnit, kType, kSp, kQuality, kAt, kColumns };

constexpr std::array<std::string_view, kColumns> kHeadings{"Formation", "Unit",    "Type",
                                                           "SP",        "Quality", "At"};

bool is_heading(const std::string& cell, std::size_t column) {
  return fold_case(cell) == fold_case(kHeadings.at(column));
}

std::size_t needed_headings_in(const SheetRow& row) {
  std::size_t found = 0;
  for (const Column column : {kFormation, kUnit, kType, kSp}) {
    found +=
        any_of(row.cells, [column](const std::string& cell) { return is_heading(cell, column); })
            ? 1
            : 0;
  }
  return found;
}

/// From the row of headings on. The separator is whichever one makes such a row.
std::vector<SheetRow> rows_from_headings(const std::string& text, const std::string& file) {
  SheetRow nearest{1, {}};
  std::optional<Failure> unreadable;
  for (const char separator : {',', ';', '\t', '|'}) {
    try {
      const std::vector<SheetRow> rows = read_rows(text, separator, file);
      for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (needed_headings_in(*row) == kSp + 1) {
          return {row, rows.end()};
        }
        nearest = std::max(nearest, *row, [](const SheetRow& one, const SheetRow& other) {
          return needed_headings_in(one) < needed_headings_in(other);
        });
      }
    } catch (const Failure& failure) {
      unreadable.emplace(failure);
    }
  }
  if (unreadable) {
    throw Failure{*unreadable};
  }
  throw Failure("{}:{}: A roster needs a row with the headings Formation, Unit, Type and SP.{}",
                file, nearest.line,
                nearest.cells.empty()
                    ? ""
                    : fmt::format(" This one has {}.", list_of(texts_of(nearest.cells, quote))));
}

/// A whole number, perhaps shown with decimals that are zero.
std::optional<int> parse_sp(std::string_view cell) {
  const std::size_t mark = std::min(cell.find_first_of(".,"), cell.size());
  const std::string_view decimals = cell.substr(std::min(mark + 1, cell.size()));
  // Three zeros could be thousands.
  return decimals.empty() || decimals == "0" || decimals == "00"
             ? parse_integer(cell.substr(0, mark))
             : std::nullopt;
}

class ArmySheet {
 public:
  ArmySheet(Document& document, std::string file, SheetRow headings)
      : document_(document),
        file_(std::move(file)),
        headings_(std::move(headings)),
        row_(headings_) {
    for (std::size_t place = 0; place < headings_.cells.size(); ++place) {
      take_heading(place);
    }
  }

  void take(const SheetRow& row) {
    row_ = row;
    if (needed_headings_in(row) == kSp + 1) {
      if (texts_of(row.cells, fold_case) != texts_of(headings_.cells, fold_case)) {
        complain("These headings differ from the first ones. Keep to one table.");
      }
    } else if (row.cells.size() > headings_.cells.size()) {
      complain(fmt::format(
          "{} is past the last heading. If a name has a separator in it, put the name in quotes.",
          quote(row.cells.back())));
    } else if (take_formation()) {
      take_area();
      if (!cell(kUnit).empty() || !cell(kType).empty() || !cell(kSp).empty()) {
        take_unit();
      }
    }
  }

  Repeated<wire::Troops> finish(Side side, Placement& placement) {
    for (wire::Troops& troops : formations_) {
      row_.line = first_lines_.at(troops.formation());
      if (troops.units().empty()) {
        complain(fmt::format("{} has no units. If this row is a note or a total, delete it.",
                             quote(troops.formation())));
      } else if (placement.is_fixed() && troops.area() == wire::NO_AREA) {
        complain(fmt::format("{} needs an area under At, since the deployment is fixed.",
                             troops.formation()));
      }
      troops.set_area(placement.place(
          troops.area() == wire::NO_AREA ? std::nullopt : std::optional{troops.area()}, side,
          troops.formation(), [this](std::string problem) { complain(std::move(problem)); }));
    }
    if (formations_.empty() && !document_.has_problems()) {
      complain("There are no units under the headings.");
    }
    return formations_;
  }

 private:
  void complain(std::string problem) {
    document_.complain_of(file_, row_.line, std::move(problem));
  }

  std::string cell(Column column) const {
    return places_.at(column) && *places_.at(column) < row_.cells.size()
               ? row_.cells[*places_.at(column)]
               : "";
  }

  /// Other columns are the club's own, unless one looks like a misspelt Quality.
  void take_heading(std::size_t place) {
    const std::string& heading = headings_.cells[place];
    for (std::size_t column = 0; column < kColumns; ++column) {
      if (is_heading(heading, column) && std::exchange(places_.at(column), place)) {
        complain(fmt::format("There are two columns headed {}.", kHeadings.at(column)));
      }
    }
    if (const std::string hint = suggestion(heading, Lines{"Quality"});
        !hint.empty() && !is_heading(heading, kQuality) && fold_case(heading) != "quantity") {
      complain(fmt::format("There is no column {}.{}", quote(heading), hint));
    }
  }

  bool is_name(std::string_view what, const std::string& name) {
    const Verdict refusal = check_name(what, name);
    if (refusal) {
      complain(refusal->message());
    }
    return !refusal;
  }

  /// A row that names none belongs to the formation above it.
  bool take_formation() {
    const std::string name = cell(kFormation);
    if (name.empty()) {
      if (current_ == nullptr && formations_.empty()) {
        complain("This row needs a Formation, since no row above it names one.");
      }
      return current_ != nullptr;
    }
    current_ = find_by(
        formations_, [](const wire::Troops& troops) { return fold_case(troops.formation()); },
        fold_case(name));
    if (current_ == nullptr && formations_.size() == limits::kFormations) {
      throw Failure("{}:{}: A side has at most {} formations.", file_, row_.line,
                    limits::kFormations);
    }
    if (current_ == nullptr && is_name("formation's name", name)) {
      (current_ = formations_.Add())->set_formation(name);
      first_lines_[name] = row_.line;
    }
    return current_ != nullptr;
  }

  void take_area() {
    if (cell(kAt).empty()) {
      return;
    }
    const std::optional<Area> area = parse_area(cell(kAt));
    if (!area) {
      complain(fmt::format("{} is not an area. Write a column letter and a row number, such as C5.",
                           quote(cell(kAt))));
    } else if (current_->area() != wire::NO_AREA && current_->area() != *area) {
      complain(fmt::format("{} is at {} here, and at {} above.", current_->formation(),
                           area_name(*area), area_name(current_->area())));
    } else {
      current_->set_area(*area);
    }
  }

  void take_unit() {
    if (current_->units_size() == limits::kUnits) {
      throw Failure("{}:{}: A formation has at most {} units.", file_, row_.line, limits::kUnits);
    }
    if (cell(kUnit).empty() || cell(kType).empty()) {
      complain(fmt::format("This row has no {}. If it is a total, delete it.",
                           cell(kUnit).empty() ? "Unit" : "Type"));
    } else if (const Verdict refusal =
                   check_new_name("unit of " + current_->formation(), cell(kUnit),
                                  texts_of(current_->units(), &wire::Unit::name))) {
      complain(refusal->message());
    } else {
      is_name("type", cell(kType));
    }
    wire::Unit& unit = *current_->add_units();
    unit.set_name(cell(kUnit));
    unit.set_type(lower_case(cell(kType)));
    unit.set_quality(!cell(kQuality).empty() && is_name("quality", cell(kQuality))
                         ? lower_case(cell(kQuality))
                         : std::string{kUsualQuality});
    unit.set_sp(parse_sp(cell(kSp)).value_or(0));
    if (unit.sp() < 1 || unit.sp() > limits::kUnitSp) {
      complain(fmt::format("SP must be a whole number from 1 to {}, not {}.", limits::kUnitSp,
                           quote(cell(kSp))));
    }
  }

  Document& document_;
  std::string file_;
  SheetRow headings_;
  SheetRow row_;
  std::array<std::optional<std::size_t>, kColumns> places_;
  Repeated<wire::Troops> formations_;
  std::map<std::string, int> first_lines_;
  wire::Troops* current_ = nullptr;
};

/// A scenario written on Windows may have backslashes, and any letter case.
fs::path locate(const std::string& scenario, std::string named) {
  std::ranges::replace(named, '\\', '/');
  fs::path file = fs::path{scenario}.parent_path() / named;
  std::error_code ignored;
  if (fs::exists(file, ignored)) {
    return file;
  }
  for (const fs::directory_entry& entry :
       fs::directory_iterator{file.has_parent_path() ? file.parent_path() : ".", ignored}) {
    if (fold_case(entry.path().filename().string()) == fold_case(file.filename().string())) {
      return entry.path();
    }
  }
  return file;
}
}  // namespace

Repeated<wire::Troops> read_army_sheet(const Section& army, Side side, Placement& placement) {
  const std::optional<std::string> named = army.paragraph("roster");
  if (!named) {
    return {};
  }
  const std::string file = locate(army.document().file(), *named);
  try {
    const std::string bytes = read_file(file);
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
      throw Failure("{} is a spreadsheet's own format. Save it as CSV.", file);
    }
    const std::vector<SheetRow> rows = rows_from_headings(normalise_text(bytes, file), file);
    ArmySheet sheet{army.document(), file, rows.front()};
    for (const SheetRow& row : std::span{rows}.subspan(1)) {
      sheet.take(row);
    }
    return sheet.finish(side, placement);
  } catch (const Failure& failure) {
    army.complain("roster", failure.what());
    return {};
  }
}

}  // namespace vedette::scenario
