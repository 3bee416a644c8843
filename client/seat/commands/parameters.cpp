#include "client/seat/commands/parameters.h"

#include "client/seat/picture/recollection.h"
#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/orders/authority.h"
#include "common/orders/knowledge.h"
#include "common/text/map_text.h"

namespace vedette::client::takes {
namespace {

/// By what is on its counter, or by a later word of its name. Null unless just one goes by that.
const Formation* formation_known_as(const wire::Army& army, const std::string& typed) {
  const std::string word = fold_case(typed);
  std::vector<const Formation*> found;
  for (const Formation& formation : army.formations()) {
    if (fold_case(formation_tag(army, formation)) == word ||
        contains(split(fold_case(formation.name()), ' '), word)) {
      found.push_back(&formation);
    }
  }
  return found.size() == 1 ? found.front() : nullptr;
}

const Formation& read_formation(Reading& reading, const wire::Army& army, std::string_view what) {
  Lines names = texts_of(army.formations(), &Formation::name);
  reading.arguments.offer(names);
  append(names, texts_of(army.awaited(), &Formation::name));
  const std::string typed = reading.arguments.phrase(what, names, reading.reserve());
  const Formation* nicknamed =
      names_starting_with(typed, names).empty() ? formation_known_as(army, typed) : nullptr;
  const std::string name =
      nicknamed == nullptr ? resolve_name(what, typed, names) : nicknamed->name();
  reading.formation = find_formation(army, name);
  if (reading.formation == nullptr) {
    throw BadCommand{refuse(Refusal::WRONG_PHASE, "{} has yet to arrive.", name)};
  }
  return *reading.formation;
}

const Battle& read_battle(Arguments& arguments, const Picture& picture) {
  const Lines open = texts_of(picture.view.battles(),
                              [](const Battle& battle) { return std::to_string(battle.number()); });
  const int number = arguments.number("battle's number", open);
  if (const Battle* battle = known_battle(picture, number)) {
    return *battle;
  }
  if (picture.seat.audience() == wire::PUBLIC && !is_ladder(picture.board)) {
    throw BadCommand{refuse(Refusal::NOT_ALLOWED,
                            "A spectator hears only that a battle is open, and who wins.")};
  }
  throw BadCommand{refuse(Refusal::NO_SUCH_BATTLE, "There is no battle {}. {}", number,
                          open_battles_sentence(picture.view.battles()))};
}

}  // namespace

Parameter<std::string> word(const std::string& usage, const std::string& what,
                            const std::string& label) {
  return parameter(usage, {label, Type::kWord},
                   [what](Reading& reading) { return reading.arguments.word(what); });
}

Parameter<int> number(const std::string& usage, const std::string& what, const std::string& label) {
  return parameter(usage, {label, Type::kWord},
                   [what](Reading& reading) { return reading.arguments.number(what); });
}

Parameter<std::string> text(const std::string& usage, const std::string& what,
                            const std::string& label) {
  return parameter(usage, {label, Type::kText},
                   [what](Reading& reading) { return reading.arguments.text(what); });
}

Parameter<std::string> page_file() {
  return text("FILE.html", "file's name", "File");
}

Parameter<Side> side() {
  return parameter("SIDE", {"Side", Type::kSide}, [](Reading& reading) {
    return reading.side = kSides.at(reading.arguments.choice("side", {"red", "black"}));
  });
}

Parameter<const Formation&> formation() {
  return parameter("FORMATION", {"Formation", Type::kFormation},
                   [](Reading& reading) -> const Formation& {
                     const std::string what = fmt::format("{} formation", side_name(reading.side));
                     return read_formation(
                         reading, known_army(reading.context.picture.view, reading.side), what);
                   });
}

Parameter<const Formation&> own_formation() {
  return {formation().shape, [](Reading& reading) -> const Formation& {
            const Outlook outlook = outlook_of(reading.context);
            // An ally's is read too, so that the refusal can say whose it is.
            Lines own;
            for (const Formation& formation : outlook.army.formations()) {
              if (leads(outlook, formation)) {
                own.push_back(formation.name());
              }
            }
            reading.arguments.offer(own);
            return read_formation(reading, outlook.army, "formation");
          }};
}

Parameter<std::string> unit() {
  return parameter("UNIT", {"Unit", Type::kUnit}, [](Reading& reading) {
    return reading.name("unit of " + reading.formation->name(),
                        texts_of(reading.formation->units(), &wire::Unit::name));
  });
}

Parameter<Area> area() {
  return parameter("AREA", {"Area", Type::kArea}, [](Reading& reading) {
    return reading.arguments.area(reading.context.picture.board);
  });
}

Parameter<const Battle&> battle() {
  return parameter("BATTLE", {"Battle", Type::kChoice}, [](Reading& reading) -> const Battle& {
    reading.battle = &read_battle(reading.arguments, reading.context.picture);
    return *reading.battle;
  });
}

Parameter<std::string> platoon() {
  return parameter("PLATOON", {"Platoon", Type::kChoice}, [](Reading& reading) {
    return read_platoon(reading, "platoon", all_platoons(reading.context), reading.reserve());
  });
}

Lines all_platoons(const Context& context) {
  return texts_of(context.picture.view.standings(), &wire::Standing::platoon);
}

Aliases players_of(const Context& context) {
  Aliases players;
  for (const wire::Standing& row : context.picture.view.standings()) {
    if (row.has_player()) {
      players.emplace_back(row.player(), row.platoon());
    }
  }
  return players;
}

std::string read_platoon(Reading& reading, std::string_view what, const Lines& platoons,
                         std::size_t reserve) {
  return reading.arguments.name(what, platoons, reserve, players_of(reading.context));
}

Aliases commander_in(const Repeated<Item>& items) {
  const Item* commander = find_by(items, &Item::kind, Item::COMMANDER);
  return commander == nullptr ? Aliases{}
                              : Aliases{{kind_name(Item::COMMANDER), commander->name()}};
}

Parameter<std::string> roster_line() {
  return parameter("ITEM", {"Item", Type::kChoice}, [](Reading& reading) {
    const Repeated<Item>& items = reading.platoon->items();
    return reading.name("item of " + reading.platoon->name(), texts_of(items, &Item::name),
                        commander_in(items));
  });
}

Parameter<const Platoon&> roster() {
  return {platoon().shape, [read_name = platoon().read](Reading& reading) -> const Platoon& {
            reading.platoon = &roster_of(reading.context, read_name(reading));
            return *reading.platoon;
          }};
}

Parameter<const Platoon&> roster_or_own() {
  return or_else(roster(), [](const Context& context) {
    return context.platoon.empty() ? nullptr : &roster_of(context, context.platoon);
  });
}

Parameter<std::string> faction() {
  return parameter("FACTION", {"Faction", Type::kChoice}, [](Reading& reading) {
    return reading.name("faction",
                        texts_of(reading.context.picture.board.setting().platoons().factions(),
                                 &wire::Faction::name));
  });
}

}  // namespace vedette::client::takes
