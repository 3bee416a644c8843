#include <algorithm>
#include <optional>
#include <vector>

#include <fmt/format.h>

#include "client/screen/draw/dialogs.h"
#include "client/screen/draw/widgets.h"
#include "client/screen/scene.h"
#include "client/seat/state/recollection.h"
#include "client/seat/text/battle_text.h"
#include "client/seat/text/sheet.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/platoon/items.h"
#include "common/rulebook/numbers.h"
#include "common/terms/sides.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/battle_sentences.h"

namespace vedette::screen {
namespace {

/// A line of the page, and the row of the form that it is, if it is one.
struct PageLine {
  StyledLine text;
  std::optional<int> row{};
};

Span row_marker(bool current) {
  return {current ? "▶ " : "  ", kAccent};
}

/// A hit stands in brackets.
StyledLine dice_line(const Battle& battle, const wire::BattleDice& dice, Side side) {
  const auto& own = side == battle.attacker() ? dice.attacker() : dice.defender();
  const auto& other = side == battle.attacker() ? dice.defender() : dice.attacker();
  StyledLine line{
      {fmt::format("  {} (a {} hits):", count_of(hits_in(own), "hit"), hitting_faces_phrase())}};
  for (int die = 0; die < std::min(own.size(), limits::kMapSide); ++die) {
    line.push_back(own[die] >= kLowestHit ? Span{fmt::format(" [{}]", own[die]), kAccent}
                                          : Span{fmt::format(" {}", own[die]), kFaint});
  }
  if (hits_in(own) < hits_in(other)) {
    line.push_back(
        {fmt::format("; then a {} costs it {} SP", dice.pursuit(), pursuit_loss(dice.pursuit())),
         kAlert});
  }
  return line;
}

StyledLine unit_line(const wire::Unit& unit, int left, int name_width, bool current) {
  const auto boxes = [&](int count, const char* box) {
    return unit.sp() > client::kMaxBoxes ? ""
                                         : join(Strings(static_cast<std::size_t>(count), box), "");
  };
  const std::string name = "  " + unit.name();
  return {row_marker(current),
          {name, current ? kStrong : Style{}},
          {pad(" " + unit_kind_phrase(unit), name_width - display_width(name)), kFaint},
          {fmt::format("{:>3} of {:<3}", left, unit.sp()), current ? kCursor : Style{}},
          {boxes(left, " ■"), kGood},
          {boxes(unit.sp() - left, " □"), kAlert},
          {left == 0 ? " destroyed" : "", kAlert}};
}

int name_width_of(const Battle& battle) {
  int width = 0;
  for (const Side side : kSides) {
    for (const wire::Troops& troops : force_of(battle, side)) {
      for (const wire::Unit& unit : troops.units()) {
        width = std::max(width, display_width(unit.name() + unit_kind_phrase(unit)));
      }
    }
  }
  constexpr int kSpacing = 4;
  return width + kSpacing;
}

PageLine winner_line(const Battle& battle, const BattlePage& page, int current) {
  const Side side = winner_of(page.result.winner());
  return {{row_marker(current == 0),
           {"Winner: ", kStrong},
           {fmt::format(fmt::runtime(current < 0 ? "{}" : "◀ {} ▶"),
                        is_side(side) ? team_name(battle, side)
                                      : capitalised(keyword(page.result.winner()))),
            current == 0 ? kCursor : kStrong}},
          0};
}

/// Keeps the line for `row` in sight. Says whether there is more below.
bool draw_lines(Canvas& canvas, Rect rect, const std::vector<PageLine>& lines, int row) {
  const auto found = std::ranges::find(lines, std::optional{row}, &PageLine::row);
  const int current = found == lines.end() ? 0 : static_cast<int>(found - lines.begin());
  const int top = scroll_to_show(current, std::min(current + 1, static_cast<int>(lines.size()) - 1),
                                 rect.height);
  const bool has_more = top + rect.height < std::ssize(lines);
  for (auto line = lines.begin() + top; line != lines.end() && rect.height > 0; ++line) {
    const Rect place = rect.cut_top(1);
    canvas.write(place, line->text);
    if (line->row) {
      canvas.on_click(place, Row{*line->row});
    }
  }
  return has_more;
}

StyledLine tick_line(const Item& item, const wire::Loss* loss, bool current) {
  StyledLine line{row_marker(current),
                  {loss == nullptr ? "[ ]" : "[x]", current ? kCursor : Style{}},
                  {" " + item.name(), current ? kStrong : Style{}}};
  if (loss == nullptr) {
    line.push_back(
        {" " + (has_class(item) ? class_name(item.class_()) : item_kind_phrase(item)), kFaint});
  } else {
    line.push_back(loss->captor().empty() ? Span{" lost", kAlert}
                                          : Span{" taken by " + loss->captor(), kAccent});
  }
  return line;
}

/// The two teams stand side by side.
bool draw_tick_boxes(Canvas& canvas, Rect rect, const ClientState& state, const Battle& battle,
                     const BattlePage& page) {
  const int current = can_edit_result(state, page.number) ? page.row : -1;
  draw_lines(canvas, rect.cut_top(1), {winner_line(battle, page, current)}, 0);
  if (battle.lineups().empty()) {
    draw_paragraph(canvas, rect, versus_phrase(battle) + ".");
  }
  if (const wire::BattleClosed* closed = client::closing_of(state, page.number);
      closed != nullptr && closed->has_dice() &&
      find_battle(state.view.battles(), page.number) == nullptr) {
    for (const Side side : {battle.attacker(), enemy_of(battle.attacker())}) {
      Rect line = rect.cut_top(1);
      line.cut_left(canvas.write(line, "  " + team_name(battle, side), kStrong));
      canvas.write(line, dice_line(battle, closed->dice(), side));
    }
  }
  PerSide<std::vector<PageLine>> columns;
  int row = 0;
  for (const wire::Lineup& lineup : battle.lineups()) {
    columns[lineup.side()].push_back(
        {{{"  " + lineup.platoon(),
           is_ladder(state.board) ? kStrong : side_style(lineup.side())}}});
    for (const Item& item : lineup.items()) {
      ++row;
      columns[lineup.side()].push_back(
          {tick_line(item, find_loss(page.result, lineup.platoon(), item.name()), row == current),
           row});
    }
  }
  const bool left_has_more =
      draw_lines(canvas, rect.cut_left(rect.width / 2), columns[battle.attacker()], page.row);
  return draw_lines(canvas, rect, columns[enemy_of(battle.attacker())], page.row) || left_has_more;
}

std::vector<PageLine> page_lines(const ClientState& state, const Battle& battle,
                                 const BattlePage& page) {
  const int current = can_edit_result(state, page.number) ? page.row : -1;
  const wire::BattleClosed* closed = find_battle(state.view.battles(), page.number) == nullptr
                                         ? client::closing_of(state, page.number)
                                         : nullptr;
  const int name_width = name_width_of(battle);
  std::vector<PageLine> lines{winner_line(battle, page, current)};
  int row = 0;
  for (const Side side : {battle.attacker(), enemy_of(battle.attacker())}) {
    const Repeated<wire::Troops>& force = force_of(battle, side);
    lines.push_back(
        {{{side_title(state.board, side), side_style(side)},
          {fmt::format(" {}: {} of {} SP left", side == battle.attacker() ? "attacks" : "defends",
                       sp_left(battle, page.result, side), sp_of(force))},
          {fmt::format(", exhausted at {} lost", exhaustion_point(force)), kFaint}}});
    if (closed != nullptr && closed->has_dice()) {
      lines.push_back({dice_line(battle, closed->dice(), side)});
    }
    for (const wire::Troops& troops : force) {
      lines.push_back(
          {{{fmt::format("  {}, at {}", troops.formation(), state.board.name(troops.area())),
             kStrong}}});
      for (const wire::Unit& unit : troops.units()) {
        ++row;
        lines.push_back({unit_line(unit, sp_left(page.result, side, troops.formation(), unit),
                                   name_width, row == current),
                         row});
      }
    }
  }
  return lines;
}

}  // namespace

void draw_battle(Canvas& canvas, Rect rect, const ClientState& state, const BattlePage& page) {
  const Battle* battle = client::known_battle(state, page.number);
  if (battle == nullptr) {
    return;
  }
  Rect inside = draw_box(
      canvas, rect,
      client::battle_title(state.board, *battle) + (battle->blunder() ? ": a blunder" : ""));
  const bool is_open = find_battle(state.view.battles(), page.number) != nullptr;
  if (is_open && battle->offer().has_result() && !page.edited) {
    canvas.write(inside.cut_top(1),
                 fmt::format("This is the result that {} has sent.",
                             team_name(*battle, battle->offer().side())),
                 kAccent);
  } else if (is_open) {
    Rect top = inside;
    top.height = std::min(inside.height, 2);
    const int room = top.height;
    draw_paragraph(canvas, top, battle_state_sentence(state.board, state.view.table(), *battle),
                   battle->has_dispute() ? kAlert : Style{Ink::kAccent});
    inside.cut_top(room - top.height);
  }
  if (!is_open && page.edited) {
    canvas.write(inside.cut_top(1), "Not amended yet. Enter goes on, and Esc drops these changes.",
                 kAlert);
  } else if (!is_open && client::standing_result(state, page.number).winner() == wire::UNDECIDED) {
    canvas.write(inside.cut_top(1), "The umpire has voided this battle.", kAlert);
  }
  if (page.edited || (is_open && page.result.winner() != wire::UNDECIDED)) {
    canvas.write(inside.cut_bottom(1), client::consequence_text(state.board, *battle, page.result),
                 check_result(*battle, page.result) ? kAlert : kGood);
  }

  if (is_platoon_battle(*battle)
          ? draw_tick_boxes(canvas, inside, state, *battle, page)
          : draw_lines(canvas, inside, page_lines(state, *battle, page), page.row)) {
    canvas.write(rect.cut_bottom(1).cut_right(10), " ↓ more ", kAccent);
  }
}

}  // namespace vedette::screen
