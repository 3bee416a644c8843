#include "tests/support/random_play.h"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "client/seat/commands/interpreter.h"
#include "common/army/commands.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/stand_ins.h"
#include "common/bot/bot.h"
#include "common/orders/deployment.h"
#include "common/orders/duties.h"
#include "common/orders/steps.h"
#include "common/orders/treaties.h"
#include "common/orders/view_queries.h"
#include "common/realm/event_tables.h"

namespace vedette::test {

using client::as_typed;

std::string RandomPlayer::legal_command(const Peer& peer,
                                        const std::function<bool(Area)>& allowed) {
  const Board& board = peer.state().board;
  const std::vector<Duty> duties = duties_of(peer.state());
  if (duties.empty()) {
    return "";
  }
  const Duty duty = any(duties);
  if (duty.kind == Duty::Kind::kDeploy) {
    return deployment_command(peer);
  }
  if (duty.kind == Duty::Kind::kWriteOrders) {
    return "seal";
  }
  if (duty.kind != Duty::Kind::kPlayCard) {
    return command_for(peer, duty);
  }
  std::vector<Step> steps = legal_steps(knowledge_of(peer.state()));
  // Steps that are all random would seldom meet the enemy.
  if (const wire::Order sensible =
          bot::Bot{}.choose_order(board, peer.view(), peer.state().log, peer.state().seat).value();
      !allowed && sensible.has_step() && !one_in(3)) {
    steps = {sensible.step()};
  }
  std::erase_if(steps, [&](const Step& step) { return allowed && !allowed(step.area()); });
  if (steps.empty() || one_in(12)) {
    return "end";
  }
  const Step step = any(steps);
  return fmt::format("{} {} {}", step.verb() == Step::MOVE ? "move" : "attack",
                     as_typed(step.formation()), as_typed(board.name(step.area())));
}

std::string RandomPlayer::command_for(const Peer& peer, const Duty& duty) {
  if (!duty.platoon.empty()) {
    return choice_command(peer, duty);
  }
  if (duty.kind == Duty::Kind::kDecide) {
    const wire::Army& army = known_army(peer.view(), duty.side);
    const TableEntry& entry = entry_behind(peer.state().board.setting(), army.dilemmas(0));
    const int option = 1 + below(entry.options_size());
    return fmt::format(
        "decide {} {}", army.dilemmas(0).number(),
        is_allowed(check_option(army, entry, option)) ? option : default_option(army, entry));
  }
  if (duty.kind == Duty::Kind::kAnswerOffer) {
    return fmt::format(fmt::runtime(one_in(4) ? "dispute {} no" : "confirm {}"), duty.battle);
  }
  if (duty.kind == Duty::Kind::kAnswerTreaty) {
    return fmt::format(
        "treaty {} {}", keyword(peer.state().board.setting(), duty.side),
        relation_word(
            find_offer(peer.view().army(), duty.side, peer.view().army().side())->relation()));
  }
  if (one_in(2) || lacks_defender(*find_battle(peer.view().battles(), duty.battle))) {
    return fmt::format("{} {}", one_in(4) ? "concede" : "dice", duty.battle);
  }
  return fmt::format(
      "result {0} clear;{1};result {0} send", duty.battle,
      draft(*find_battle(peer.view().battles(), duty.battle), peer.state().board.setting()));
}

std::string RandomPlayer::wild_step(const Peer& peer) {
  const std::string formation = as_typed(any(peer.view().army().formations()).name());
  return fmt::format("{} {} {}", one_in(2) ? "move" : "attack", formation, any_area(peer));
}

std::string RandomPlayer::ruling(const Peer& umpire) {
  const wire::Setting& setting = umpire.state().board.setting();
  const Side side = any(sides_of(setting));
  const wire::Army& army = known_army(umpire.view(), side);
  if (army.formations().empty()) {
    return "announce so it goes";
  }
  const Formation formation = any(army.formations());
  const std::string subject =
      fmt::format("{} {}", typed_keyword(setting, side), as_typed(formation.name()));
  const std::string area = any_area(umpire);
  const int number = 1 + below(umpire.table().battles_fought() + umpire.view().battles_size() + 1);
  const Battle* battle = client::known_battle(umpire.state(), number);
  switch (below(12)) {
    case 0: return fmt::format("relocate {} {} why", subject, area);
    case 1:
      return fmt::format("sp {} {} {} why", subject, as_typed(formation.units(0).name()), below(7));
    case 2:
      return fmt::format("add-formation {} New{} {} Levy infantry 2 why",
                         typed_keyword(setting, side), below(5), area);
    case 3: return fmt::format("remove-formation {} why", subject);
    case 4:
      return fmt::format(
          "town {} {} why",
          as_typed(umpire.state().board.name(any(umpire.state().board.towns()).area())),
          typed_keyword(setting, side));
    case 5: return "disclose " + subject;
    case 6: return fmt::format("rewind {} why", std::max(1, umpire.card() - below(4)));
    case 7: return fmt::format("void {} why", number);
    default:
      return battle == nullptr ? "pause;resume"
                               : fmt::format("{};amend {} why", draft(*battle, setting), number);
  }
}

std::string RandomPlayer::army_order(const Peer& peer) {
  const wire::Army& army = peer.view().army();
  if (army.formations().empty()) {
    return "view";
  }
  const Board& board = peer.state().board;
  const Formation formation = any(army.formations());
  const std::string name = as_typed(formation.name());
  const std::string unit = as_typed(any(formation.units()).name());
  const std::string other = as_typed(any(stack_at(army, formation.area()))->name());
  return any(Strings{fmt::format("detach {} Part{} {}", name, below(30), unit),
                     fmt::format("merge {} {}", name, other),
                     fmt::format("transfer {} {} {}", unit, name, other),
                     fmt::format("rename {} Name{}", name, below(30)),
                     fmt::format("replace {} {}", name, 1 + below(3)),
                     fmt::format("retreat {} {}", name,
                                 as_typed(board.name(any(board.neighbours(formation.area()))))),
                     fmt::format("march {} {}", name, any_area(peer)), "auto"});
}

std::string RandomPlayer::standing_order(const Peer& peer) {
  const wire::Army& army = peer.view().army();
  if (army.formations().empty()) {
    return "view";
  }
  const std::string name = as_typed(any(army.formations()).name());
  const std::string town =
      as_typed(peer.state().board.name(any(peer.state().board.towns()).area()));
  const std::string waypoint = any_area(peer);
  const std::string stance = any(Strings{"cautious", "steady", "bold", "bold"});
  return any(Strings{fmt::format("march {} {}", name, town), fmt::format("march {} {}", name, town),
                     fmt::format("march {} {} {}", name, waypoint, town),
                     fmt::format("stance {} {}", name, stance),
                     fmt::format("stance {} {}", name, stance), "hold " + name, "first " + name,
                     "unseal", "away", "away off"});
}

std::string RandomPlayer::treaty_order(const Peer& peer) {
  const Board& board = peer.state().board;
  for (const Formation& formation : peer.view().army().formations()) {
    if (const std::vector<Area> areas = battles_to_help_in(knowledge_of(peer.state()), formation);
        !areas.empty()) {
      return fmt::format("attack {} {}", as_typed(formation.name()),
                         as_typed(board.name(areas.front())));
    }
  }
  const std::string other =
      keyword(board.setting(), any(rivals_of(board.sides(), peer.view().army().side())));
  return fmt::format("treaty {} {}", other,
                     any(Strings{"war", "war", "war", "peace", "alliance", "decline"}));
}

std::string RandomPlayer::realm_order(const Peer& peer) {
  const Board& board = peer.state().board;
  const std::string sum =
      fmt::format("{} {}", as_typed(any(board.setting().resources()).name()), 1 + below(3));
  const std::string unit = as_typed(any(board.setting().recruits()).unit().name());
  const std::string town = as_typed(any(board.towns()).name());
  const std::string side = keyword(board.setting(), any(board.sides()));
  if (peer.state().seat.audience() == wire::UMPIRE && one_in(2)) {
    return any(Strings{
        fmt::format("set-resource {} {} why", side, sum), "tag-town " + town + " add Port why",
        "roll-table " + as_typed(name_of_table(any(board.setting().event_tables())))});
  }
  const std::string purchase = fmt::format("recruit {} {}", unit, town);
  return any(Strings{purchase, purchase, purchase, purchase, "spend " + sum + " why",
                     "give " + sum + " " + side, "throw d6 why"});
}

std::string RandomPlayer::any_area(const Peer& peer) {
  const Board& board = peer.state().board;
  return as_typed(board.name(any(board.layout().areas())));
}

std::string RandomPlayer::deployment_command(const Peer& peer) {
  const Board& board = peer.state().board;
  const wire::Army& army = peer.view().army();
  if (is_ladder(board) || board.rules().deployment() == wire::Rules::FIXED || one_in(4)) {
    return "ready";
  }
  const Formation formation = any(army.formations());
  const Area area = any(deployment_zone(board, army.side()));
  if (is_full(board.rules(), army, area) || formation.garrison() ||
      !leads(peer.state().seat.command(), formation.command())) {
    return "ready";
  }
  return fmt::format("place {} {}", as_typed(formation.name()), as_typed(board.name(area)));
}

/// The winner, or in a draw each side, keeps its first unit whole, so the result is possible.
std::string RandomPlayer::draft(const Battle& battle, const wire::Setting& setting) {
  if (is_platoon_battle(battle)) {
    return platoon_draft(battle);
  }
  const wire::Outcome winner = any(outcomes_of(battle));
  std::string commands =
      fmt::format("result {} winner {}", battle.number(), keyword(setting, winner));
  for (const Side side : parties_in_order(battle)) {
    bool spared = winner != win_for(opponent_in(battle, side));
    const bool routed = one_in(4);
    for (const wire::Troops& troops : force_of(battle, side)) {
      for (const wire::Unit& unit : troops.units()) {
        const int lost = routed ? unit.sp() : below(2);
        commands += fmt::format(";result {} sp {} {} {} {}", battle.number(),
                                keyword(setting, owner_of(troops, side)),
                                as_typed(troops.formation()), as_typed(unit.name()),
                                unit.sp() - (std::exchange(spared, false) ? 0 : lost));
      }
    }
  }
  return commands;
}

std::string RandomPlayer::platoon_draft(const Battle& battle) {
  std::string commands = fmt::format("result {} winner {}", battle.number(),
                                     one_in(6) ? "draw" : as_typed(any(platoons_of(battle))));
  for (const wire::Lineup& lineup : battle.lineups()) {
    for (const Item& item : lineup.items()) {
      if (!one_in(4)) {
        continue;
      }
      const std::string fate =
          is_kit(item) && one_in(3)
              ? "captured " + as_typed(any(platoons_of(battle, opponent_in(battle, lineup.side()))))
              : "lost";
      commands += fmt::format(";result {} {} {} {}", battle.number(), fate,
                              as_typed(lineup.platoon()), as_typed(item.name()));
    }
  }
  return commands;
}

std::string RandomPlayer::choice_command(const Peer& peer, const Duty& duty) {
  const Platoon& platoon = *known_platoon(peer.view(), duty.platoon);
  const std::string name = as_typed(platoon.name());
  if (duty.kind == Duty::Kind::kAnswerChallenge) {
    return "decline " + name;
  }
  if (platoon.has_question()) {
    return answer_command(platoon);
  }
  if (duty.kind == Duty::Kind::kChooseDemotion) {
    return fmt::format("demote {} {}", name, as_typed(any(veteran_sections(platoon))));
  }
  const wire::Reward reward =
      any(reward_options(*find_faction(peer.state().board, platoon.faction()), platoon));
  return fmt::format("reward {} {} {}", name, lower_case(wire::Reward::Kind_Name(reward.kind())),
                     as_typed(reward.name()));
}

std::string RandomPlayer::answer_command(const Platoon& platoon) {
  const wire::Question& question = platoon.question();
  const std::string name = as_typed(platoon.name());
  if (question.dice() == 0) {
    return question.roll().subject() == wire::Roll::NAME
               ? fmt::format("choose {} Pick {}", name, below(3))
               : fmt::format("choose {} {}", name, 1 + below(question.options_size()));
  }
  std::string dice;
  for (int left = question.dice(); left > 0; --left) {
    dice += fmt::format(" {}", 1 + below(question.faces()));
  }
  return fmt::format("roll {} {}", name, one_in(6) ? "auto" : dice);
}

std::string RandomPlayer::platoon_ruling(const Peer& umpire) {
  const Platoon& platoon = *any(known_platoons(umpire.view()));
  const std::string name = as_typed(platoon.name());
  const std::string other = as_typed(any(known_platoons(umpire.view()))->name());
  const std::string item = as_typed(any(platoon.items()).name());
  const int number = 1 + below(umpire.table().battles_fought() + umpire.view().battles_size() + 1);
  const Battle* battle = client::known_battle(umpire.state(), number);
  const Strings changes{"remove " + item,
                        "out " + item,
                        "back " + item,
                        "class " + item + " veteran",
                        "rename " + item + " Pride",
                        "add artillery Gun",
                        "defeats 3",
                        "late 2"};
  const Strings rulings{fmt::format("correct {} {} why", name, any(changes)),
                        fmt::format("fixture {} vs {}", name, other),
                        fmt::format("as {0} challenge {1};as {1} accept", name, other),
                        fmt::format("void {} why", number),
                        fmt::format("dice {}", number),
                        fmt::format("rename {} {} Joy", name, item),
                        fmt::format("retire {0};round;return {0}", name),
                        fmt::format("rewind {} why", std::max(1, umpire.card() - below(4)))};
  return battle != nullptr && one_in(3) ? fmt::format("{};amend {} why", draft(*battle), number)
                                        : any(rulings);
}

void RandomPlayer::vary(wire::Rules& rules) {
  rules.set_corners(!one_in(4));
  rules.set_stack_limit(1 + below(3));
  rules.set_jokers(2 * below(3));
  rules.set_freeze_counts_joker(one_in(2));
  rules.set_battles(one_in(2) ? wire::Rules::AUTO : wire::Rules::TABLE);
  rules.set_battles_per_halt(1 + below(3));
  rules.set_halt_after_cards(below(12));
  rules.set_town_news(static_cast<wire::Rules::TownNews>(below(3)));
}

}  // namespace vedette::test
