#include <ranges>

#include "client/screen/draw/panels.h"
#include "client/screen/draw/widgets.h"
#include "client/seat/text/news_text.h"
#include "client/seat/text/view_text.h"
#include "common/base/unicode.h"
#include "common/orders/view_queries.h"
#include "common/protocol/side_parts.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/pack.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/realm_text.h"

namespace vedette::screen {
namespace {

std::string_view corner_of(Card card) {
  return is_joker(card) ? "★" : rank_symbol(card);
}

bool is_red(Card card) {
  return side_of(card) == wire::RED || side_of(card) == wire::THIRD;
}

void draw_face(Canvas& canvas, Rect rect, Card card) {
  const Style foreground{is_red(card) ? Foreground::kDarkRed : Foreground::kDark, Background::kCard,
                         true};
  for (const std::string& line :
       {std::string{"┌─────┐"}, fmt::format("│{:<5}│", corner_of(card)),
        is_joker(card) ? std::string{"│JOKER│"} : fmt::format("│  {}  │", suit_symbol(card)),
        fmt::format("│{:>5}│", corner_of(card)), std::string{"└─────┘"}}) {
    canvas.write(rect.cut_top(1), line, foreground);
  }
}

/// Draws the newest discards first, as far as there is room.
void draw_discards(Canvas& canvas, Rect row, const wire::Table& table) {
  canvas.on_click(row, U'p');
  row.cut_left(canvas.write(row, "Played", kFaint));
  for (int index = table.discards_size() - 2; index >= 0 && row.width >= 4; --index) {
    const Card card = table.discards(index);
    row.cut_left(canvas.write(row, " " + short_card(card),
                              {is_red(card) ? Foreground::kRed : Foreground::kPlain}));
  }
}

void draw_turned(Canvas& canvas, Rect& rect, const ScreenModel& model) {
  const wire::Table& table = model.view.table();
  const Side side = side_of(table.card());
  draw_heading(canvas, rect,
               {{fmt::format("Card {}: ", table.card_number()), kStrong},
                {side_label(model.board, side), side_style(side)}});
  Rect words = rect.cut_top(5);
  draw_face(canvas, words.cut_left(8), table.card());
  const bool fits_a_line = display_width(client::card_text(table)) <= words.width;
  canvas.write(words.cut_top(1),
               fits_a_line ? client::card_text(table) : card_title(table.card()) + ":", kStrong);
  canvas.write(words.cut_bottom(1),
               fmt::format("pack {} of {}", table.pack(), model.board.rules().max_packs()), kFaint);
  canvas.write(words.cut_bottom(1),
               count_of(std::ssize(cards_left(model.board.setting(), table)), "card") + " left",
               kFaint);
  const bool is_ace = table.allowance().kind() == wire::Allowance::EACH_FORMATION;
  if (!fits_a_line) {
    canvas.write(words.cut_top(1), is_ace ? "one step each" : allowance_phrase(table.allowance()),
                 kStrong);
  }
  if (const wire::Army& army = known_army(model.view, side); points_left(army) > 0) {
    canvas.write(words, points_phrase(army) + (points_left(army) == army.points() ? " left" : ""),
                 kGood);
  }
  draw_discards(canvas, rect.cut_top(1), table);
  if (const Sums& resources = model.view.army().resources(); !resources.empty()) {
    canvas.write(rect.cut_top(1), sums_phrase(resources), kStrong);
  }
  for (const Side frozen : model.board.sides()) {
    if (const int cards = part_of(table.frozen(), frozen); cards > 0) {
      canvas.write(rect.cut_top(1),
                   fmt::format("{} frozen: {}", side_label(model.board, frozen),
                               count_of(cards, "more card")),
                   kAlert);
    }
  }
  if (const std::string roll = client::last_roll_text(model.board, table, model.log);
      !roll.empty()) {
    canvas.write(rect.cut_top(1), roll, kAccent);
  }
}

void draw_deployment(Canvas& canvas, Rect& rect, const ScreenModel& model) {
  draw_heading(canvas, rect, {{"Deployment", kStrong}});
  if (can_deploy(model)) {
    draw_paragraph(canvas, rect,
                   "Pick a formation, move the cursor to an area marked + and press Enter. The "
                   "enemy sees nothing.");
  } else if (model.board.rules().deployment() == wire::Rules::FIXED) {
    draw_paragraph(canvas, rect, "The scenario has placed the armies.");
  }
  for (const Side side : model.board.sides()) {
    const bool ready = contains(model.view.table().ready(), side);
    canvas.write(rect.cut_top(1), {{side_label(model.board, side), side_style(side)},
                                   {ready ? ": ready" : ": not ready", ready ? kGood : kFaint}});
  }
}

void draw_score(Canvas& canvas, Rect& rect, const ScreenModel& model) {
  const wire::Ending& ending = model.view.table().ending();
  draw_heading(canvas, rect,
               {{"The end: ", kStrong},
                {opening_sentence(outcome_phrase(ending.winner(), side_names(model.board))),
                 side_style(winner_of(ending.winner()))}});
  if (model.board.sides().size() > kColours.size()) {
    for (const Side side : ranking_of(model.board, ending)) {
      const wire::Score& score = part_of(ending, side);
      canvas.write(rect.cut_top(1),
                   {{fmt::format("{} {:>6} ", score.place(),
                                 score.broken() ? "out" : count_of(score.points(), "pt")),
                     kFaint},
                    {side_label(model.board, side), side_style(side)}});
    }
    return;
  }
  const auto row = [&](std::string_view label, const auto& cell) {
    canvas.write(rect.cut_top(1),
                 {{fmt::format("{:<7}", label), kFaint},
                  {fmt::format("{:>9}", cell(wire::RED)), side_style(wire::RED)},
                  {fmt::format("{:>9}", cell(wire::BLACK)), side_style(wire::BLACK)}});
  };
  row("", [&](Side side) {
    const std::string label = side_label(model.board, side);
    return display_width(label) < 9 ? label : std::string{side_word(model.board.setting(), side)};
  });
  row(model.board.rules().has_battle_points() ? "Score" : "Towns",
      [&](Side side) { return count_of(part_of(ending, side).points(), "pt"); });
  row("SP", [&](Side side) {
    return fmt::format("{}/{}", part_of(ending, side).sp(), part_of(ending, side).starting_sp());
  });
  row("Army", [&](Side side) { return part_of(ending, side).broken() ? "broken" : "stands"; });
  canvas.write(rect.cut_top(1), "The fog is lifted.", kFaint);
}

}  // namespace

void draw_card(Canvas& canvas, Rect& rect, const ScreenModel& model) {
  if (model.view.table().has_ending()) {
    draw_score(canvas, rect, model);
  } else if (model.view.table().card_number() == 0) {
    draw_deployment(canvas, rect, model);
  } else {
    draw_turned(canvas, rect, model);
  }
}

}  // namespace vedette::screen
