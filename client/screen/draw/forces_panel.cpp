#include <algorithm>

#include <fmt/format.h>

#include "client/screen/draw/panels.h"
#include "client/screen/draw/widgets.h"
#include "common/base/unicode.h"
#include "common/orders/authority.h"
#include "common/orders/view_queries.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette::screen {
namespace {

/// One line of the list of forces, which shows a formation or one of its units.
struct ForceRow {
  StyledLine name;
  StyledText figure;
  FormationName owner;
};

/// Returns the longest wording of the status that leaves room for the name.
std::string status_words(const ScreenModel& model, const FormationRow& listed, int room) {
  const Formation& formation = *listed.formation;
  if (formation.status() == Formation::FREE && formation.has_part_step()) {
    return fmt::format(" … {}", model.board.name(formation.part_step().area()));
  }
  if (const wire::StandingOrders& orders = formation.orders();
      formation.status() == Formation::FREE &&
      (formation.has_destination() || orders.holds() || orders.stance() != wire::STEADY)) {
    const std::string_view held = orders.holds() ? " holds" : "";
    const std::string brief = formation.has_destination()
                                  ? " → " + model.board.name(formation.destination())
                                  : std::string{held};
    const std::string whole = orders.stance() == wire::STEADY
                                  ? brief
                                  : fmt::format("{} {}", brief, stance_word(orders.stance()));
    return display_width(formation.name() + whole) <= room ? whole : brief;
  }
  if (formation.status() == Formation::FREE) {
    return formation.finished() && points_left(known_army(model.view, listed.side)) > 0 ? " done"
                                                                                        : "";
  }
  const std::string full = " " + status_phrase(model.board, formation);
  return display_width(formation.name() + full) <= room
             ? full
             : " " + lower_case(Formation::Status_Name(formation.status()));
}

void add_rows(std::vector<ForceRow>& rows, const ScreenModel& model, const FormationRow& listed,
              bool with_units, int width) {
  constexpr int kTagAndFigure = 6;
  const Formation& formation = *listed.formation;
  const FormationName owner{listed.side, formation.name()};
  const bool selected = is_selected(model, listed);
  rows.push_back(
      {{{tag_of(model, listed),
         selected ? kCursor : counter_style(model.board.setting(), listed.side, listed.colour)},
        {(selected ? "▶" : " ") + formation.name(),
         manoeuvres(knowledge_of(model), formation) ? kStrong : kFaint},
        {status_words(model, listed, width - kTagAndFigure), {Foreground::kAccent}}},
       {std::to_string(sp_of(formation.units())), kStrong},
       owner});
  if (!with_units) {
    return;
  }
  for (const wire::Unit& unit : formation.units()) {
    const std::string kind = " " + unit_kind_phrase(unit);
    rows.push_back(
        {{{"   " + unit.name()},
          {display_width(unit.name() + kind) <= width - kTagAndFigure ? kind : "", kFaint}},
         {std::to_string(unit.sp())},
         owner});
  }
}

StyledLine forces_title(const ScreenModel& model) {
  StyledLine title;
  const std::vector<const wire::Army*> armies = known_armies(model.view);
  for (const wire::Army* army : armies) {
    title.push_back(
        {armies.size() > kColours.size()
             ? fmt::format("{}{} ", side_letter(model.board.setting(), army->side()), sp_of(*army))
             : fmt::format("{}{} {} SP", title.empty() ? "" : " ",
                           side_word(model.board.setting(), army->side()), sp_of(*army)),
         side_style(army->side())});
  }
  return title.empty() ? StyledLine{{"Forces", kStrong}} : title;
}

}  // namespace

void draw_forces(Canvas& canvas, Rect rect, const ScreenModel& model) {
  draw_heading(canvas, rect, forces_title(model));
  std::vector<FormationRow> formations = listed_formations(model);
  // There may not be room for all, so what the seat can move comes first.
  std::ranges::stable_partition(formations, [&model](const FormationRow& listed) {
    return manoeuvres(knowledge_of(model), *listed.formation);
  });
  if (known_armies(model.view).empty()) {
    draw_paragraph(canvas, rect, "A spectator sees none until the end.", kFaint);
  }
  int all_rows = 0;
  for (const FormationRow& listed : formations) {
    all_rows += 1 + listed.formation->units_size();
  }

  // Without room for every unit the selected formation shows its own, unless that would push
  // another formation out of sight. The inspector has them in any case.
  const Formation* selected = selected_formation(model);
  const bool selected_fits =
      selected != nullptr && std::ssize(formations) + selected->units_size() <= rect.height;
  std::vector<ForceRow> rows;
  int top = 0;
  for (const FormationRow& listed : formations) {
    const auto first = static_cast<int>(rows.size());
    add_rows(rows, model, listed,
             all_rows <= rect.height || (selected_fits && is_selected(model, listed)), rect.width);
    if (is_selected(model, listed)) {
      top = scroll_to_show(first, std::min(first + 1, static_cast<int>(formations.size()) - 1),
                           rect.height);
    }
  }
  for (auto row = rows.begin() + top; row != rows.end() && rect.height > 0; ++row) {
    Rect line = rect.cut_top(1);
    const auto hidden = rows.end() - row;
    if (rect.height == 0 && hidden > 1) {
      canvas.write(line, fmt::format("   … {} more: press u", hidden), kFaint);
      canvas.on_click(line, U'u');
      break;
    }
    canvas.on_click(line, row->owner);
    canvas.write(line.cut_right(display_width(row->figure.text) + 1), " " + row->figure.text,
                 row->figure.style);
    canvas.write(line, row->name);
  }
}

}  // namespace vedette::screen
