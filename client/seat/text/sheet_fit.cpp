#include "client/seat/text/sheet_fit.h"

#include <algorithm>
#include <array>

#include "common/base/unicode.h"

namespace vedette::client {
namespace {

// In points, as sheet.css lays the page out.
constexpr std::array kTypeSizes{10.0, 9.0, 8.0, 7.25, 6.5, 5.75, 5.0, 4.5};
constexpr double kPageWidth = 516;
constexpr double kColumnWidth = 248;
constexpr double kPageHeight = 705;
constexpr double kBodyType = 10.5;
constexpr double kLeading = 1.35;

/// Estimates the height in the widest of the fonts that the style names.
double text_height(std::string_view text, double type, double width) {
  constexpr double kLetterWidth = 0.57;
  const int letters = std::max(1, static_cast<int>(width / (type * kLetterWidth)));
  return text.empty() ? 0 : static_cast<double>(wrap(text, letters).size()) * type * kLeading;
}

double line_height(const GameSheet::Line& line, double type, double width) {
  constexpr int kBoxesInRow = 5;
  const double room = width - 13.5 * type;
  const int rows_of_boxes = line.sp > kMaxBoxes ? 1 : (line.sp + kBoxesInRow - 1) / kBoxesInRow;
  const double words = text_height(line.name + " " + line.kind, type, room) +
                       text_height(line.remark, 0.85 * type, room - type);
  return std::max(words, rows_of_boxes * 1.4 * type) + 0.5 * type + 1;
}

double force_height(const GameSheet::Force& force, double type, double width) {
  double height = text_height(force.heading, 1.35 * type, width) +
                  text_height(force.strength, type, width) + type;
  for (const GameSheet::Group& group : force.groups) {
    height += text_height(group.heading, 1.15 * type, width - 3 * type) + type;
    for (const GameSheet::Line& line : group.lines) {
      height += line_height(line, type, width);
    }
    for (const std::string& note : group.notes) {
      height += text_height(note, 0.9 * type, width) + 0.5 * type + 1;
    }
  }
  return height;
}

double height_without_forces(const GameSheet& sheet) {
  constexpr double kPlanHeight = 190;
  constexpr double kRulesAndGaps = 80;
  double situation = 0;
  for (const std::string& line : sheet.situation) {
    situation += text_height(line, kBodyType, sheet.ground ? kColumnWidth : kPageWidth) + 4.25;
  }
  return kRulesAndGaps + text_height(sheet.title, 23, kPageWidth) +
         text_height(sheet.subtitle, kBodyType, kPageWidth) +
         std::max(situation, sheet.ground ? kPlanHeight : 0) +
         text_height("Winner " + join(sheet.outcomes, " ------- "), kBodyType, kPageWidth) +
         text_height(sheet.footer, kBodyType, kPageWidth);
}

}  // namespace

std::size_t type_that_fits(const GameSheet& sheet) {
  const double room = kPageHeight - height_without_forces(sheet);
  const double width = sheet.forces.size() > 1 ? kColumnWidth : kPageWidth;
  const auto fits = [&](double type) {
    return std::ranges::all_of(sheet.forces, [&](const GameSheet::Force& force) {
      return force_height(force, type, width) <= room;
    });
  };
  return static_cast<std::size_t>(std::find_if(kTypeSizes.begin(), kTypeSizes.end() - 1, fits) -
                                  kTypeSizes.begin());
}

}  // namespace vedette::client
