#include "server/rules/umpire/reconciling.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "common/army/commands.h"
#include "common/base/limits.h"
#include "common/battle/parties.h"
#include "common/map/relations.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/army_facts.h"
#include "server/rules/map/knockouts.h"
#include "server/rules/map/occupation.h"
#include "server/rules/map/victory.h"
#include "server/rules/state/strength_records.h"
#include "server/rules/umpire/corrections.h"
#include "server/rules/umpire/repeated_orders.h"
#include "server/rules/umpire/repeated_realm.h"

namespace vedette::rules {
namespace {

using wire::AftermathRevised;

/// Adds every formation that has, or should have, a unit that one of these has or should have.
void add_those_sharing_units(std::set<int>& numbers, const Position& real,
                             const Position& should_be, Side side) {
  std::map<int, int> holders;
  for (const auto& [number, entry] : should_be.registers[side].formation_entries()) {
    for (const UnitEntry& unit_entry : entry.unit_entries) {
      holders[unit_entry.identity] = number;
    }
  }
  std::set<std::pair<int, int>> sharing;
  for (const Formation& formation : real.armies[side].formations()) {
    for (const UnitEntry& unit_entry :
         real.registers[side].formation_entry(formation.number()).unit_entries) {
      if (const auto holder = holders.find(unit_entry.identity); holder != holders.end()) {
        sharing.emplace(formation.number(), holder->second);
      }
    }
  }
  for (std::size_t count = 0; std::exchange(count, numbers.size()) != numbers.size();) {
    for (const auto& [one, other] : sharing) {
      if (numbers.contains(one) || numbers.contains(other)) {
        numbers.insert({one, other});
      }
    }
  }
}

/// Emits the facts that apply the difference between two alternative histories to the real game.
class Reconciler {
 public:
  Reconciler(RuleContext& context, const ClosedBattle& old, const AlternativeHistory& was,
             AlternativeHistory& should_be)
      : context_(context), old_(old), was_(was), should_be_(should_be) {}

  void carry_out() {
    for (const Side side : context_.board().sides()) {
      if (is_out(context_.table(), side) && !is_out(after().table, side)) {
        bring_side_back(context_, side);
      }
    }
    for (const Side side : context_.board().armies()) {
      recount(side);
    }
    move_formations();
    for (wire::Recounted& record : returning_) {
      bring_back(record);
    }
    for (const Side side : context_.board().armies()) {
      recount_pool(side);
      report_overruled_losses(side);
    }
    report_trapped();
    take_back_tags(context_, before(), after());
    report_surrenders(context_, was_.surrenders(), should_be_.surrenders());
    change_towns();
    revised_.set_battle(old_.battle.number());
    *revised_.mutable_trapped() = should_be_.trapped();
    context_.emit(facts::aftermath_revised(revised_));
    reconcile_realm(context_, before(), after());
    put_out_again();
    if (sides_left(context_.board(), context_.table()).size() == 1) {
      finish_on_map(context_, wire::Ending::ARMY_BROKEN, wire::UNDECIDED);
    }
  }

 private:
  /// An area that the new result would have left a formation in.
  struct Move {
    Side side;
    int number;
    Area to;
  };

  const Position& before() const { return was_.position(); }
  const Position& after() const { return should_be_.position(); }

  std::set<int> formations_to_recount(Side side) const {
    std::set<int> numbers;
    for (const Position* position : {&before(), &after()}) {
      for (const Formation& formation : position->armies[side].formations()) {
        if (!same_strength(strength_record_of(before(), side, formation.number()),
                           strength_record_of(after(), side, formation.number()))) {
          numbers.insert(formation.number());
        }
      }
    }
    add_those_sharing_units(numbers, context_.position(), after(), side);
    return numbers;
  }

  /// Corrects the side's strengths. Formations that are not on the map wait until the others have
  /// made room.
  void recount(Side side) {
    for (const int number : formations_to_recount(side)) {
      wire::Recounted record = strength_record_of(after(), side, number);
      const Formation* now = find_numbered(context_.army(side), number);
      if (now == nullptr) {
        if (!record.formation().units().empty()) {
          returning_.push_back(std::move(record));
        }
      } else if (wire::Recounted current = strength_record_of(context_.position(), side, number);
                 !same_strength(current, record)) {
        copy_strength(record.formation(), *current.mutable_formation());
        *current.mutable_lines() = record.lines();
        set_strength_record(context_, current);
        update_battle(context_, side, troops_of(current.formation()));
      }
    }
  }

