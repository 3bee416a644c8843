#include "client/player/tutorial.h"

#include "client/seat/picture/recollection.h"
#include "common/army/forces.h"
#include "common/text/phrases.h"

namespace vedette::client {

std::string tutorial_lesson(const Picture& picture) {
  const wire::Table& table = picture.view.table();
  const wire::Army& army = picture.view.army();
  const Area midford = picture.board.layout().parse("D2").value();
  if (table.has_ending() || army.formations().empty()) {
    return "That is the whole game. Press h to replay it, and a to see what Black was doing. Press "
           "q to leave.";
  }
  if (table.phase() == wire::Table::DEPLOYMENT) {
    return "You are Red, and R1 is your Van. Black's army is out there too, but you cannot see it. "
           "Press d to say that you are ready.";
  }
  if (const wire::BattleClosed* first = closing_of(picture, 1)) {
    if (table.card_number() > first->battle().card() + 1) {
      return "You know all you need. Play on for Black's capital, but watch the log: your own can "
             "fall too. Press q to leave, and run \"vedette solo\" for a full campaign.";
    }
    return fmt::format(
        "Dice settled that battle: {}. Press b to see the dice, and Esc to come back. At a club "
        "you would fight it on the table instead. Then take your next step.",
        outcome_phrase(first->result().winner()));
  }

  const Formation& van = army.formations(0);
  if (const wire::Sighting* seen = find_by(army.sightings(), &wire::Sighting::area, van.target());
      seen != nullptr && van.status() == Formation::WATCHING) {
    return fmt::format(
        "Your scouts counted {} at {}: the ? marks it, with its age in cards. {}The Van is "
        "watching, so it may attack: press 1, then the letter on the enemy, then y.",
        brief_sighting_phrase(*seen), picture.board.name(seen->area()),
        contains(table.discards(), wire::BLACK_JOKER) ? "Then a joker cost Black its turn. " : "");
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
