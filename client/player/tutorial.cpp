#include "client/player/tutorial.h"

#include "common/game/cards.h"
#include "common/game/forces.h"

namespace vedette::client {

std::string tutorial_lesson(const Picture& picture) {
  const wire::Table& table = picture.view.table();
  const wire::Army& army = picture.view.army();
  const Area midford = area_at(3, 1);
  if (table.has_ending() || army.formations().empty()) {
    return "That is the whole game. Press h to replay it, and a to see what Black was doing. Press "
           "q to leave.";
  }
  if (table.phase() == wire::Table::DEPLOYMENT) {
    return "You are Red, and R1 is your Van. Black's army is out there too, but you cannot see it. "
           "Press d to say that you are ready.";
  }
  if (table.battles_fought() > 0) {
    return "Dice settled that battle: press b to see them, and Esc to come back. At a club you "
           "would fight it on the table. Now play on for Black's capital, or press q: you know all "
           "you need.";
  }

  const Formation& van = army.formations(0);
  if (van.status() == Formation::WATCHING) {
    return fmt::format(
        "Your scouts rolled well: the ? marks what they saw, and its age. {}The Van is watching, "
        "so it may attack. Press 1, then the letter on the enemy, then y.",
        side_of(table.card()) == wire::RED && table.card_number() == 4
            ? "Black then drew a joker and froze. "
            : "");
  }
  if (van.status() == Formation::PINNED) {
    return "A 2 pins a formation: it can only try the same area again. Press 1, then the marked "
           "letter.";
  }
  if (picture.board.adjacent(van.area(), midford)) {
    return "Midford, at D2, is Black's town, and may be held. You find out by stepping into it: if "
           "the enemy is there, you stay and roll to scout. With the Van picked (1), press the "
           "letter shown on Midford.";
  }
  return "Red cards move you, and black cards the enemy. This one's points are steps. Press 1 to "
         "pick the Van: letters mark where it can go. Press f to march east, towards Midford at "
         "D2.";
}

}  // namespace vedette::client