  std::vector<Move> moves_wanted() const {
    std::vector<Move> moves;
    for (const Side side : context_.board().sides()) {
      for (const Formation& now : context_.army(side).formations()) {
        const Formation* was = find_numbered(before().armies[side], now.number());
        const Formation* wanted = find_numbered(after().armies[side], now.number());
        if (was != nullptr && wanted != nullptr && wanted->area() != was->area() &&
            wanted->area() != now.area()) {
          moves.push_back({side, now.number(), wanted->area()});
        }
      }
    }
    return moves;
  }

  /// An area that a battle is only fought from counts as having room, since the formation may have
  /// been in it before the battle locked it.
  bool has_room(Side side, const Formation& formation, Area area) const {
    return !is_side(rival_at(context_.position(), side, area)) &&
           find_by(context_.position().battles, &Battle::area, area) == nullptr &&
           (formation.garrison() || !is_full(context_.rules(), context_.army(side), area));
  }

  bool try_move(const Move& move) {
    const Formation& formation = *find_numbered(context_.army(move.side), move.number);
    if (formation.status() == Formation::ENGAGED || move.to == wire::NO_AREA ||
        !has_room(move.side, formation, move.to)) {
      return false;
    }
    relocate(context_, move.side, formation, move.to, wire::Moved::RULING);
    return true;
  }

  /// One move may make room for another, so those that fail are tried again.
  void make_possible_moves(std::vector<Move>& moves) {
    for (std::size_t count = 0; std::exchange(count, moves.size()) != moves.size();) {
      std::erase_if(moves, [this](const Move& move) { return try_move(move); });
    }
  }

  void move_formations() {
    std::vector<Move> moves = moves_wanted();
    make_possible_moves(moves);
    // A formation that cannot go to its area still gives way to an enemy that is due in its present
    // one.
    for (const Move& move : moves) {
      const Area area = find_numbered(context_.army(move.side), move.number)->area();
      if (is_side(rival_at(after(), move.side, area))) {
        try_move({move.side, move.number, room_near(move.side, move.to)});
      }
    }
    make_possible_moves(moves);
    for (const Move& move : moves) {
      divert(move, find_numbered(context_.army(move.side), move.number)->area());
    }
  }

  /// Returns the nearest area with room. A formation that is turned aside must not take a town by
  /// it.
  Area room_near(Side side, Area wanted) const {
    std::vector<Area> shunned;
    for (const wire::Town& town : context_.board().towns()) {
      if (after().town_owners.at(context_.board().index_of_town(town.area())) != side) {
        shunned.push_back(town.area());
      }
    }
    for (const Side rival : rivals_of(after().sides, side)) {
      for (const Formation& formation : after().armies[rival].formations()) {
        shunned.push_back(formation.area());
      }
    }
    return nearest_vacancy(context_, side, std::array{wanted}, shunned);
  }

  void divert(const Move& wanted, Area area) {
    AftermathRevised::Diversion& diversion = *revised_.add_diversions();
    diversion.mutable_formation()->set_side(wanted.side);
    diversion.mutable_formation()->set_number(wanted.number);
    diversion.set_wanted(wanted.to);
    diversion.set_area(area);
    should_be_.divert(diversion);
  }

  /// Returns the area for a returning formation, or NO_AREA. A garrison returns only to its post.
  Area area_for(Side side, const Formation& formation) const {
    const wire::Army& army = context_.army(side);
    if (army.formations_size() + army.awaited_size() >= limits::kFormations) {
      return wire::NO_AREA;
    }
    if (has_room(side, formation, formation.area())) {
      return formation.area();
    }
    return formation.garrison() ? wire::NO_AREA : room_near(side, formation.area());
  }

  void bring_back(wire::Recounted& record) {
    const Side side = record.side();
    Formation& formation = *record.mutable_formation();
    const Area area = area_for(side, formation);
    if (area != formation.area()) {
      divert({side, formation.number(), formation.area()}, area);
    }
    if (area == wire::NO_AREA) {
      for (const wire::Unit& unit : formation.units()) {
        context_.emit(facts::unamended(side, formation.name(), unit.name(), unit.sp()));
      }
      return;
    }
    formation.set_area(area);
    formation.set_name(free_name(context_.army(side), formation.name()));
    record.set_returns(true);
    set_strength_record(context_, record);
  }

