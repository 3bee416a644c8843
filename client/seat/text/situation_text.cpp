#include "client/seat/text/situation_text.h"

#include <vector>

#include <fmt/format.h>

#include "common/army/commands.h"
#include "common/base/words.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/map/relations.h"
#include "common/map/side_names.h"
#include "common/map/solo.h"
#include "common/orders/deployment.h"
#include "common/orders/duties.h"
#include "common/orders/pace.h"
#include "common/orders/steps.h"
#include "common/orders/view_queries.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/house_rules.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/realm_text.h"
#include "common/text/phrases/treaty_text.h"
#include "common/text/reports/platoon_sentences.h"
#include "common/text/reports/sentences.h"

namespace vedette::client {
namespace {
using DutyKind = Duty::Kind;

std::string duty_text(const Board& board, const wire::View& view, const Duty& duty) {
  switch (duty.kind) {
    case DutyKind::kDeploy:
      if (is_ladder(board)) {
        return "Say when you are ready for the ladder to start.";
      }
      return board.rules().deployment() == wire::Rules::FIXED
                 ? "Look over your army, and say when you are ready."
                 : "Deploy your army, and say when you are ready.";
    case DutyKind::kPlayCard:
      return fmt::format("Your move: {} left{}.", points_phrase(view.army()),
                         view.army().rota().empty() ? "" : ", for " + view.army().rota());
    case DutyKind::kWriteOrders: return "Write your orders, and seal them.";
    case DutyKind::kReportBattle:
      return fmt::format("Battle {} waits for its result.", duty.battle);
    case DutyKind::kAnswerOffer: {
      const Battle& battle = *find_battle(view.battles(), duty.battle);
      const std::string team = team_name(board, battle, battle.offer().side());
      return fmt::format("{} battle {}.",
                         battle.offer().has_result() ? subject(team, "has") + " reported"
                                                     : subject(team, "offers") + " dice for",
                         duty.battle);
    }
    case DutyKind::kChooseReward: return fmt::format("{} has a reward to pick.", duty.platoon);
    case DutyKind::kChooseDemotion:
      return fmt::format("{} must give up a veteran section.", duty.platoon);
    case DutyKind::kRollDice:
      return question_sentence(duty.platoon, known_platoon(view, duty.platoon)->question());
    case DutyKind::kAnswerTable: return fmt::format("A table has left {} a choice.", duty.platoon);
    case DutyKind::kAnswerChallenge: return fmt::format("{} challenges you.", duty.platoon);
    case DutyKind::kDecide:
      return dilemma_lines(board.setting(), known_army(view, duty.side).dilemmas(0)).front() +
             " The choice is yours.";
    case DutyKind::kAnswerTreaty:
      return offer_sentence(board, *find_by(view.army().offers(), &wire::Treaty::side, duty.side));
    case DutyKind::kSettleDispute: break;
  }
  return fmt::format("Battle {} is disputed.", duty.battle);
}

/// A player of both sides is told whose card it is.
std::string solo_duty_text(const Board& board, const wire::View& view, const Duty& duty) {
  if (duty.kind == DutyKind::kPlayCard) {
    return fmt::format("{} to move: {} left.", side_label(board, view.army().side()),
                       points_phrase(view.army()));
  }
  const std::string_view all = board.sides().size() > kColours.size() ? "all the" : "both";
  if (duty.kind == DutyKind::kDeploy) {
    return board.rules().deployment() == wire::Rules::FIXED
               ? fmt::format("Look over {} armies, and begin.", all)
               : fmt::format("Deploy {} armies, and begin.", all);
  }
  return duty.kind == DutyKind::kWriteOrders
             ? fmt::format("Write {} sides' orders, and seal them.", all)
             : duty_text(board, view, duty);
}

/// Several battles that wait for their results share one sentence.
Strings duty_sentences(const Board& board, const wire::View& view, std::vector<Duty> duties) {
  Strings battles;
  for (const Duty& duty : duties) {
    if (duty.kind == DutyKind::kReportBattle) {
      battles.push_back(std::to_string(duty.battle));
    }
  }
  const bool are_several = battles.size() > 1;
  std::erase_if(duties, [are_several](const Duty& duty) {
    return are_several && duty.kind == DutyKind::kReportBattle;
  });
  Strings sentences = texts_of(duties, [&](const Duty& duty) {
    return (has_solo_seat(board.setting()) ? solo_duty_text : duty_text)(board, view, duty);
  });
  if (are_several) {
    sentences.push_back(fmt::format("Battles {} wait for their results.", list_of(battles)));
  }
  return sentences;
}

/// Returns the side's awaited commands if the view shows any, and otherwise the side's name.
Strings awaited_of(const Board& board, Side side, const Strings& commands) {
  return commands.empty() ? Strings{side_name(board, side)} : commands;
}

std::string unready_text(const Board& board, const wire::View& view) {
  const wire::Table& table = view.table();
  Strings unready;
  for (const Side side : board.sides()) {
    if (!table.has_league() && !contains(table.ready(), side)) {
      append(unready,
             awaited_of(board, side, unready_commands(board.setting(), known_army(view, side))));
    }
  }
  for (const wire::Standing& row : view.standings()) {
    if (table.has_league() && !row.retired() && !contains(table.league().ready(), row.platoon())) {
      unready.push_back(row.platoon());
    }
  }
  return unready.empty() ? "Play is about to begin."
                         : fmt::format("Waiting for {} to be ready.", list_of(unready));
}

/// Returns nothing unless a choice that the seat knows of holds up a muster.
std::string held_up_text(const wire::View& view) {
  Strings owing;
  for (const Platoon* platoon : known_platoons(view)) {
    if (const Battle* battle = battle_of(view.battles(), platoon->name());
        battle != nullptr && !battle->mustered() && awaits_player(*platoon)) {
      owing.push_back(platoon->name());
    }
  }
  return owing.empty() ? "" : fmt::format("A muster waits for {}.", list_of(owing));
}

std::string own_game_text(const Board& board, const wire::View& view, const Battle& battle,
                          std::string_view platoon) {
  if (!battle.mustered()) {
    return fmt::format("Battle {} musters when its platoons have made their {}.", battle.number(),
                       players_roll(board.rules()) ? "rolls and choices" : "choices");
  }
  return fmt::format(
      "Waiting for {} to answer on battle {}.",
      team_name(board, battle, opponent_in(battle, reporting_side(view, platoon, battle.number()))),
      battle.number());
}

std::string idle_text(const wire::View& view, std::string_view platoon) {
  if (find_by(view.standings(), &wire::Standing::platoon, platoon)->retired()) {
    return "You have retired, and can return.";
  }
  const wire::Challenge* out =
      find_by(view.table().league().challenges(), &wire::Challenge::challenger, platoon);
  if (out != nullptr) {
    return fmt::format("Waiting for {} to answer your challenge.", out->opponent());
  }
  const wire::League& league = view.table().league();
  return fmt::format("{} Challenge someone, or wait for the next round.",
                     league.bye() == platoon
                         ? fmt::format("You have the bye in round {}.", league.round())
                         : "You have no game.");
}

/// Returns the allies that the seat waits for on its side's own card.
Strings commands_to_move(const Board& board, const wire::View& view) {
  Strings commands = commands_of(board.setting(), view.army().side());
  std::erase_if(commands, [&](const std::string& command) {
    return !has_legal_step(knowledge_of(board, view, command));
  });
  return commands;
}

std::string card_waiting_text(const Board& board, const wire::View& view, const wire::Seat& seat) {
  if (view.table().has_run()) {
    return fmt::format("The cards are being played on {}' orders.", all_sides_phrase(board));
  }
  if (view.table().resting()) {
    return capitalised(all_sides_phrase(board)) + " are away, so the cards have stopped.";
  }
  if (is_away(knowledge_of(board, view, seat.command()))) {
    return "You are away, and your cards are played on your orders.";
  }
  const Strings allies = commands_to_move(board, view);
  return fmt::format(
      "Waiting for {} to move.{}",
      allies.empty() ? side_name(board, side_of(view.table().card())) : list_of(allies),
      marches_by_itself(knowledge_of(board, view, seat.command()))
          ? " Your cards go on your marches."
          : "");
}

/// Names the sides that have yet to seal, by their commands where the view holds those.
std::string unsealed_text(const Board& board, const wire::View& view) {
  Strings unsealed;
  for (const Side side : board.sides()) {
    if (!contains(view.table().sealed(), side)) {
      const wire::Army& army = known_army(view, side);
      append(unsealed,
             awaited_of(board, side, commands_left(board.setting(), army, army.sealed())));
    }
  }
  return unsealed.empty() ? "The run is about to begin."
                          : fmt::format("Waiting for {} to seal.", list_of(unsealed));
}

std::string waiting_text(const Board& board, const wire::View& view, const wire::Seat& seat) {
  const std::string& platoon = seat.platoon();
  const wire::Table& table = view.table();
  if (table.phase() == wire::Table::DEPLOYMENT) {
    return unready_text(board, view);
  }
  if (table.phase() == wire::Table::CARDS) {
    return card_waiting_text(board, view, seat);
  }
  if (table.phase() == wire::Table::ORDERS) {
    const bool is_absent = view.has_army() && is_away(knowledge_of(board, view, seat.command()));
    return (is_absent
                ? "You are away. Runs go on without you only while another person is playing. "
                : "") +
           unsealed_text(board, view);
  }
  if (std::string held_up = held_up_text(view); !held_up.empty() && platoon.empty()) {
    return held_up;
  }
  if (const Battle* own = battle_of(view.battles(), platoon)) {
    return own_game_text(board, view, *own, platoon);
  }
  if (is_ladder(board) && !platoon.empty()) {
    return idle_text(view, platoon);
  }
  if (view.battles().empty()) {
    return "No battle is open.";
  }
  const Strings numbers = texts_of(
      view.battles(), [](const Battle& battle) { return std::to_string(battle.number()); });
  const std::string battles =
      fmt::format("battle{} {}", numbers.size() == 1 ? "" : "s", list_of(numbers));
  if (!view.has_army() || has_platoons(board) || seat.has_command() || board.has_third_parties()) {
    return fmt::format("Waiting for the result of {}.", battles);
  }
  return fmt::format("Waiting for {} to answer on {}.",
                     side_name(board, other_colour(view.army().side())), battles);
}

std::string deployment_hint(const Board& board) {
  if (is_ladder(board) || board.rules().deployment() == wire::Rules::FIXED) {
    return "Type: ready";
  }
  return has_platoons(board) ? "Type: place FORMATION AREA, or ready"
                             : "Type: place FORMATION AREA, transfer UNIT FROM TO, or ready";
}
std::string choice_hint(const Platoon& platoon) {
  return fmt::format("{} Type: choose {} {}", question_sentence(platoon.name(), platoon.question()),
                     platoon.name(),
                     platoon.question().roll().subject() == wire::Roll::NAME ? "NAME" : "N");
}

}  // namespace

std::string prompt_text(const Board& board, const wire::View& view, const wire::Seat& seat) {
  if (const MaybeRefusal archived = check_not_archived(view.table())) {
    return archived->message();
  }
  if (is_paused_by_umpire(view.table())) {
    return "The umpire has paused the campaign.";
  }
  const std::vector<Duty> duties = vedette::duties_of(board, view, seat);
  Strings sentences = duty_sentences(board, view, duties);
  std::vector<Side> sealed = rivals_of(board.sides(), view.army().side());
  std::erase_if(sealed, [&view](Side side) { return !contains(view.table().sealed(), side); });
  if (is_out(view.table(), view.army().side()) && !plays_both_sides(board, seat) &&
      !view.table().has_ending()) {
    sentences.insert(sentences.begin(), "You are out, but can still stand in on the table.");
  }
  if (view.table().phase() == wire::Table::FINISHED) {
    sentences.push_back(ending_sentence(board, view.table().ending()));
    if (has_next_season(view.table(), seat)) {
      sentences.push_back(fmt::format("You have a seat in the next season, {}.",
                                      quote(view.table().sequel().campaign())));
    }
  } else if (duties.empty()) {
    sentences.push_back(waiting_text(board, view, seat));
  } else if (find_by(duties, &Duty::kind, DutyKind::kWriteOrders) != nullptr && !sealed.empty()) {
    sentences.push_back((sealed.size() == 1
                             ? side_subject(board, sealed.front(), "has")
                             : opening_sentence(sides_phrase(board, sealed)) + " have") +
                        " sealed.");
  }
  if (is_unattended(view.table())) {
    sentences.push_back(deadline_text(view.table()));
  }
  return join(sentences, " ");
}

std::string situation_text(const Board& board, const wire::View& view, const wire::Seat& seat) {
  const std::string prompt = prompt_text(board, view, seat);
  const std::string deadline = deadline_text(view.table());
  return view.table().deadline().has_due() && !prompt.ends_with(deadline) ? prompt + " " + deadline
                                                                          : prompt;
}

std::string command_hint(const Board& board, const wire::View& view, const wire::Seat& seat) {
  const std::vector<Duty> duties = vedette::duties_of(board, view, seat);
  if (duties.empty()) {
    return has_next_season(view.table(), seat) ? "Type: next-season" : "";
  }
  const int battle = duties.front().battle;
  const std::string_view winner = has_platoons(board) ? "PLATOON" : "SIDE";
  switch (duties.front().kind) {
    case DutyKind::kDeploy: return deployment_hint(board);
    case DutyKind::kPlayCard: return "Type: move FORMATION AREA, attack FORMATION AREA, or end";
    case DutyKind::kWriteOrders:
      return "Type: march FORMATION AREA..., stance FORMATION STANCE, hold FORMATION, or seal";
    case DutyKind::kReportBattle:
      if (plays_both_sides(board, seat)) {
        return fmt::format("Type: sheet {0}, result {0} winner {1}, result {0} send, or dice {0}",
                           battle, winner);
      }
      return fmt::format("Type: sheet {0}, result {0} winner {1}, dice {0}, or concede {0}", battle,
                         winner);
    case DutyKind::kAnswerOffer:
      if (find_battle(view.battles(), battle)->offer().has_result()) {
        return fmt::format("Type: result {0} to see it, then confirm {0} or dispute {0} REASON",
                           battle);
      }
      return fmt::format("Type: dice {0} to agree, or result {0} winner {1} to report it instead",
                         battle, winner);
    case DutyKind::kChooseReward:
      return fmt::format("Type: reward {} commander, roll, section NAME or specialist NAME",
                         duties.front().platoon);
    case DutyKind::kChooseDemotion:
      return fmt::format("Type: demote {} SECTION", duties.front().platoon);
    case DutyKind::kRollDice:
      return fmt::format("Type: roll {0} VALUE..., or roll {0} auto", duties.front().platoon);
    case DutyKind::kAnswerTable: return choice_hint(*known_platoon(view, duties.front().platoon));
    case DutyKind::kDecide:
      return fmt::format("Type: choices to see the options, and then decide {} OPTION",
                         known_army(view, duties.front().side).dilemmas(0).number());
    case DutyKind::kAnswerTreaty:
      return fmt::format(
          "Type: treaty {0} {1} to accept, or treaty {0} decline",
          typed_keyword(board.setting(), duties.front().side),
          relation_word(
              find_by(view.army().offers(), &wire::Treaty::side, duties.front().side)->relation()));
    case DutyKind::kAnswerChallenge:
      return fmt::format("Type: accept {0}, or decline {0}", duties.front().platoon);
    case DutyKind::kSettleDispute: break;
  }
  return fmt::format("Type: result {0} winner {1} and then result {0} send, or dice {0}", battle,
                     winner);
}

}  // namespace vedette::client
