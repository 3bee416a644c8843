#include "common/text/phrases/phrases.h"

#include <fmt/format.h>

#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/map/solo.h"
#include "common/orders/steps.h"
#include "common/platoon/items.h"
#include "common/protocol/side_parts.h"
#include "common/protocol/sides.h"
#include "common/protocol/unlisted.h"
#include "common/rulebook/numbers.h"
#include "common/text/phrases/realm_text.h"

namespace vedette {

std::string side_title(const Board& board, Side side) {
  const std::string name = full_side_name(board, side);
  const std::string word = side_word(board.setting(), side);
  return has_powers(board.setting()) || side == wire::NEUTRAL || name == word
             ? name
             : fmt::format("{} ({})", word, name);
}

std::string owned_phrase(const Board& board, Side side, std::string_view formation) {
  return fmt::format("{} {}", side_possessive(board, side), formation);
}

std::string command_phrase(std::string_view command) {
  return std::string{command.empty() ? "the formations that are in no command" : command};
}

std::string place_phrase(const Board& board, Area area) {
  const wire::Town* town = board.town_at(area);
  return town == nullptr || town->name() == board.name(area)
             ? board.name(area)
             : fmt::format("{} ({})", town->name(), board.name(area));
}

std::string areas_phrase(const Board& board, std::span<const Area> areas) {
  return join(board.names(areas), board.layout().grid() == nullptr ? ", " : " ");
}

std::string town_kind_phrase(const Board& board, const wire::Town& town) {
  const wire::Terrain terrain = board.terrain(town.area());
  return fmt::format(
      "{}{}{}", town.has_walls() ? "walled " : "", town.capital() ? "capital" : "town",
      terrain == wire::OPEN ? "" : fmt::format(", {}", board.terrain_name(town.area())));
}

std::string seat_phrase(const Board& board, const wire::Seat& seat) {
  if (seat.has_platoon() && seat.audience() == wire::PUBLIC) {
    return seat.name();
  }
  const std::string role = keyword(board.setting(), seat.audience());
  return seat.name() == role ? capitalised(role) : fmt::format("{} ({})", seat.name(), role);
}

std::string speaker_phrase(const Board& board, const wire::Seat& seat) {
  const Side side = side_of(seat.audience());
  if (plays_both_sides(board, seat)) {
    return "The player";
  }
  if (!is_side(side)) {
    return seat_phrase(board, seat);
  }
  return seat.name() == keyword(board.setting(), side)
             ? side_label(board, side)
             : fmt::format("{} ({})", seat.name(), side_name(board, side));
}

std::string unit_kind_phrase(const wire::Unit& unit) {
  const std::string& type = unit.has_type_as_typed() ? unit.type_as_typed() : unit.type();
  return (unit.quality() == kDefaultQuality ? type : fmt::format("{} {}", unit.quality(), type)) +
         tags_phrase(unit.tags());
}

std::string unit_phrase(const wire::Unit& unit) {
  return fmt::format("{} ({}, {} SP)", unit.name(), unit_kind_phrase(unit), unit.sp());
}

std::string commander_phrase(std::string_view commander) {
  return commander.empty() ? "" : fmt::format(" under {}", commander);
}

std::string allegiance_phrase(std::string_view formation, std::string_view command) {
  return command.empty() || command == formation ? "" : fmt::format(" ({})", command);
}

std::string troops_phrase(const wire::Troops& troops) {
  return fmt::format("{}{}{}, {} SP: {}", troops.formation(), commander_phrase(troops.commander()),
                     tags_phrase(troops.tags()), sp_of(troops.units()),
                     join(texts_of(troops.units(), unit_phrase), ", "));
}

std::string sighting_phrase(const wire::Sighting& sighting) {
  switch (sighting.detail_case()) {
    case wire::Sighting::kUnits: return count_of(sighting.units(), "unit");
    case wire::Sighting::kSp: return fmt::format("{} SP", sighting.sp());
    case wire::Sighting::kTroops:
      return join(texts_of(sighting.troops().formations(), troops_phrase), "; ");
    case wire::Sighting::DETAIL_NOT_SET: break;
  }
  return sighting.has_in_sight()
             ? count_of(sighting.in_sight().formations(), "formation") + " of unknown strength"
             : fmt::format("{} of unknown strength",
                           sighting.side() == wire::NEUTRAL ? "a neutral garrison" : "an enemy");
}

std::string whose_sighting_phrase(const Board& board, const wire::Sighting& sighting) {
  if (!sighting.has_side()) {
    return sighting_phrase(sighting);
  }
  return sighting.detail_case() == wire::Sighting::DETAIL_NOT_SET
             ? side_possessive(board, sighting.side()) + " troops, of unknown strength"
             : fmt::format("{} troops ({})", side_possessive(board, sighting.side()),
                           sighting_phrase(sighting));
}

std::string party_phrase(const Board& board, const Battle& battle, Side party) {
  return sides_phrase(board, sides_for(battle, party));
}

std::string brief_sighting_phrase(const wire::Sighting& sighting) {
  if (sighting.has_troops()) {
    return fmt::format("{} SP", sp_of(sighting.troops().formations()));
  }
  return sighting.detail_case() == wire::Sighting::DETAIL_NOT_SET ? "enemy"
                                                                  : sighting_phrase(sighting);
}

std::string age_phrase(const wire::Sighting& sighting, const wire::Table& table) {
  if (is_current(sighting)) {
    return "now";
  }
  const int age = age_of(sighting, table);
  return age == 0 ? "on this card" : count_of(age, "card") + " ago";
}

std::string status_phrase(const Board& board, const Formation& formation) {
  switch (formation.status()) {
    case Formation::COMMITTED:
      return fmt::format("committed to {}", board.name(formation.target()));
    case Formation::PINNED: return fmt::format("pinned by {}", board.name(formation.target()));
    case Formation::WATCHING: return fmt::format("watching {}", board.name(formation.target()));
    case Formation::ENGAGED: return "engaged";
    case Formation::FREE:
    case VEDETTE_UNLISTED(Formation::Status): break;
  }
  return formation.garrison() ? "garrison" : "free";
}

std::string progress_phrase(const Board& board, const Formation& formation) {
  Strings parts{formation.tags().begin(), formation.tags().end()};
  if (formation.status() != Formation::FREE || formation.garrison()) {
    parts.push_back(status_phrase(board, formation));
  }
  if (formation.status() == Formation::ENGAGED && formation.has_retreat()) {
    parts.push_back("to fall back on " + board.name(formation.retreat()));
  }
  if (const Area area = formation.part_step().area();
      area != formation.target() && board.adjacent(formation.area(), area)) {
    parts.push_back(fmt::format("{} short of {}",
                                count_of(points_owed(board, formation, area), "point"),
                                board.name(area)));
  }
  if (has_free_point(formation)) {
    parts.emplace_back("with a free point");
  }
  if (formation.stragglers() > 0) {
    parts.push_back(fmt::format("{} SP straggling", formation.stragglers()));
  }
  return join(parts, ", ");
}

std::string points_phrase(const wire::Army& army) {
  const int free = points_left(army) - army.points();
  if (free == 0 || army.points() == 0) {
    return count_of(points_left(army), free == 0 ? "point" : "free point");
  }
  return fmt::format("{} and {} free", count_of(army.points(), "point"), free);
}

std::string allowance_phrase(const wire::Allowance& allowance) {
  switch (allowance.kind()) {
    case wire::Allowance::POINTS: return count_of(allowance.points(), "point");
    case wire::Allowance::EACH_FORMATION: return "one step for each formation";
    case wire::Allowance::JOKER_ROLL: return "a roll of the die";
    case wire::Allowance::FROZEN: return "frozen, no move";
    case wire::Allowance::NOTHING:
    case VEDETTE_UNLISTED(wire::Allowance::Kind): break;
  }
  return "no move";
}

wire::Teams side_names(const Board& board) {
  wire::Teams teams;
  for (const Side side : board.armies()) {
    mutable_part_of(teams, side) = side_name(board, side);
  }
  return teams;
}

std::string outcome_phrase(wire::Outcome outcome, const wire::Teams& teams) {
  if (outcome == wire::UNDECIDED) {
    return "no winner yet";
  }
  return outcome == wire::DRAW ? "a draw" : with_verb(part_of(teams, winner_of(outcome)), "wins");
}

std::string versus_phrase(const Battle& battle) {
  return fmt::format("{} against {}", list_of(platoons_of(battle, battle.attacker())),
                     list_of(platoons_of(battle, defender_of(battle))));
}

std::string venue_phrase(const Board& board, const Battle& battle) {
  if (battle.has_defender() && !has_known_forces(battle)) {
    return fmt::format("({} against {})", party_phrase(board, battle, battle.attacker()),
                       party_phrase(board, battle, battle.defender()));
  }
  return is_fixture(battle) ? fmt::format("({})", versus_phrase(battle))
                            : "at " + place_phrase(board, battle.area());
}

std::string men_phrase(int men) {
  return fmt::format("{} {}", men, men == 1 ? "man" : "men");
}

std::string item_kind_phrase(const Item& item) {
  if (item.kind() == Item::COMMANDER) {
    return class_name(item.class_()) + (item.name() == kCommanderName ? "" : " commander");
  }
  if (item.kind() == Item::SECTION) {
    return class_name(item.class_()) + " section" +
           (item.has_men() ? fmt::format(" of {}", item.men()) : "");
  }
  if (item.kind() == Item::OTHER) {
    return "other kit";
  }
  return item.kind() == Item::HMG ? "HMG" : kind_name(item.kind());
}

std::string item_phrase(const Item& item) {
  return has_class(item) ? fmt::format("{} ({}{})", item.name(), class_name(item.class_()),
                                       item.has_men() ? ", " + men_phrase(item.men()) : "")
                         : item.name();
}

std::string round_phrase(const Board& board, const wire::Table& table) {
  const int rounds = board.rules().rounds();
  if (table.league().round() == 0) {
    return rounds > 0 ? "A ladder of " + count_of(rounds, "round") : "The ladder";
  }
  return fmt::format("Round {}{}", table.league().round(),
                     rounds > 0 ? fmt::format(" of {}", rounds) : "");
}

std::string hitting_faces_phrase() {
  Strings faces;
  for (int face = kLowestHit; face <= kDefaultFaces; ++face) {
    faces.push_back(std::to_string(face));
  }
  return list_of(faces, "or");
}

}  // namespace vedette