  void recount_pool(Side side) {
    if (const int returned =
            after().armies[side].replacements() - before().armies[side].replacements();
        returned != 0) {
      context_.emit(
          facts::pool_recounted(side, std::max(0, context_.army(side).replacements() + returned)));
    }
  }

  /// Tells the umpire where a later correction leaves the new result without effect.
  void report_overruled_losses(Side side) {
    const wire::Result result =
        context_.position().closed_battles.find(old_.battle.number())->result;
    for (const wire::Troops& troops : own_troops(old_.battle, side)) {
      const std::string& name = troops.formation();
      for (int index = 0; const int identity : fielded_as(old_, side, name).identities) {
        const wire::Unit& unit = troops.units(index++);
        if (const int sp =
                sp_left(result, side, name, unit) - sp_left(old_.result, side, name, unit);
            sp != 0 && should_be_.is_overruled(side, identity)) {
          context_.emit(facts::unamended(side, name, unit.name(), sp));
        }
      }
    }
  }

  /// Tells those in the battle of each newly trapped formation, by the name that it fought under.
  void report_trapped() {
    for (const ClosedBattle::Fielded& fielded : old_.fielded) {
      const auto is_it = [&fielded](const AftermathRevised::Counter& counter) {
        return counter.side() == fielded.side && counter.number() == fielded.number;
      };
      if (!fielded.was_trapped && any_of(should_be_.trapped(), is_it)) {
        wire::Fact fact =
            facts::destroyed(old_.battle, fielded.side,
                             *find_troops(old_.battle, fielded.side, fielded.formation), true);
        fact.mutable_destroyed()->set_amended(true);
        context_.emit(std::move(fact));
      }
    }
  }

  void change_towns() {
    std::map<std::string, int> totals = context_.position().towns_taken;
    for (int index = 0; index < context_.board().towns().size(); ++index) {
      change_town(index);
    }
    for (const auto& [command, towns] : before().towns_taken) {
      totals[command] -= towns;
    }
    for (const auto& [command, towns] : after().towns_taken) {
      totals[command] += towns;
    }
    for (const auto& [command, towns] : totals) {
      AftermathRevised::Captures& captures = *revised_.add_captures();
      captures.set_command(command);
      captures.set_towns(towns);
    }
  }

  /// Corrects the town's owner. Each side comes to believe what it would have heard, and no more.
  void change_town(int index) {
    const auto town = static_cast<std::size_t>(index);
    const Area area = context_.board().towns()[index].area();
    if (const Side owner = after().town_owners.at(town);
        owner != before().town_owners.at(town) && owner != town_owner(context_, area)) {
      AftermathRevised::Holding& holding = *revised_.add_towns();
      holding.set_town(area);
      holding.set_owner(owner);
      holding.set_since(after().towns_held_since.at(town));
      if (town_news(context_.rules()) == wire::Rules::PUBLIC) {
        context_.emit(facts::town_changed(area, owner));
      }
    }
    for (const Side side : context_.board().sides()) {
      if (const Side belief = after().armies[side].town_owners(index);
          belief != before().armies[side].town_owners(index) &&
          belief != context_.army(side).town_owners(index)) {
        wire::Fact fact = facts::town_changed(area, belief);
        fact.mutable_town_changed()->set_believed_by(side);
        context_.emit(std::move(fact));
      }
      if (const std::string taker = taker_of(after().armies[side], area);
          taker != taker_of(before().armies[side], area)) {
        AftermathRevised::Taker& changed = *revised_.add_takers();
        changed.set_side(side);
        changed.mutable_capture()->set_town(area);
        changed.mutable_capture()->set_command(taker);
      }
    }
  }

  /// A side that was once brought back goes out at once. If it waited for the end of the card, its
  /// allies would meanwhile tell it what it would never have heard.
  void put_out_again() {
    for (const Side side : context_.board().sides()) {
      if (is_out(after().table, side) && is_due_out(context_, side)) {
        knock_out(context_, side, wire::KnockedOut::ARMY_BROKEN);
      }
    }
  }

  RuleContext& context_;
  const ClosedBattle& old_;
  const AlternativeHistory& was_;
  AlternativeHistory& should_be_;
  std::vector<wire::Recounted> returning_;
  AftermathRevised revised_;
};

}  // namespace

void reconcile(RuleContext& context, const ClosedBattle& old, const AlternativeHistory& was,
               AlternativeHistory& should_be) {
  Reconciler{context, old, was, should_be}.carry_out();
}

}  // namespace vedette::rules
