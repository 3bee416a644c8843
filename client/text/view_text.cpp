#include "client/text/view_text.h"

#include "client/text/battle_text.h"
#include "common/base/unicode.h"
#include "common/game/battles.h"
#include "common/game/cards.h"
#include "common/game/deployment.h"
#include "common/game/duties.h"
#include "common/game/knowledge.h"
#include "common/game/steps.h"
#include "common/text/battle_sentences.h"
#include "common/text/map_text.h"
#include "common/text/phrases.h"
#include "common/text/sentences.h"

namespace vedette::client {
namespace {

using Task = Duty::Task;

std::string duty_text(const Board& board, const wire::View& view, const Duty& duty) {
  switch (duty.task) {
    case Task::kDeploy:
      return board.rules().deployment() == wire::Rules::FIXED
                 ? "Look over your army, and say when you are ready."
                 : "Deploy your army, and say when you are ready.";
    case Task::kPlayCard:
      return fmt::format("Your move: {} left.", count_of(view.army().points(), "point"));
    case Task::kReportBattle:
      return fmt::format("Battle {} waits for its result.", duty.battle);
    case Task::kAnswerOffer: {
      const wire::Offer& offer = find_battle(view.battles(), duty.battle)->offer();
      return fmt::format("{} {} battle {}.", side_name(offer.side()),
                         offer.has_result() ? "has reported" : "offers dice for", duty.battle);
    }
    case Task::kSettleDispute:
      break;
  }
  return fmt::format("Battle {} is disputed.", duty.battle);
}

std::string waiting_text(const wire::View& view) {
  const wire::Table& table = view.table();
  if (table.phase() == wire::Table::DEPLOYMENT) {
    Lines sides;
    for (const Side side : kSides) {
      if (!contains(table.ready(), side)) {
        sides.emplace_back(side_name(side));
      }
    }
    return sides.empty() ? "Play is about to begin."
                         : fmt::format("Waiting for {} to be ready.", list_of(sides));
  }
  if (table.phase() == wire::Table::CARDS) {
    return fmt::format("Waiting for {} to move.", side_name(side_of(table.card())));
  }
  const Lines numbers = texts_of(
      view.battles(), [](const Battle& battle) { return std::to_string(battle.number()); });
  const std::string battles =
      fmt::format("battle{} {}", numbers.size() == 1 ? "" : "s", list_of(numbers));
  if (!view.has_army()) {
    return fmt::format("Waiting for the result of {}.", battles);
  }
  return fmt::format("Waiting for {} to answer on {}.", side_name(enemy_of(view.army().side())),
                     battles);
}

Lines heading_lines(const Board& board, const wire::View& view) {
  const wire::Table& table = view.table();
  if (table.card_number() == 0) {
    return {"Deployment"};
  }
  Lines lines{fmt::format("Card {}, for {}. {}. Pack {} of {}, {} left.", table.card_number(),
                          side_name(side_of(table.card())), card_text(table), table.pack(),
                          board.rules().max_packs(),
                          count_of(std::ssize(cards_left(board.rules(), table)), "card"))};
  append(lines, freeze_text(table));
  return lines;
}

std::string formation_line(const Board& board, const wire::Army& army, const Formation& formation) {
  return fmt::format("{} {} at {}, {} SP{}{}", formation_tag(army, formation), formation.name(),
                     place_phrase(board, formation.area()), sp_of(formation.units()),
                     formation.status() == Formation::FREE ? "" : ", " + status_phrase(formation),
                     formation.finished() && army.points() > 0 ? ", finished" : "");
}

Lines army_lines(const Board& board, const wire::View& view, const wire::Army& army) {
  Lines lines{fmt::format("{}, {} SP:", side_title(board, army.side()), sp_of(army))};
  for (const Formation& formation : army.formations()) {
    const std::string options =
        describe_options({board, view.table(), army, view.battles()}, formation);
    lines.push_back(fmt::format("  {}{}", formation_line(board, army, formation),
                                options.empty() ? "" : ": can " + options));
  }
  return lines;
}

}  // namespace

std::string situation_text(const Board& board, const wire::View& view) {
  if (view.table().phase() == wire::Table::FINISHED) {
    return ending_sentence(view.table().ending());
  }
  if (view.table().paused()) {
    return "The umpire has paused the campaign.";
  }
  const std::vector<Duty> duties = duties_of(board, view);
  return duties.empty()
             ? waiting_text(view)
             : join(
                   texts_of(duties, [&](const Duty& duty) { return duty_text(board, view, duty); }),
                   " ");
}

std::string command_hint(const Board& board, const wire::View& view) {
  const std::vector<Duty> duties = duties_of(board, view);
  if (duties.empty()) {
    return "";
  }
  const int battle = duties.front().battle;
  switch (duties.front().task) {
    case Task::kDeploy:
      return board.rules().deployment() == wire::Rules::FIXED
                 ? "Type: ready"
                 : "Type: place FORMATION AREA, transfer UNIT FROM TO, or ready";
    case Task::kPlayCard:
      return "Type: move FORMATION AREA, attack FORMATION AREA, or end";
    case Task::kReportBattle:
      return fmt::format("Type: sheet {0}, result {0} winner SIDE, dice {0}, or concede {0}",
                         battle);
    case Task::kAnswerOffer:
      if (find_battle(view.battles(), battle)->offer().has_result()) {
        return fmt::format("Type: result {0} to see it, then confirm {0} or dispute {0} REASON",
                           battle);
      }
      return fmt::format("Type: dice {0} to agree, or result {0} winner SIDE to report it instead",
                         battle);
    case Task::kSettleDispute:
      break;
  }
  return fmt::format("Type: result {0} winner SIDE and then result {0} send, or dice {0}", battle);
}

std::string card_text(const wire::Table& table) {
  return fmt::format("{}: {}", card_title(table.card()), allowance_phrase(table.allowance()));
}

Lines freeze_text(const wire::Table& table) {
  Lines lines;
  for (const Side side : kSides) {
    if (const int cards = part_of(table.frozen(), side); cards > 0) {
      lines.push_back(
          fmt::format("{} is frozen for {}.", side_name(side), count_of(cards, "more card")));
    }
  }
  return lines;
}

Lines view_text(const Board& board, const wire::View& view, bool with_key) {
  Lines lines = heading_lines(board, view);
  append(lines, map_text(board, view));
  if (with_key) {
    append(lines, map_key());
    append(lines, towns_text(board, view));
  }
  for (const wire::Army* army : known_armies(view)) {
    append(lines, army_lines(board, view, *army));
  }
  for (const wire::Sighting& sighting : known_sightings(view)) {
    lines.push_back(fmt::format("Sighted at {} {}: {}", place_phrase(board, sighting.area()),
                                age_phrase(sighting, view.table()), sighting_phrase(sighting)));
  }
  for (const Battle& battle : view.battles()) {
    lines.push_back(battle_title(board, battle) +
                    (is_side(battle.attacker())
                         ? ". " + battle_state_sentence(board, view.table(), battle)
                         : " is open."));
  }
  if (view.has_army() && view.table().phase() == wire::Table::DEPLOYMENT &&
      board.rules().deployment() == wire::Rules::SECRET) {
    lines.push_back("You may deploy at: " +
                    join(texts_of(deployment_zone(board, view.army().side()), area_name), " "));
  }
  if (view.table().has_ending()) {
    lines.push_back(score_sentence(view.table().ending()));
  }
  return lines;
}

Lines forces_text(const Board& board, const wire::View& view) {
  Lines lines;
  for (const wire::Army* army : known_armies(view)) {
    lines.push_back(fmt::format("{}, {} SP:", side_title(board, army->side()), sp_of(*army)));
    for (const Formation& formation : army->formations()) {
      lines.push_back("  " + formation_line(board, *army, formation));
      for (const wire::Unit& unit : formation.units()) {
        lines.push_back("       " + unit_phrase(unit));
      }
    }
  }
  if (lines.empty()) {
    lines.emplace_back("A spectator sees no forces until the campaign ends.");
  }
  return lines;
}

}  // namespace vedette::client
