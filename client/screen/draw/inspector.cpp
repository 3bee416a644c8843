#include "client/screen/draw/panels.h"
#include "client/screen/draw/widgets.h"
#include "client/screen/step_keys.h"
#include "client/seat/club/personal_text.h"
#include "client/seat/text/area_text.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/orders/view_queries.h"
#include "common/text/descriptions/map_text.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette::screen {
namespace {

StyledLine ground_title(const ScreenModel& model, Area area) {
  StyledLine title{{model.board.name(area) + " ", kAccent}};
  const wire::Town* town = model.board.town_at(area);
  if (town == nullptr) {
    title.push_back({client::terrain_phrase(model.board, area)});
    return title;
  }
  const Side owner = known_owner(model.board, model.view, *town);
  if (town->name() != model.board.name(area)) {
    title.push_back({town->name() + ", ", kStrong});
  }
  title.push_back(
      {is_side(owner) ? side_possessive(model.board, owner) : "neutral", side_style(owner)});
  title.push_back({" " + town_description(model.board, model.view, *town)});
  return title;
}

/// Says why the selected formation cannot move on its side's turn, or returns nothing.
std::string hindrance(const ScreenModel& model) {
  const Formation* formation = selected_formation(model);
  if (formation == nullptr || !can_step(model)) {
    return "";
  }
  return check_can_step(knowledge_of(model), *formation).value_or(Refusal{}).message();
}

/// Lists those of the selected formation's steps whose keys or costs the map may not show.
std::string steps_text(const ScreenModel& model) {
  const std::vector<Step> steps = offered_steps(model);
  if (steps.empty()) {
    return "";
  }
  const Formation& formation = *selected_formation(model);
  const std::vector<Area> touching = model.board.layout().touching(formation.area());
  Strings parts;
  for (const auto& [key, area] : keys_around(model.board, formation.area())) {
    if (find_by(steps, &Step::area, area) == nullptr) {
      continue;
    }
    if (const int owed = points_owed(model.board, formation, area);
        owed > 1 || !contains(touching, area)) {
      parts.push_back(fmt::format("{} {}{}", encode(std::u32string(1, key)), model.board.name(area),
                                  owed > 1 ? fmt::format(" ({})", count_of(owed, "pt")) : ""));
    }
  }
  return join(parts, " · ");
}

}  // namespace

void draw_inspector(Canvas& canvas, Rect rect, const ScreenModel& model) {
  const Area area = model.ui.cursor;
  draw_heading(canvas, rect, ground_title(model, area));
  if (const std::string why = hindrance(model); !why.empty()) {
    draw_paragraph(canvas, rect, why, kAlert);
  }
  const std::string steps = steps_text(model);
  if (!steps.empty()) {
    draw_paragraph(canvas, rect, steps, kGood);
  }
  std::vector<FormationRow> stack = listed_formations(model);
  std::erase_if(stack,
                [area](const FormationRow& listed) { return listed.formation->area() != area; });
  for (const FormationRow& listed : stack) {
    const Formation& formation = *listed.formation;
    const Strings units = texts_of(formation.units(), [](const wire::Unit& unit) {
      return fmt::format("{} {}", unit.name(), unit.sp());
    });
    const std::string progress = progress_phrase(model.board, formation);
    // Each formation of a stack gets its share of the rows.
    Rect share =
        rect.cut_top(std::max(rect.height / static_cast<int>(&stack.back() - &listed + 1), 1));
    draw_paragraph(canvas, share,
                   fmt::format("{} {}{}{}{}: {}", tag_of(model, listed), formation.name(),
                               commander_phrase(formation.commander()),
                               allegiance_phrase(formation.name(), formation.command()),
                               progress.empty() ? "" : ", " + progress, join(units, ", ")));
    rect = {rect.x, share.y, rect.width, rect.height + share.height};
  }
  for (const client::AreaNote& note : client::enemy_troops_notes(model.board, model.view)) {
    if (note.area == area) {
      draw_paragraph(canvas, rect, note.text);
    }
  }
  if (const wire::Sighting* sighting =
          find_by(known_sightings(model.view), &wire::Sighting::area, area)) {
    draw_paragraph(canvas, rect, client::sighting_note(*sighting, model.view.table()));
  }
  for (const wire::Mark& mark : model.state.personal.marks()) {
    if (!model.ui.other_view && (mark.area() == area || mark.to() == area)) {
      draw_paragraph(canvas, rect, client::mark_text(model.state, mark), kAccent);
    }
  }
  if (const std::string ways = ways_sentence(model.board, area); steps.empty() && !ways.empty()) {
    draw_paragraph(canvas, rect, ways, kFaint);
  }
}

}  // namespace vedette::screen
