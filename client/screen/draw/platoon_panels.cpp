#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "client/screen/draw/panels.h"
#include "client/screen/draw/widgets.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/orders/view_queries.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/text/descriptions/roster_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette::screen {
namespace {
Style state_style(RosterLine::State state) {
  if (state == RosterLine::State::kOut) {
    return kAlert;
  }
  return state == RosterLine::State::kLate ? kAccent : kGood;
}

/// Puts each line's explanation beside it where it fits, and otherwise under it.
void add_roster_rows(std::vector<StyledLine>& rows, const Platoon& platoon, int width) {
  const std::vector<RosterLine> lines = roster_lines(platoon);
  int name_width = 0;
  for (const RosterLine& line : lines) {
    name_width = std::max(name_width, display_width(line.name));
  }
  name_width = std::min(name_width + 1, width / 2);
  for (const RosterLine& line : lines) {
    const std::string name = pad(line.name + " ", name_width);
    const std::string status =
        line.state == RosterLine::State::kReady ? "" : fmt::format(" {}", state_word(line.state));
    const std::string why = explanation_of(line);
    rows.push_back({{name, line.state == RosterLine::State::kOut ? kFaint : kStrong},
                    {line.kind},
                    {status, state_style(line.state)}});
    if (display_width(fmt::format("{}{}{}{}", name, line.kind, status, why)) < width) {
      rows.back().push_back({" " + why, kFaint});
    } else if (!why.empty()) {
      for (const std::string& part : wrap(why, width - 2)) {
        rows.push_back({{"  " + part, kFaint}});
      }
    }
  }
}

StyledText game_state(const Battle& battle) {
  if (battle.has_dispute()) {
    return {" disputed", kAlert};
  }
  if (battle.has_offer()) {
    return {battle.offer().has_result() ? " reported" : " dice?", {Foreground::kAccent}};
  }
  return {battle.mustered() ? "" : " to muster", kFaint};
}

/// Draws the rows that fit. If some do not, the last row says which key shows the rest.
void draw_as_many(Canvas& canvas, Rect& rect, const std::vector<StyledLine>& rows, Key more) {
  for (auto row = rows.begin(); row != rows.end() && rect.height > 0; ++row) {
    const Rect line = rect.cut_top(1);
    if (rect.height == 0 && rows.end() - row > 1) {
      canvas.write(line, fmt::format("… more: press {}", static_cast<char>(more)), kFaint);
      canvas.on_click(line, more);
    } else {
      canvas.write(line, *row);
    }
  }
}
constexpr int kFiguresWidth = 16;
constexpr int kPlaceWidth = 3;

/// Returns the platoon's name, with its player's if there is room on the same line.
Strings name_lines(const ScreenModel& model, const wire::Standing& row, int table_width) {
  const int width = table_width - kFiguresWidth - kPlaceWidth;
  const std::string star = row.platoon() == model.platoon ? " ★" : "";
  const std::string with_player = fmt::format("{} ({}){}", row.platoon(), row.player(), star);
  return row.has_player() && display_width(with_player) <= width
             ? Strings{with_player}
             : wrap(row.platoon() + star, width);
}

}  // namespace

void draw_standings(Canvas& canvas, Rect& rect, const ScreenModel& model) {
  const Repeated<wire::Standing>& standings = model.view.standings();
  draw_heading(
      canvas, rect,
      {{is_ladder(model.board) ? round_phrase(model.board, model.view.table()) : "Standings",
        kStrong}});
  canvas.write(rect.cut_top(1).cut_right(kFiguresWidth), "  P  W  D  L Pts", kFaint);
  // A name that is cut short may look like another, so a long one runs on to the next line.
  std::vector<std::pair<int, std::string>> lines;
  std::pair<int, int> picked_lines{};
  for (int index = 0; const wire::Standing& row : standings) {
    const auto first = static_cast<int>(lines.size());
    for (const std::string& part : name_lines(model, row, rect.width)) {
      lines.emplace_back(index, part);
    }
    if (row.platoon() == model.ui.platoon) {
      picked_lines = {first, static_cast<int>(lines.size()) - 1};
    }
    ++index;
  }
  for (auto part =
           lines.begin() + scroll_to_show(picked_lines.first, picked_lines.second, rect.height);
       part != lines.end() && rect.height > 0; ++part) {
    const wire::Standing& row = standings[part->first];
    const bool is_picked = row.platoon() == model.ui.platoon;
    const bool is_first = part == lines.begin() || std::prev(part)->first != part->first;
    Rect line = rect.cut_top(1);
    canvas.on_click(line, ClickedRow{part->first});
    if (is_first) {
      canvas.write(
          line.cut_right(kFiguresWidth),
          {{fmt::format("{:>3}{:>3}{:>3}{:>3}", row.played(), row.won(), row.drawn(), row.lost())},
           {fmt::format("{:>4}", row.points()), kStrong}});
    }
    const Style unpicked = row.retired() ? kFaint : side_style(row.side());
    canvas.write(line, {{is_first ? fmt::format("{:>2}", row.place()) : "  ", kFaint},
                        {is_picked && is_first ? "▶" : " ", kAccent},
                        {part->second, is_picked ? kCursor : unpicked}});
  }
}

int standings_height(const ScreenModel& model, int width) {
  constexpr int kHeadings = 2;
  int height = kHeadings;
  for (const wire::Standing& row : model.view.standings()) {
    height += static_cast<int>(name_lines(model, row, width).size());
  }
  return height;
}

void draw_games(Canvas& canvas, Rect& rect, const ScreenModel& model) {
  draw_heading(canvas, rect, {{"Games", kStrong}});
  std::vector<StyledLine> rows;
  for (const Battle& battle : model.view.battles()) {
    const bool is_own = is_side(side_in(battle, model.platoon));
    const std::string teams =
        has_known_forces(battle)
            ? join(platoons_of(battle, parties_in_order(battle).front()), "+") + " v " +
                  join(platoons_of(battle, parties_in_order(battle).back()), "+")
            : "is open";
    rows.insert(is_own ? rows.begin() : rows.end(),
                {{fmt::format("{:>2} ", battle.number()), kFaint},
                 {teams, is_own ? kStrong : Style{}},
                 game_state(battle)});
  }
  for (const wire::Challenge& challenge : model.view.table().league().challenges()) {
    rows.push_back(
        {{fmt::format("   {} challenges {}", challenge.challenger(), challenge.opponent()),
          {Foreground::kAccent}}});
  }
  if (rows.empty()) {
    rows.push_back({{"None is open.", kFaint}});
  }
  canvas.on_click(rect, U'b');
  draw_as_many(canvas, rect, rows, U'b');
}

void draw_roster(Canvas& canvas, Rect rect, const ScreenModel& model) {
  const Platoon* platoon = known_platoon(model.view, model.ui.platoon);
  draw_heading(
      canvas, rect,
      {{platoon == nullptr ? model.ui.platoon : platoon_title(model.board, *platoon), kStrong}});
  if (platoon == nullptr) {
    return draw_paragraph(canvas, rect,
                          "Until the campaign ends, only its own side knows its roster.", kFaint);
  }
  std::vector<StyledLine> rows;
  add_roster_rows(rows, *platoon, rect.width);
  for (const std::string& line : wrap_all(platoon_notices(*platoon), rect.width)) {
    rows.push_back({{line, {Foreground::kAccent}}});
  }
  draw_as_many(canvas, rect, rows, U'u');
}

}  // namespace vedette::screen
