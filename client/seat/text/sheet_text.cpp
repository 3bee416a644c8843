#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "client/seat/text/sheet.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"

namespace vedette::client {
namespace {
std::string tick_boxes(const Strings& labels) {
  return join(texts_of(labels, [](const std::string& label) { return "[ ] " + label; }), "   ");
}

Strings ground_lines(const GameSheet& sheet) {
  const auto cell = [](const GameSheet::AreaCell& ground) {
    return std::string{
        trim(fmt::format("{} {}{}", ground.area, ground.description,
                         is_side(ground.held_by) ? fmt::format(" [{}]", ground.holder_name) : ""))};
  };
  int width = 0;
  for (const auto& row : *sheet.ground) {
    for (const GameSheet::AreaCell& ground : row) {
      width = std::max(width, display_width(cell(ground)));
    }
  }
  return texts_of(*sheet.ground, [&](const auto& row) {
    return fmt::format("  {} | {} | {}", pad(cell(row[0]), width), pad(cell(row[1]), width),
                       cell(row[2]));
  });
}

std::string boxes_text(const GameSheet::Line& line) {
  if (line.sp == 0) {
    return " " + tick_boxes(line.ticks);
  }
  return fmt::format("{:>3} SP  {}", line.sp,
                     line.sp > kMaxBoxes
                         ? "lost: ______"
                         : join(Strings(static_cast<std::size_t>(line.sp), "[ ]"), ""));
}

Strings force_lines(const GameSheet::Force& force) {
  const auto label = [](const GameSheet::Line& line) {
    return fmt::format("{} ({})", line.name, line.kind);
  };
  int width = 0;
  for (const GameSheet::Group& group : force.groups) {
    for (const GameSheet::Line& line : group.lines) {
      width = std::max(width, display_width(label(line)));
    }
  }
  Strings lines{"", force.strength.empty() ? force.heading
                                           : fmt::format("{}: {}", force.heading, force.strength)};
  for (const GameSheet::Group& group : force.groups) {
    lines.push_back("  " + group.heading);
    for (const GameSheet::Line& line : group.lines) {
      lines.push_back(fmt::format("    {}", trim(pad(label(line), width + 1) + boxes_text(line))));
      if (!line.remark.empty()) {
        lines.push_back("      " + line.remark);
      }
    }
    append(lines, texts_of(group.notes, [](const std::string& note) { return "    " + note; }));
  }
  return lines;
}
}  // namespace

Strings sheet_text(const GameSheet& sheet) {
  Strings lines{sheet.title, sheet.subtitle};
  if (!sheet.situation.empty()) {
    lines.emplace_back();
  }
  append(lines, sheet.situation);
  if (sheet.ground) {
    append(lines, {"", "The ground, with north at the top:"});
    append(lines, ground_lines(sheet));
    lines.emplace_back();
    append(lines, sheet.table_sentences);
  }
  for (const GameSheet::Force& force : sheet.forces) {
    append(lines, force_lines(force));
  }
  append(lines, {"", "Winner:  " + tick_boxes(sheet.outcomes), sheet.footer});
  return lines;
}

}  // namespace vedette::client
