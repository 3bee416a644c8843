#include "client/commands/result_arguments.h"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>

#include "common/base/words.h"
#include "common/game/battles.h"
#include "common/game/knowledge.h"
#include "common/game/lineups.h"
#include "common/game/repeated.h"
#include "common/game/sides.h"

namespace vedette::client {
namespace {
wire::Outcome read_winner(Arguments& arguments, const Battle& battle) {
  Lines words{"red", "black", "draw"};
  constexpr std::array kOutcomes{wire::RED_WINS, wire::BLACK_WINS, wire::DRAW};
  if (!is_platoon_battle(battle)) {
    return kOutcomes.at(arguments.choice("winner", words));
  }
  const Lines platoons = platoons_of(battle);
  append(words, platoons);
  const std::string winner =
      arguments.last_name(fmt::format("platoon in battle {}", battle.number()), words);
  if (const Side side = side_in(battle, winner); is_side(side)) {
    return win_for(side);
  }
  const wire::Outcome outcome =
      kOutcomes.at(static_cast<std::size_t>(std::ranges::find(words, winner) - words.begin()));
  for (const std::string& name : names_starting_with(winner, platoons)) {
    if (win_for(side_in(battle, name)) != outcome) {
      throw BadCommand{refuse(
          Refusal::AMBIGUOUS_NAME, "{} could mean {}, or {}. Type more of the winner's name{}.",
          quote(winner), name,
          outcome == wire::DRAW ? "a draw"
                                : fmt::format("the {} side, which is {}", winner,
                                              list_of(platoons_of(battle, winner_of(outcome)))),
          outcome == wire::DRAW ? fmt::format(R"(, or "result {} drawn")", battle.number()) : "")};
    }
  }
  return outcome;
}

wire::Strength read_strength(Arguments& arguments, const Battle& battle) {
  wire::Strength strength;
  strength.set_side(arguments.side());
  const std::string fielded =
      fmt::format("{} formation in battle {}", side_name(strength.side()), battle.number());
  strength.set_formation(arguments.name(
      fielded, texts_of(force_of(battle, strength.side()), &wire::Troops::formation), 2));
  const wire::Troops& troops = *find_troops(battle, strength.side(), strength.formation());
  strength.set_unit(
      arguments.name(fmt::format("unit of {} in battle {}", troops.formation(), battle.number()),
                     texts_of(troops.units(), &wire::Unit::name), 1));
  strength.set_sp(arguments.number("number of SP left"));
  return strength;
}

std::string read_combatant(Arguments& arguments, const Battle& battle, std::size_t reserve) {
  return arguments.name(fmt::format("platoon in battle {}", battle.number()), platoons_of(battle),
                        reserve);
}

wire::Loss read_loss(Arguments& arguments, const Context& context, const Battle& battle,
                     const std::string& captor) {
  const std::string owner = read_combatant(arguments, battle, 1);
  Lines items;
  if (const wire::Lineup* lineup = find_by(battle.lineups(), &wire::Lineup::platoon, owner)) {
    items = texts_of(lineup->items(), &Item::name);
  }
  arguments.offer(items);
  // What stayed at home is understood too, so that it is refused as such and not taken for another
  // item.
  if (const Platoon* known = known_platoon(context.picture.view, owner)) {
    for (const Item& item : known->items()) {
      if (!contains(items, item.name())) {
        items.push_back(item.name());
      }
    }
  }
  if (items.empty()) {
    return make_loss(owner, arguments.text("item"), captor);
  }
  return make_loss(owner, arguments.name(fmt::format("item that {} fielded", owner), items, 0),
                   captor);
}
}  // namespace

wire::Result read_result_change(Arguments& arguments, const Context& context, const Battle& battle,
                                std::string_view part) {
  wire::Result changes;
  if (part == "winner") {
    changes.set_winner(read_winner(arguments, battle));
  } else if (part == "drawn") {
    changes.set_winner(wire::DRAW);
  } else if (part == "sp") {
    *changes.add_remaining() = read_strength(arguments, battle);
  } else {
    const std::string captor = part == "captured" ? read_combatant(arguments, battle, 2) : "";
    (*changes.add_losses() = read_loss(arguments, context, battle, captor))
        .set_undone(part == "kept");
  }
  return changes;
}

}  // namespace vedette::client
