#include "client/web/api/guide.h"

#include <vector>

#include "common/army/forces.h"
#include "common/map/side_names.h"
#include "common/orders/deployment.h"
#include "common/orders/steps.h"
#include "common/protocol/repeated.h"
#include "common/rulebook/cards.h"

namespace vedette::web {
namespace {

using DutyKind = Duty::Kind;

std::string deployment_advice(const Board& board, const wire::View& view) {
  if (is_ladder(board)) {
    return "Your platoon carries its losses, captures and promotions from game to game. Look over "
           "its roster, and then tap I am ready.";
  }
  const std::string_view enemy =
      is_map_open(board.rules()) ? "The others are the enemy's." : "The enemy is unseen.";
  return fmt::format("Yours are the {} counters, with their strength points. {}",
                     has_powers(board.setting())
                         ? emblem_of(view.army().side())
                         : (view.army().side() == wire::RED ? "round" : "square"),
                     may_deploy(knowledge_of(board, view)) ? "Tap one to place it." : enemy);
}

std::string stepping_advice(const Board& board) {
  return fmt::format("Points are steps: tap a counter, then a lit area. An enemy there is {}.",
                     has_no_fog(board.rules()) ? "attacked" : "scouted");
}

std::string card_advice(const Board& board, const wire::Army& army) {
  if (const Formation* watcher =
          find_by(army.formations(), &Formation::status, Formation::WATCHING)) {
    return fmt::format(
        "The dashed counter at {} is the enemy. {}", board.name(watcher->target()),
        watcher->finished() ? "Attack it on your next card." : "Tap yours and then it to attack.");
  }
  if (const Formation* pinned = find_by(army.formations(), &Formation::status, Formation::PINNED)) {
    return fmt::format("{} is pinned by its scouting die: it can only try {} again.",
                       pinned->name(), board.name(pinned->target()));
  }
  return stepping_advice(board);
}

std::string duty_advice(const Board& board, const wire::View& view, DutyKind kind) {
  switch (kind) {
    case DutyKind::kDeploy: return deployment_advice(board, view);
    case DutyKind::kPlayCard: return card_advice(board, view.army());
    case DutyKind::kWriteOrders:
      return fmt::format("Tap a counter, then where it should go. It marches once {} have sealed.",
                         all_sides_phrase(board));
    case DutyKind::kReportBattle:
      return "Fight it on the table. One of you enters the result, and the other confirms it.";
    case DutyKind::kAnswerOffer:
      return "Nothing takes effect until both sides agree. Open the battle to see what was sent.";
    case DutyKind::kChooseReward: return "A win earns one reward, which your platoon keeps.";
    case DutyKind::kChooseDemotion:
      return "A run of defeats costs a platoon one of its best sections.";
    case DutyKind::kRollDice:
      return "Roll real dice, where your opponent can see them, and enter what they show.";
    case DutyKind::kAnswerTable: return "Your faction's table leaves this to you.";
    case DutyKind::kAnswerChallenge:
      return "If you accept, both platoons muster for the game at once.";
    case DutyKind::kDecide:
      return "A table has left your side a choice, which comes before your next card.";
    case DutyKind::kAnswerTreaty:
      return "A treaty binds until one of you declares war, and the other has then had a card.";
    case DutyKind::kSettleDispute: break;
  }
  return "";
}

std::string solo_advice(const Board& board, const wire::Table& table) {
  if (table.phase() == wire::Table::DEPLOYMENT) {
    return fmt::format(
        "You play {}, and each card says whose move it is. Undo takes back anything.",
        all_sides_phrase(board));
  }
  if (table.phase() == wire::Table::ORDERS) {
    return "Tap a counter of either side, then where it should go. They march once you have "
           "sealed.";
  }
  if (table.phase() == wire::Table::BATTLES) {
    return "Fight it on the table and enter the result, or let the dice settle it.";
  }
  return table.has_ending() ? "The gazette, in the menu, tells each turn's story."
                            : stepping_advice(board);
}

}  // namespace

std::string guide_text(const DisplayedView& displayed) {
  const Board& board = displayed.state.board;
  const wire::Table& table = displayed.view.table();
  const wire::Seat& seat = displayed.state.seat;
  const bool plays = is_side(side_of(seat.audience())) || !seat.platoon().empty();
  if (plays_both_sides(displayed.state) && !displayed.is_replay) {
    return solo_advice(board, table);
  }
  if (displayed.is_replay || !plays) {
    return "";
  }
  if (const std::vector<Duty> duties = duties_of(displayed.state); !duties.empty()) {
    return duty_advice(board, displayed.view, duties.front().kind);
  }
  if (is_ladder(board)) {
    return table.has_ending() ? ""
                              : "Tap a platoon in the standings to see it, or to challenge it.";
  }
  if (table.has_ending()) {
    return "The fog has lifted. Replay the campaign to see what the enemy was doing.";
  }
  return table.phase() == wire::Table::CARDS && side_of(table.card()) != side_of(seat.audience())
             ? fmt::format("{} cards are yours.{}",
                           has_powers(board.setting())
                               ? std::string{emblem_of(side_of(seat.audience()))}
                               : side_word(board.setting(), side_of(seat.audience())),
                           is_map_open(board.rules())
                               ? ""
                               : " You are not told where the enemy goes on the others.")
             : "";
}

}  // namespace vedette::web
