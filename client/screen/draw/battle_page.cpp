#include <algorithm>
#include <optional>
#include <ranges>
#include <vector>

#include <fmt/format.h>

#include "client/screen/draw/dialogs.h"
#include "client/screen/draw/widgets.h"
#include "client/screen/screen_model.h"
#include "client/seat/state/battle_history.h"
#include "client/seat/state/result_entry.h"
#include "client/seat/text/sheet.h"
#include "client/seat/view_models/battle_form.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/rulebook/numbers.h"
#include "common/text/phrases/phrases.h"

namespace vedette::screen {
namespace {

using client::BattleForm;

/// A line of the battle page, with the number of the form's row that it shows, if any.
struct PageLine {
  StyledLine text;
  std::optional<int> row{};
};

StyledText row_marker(bool current) {
  return {current ? "▶ " : "  ", kAccent};
}

/// Shows each hit in brackets.
StyledLine dice_line(const BattleForm::Dice& dice) {
  StyledLine line{
      {fmt::format("  {} (a {} hits):", count_of(dice.hits, "hit"), hitting_faces_phrase())}};
  for (const int face : dice.faces | std::views::take(limits::kMapSide)) {
    line.push_back(face >= kLowestHit ? StyledText{fmt::format(" [{}]", face), kAccent}
                                      : StyledText{fmt::format(" {}", face), kFaint});
  }
  if (!dice.pursuit.empty()) {
    line.push_back({"; " + dice.pursuit, kAlert});
  }
  return line;
}

StyledLine unit_line(const BattleForm::Row& unit, int name_width, bool current) {
  const auto boxes = [&](int count, const char* box) {
    return unit.sp > client::kMaxBoxes ? ""
                                       : join(Strings(static_cast<std::size_t>(count), box), "");
  };
  const std::string name = "  " + unit.name;
  const int left = unit.value;
  return {row_marker(current),
          {name, current ? kStrong : Style{}},
          {pad(" " + unit.kind, name_width - display_width(name)), kFaint},
          {fmt::format("{:>3} of {:<3}", left, unit.sp), current ? kCursor : Style{}},
          {boxes(left, " ■"), kGood},
          {boxes(unit.sp - left, " □"), kAlert},
          {left == 0 ? " destroyed" : "", kAlert}};
}

int name_width_of(const BattleForm& form) {
  int width = 0;
  for (const BattleForm::Force& force : form.forces) {
    for (const BattleForm::Group& group : force.groups) {
      for (const BattleForm::Row& unit : group.rows) {
        width = std::max(width, display_width(unit.name + unit.kind));
      }
    }
  }
  constexpr int kSpacing = 4;
  return width + kSpacing;
}

/// `current` is the row that is being edited, or -1 if the seat cannot edit.
PageLine winner_line(const BattleForm& form, int current) {
  const BattleForm::Force* winner =
      find_by(form.forces, &BattleForm::Force::side, winner_of(form.result.winner()));
  return {{row_marker(current == 0),
           {"Winner: ", kStrong},
           {fmt::format(fmt::runtime(current < 0 ? "{}" : "◀ {} ▶"),
                        winner != nullptr
                            ? winner->team
                            : (form.result.winner() == wire::DRAW ? "Draw" : "Undecided")),
            current == 0 ? kCursor : kStrong}},
          0};
}

/// Keeps the line for `row` in sight. Returns whether there is more below.
bool draw_lines(Canvas& canvas, Rect rect, const std::vector<PageLine>& lines, int row) {
  const auto found = std::ranges::find(lines, std::optional{row}, &PageLine::row);
  const int current = found == lines.end() ? 0 : static_cast<int>(found - lines.begin());
  const int top = scroll_to_show(current, std::min(current + 1, static_cast<int>(lines.size()) - 1),
                                 rect.height);
  const bool has_more = top + rect.height < std::ssize(lines);
  for (auto line = lines.begin() + top; line != lines.end() && rect.height > 0; ++line) {
    const Rect target = rect.cut_top(1);
    canvas.write(target, line->text);
    if (line->row) {
      canvas.on_click(target, ClickedRow{*line->row});
    }
  }
  return has_more;
}

StyledLine tick_line(const BattleForm::Row& item, bool current) {
  using client::ResultEntry;
  StyledLine line{row_marker(current),
                  {item.value == ResultEntry::kKept ? "[ ]" : "[x]", current ? kCursor : Style{}},
                  {" " + item.name, current ? kStrong : Style{}}};
  if (item.value == ResultEntry::kKept) {
    line.push_back({" " + item.short_kind, kFaint});
  } else if (item.value == ResultEntry::kLost) {
    line.push_back({" lost", kAlert});
  } else {
    const auto captor = static_cast<std::size_t>(item.value - ResultEntry::kFirstCaptor);
    line.push_back({" taken by " + item.captors.at(captor), kAccent});
  }
  return line;
}

std::vector<PageLine> team_lines(const BattleForm::Force& force, Style name_style, int current) {
  std::vector<PageLine> lines;
  for (const BattleForm::Group& platoon : force.groups) {
    lines.push_back({{{"  " + platoon.name, name_style}}});
    for (const BattleForm::Row& item : platoon.rows) {
      lines.push_back({tick_line(item, item.index + 1 == current), item.index + 1});
    }
  }
  return lines;
}

/// Draws the two teams side by side. Returns whether there is more below.
bool draw_tick_boxes(Canvas& canvas, Rect rect, const Board& board, const Battle& battle,
                     const BattleForm& form, int row) {
  const int current = form.can_edit ? row : -1;
  draw_lines(canvas, rect.cut_top(1), {winner_line(form, current)}, 0);
  if (battle.lineups().empty()) {
    draw_paragraph(canvas, rect, versus_phrase(battle) + ".");
  }
  for (const BattleForm::Force& force : form.forces) {
    if (force.dice) {
      Rect line = rect.cut_top(1);
      line.cut_left(canvas.write(line, "  " + force.team, kStrong));
      canvas.write(line, dice_line(*force.dice));
    }
  }
  const auto draw_team = [&](Rect column, const BattleForm::Force& force) {
    return draw_lines(
        canvas, column,
        team_lines(force, is_ladder(board) ? kStrong : side_style(force.side), current), row);
  };
  const bool left_has_more = draw_team(rect.cut_left(rect.width / 2), form.forces.front());
  return draw_team(rect, form.forces.back()) || left_has_more;
}

std::vector<PageLine> unit_lines(const BattleForm& form, int row) {
  const int current = form.can_edit ? row : -1;
  const int name_width = name_width_of(form);
  std::vector<PageLine> lines{winner_line(form, current)};
  for (const BattleForm::Force& force : form.forces) {
    lines.push_back({{{force.title, side_style(force.side)},
                      {fmt::format(", {}: {} of {} SP left", force.role, force.sp_left, force.sp)},
                      {fmt::format(", exhausted at {} lost", force.exhaustion_point), kFaint}}});
    if (force.dice) {
      lines.push_back({dice_line(*force.dice)});
    }
    for (const BattleForm::Group& formation : force.groups) {
      lines.push_back({{{"  " + formation.name, kStrong}}});
      for (const BattleForm::Row& unit : formation.rows) {
        lines.push_back({unit_line(unit, name_width, unit.index + 1 == current), unit.index + 1});
      }
    }
  }
  return lines;
}

/// Takes the rows that it needs from the top of `rect`.
void draw_battle_status(Canvas& canvas, Rect& rect, const Board& board, const Battle& battle,
                        const BattleForm& form, bool is_edited) {
  if (form.is_open && battle.offer().has_result() && !is_edited) {
    canvas.write(rect.cut_top(1),
                 fmt::format("This is the result that {} sent.",
                             team_name(board, battle, battle.offer().side())),
                 kAccent);
  } else if (form.is_open) {
    Rect top = rect;
    top.height = std::min(rect.height, 2);
    const int room = top.height;
    draw_paragraph(canvas, top, form.status,
                   form.is_disputed ? kAlert : Style{Foreground::kAccent});
    rect.cut_top(room - top.height);
  } else if (is_edited) {
    canvas.write(rect.cut_top(1), "Not amended yet. Enter goes on, and Esc drops these changes.",
                 kAlert);
  } else if (form.is_void) {
    canvas.write(rect.cut_top(1), form.status, kAlert);
  }
}
}  // namespace

void draw_battle(Canvas& canvas, Rect rect, const ClientState& state, const BattlePage& page) {
  const Battle* battle = client::known_battle(state, page.number);
  if (battle == nullptr) {
    return;
  }
  const BattleForm form = battle_form_with(state, *battle, page.result);
  Rect inside = draw_box(canvas, rect, form.title);
  draw_battle_status(canvas, inside, state.board, *battle, form, page.edited);
  if (page.edited || (form.is_open && form.result.winner() != wire::UNDECIDED)) {
    canvas.write(inside.cut_bottom(1), form.consequence, form.can_stand ? kGood : kAlert);
  }
  if (form.is_between_platoons
          ? draw_tick_boxes(canvas, inside, state.board, *battle, form, page.row)
          : draw_lines(canvas, inside, unit_lines(form, page.row), page.row)) {
    canvas.write(rect.cut_bottom(1).cut_right(10), " ↓ more ", kAccent);
  }
}

}  // namespace vedette::screen
