#include "client/player/tutorial.h"

#include <array>
#include <ranges>

#include <fmt/format.h>

#include "client/seat/state/battle_history.h"
#include "common/army/forces.h"
#include "common/orders/view_queries.h"
#include "common/text/phrases/phrases.h"

namespace vedette::client {
namespace {

/// Red scouts with a 4, Black's joker freezes it, and Red attacks and wins.
constexpr std::string_view kMapChance = R"(
cards = ["JH", "black-joker", "KS", "7D", "QH"]
dice = [4, 3, 6, 5, 5, 4, 3, 2, 1, 6, 5, 4, 2, 2, 1, 3]
)";

/// Returns 0 if the side has not scouted.
int last_scouting_die(const ClientState& state) {
  for (const wire::Report& report : state.log | std::views::reverse) {
    if (report.fact().has_scouted()) {
      return report.fact().scouted().die();
    }
  }
  return 0;
}

std::string map_lesson(const ClientState& state) {
  const wire::Table& table = state.view.table();
  const wire::Army& army = state.view.army();
  if (table.has_ending() || army.formations().empty()) {
    return "That is the whole game. Press h to replay it, and a to see what East was doing. Press "
           "q to leave. \"vedette tutorial platoons\" is the next chapter.";
  }
  const Formation& van = army.formations(0);
  if (table.phase() == wire::Table::DEPLOYMENT) {
    return fmt::format(
        "You are West, and R1 is your Van. It has {} strength points (SP): the more it has, the "
        "better it fights. East's army is out there too, but you cannot see it. Press d to say "
        "that you are ready.",
        sp_of(van.units()));
  }
  if (const wire::BattleClosed* first = closing_report(state, 1)) {
    if (table.card_number() > first->battle().card() + 1) {
      return "An army that loses too many SP breaks; otherwise the towns that each side holds at "
             "the end decide. Press n for the stakes, and play on. Or press q, and run \"vedette "
             "tutorial platoons\" or \"vedette solo\".";
    }
    return fmt::format(
        "Dice settled that battle: {}, and each hit cost an SP. Press b to see the dice, and Esc "
        "to come back. At a club you would fight it on the table instead. Then take your next "
        "step.",
        outcome_phrase(first->result().winner(), side_names(state.board)));
  }
  if (const wire::Sighting* seen = find_by(army.sightings(), &wire::Sighting::area, van.target());
      seen != nullptr && van.status() == Formation::WATCHING) {
    return fmt::format(
        "Your scouts rolled a {}, and counted {} at {}: the ? marks it. {}The Van is watching, so "
        "it may attack with its {} SP: press the letter on the enemy, then y.",
        last_scouting_die(state), brief_sighting_phrase(*seen), state.board.name(seen->area()),
        contains(table.discards(), wire::BLACK_JOKER) ? "Then a joker cost East its turn. " : "",
        sp_of(van.units()));
  }
  if (van.status() == Formation::PINNED) {
    return "A 2 pins a formation: it can only try the same area again. Press the marked letter.";
  }
  if (state.board.adjacent(van.area(), state.board.layout().parse("D2").value())) {
    return "Midford, at D2, is East's town, and may be held. You find out by stepping into it: if "
           "the enemy is there, you stay and roll to scout. With the Van picked (1), press the "
           "letter shown on Midford.";
  }
  return "Red cards move you, and black cards the enemy. This one's points are steps. Press 1 to "
         "pick the Van: letters mark where it can go. Press f to march east, towards Midford at "
         "D2.";
}

constexpr std::string_view kPlatoonScenario = R"(
format = 1
name = "Platoon drill"
mode = "combined"
platoons = [
  { name = "Ashby", faction = "Parish Militia", side = "red", at = "B1" },
  { name = "Crewe", faction = "Works Column", side = "black", at = "C1" },
]

[rules]
deployment = "fixed"
battles_per_halt = 1
max_battles = 1

[map]
rows = """
....
....
"""
towns = [
  { name = "Westbury", at = "A1", owner = "red", capital = true },
  { name = "Midford", at = "C1" },
  { name = "Eastleigh", at = "D1", owner = "black", capital = true },
]
)";

/// Ashby is drawn up with a cannon, and scouts with a 4. At the muster it borrows a darts team.
constexpr std::string_view kPlatoonChance = R"(
cards = ["2H", "3H"]
dice = [3, 4, 2, 3, 4, 1, 4, 4, 5, 3, 4]
)";

std::string platoon_lesson(const ClientState& state) {
  const wire::Table& table = state.view.table();
  const Platoon& own = state.view.army().platoons(0);
  if (table.phase() == wire::Table::DEPLOYMENT) {
    return "In a platoon campaign you keep one platoon from game to game. Yours is Ashby. Press d, "
           "and your faction's dice tables will draw it up.";
  }
  if (!own.owed().empty()) {
    return "A win earns one reward, which the platoon keeps. Press o, and pick it.";
  }
  if (table.has_ending()) {
    return "The roster says when lost kit returns. Defeats in a row cost classes, "
           "and the fourth the platoon. A club's league is the same with no map: \"vedette-server "
           "new ladder\". Press q to leave.";
  }
  if (!state.view.battles().empty()) {
    return "Both platoons have mustered, and at a club you would now fight on the table. Say that "
           "you won: press b, → to pick Red, ↓ and Space to tick a loss or two, and then Enter "
           "and y.";
  }
  if (state.view.army().formations(0).status() == Formation::WATCHING) {
    return "You have found Crewe. Press the letter on it, and then y, to attack.";
  }
  return "Press o to see your roster and the rolls behind it, and o to come back. Then press 1 and "
         "f to scout eastwards.";
}

}  // namespace

std::span<const Tutorial> tutorials() {
  static constexpr std::array kChapters{
      Tutorial{"map", "drill", kMapChance, map_lesson},
      Tutorial{"platoons", kPlatoonScenario, kPlatoonChance, platoon_lesson}};
  return kChapters;
}

}  // namespace vedette::client
