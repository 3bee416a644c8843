#include "client/seat/text/view_text.h"

#include <fmt/format.h>

#include "client/seat/text/accounts_text.h"
#include "client/seat/text/battle_text.h"
#include "client/seat/text/formation_summary.h"
#include "common/battle/battles.h"
#include "common/formats/columns.h"
#include "common/map/side_names.h"
#include "common/orders/deployment.h"
#include "common/orders/steps.h"
#include "common/orders/view_queries.h"
#include "common/platoon/platoons.h"
#include "common/protocol/side_parts.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/house_rules.h"
#include "common/rulebook/pack.h"
#include "common/text/descriptions/map_text.h"
#include "common/text/descriptions/roster_text.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/realm_text.h"
#include "common/text/phrases/treaty_text.h"
#include "common/text/reports/battle_sentences.h"
#include "common/text/reports/sentences.h"

namespace vedette::client {
namespace {

Strings heading_lines(const Board& board, const wire::View& view) {
  const wire::Table& table = view.table();
  if (table.card_number() == 0) {
    return {"Deployment"};
  }
  Strings lines{fmt::format("Card {}, for {}. {}. {}.", table.card_number(),
                            side_name(board, side_of(table.card())), card_text(table),
                            pack_phrase(board, table))};
  append(lines, card_notes(board, table));
  return lines;
}

std::string formation_line(const Board& board, const wire::Army& army,
                           const FormationSummary& summary) {
  const Formation& formation = summary.formation;
  return fmt::format("{} {}{}{} at {}, {} SP{}{}{}{}", summary.tag, formation.name(),
                     commander_phrase(formation.commander()),
                     allegiance_phrase(formation.name(), formation.command()),
                     place_phrase(board, formation.area()), summary.sp,
                     summary.progress.empty() ? "" : ", " + summary.progress,
                     summary.is_supplied ? "" : ", out of supply",
                     summary.orders.empty() ? "" : ", " + summary.orders,
                     formation.finished() && points_left(army) > 0 ? ", finished" : "");
}

TextBlock units_table(const Formation& formation) {
  std::vector<Strings> rows{{"Unit", "Kind", "SP"}};
  Strings lines;
  for (const wire::Unit& unit : formation.units()) {
    rows.push_back({unit.name(), unit_kind_phrase(unit), std::to_string(unit.sp())});
    lines.push_back("       " + unit_phrase(unit));
  }
  return with_console_lines(block::headed_table(std::move(rows), 2), std::move(lines));
}

Strings army_lines(const Board& board, const wire::View& view, const wire::Army& army,
                   std::string_view command) {
  Strings lines{fmt::format("{}, {} SP:", side_title(board, army.side()), sp_of(army))};
  for (const FormationSummary& summary : summarise_formations(board, view.table(), army)) {
    const std::string options =
        describe_options({board, view.table(), army, view.battles(), command}, summary.formation);
    lines.push_back(fmt::format("  {}{}", formation_line(board, army, summary),
                                options.empty() ? "" : ": can " + options));
  }
  append(lines,
         texts_of(reserves_text(board, army), [](const std::string& line) { return "  " + line; }));
  return lines;
}

Strings map_lines(const Board& board, const wire::View& view, const wire::Seat& seat,
                  bool with_key) {
  Strings lines = heading_lines(board, view);
  if (const std::string today = today_phrase(board, view); !today.empty()) {
    lines.front().insert(0, today + ". ");
  }
  if (!view.table().has_ending()) {
    lines.push_back(stakes_text(board, view));
    if (has_powers(board.setting())) {
      lines.push_back(join(treaty_lines(board, view.table(), known_armies(view)), " "));
    }
  }
  append(lines, realm_news(board, view));
  append(lines, map_text(board, view));
  if (with_key) {
    append(lines, map_key(board));
    append(lines, towns_text(board, view));
  }
  for (const wire::Army* army : known_armies(view)) {
    append(lines, army_lines(board, view, *army, seat.command()));
  }
  for (const wire::Sighting& sighting : known_sightings(view)) {
    lines.push_back(fmt::format("{} at {} {}: {}",
                                sighting.has_in_sight() || sighting.has_side()
                                    ? side_label(board, side_sighted(view, sighting))
                                    : "Sighted",
                                place_phrase(board, sighting.area()),
                                age_phrase(sighting, view.table()), sighting_phrase(sighting)));
  }
  return lines;
}

Strings ladder_lines(const Board& board, const wire::View& view) {
  Strings lines{round_phrase(board, view.table())};
  append(lines, in_columns(standings_rows(board, view.standings()), "  "));
  for (const wire::Challenge& challenge : view.table().league().challenges()) {
    lines.push_back(
        fmt::format("{} has challenged {}.", challenge.challenger(), challenge.opponent()));
  }
  return lines;
}
}  // namespace

std::string card_text(const wire::Table& table) {
  return fmt::format("{}: {}", card_title(table.card()), allowance_phrase(table.allowance()));
}

std::string pack_phrase(const Board& board, const wire::Table& table) {
  return fmt::format("Pack {} of {}, {} left", table.pack(), board.rules().max_packs(),
                     count_of(std::ssize(cards_left(board.setting(), table)), "card"));
}

std::string viewpoint_phrase(const Board& board, Audience audience) {
  if (audience == wire::UMPIRE) {
    return "the truth";
  }
  return audience == wire::PUBLIC ? "the public's view"
                                  : side_possessive(board, side_of(audience)) + " view";
}

Strings card_notes(const Board& board, const wire::Table& table) {
  Strings lines;
  for (const Side side : board.sides()) {
    if (const int cards = part_of(table.frozen(), side); cards > 0) {
      lines.push_back(fmt::format("{} frozen for {}.", side_subject(board, side, "is"),
                                  count_of(cards, "more card")));
    }
  }
  if (!table.dealt().empty()) {
    lines.push_back(fmt::format("Still to come in this round: {}.",
                                join(texts_of(table.dealt(),
                                              [&board](int card) {
                                                return side_name(board,
                                                                 side_of(static_cast<Card>(card)));
                                              }),
                                     ", ")));
  }
  return lines;
}

Strings reserves_text(const Board& board, const wire::Army& army) {
  Strings lines = texts_of(army.awaited(), [&](const Formation& formation) {
    return fmt::format("{} {}{}, {} SP: due at {} on {}", formation_tag(board, army, formation),
                       formation.name(), allegiance_phrase(formation.name(), formation.command()),
                       sp_of(formation.units()), place_phrase(board, formation.area()),
                       turn_phrase(board.setting(), formation.arrives()));
  });
  if (!army.resources().empty()) {
    lines.push_back("Resources: " + sums_phrase(army.resources()));
  }
  if (army.has_replacements()) {
    lines.push_back(fmt::format("Replacements: {} SP left, up to {} a formation a turn",
                                army.replacements(), replacement_rate(board.rules())));
  }
  return lines;
}

Strings view_text(const Board& board, const wire::View& view, const wire::Seat& seat,
                  bool in_full) {
  Strings lines =
      is_ladder(board) ? ladder_lines(board, view) : map_lines(board, view, seat, in_full);
  if (const Platoon* own = known_platoon(view, seat.platoon()); own != nullptr && in_full) {
    append(lines, plain_lines(describe_roster(board, *own)));
  }
  for (const Battle& battle : view.battles()) {
    lines.push_back(battle_title(board, battle) +
                    (has_known_forces(battle)
                         ? ". " + battle_state_sentence(board, view.table(), battle)
                         : " is open."));
  }
  if (view.has_army() && view.table().phase() == wire::Table::DEPLOYMENT &&
      board.rules().deployment() == wire::Rules::SECRET) {
    lines.push_back("You may deploy at: " +
                    areas_phrase(board, deployment_zone(board, view.army().side())));
  }
  if (view.table().has_ending() && !is_ladder(board)) {
    lines.push_back(score_sentence(board, view.table().ending()));
    append(lines, honours_text(board, view.table().ending()));
  }
  return lines;
}

RichText forces_text(const Board& board, const wire::View& view) {
  RichText text;
  for (const wire::Army* army : known_armies(view)) {
    text.push_back(
        block::heading(fmt::format("{}, {} SP:", side_title(board, army->side()), sp_of(*army))));
    for (const FormationSummary& summary : summarise_formations(board, view.table(), *army)) {
      text.push_back(block::paragraph(formation_line(board, *army, summary), 1));
      text.push_back(units_table(summary.formation));
    }
    append_list(text, reserves_text(board, *army));
  }
  for (const wire::Sighting& sighting : view.sightings()) {
    text.push_back(block::paragraph(
        fmt::format("{} at {}: {}", side_label(board, side_sighted(view, sighting)),
                    place_phrase(board, sighting.area()), sighting_phrase(sighting))));
  }
  if (text.empty()) {
    text.push_back(block::paragraph("A spectator sees no forces until the campaign ends."));
  }
  return text;
}

}  // namespace vedette::client
