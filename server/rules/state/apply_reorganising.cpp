#include "server/rules/state/apply_reorganising.h"

#include <algorithm>
#include <array>

#include "common/orders/replacing.h"
#include "common/rulebook/cards.h"
#include "server/rules/state/army_changes.h"

namespace vedette::rules {
namespace {

/// Moves a unit to another formation. A destroyed unit moves in the unit register alone.
void post_unit(UnitRegister& unit_register, Formation& from, const std::string& unit, Formation& to,
               const std::string& name) {
  if (const wire::Unit* living = find_by(from.units(), &wire::Unit::name, unit)) {
    (*to.add_units() = *living).set_name(name);
    erase_by(*from.mutable_units(), &wire::Unit::name, unit);
  }
  unit_register.post(from.number(), unit, to.number(), name);
  from.set_full_sp(unit_register.full_sp(from.number()));
  to.set_full_sp(unit_register.full_sp(to.number()));
}

bool is_on_own_ace(const Position& position, Side side) {
  return !position.between_cards && side_of(position.table.card()) == side &&
         position.table.allowance().kind() == wire::Allowance::EACH_FORMATION;
}

Formation detachment_of(const Formation& parent, const std::string& name, int number) {
  Formation detachment;
  detachment.set_name(name);
  detachment.set_number(number);
  detachment.set_area(parent.area());
  *detachment.mutable_tags() = parent.tags();
  if (parent.has_command()) {
    detachment.set_command(parent.command());
  }
  if (parent.orders().stance() != wire::STEADY) {
    detachment.mutable_orders()->set_stance(parent.orders().stance());
  }
  if (parent.has_part_step()) {
    *detachment.mutable_part_step() = parent.part_step();
  }
  return detachment;
}

/// Makes a formation that receives units count as having done whatever they did on this card
/// (campaign rule 5).
void absorb_efforts(Formation& to, const Formation& from, bool is_ace) {
  const bool has_stepped = std::max(to.free_point(), from.free_point()) != Formation::NOT_EARNED;
  if (has_stepped && to.free_point() != from.free_point()) {
    to.set_free_point(Formation::SPENT);
  }
  to.set_finished(to.finished() || from.finished() ||
                  (is_ace && to.free_point() == Formation::SPENT));
  if (to.part_step().area() != from.part_step().area()) {
    to.clear_part_step();
  } else if (to.has_part_step()) {
    to.mutable_part_step()->set_paid(std::min(to.part_step().paid(), from.part_step().paid()));
  }
}

/// Makes the two formations, with their draft groups, draw replacements as one (campaign rule 11).
void join_draft_groups(wire::Army& army, const Formation& one, const Formation& other) {
  const int replaced = replaced_together(one, other);
  const std::array joined{draft_group_of(one), draft_group_of(other)};
  for (Formation& formation : *army.mutable_formations()) {
    if (contains(joined, draft_group_of(formation))) {
      formation.set_draft_group(std::ranges::min(joined));
      if (replaced > 0) {
        formation.set_replaced(replaced);
      }
    }
  }
}

/// Moves the stragglers that `from` has no room for, since they belong to the units that have left
/// it.
void send_stragglers_after(Formation& from, Formation& to) {
  const int room = sp_missing(from);
  if (const int theirs = from.stragglers() - room; theirs > 0) {
    to.set_stragglers(to.stragglers() + theirs);
    room > 0 ? from.set_stragglers(room) : from.clear_stragglers();
  }
}

/// Passes the status and commander of a merged formation to its heir, if the heir has none.
void inherit_from(Formation& heir, const Formation& gone) {
  if (heir.status() == Formation::FREE && heir.area() == gone.area()) {
    set_status(heir, gone.status(), gone.target());
  }
  if (!heir.has_commander() && gone.has_commander()) {
    heir.set_commander(gone.commander());
  }
}

void rename_in(wire::Result& result, const wire::Renamed& renamed) {
  for (wire::Strength& strength : *result.mutable_remaining()) {
    if (strength.side() == renamed.side() && strength.formation() == renamed.from()) {
      strength.set_formation(renamed.to());
    }
  }
}

template <typename Holder>
void rename_in_result_of(Holder& holder, const wire::Renamed& renamed) {
  if (holder.has_result()) {
    rename_in(*holder.mutable_result(), renamed);
  }
}

void rename_in(Position& position, Battle& battle, const wire::Renamed& renamed) {
  find_mutable_troops(battle, renamed.side(), renamed.from())->set_formation(renamed.to());
  if (battle.has_offer()) {
    rename_in_result_of(*battle.mutable_offer(), renamed);
  }
  if (battle.has_dispute()) {
    rename_in_result_of(*battle.mutable_dispute(), renamed);
  }
  if (battle.has_settlement()) {
    rename_in_result_of(*battle.mutable_settlement(), renamed);
  }
  std::vector all_drafts{&position.umpire_drafts};
  for (const Side side : sides_in(battle)) {
    all_drafts.push_back(position.armies[side].mutable_drafts());
  }
  for (Repeated<wire::Result>* drafts : all_drafts) {
    if (wire::Result* draft = find_by(*drafts, &wire::Result::battle, battle.number())) {
      rename_in(*draft, renamed);
    }
  }
}

}  // namespace

void apply_fact(Position& position, const wire::Transferred& transferred) {
  wire::Army& army = position.armies[transferred.side()];
  post_unit(position.registers[transferred.side()], formation_in(army, transferred.from()),
            transferred.unit(), formation_in(army, transferred.to()), transferred.unit());
}

void apply_fact(Position& position, const wire::Reorganised& reorganised) {
  wire::Army& army = position.armies[reorganised.side()];
  UnitRegister& unit_register = position.registers[reorganised.side()];
  const bool is_ace = is_on_own_ace(position, reorganised.side());
  const int steps_before = formations_to_step(army);
  Formation& from = formation_in(army, reorganised.from());
  if (reorganised.kind() == wire::Reorganised::DETACH) {
    *army.add_formations() =
        detachment_of(from, reorganised.to(), unit_register.add_formation(reorganised.to()));
  }
  Formation& to = formation_in(army, reorganised.to());
  for (const wire::Reorganised::Posting& posting : reorganised.postings()) {
    post_unit(unit_register, from, posting.unit(), to, posting.name());
  }
  absorb_efforts(to, from, is_ace);
  if (from.cut_off()) {
    to.set_cut_off(true);
  }
  send_stragglers_after(from, to);
  if (army.has_replacements() && position.has_begun) {
    join_draft_groups(army, from, to);
  }
  if (reorganised.kind() == wire::Reorganised::MERGE) {
    inherit_from(to, from);
    unit_register.remove_formation(from.number());
    erase_by(*army.mutable_formations(), &Formation::name, reorganised.from());
  }
  if (is_ace) {
    army.set_points(std::max(0, army.points() + formations_to_step(army) - steps_before));
  }
}

void apply_fact(Position& position, const wire::Renamed& renamed) {
  Formation& formation = formation_in(position.armies[renamed.side()], renamed.from());
  formation.set_name(renamed.to());
  position.registers[renamed.side()].rename(formation.number(), renamed.to());
  for (Battle& battle : position.battles) {
    if (find_troops(battle, renamed.side(), renamed.from()) != nullptr) {
      rename_in(position, battle, renamed);
    }
  }
}

}  // namespace vedette::rules
