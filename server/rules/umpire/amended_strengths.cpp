#include "server/rules/umpire/amended_strengths.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "common/base/limits.h"
#include "server/rules/army/rebuilding.h"
#include "server/rules/army/recovery.h"
#include "server/rules/map/occupation.h"
#include "server/rules/play/army_facts.h"
#include "server/rules/umpire/combatants.h"
#include "server/rules/umpire/corrections.h"

namespace vedette::rules {
namespace {

int sp_in(const wire::Troops& troops, const std::string& unit) {
  const wire::Unit* found = find_by(troops.units(), &wire::Unit::name, unit);
  return found == nullptr ? 0 : found->sp();
}

/// What one combatant's new losses do to its side's formations.
class Amender {
 public:
  Amender(Play& play, const ClosedBattle& old, const Combatant& combatant)
      : play_(play),
        combatant_(combatant),
        roll_(play.position().rolls[combatant.side]),
        first_later_identity_(old.first_later_identity[combatant.side]),
        was_(after_battle(old, combatant)),
        are_stragglers_back_(play.position().last_turn_begun > old.turn) {}

  void amend_to(const wire::Troops& should_be) {
    const int more_stragglers = stragglers_of(should_be) - stragglers_of(was_);
    // Once they are back, they have made good a part of the difference.
    int made_good = are_stragglers_back_ ? -more_stragglers : 0;
    for (std::size_t place = 0; const wire::Unit& fielded : combatant_.troops.units()) {
      const int identity = combatant_.identities.at(place++);
      const int difference = sp_in(should_be, fielded.name()) - sp_in(was_, fielded.name());
      const int part = std::clamp(made_good, std::min(difference, 0), std::max(difference, 0));
      made_good -= part;
      const int change = difference - part;
      if (const int left = change == 0 ? 0 : change - amend_unit(fielded, identity, change);
          left != 0) {
        undone_.push_back(
            facts::unamended(combatant_.side, was_.formation(), fielded.name(), left));
      }
    }
    for (auto& [number, troops] : changed_) {
      put_in_place(number, troops);
    }
    for (const wire::Fact& fact : undone_) {
      play_.emit(fact);
    }
    if (const Formation* heir = heir_of_combatant(); heir != nullptr && !are_stragglers_back_) {
      expect_stragglers(play_, combatant_.side, *heir, more_stragglers);
    }
  }

 private:
  int stragglers_of(const wire::Troops& left) const {
    return left.units().empty() ? 0
                                : stragglers_among(play_.rules(), sp_of(combatant_.troops.units()) -
                                                                      sp_of(left.units()));
  }

  /// Itself, or what it has merged into. Null if that is lost.
  const Formation* heir_of_combatant() const {
    const Formation* own = find_numbered(play_, combatant_.side, combatant_.number);
    const std::optional<MusterRoll::Whereabouts> first =
        roll_.find_unit(combatant_.identities.front());
    return own == nullptr && first ? find_numbered(play_, combatant_.side, first->number) : own;
  }

  /// Gives as much of the change as could be made.
  int amend_unit(const wire::Unit& fielded, int identity, int change) {
    const bool fell_here = sp_in(was_, fielded.name()) == 0;
    std::optional<MusterRoll::Whereabouts> place = roll_.find_unit(identity);
    if (!fell_here && (!place || !is_living(*place))) {
      place = successor_of(fielded);
    }
    wire::Troops* troops = place ? troops_to_change(place->number) : nullptr;
    if (troops == nullptr) {
      return 0;
    }
    const wire::Unit& full = roll_.find_line(place->number, place->unit)->unit;
    wire::Unit* unit = find_by(*troops->mutable_units(), &wire::Unit::name, place->unit);
    if (unit == nullptr) {
      if (troops->units_size() >= limits::kUnits) {
        return 0;
      }
      unit = &(*troops->add_units() = full);
      unit->set_sp(0);
    }
    const int before = unit->sp();
    // Some of the loss may have been made good already.
    unit->set_sp(std::clamp(before + change, 0,
                            is_rebuilt(play_, combatant_.side) ? full.sp() : limits::kUnitSp));
    return unit->sp() - before;
  }

  bool is_living(const MusterRoll::Whereabouts& place) const {
    const Formation* holder = find_numbered(play_, combatant_.side, place.number);
    return holder != nullptr && find_by(holder->units(), &wire::Unit::name, place.unit) != nullptr;
  }

  /// The one unit that the umpire has since added with the same name and type, which is how a unit
  /// is moved by hand.
  std::optional<MusterRoll::Whereabouts> successor_of(const wire::Unit& fielded) const {
    std::vector<MusterRoll::Whereabouts> found;
    for (const auto& [number, page] : roll_.pages()) {
      const MusterRoll::Line* line = roll_.find_line(number, fielded.name());
      if (line != nullptr && line->identity >= first_later_identity_ &&
          line->unit.type() == fielded.type() && is_living({number, fielded.name()})) {
        found.push_back({number, fielded.name()});
      }
    }
    return found.size() == 1 ? std::optional{found.front()} : std::nullopt;
  }

  /// Null if the formation is lost, unless it is the combatant and this battle destroyed it.
  wire::Troops* troops_to_change(int number) {
    if (!changed_.contains(number)) {
      const wire::Army& army = play_.army(combatant_.side);
      if (const Formation* holder = find_numbered(play_, combatant_.side, number)) {
        changed_[number] = troops_of(*holder);
      } else if (number == combatant_.number && was_.units().empty() && can_be_revived() &&
                 army.formations_size() + army.awaited_size() < limits::kFormations) {
        wire::Troops& revived = changed_[number] = was_;
        revived.set_formation(roll_.page(number).formation);
        revived.clear_joined_on();
      } else {
        return nullptr;
      }
    }
    return &changed_.at(number);
  }

  void put_in_place(int number, wire::Troops& troops) {
    erase_by(*troops.mutable_units(), &wire::Unit::sp, 0);
    if (const Formation* now = find_numbered(play_, combatant_.side, number)) {
      if (same(troops, troops_of(*now))) {
        return;
      }
    } else {
      troops.set_area(place_for_revived());
    }
    if (troops.area() != wire::NO_AREA) {
      correct_troops(play_, combatant_.side, troops);
    }
  }

  /// A garrison is nothing without its post.
  bool can_be_revived() const {
    const wire::Troops& troops = combatant_.troops;
    return !troops.garrison() ||
           is_allowed(check_vacancy(play_, combatant_.side, troops.area(), true));
  }

  Area place_for_revived() const {
    const Area post = combatant_.troops.area();
    return combatant_.troops.garrison() ? post
                                        : nearest_vacancy(play_, combatant_.side, std::array{post});
  }

  Play& play_;
  const Combatant& combatant_;
  const MusterRoll& roll_;
  int first_later_identity_;
  wire::Troops was_;
  bool are_stragglers_back_;
  /// By their numbers.
  std::map<int, wire::Troops> changed_;
  std::vector<wire::Fact> undone_;
};

}  // namespace

void amend_strengths(Play& play, const ClosedBattle& old) {
  for (const Combatant& combatant : combatants_of(old)) {
    Amender{play, old, combatant}.amend_to(
        after_battle(*find_closed(play.position(), old.battle.number()), combatant));
  }
}

}  // namespace vedette::rules
