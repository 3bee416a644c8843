#include "client/seat/commands/parameters.h"

#include "client/seat/state/battle_history.h"
#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/map/relations.h"
#include "common/orders/authority.h"
#include "common/orders/view_queries.h"
#include "common/text/descriptions/map_text.h"

namespace vedette::client::takes {
namespace {

Side read_side(ParseState& parse, Sides sides) {
  return sides[read_keyword(parse, "side", keywords(parse.context.state.board.setting(), sides))];
}

/// Finds a formation by what is on its counter, or by a later word of its name. Returns null unless
/// exactly one matches.
const Formation* formation_known_as(const Board& board, const wire::Army& army,
                                    const std::string& typed) {
  const std::string word = fold_case(typed);
  std::vector<const Formation*> found;
  for (const Formation& formation : army.formations()) {
    if (fold_case(formation_tag(board, army, formation)) == word ||
        contains(split(fold_case(formation.name()), ' '), word)) {
      found.push_back(&formation);
    }
  }
  return found.size() == 1 ? found.front() : nullptr;
}

const Formation& read_formation(ParseState& parse, const wire::Army& army, std::string_view what) {
  Strings names = texts_of(army.formations(), &Formation::name);
  parse.arguments.offer(names);
  append(names, texts_of(army.awaited(), &Formation::name));
  const std::string typed = parse.arguments.phrase(what, names, parse.reserve());
  const Formation* nicknamed = names_starting_with(typed, names).empty()
                                   ? formation_known_as(parse.context.state.board, army, typed)
                                   : nullptr;
  const std::string name =
      nicknamed == nullptr ? resolve_name(what, typed, names) : nicknamed->name();
  parse.formation = find_formation(army, name);
  if (parse.formation == nullptr) {
    throw BadCommand{refuse(Refusal::WRONG_PHASE, "{} has yet to arrive.", name)};
  }
  return *parse.formation;
}

const Battle& read_battle(ArgumentReader& arguments, const ClientState& state) {
  const Strings open = texts_of(
      state.view.battles(), [](const Battle& battle) { return std::to_string(battle.number()); });
  const int number = arguments.number("battle's number", open);
  if (const Battle* battle = known_battle(state, number)) {
    return *battle;
  }
  if (state.seat.audience() == wire::PUBLIC && !is_ladder(state.board)) {
    throw BadCommand{refuse(Refusal::NOT_ALLOWED,
                            "A spectator hears only that a battle is open, and who wins.")};
  }
  if (!is_ladder(state.board) && find_battle(state.view.battles(), number) != nullptr) {
    throw BadCommand{refuse(Refusal::NOT_ALLOWED,
                            "You are not in battle {}, so you hear only who wins it.", number)};
  }
  throw BadCommand{refuse(Refusal::NO_SUCH_BATTLE, "There is no battle {}. {}", number,
                          open_battles_sentence(state.view.battles()))};
}

}  // namespace

Parameter<std::string> word(const std::string& usage, const std::string& what,
                            const std::string& label) {
  return parameter(usage, {label, Type::kWord},
                   [what](ParseState& parse) { return parse.arguments.word(what); });
}

Parameter<int> number(const std::string& usage, const std::string& what, const std::string& label) {
  return parameter(usage, {label, Type::kWord},
                   [what](ParseState& parse) { return parse.arguments.number(what); });
}

Parameter<Figure> figure(const std::string& usage, const std::string& what,
                         const std::string& label) {
  return parameter(
      fmt::format("{0}|+{0}|-{0}", usage), {label, Type::kWord}, [what](ParseState& parse) {
        const std::string typed = parse.arguments.word(what);
        const std::optional<int> value =
            parse_integer(typed.starts_with('+') ? typed.substr(1) : typed);
        if (!value || std::abs(std::int64_t{*value}) > std::numeric_limits<int>::max() / 2) {
          throw BadCommand{refuse(Refusal::BAD_REQUEST,
                                  "The {} must be a whole number such as 4, +1 or -2, not {}.",
                                  what, quote(typed))};
        }
        return Figure{*value, typed.starts_with('+') || typed.starts_with('-')};
      });
}

Parameter<std::string> resource() {
  return parameter("RESOURCE", {"Resource", Type::kChoice}, [](ParseState& parse) {
    return parse.name("resource", texts_of(parse.context.state.board.setting().resources(),
                                           &wire::Resource::name));
  });
}

Parameter<std::string> text(const std::string& usage, const std::string& what,
                            const std::string& label) {
  return parameter(usage, {label, Type::kText},
                   [what](ParseState& parse) { return parse.arguments.text(what); });
}

Parameter<std::string> page_file() {
  return text("FILE.html", "file's name", "File");
}

std::size_t read_keyword(ParseState& parse, std::string_view what, const Strings& words) {
  if (!any_of(words, [](const std::string& word) { return contains(word, ' '); })) {
    return parse.arguments.choice(what, words);
  }
  return static_cast<std::size_t>(std::ranges::find(words, parse.name(what, words)) -
                                  words.begin());
}

Parameter<Side> side() {
  return parameter("SIDE", {"Side", Type::kSide}, [](ParseState& parse) {
    return parse.side = read_side(parse, parse.context.state.board.sides());
  });
}

Parameter<Side> army() {
  return parameter("SIDE", {"Side", Type::kSide}, [](ParseState& parse) {
    const Board& board = parse.context.state.board;
    std::vector<Side> sides{board.armies().begin(), board.armies().end()};
    std::ranges::stable_partition(sides, [](Side side) { return side != wire::NEUTRAL; });
    return parse.side = read_side(parse, sides);
  });
}

Parameter<wire::Relation> relation() {
  return choice<wire::Relation>(
      "treaty", {"Treaty", Type::kChoice},
      {{"peace", wire::PEACE}, {"alliance", wire::ALLIANCE}, {"war", wire::WAR}});
}

Parameter<Side> rival() {
  return parameter("SIDE", {"With", Type::kChoice}, [](ParseState& parse) {
    return read_side(parse, rivals_of(parse.context.state.board.sides(), parse.side));
  });
}

Parameter<const Formation&> formation() {
  return parameter(
      "FORMATION", {"Formation", Type::kFormation}, [](ParseState& parse) -> const Formation& {
        const std::string what =
            fmt::format("{} formation", side_word(parse.context.state.board.setting(), parse.side));
        return read_formation(parse, known_army(parse.context.state.view, parse.side), what);
      });
}

Parameter<const Formation&> own_formation() {
  return {formation().syntax, [](ParseState& parse) -> const Formation& {
            const SideKnowledge knowledge = knowledge_of(parse.context);
            // An ally's is read too, so that the refusal can say whose it is.
            Strings own;
            for (const Formation& formation : knowledge.army.formations()) {
              if (leads(knowledge, formation)) {
                own.push_back(formation.name());
              }
            }
            parse.arguments.offer(own);
            return read_formation(parse, knowledge.army, "formation");
          }};
}

Parameter<std::string> unit() {
  return parameter("UNIT", {"Unit", Type::kUnit}, [](ParseState& parse) {
    return parse.name("unit of " + parse.formation->name(),
                      texts_of(parse.formation->units(), &wire::Unit::name));
  });
}

Parameter<Area> area() {
  return parameter("AREA", {"Area", Type::kArea}, [](ParseState& parse) {
    return parse.arguments.area(parse.context.state.board);
  });
}

Parameter<const Battle&> battle() {
  return parameter("BATTLE", {"Battle", Type::kChoice}, [](ParseState& parse) -> const Battle& {
    parse.battle = &read_battle(parse.arguments, parse.context.state);
    return *parse.battle;
  });
}

Parameter<std::string> platoon() {
  return parameter("PLATOON", {"Platoon", Type::kChoice}, [](ParseState& parse) {
    return read_platoon(parse, "platoon", all_platoons(parse.context), parse.reserve());
  });
}

Strings all_platoons(const CommandContext& context) {
  return texts_of(context.state.view.standings(), &wire::Standing::platoon);
}

Aliases players_of(const CommandContext& context) {
  Aliases players;
  for (const wire::Standing& row : context.state.view.standings()) {
    if (row.has_player()) {
      players.emplace_back(row.player(), row.platoon());
    }
  }
  return players;
}

std::string read_platoon(ParseState& parse, std::string_view what, const Strings& platoons,
                         std::size_t reserve) {
  return parse.arguments.name(what, platoons, reserve, players_of(parse.context));
}

Aliases commander_in(const Repeated<Item>& items) {
  const Item* commander = find_by(items, &Item::kind, Item::COMMANDER);
  return commander == nullptr ? Aliases{}
                              : Aliases{{kind_name(Item::COMMANDER), commander->name()}};
}

Parameter<std::string> roster_line() {
  return parameter("ITEM", {"Item", Type::kChoice}, [](ParseState& parse) {
    const Repeated<Item>& items = parse.platoon->items();
    return parse.name("item of " + parse.platoon->name(), texts_of(items, &Item::name),
                      commander_in(items));
  });
}

Parameter<const Platoon&> roster() {
  return {platoon().syntax, [read_name = platoon().read](ParseState& parse) -> const Platoon& {
            parse.platoon = &roster_of(parse.context, read_name(parse));
            return *parse.platoon;
          }};
}

Parameter<const Platoon&> roster_or_own() {
  return or_else(roster(), [](const CommandContext& context) {
    return context.platoon.empty() ? nullptr : &roster_of(context, context.platoon);
  });
}

Parameter<std::string> faction() {
  return parameter("FACTION", {"Faction", Type::kChoice}, [](ParseState& parse) {
    return parse.name("faction", texts_of(parse.context.state.board.setting().platoons().factions(),
                                          &wire::Faction::name));
  });
}

}  // namespace vedette::client::takes
