#include "server/host/updates/view_differ.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "common/platoon/platoons.h"
#include "common/protocol/side_parts.h"
#include "common/reports/fact_traits.h"
#include "server/host/messages/serialized_fields.h"

namespace vedette::host {
namespace {

/// Copies all of a formation but its units and what a step can change.
void copy_details(const Formation& formation, Formation& bare) {
  bare.set_name(formation.name());
  bare.set_number(formation.number());
  *bare.mutable_tags() = formation.tags();
  if (formation.has_cut_off()) {
    bare.set_cut_off(formation.cut_off());
  }
  if (formation.has_commander()) {
    bare.set_commander(formation.commander());
  }
  if (formation.has_command()) {
    bare.set_command(formation.command());
  }
  if (formation.has_garrison()) {
    bare.set_garrison(formation.garrison());
  }
  if (formation.has_full_sp()) {
    bare.set_full_sp(formation.full_sp());
  }
  if (formation.has_stragglers()) {
    bare.set_stragglers(formation.stragglers());
  }
  if (formation.has_replaced()) {
    bare.set_replaced(formation.replaced());
  }
  if (formation.has_draft_group()) {
    bare.set_draft_group(formation.draft_group());
  }
  if (formation.has_retreat()) {
    bare.set_retreat(formation.retreat());
  }
}

/// The units may be many, and the client has them.
void copy_all_but_units(const Formation& formation, Formation& bare) {
  bare.set_area(formation.area());
  bare.set_status(formation.status());
  bare.set_target(formation.target());
  bare.set_finished(formation.finished());
  bare.set_commitment_order(formation.commitment_order());
  if (formation.has_destination()) {
    bare.set_destination(formation.destination());
  }
  if (formation.has_part_step()) {
    *bare.mutable_part_step() = formation.part_step();
  }
  if (formation.has_free_point()) {
    bare.set_free_point(formation.free_point());
  }
  if (formation.has_orders()) {
    *bare.mutable_orders() = formation.orders();
  }
  copy_details(formation, bare);
}

/// Returns the indexes of the formations that stood in the areas that were `left`, or of them all,
/// in rising order.
std::vector<int> formations_to_compare(const std::vector<Area>& stood_in,
                                       const std::optional<std::vector<Area>>& left) {
  std::vector<int> indexes;
  if (!left) {
    indexes.resize(stood_in.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
  }
  for (const Area area : *left) {
    for (auto found = std::find(stood_in.begin(), stood_in.end(), area); found != stood_in.end();
         found = std::find(found + 1, stood_in.end(), area)) {
      indexes.push_back(static_cast<int>(found - stood_in.begin()));
    }
  }
  std::ranges::sort(indexes);
  indexes.erase(std::unique(indexes.begin(), indexes.end()), indexes.end());
  return indexes;
}

/// Serializes the change, with the view in it and any table in that, into one buffer of the right
/// size.
std::string change_field(const wire::ViewChange& change, const wire::View& view,
                         const wire::Table* table) {
  const std::size_t of_table = table == nullptr ? 0 : table->ByteSizeLong();
  const std::size_t of_view = view.ByteSizeLong();
  const std::size_t of_change = change.ByteSizeLong();
  const std::size_t whole_view =
      of_view + (table == nullptr ? 0 : size_of_field(wire::View::kTableFieldNumber, of_table));
  const std::size_t whole_change =
      of_change + size_of_field(wire::ViewChange::kViewFieldNumber, whole_view);

  std::string field;
  field.reserve(size_of_field(wire::Update::kChangeFieldNumber, whole_change));
  append_field_header(field, wire::Update::kChangeFieldNumber, whole_change);
  append_measured(field, change, of_change);
  append_field_header(field, wire::ViewChange::kViewFieldNumber, whole_view);
  append_measured(field, view, of_view);
  if (table != nullptr) {
    append_field_header(field, wire::View::kTableFieldNumber, of_table);
    append_measured(field, *table, of_table);
  }
  return field;
}

}  // namespace

using wire::Splice;

/// Writes the splices of one change.
class ViewDiffer::Splicer {
 public:
  explicit Splicer(wire::ViewChange& change, Side in_truth = wire::NO_SIDE)
      : change_(&change), in_truth_(in_truth) {}

  void splice(Splice::List list, int start, int removed, int added) const {
    Splice& splice = *change_->add_splices();
    splice.set_list(list);
    splice.set_in_truth(in_truth_);
    splice.set_start(start);
    splice.set_removed(removed);
    splice.set_added(added);
  }

  /// Brings `held` up to `items`. If they are as many, only those that `may_differ` are looked at.
  template <typename Item, typename MayDiffer>
  void diff(Splice::List list, const Repeated<Item>& items, Items& held, Repeated<Item>& sent,
            MayDiffer may_differ) const {
    if (std::ssize(held) != items.size()) {
      return resize(list, items, held, sent);
    }
    for (int index = 0; std::string & bytes : held) {
      const Item& item = items[index++];
      if (may_differ(item) && std::exchange(bytes, item.SerializeAsString()) != bytes) {
        splice(list, index - 1, 1, 1);
        *sent.Add() = item;
      }
    }
  }

 private:
  /// Replaces all between the start and the end that the two have in common.
  template <typename Item>
  void resize(Splice::List list, const Repeated<Item>& items, Items& held,
              Repeated<Item>& sent) const {
    Items fresh = texts_of(items, &Item::SerializeAsString);
    const auto start = static_cast<int>(std::ranges::mismatch(held, fresh).in1 - held.begin());
    const auto end = static_cast<int>(
        std::mismatch(held.rbegin(), held.rend() - start, fresh.rbegin(), fresh.rend() - start)
            .first -
        held.rbegin());
    splice(list, start, static_cast<int>(held.size()) - start - end, items.size() - start - end);
    sent.Add(items.begin() + start, items.end() - end);
    held = std::move(fresh);
  }

  wire::ViewChange* change_;
  Side in_truth_;
};

void ViewDiffer::observe(const wire::Fact& fact) {
  const DirtyScope dirty_scope = traits_of(fact).dirty_scope;
  standings_dirty_ = standings_dirty_ || dirty_scope == DirtyScope::kAll;
  if (!fact.has_moved()) {
    departures_ = {};
  } else if (auto& areas = departures_[fact.moved().side()]) {
    areas->push_back(fact.moved().from());
  }
  if (fact.has_platoon_changed() && is_side(fact.platoon_changed().platoon().side()) &&
      !fact.platoon_changed().chapter().has_enlistment()) {
    platoons_dirty_.push_back(fact.platoon_changed().platoon().name());
  } else if (dirty_scope != DirtyScope::kPositions) {
    all_dirty_ = true;
  }
}

std::string ViewDiffer::change_to(rules::ViewParts parts) {
  wire::ViewChange change;
  const Splicer splicer{change};
  const auto if_dirty = [this](const auto& /*item*/) { return all_dirty_; };
  wire::View& view = parts.rest;
  const Battles numbers = std::move(*view.mutable_battles());
  view.clear_battles();
  splicer.diff(Splice::BATTLES, parts.battles == nullptr ? numbers : *parts.battles, battles_,
               *view.mutable_battles(), if_dirty);
  if (std::exchange(standings_dirty_, false)) {
    splicer.diff(Splice::STANDINGS, parts.standings(), standings_, *view.mutable_standings(),
                 [](const wire::Standing& /*row*/) { return true; });
  }
  if (parts.table->has_league()) {
    Repeated<Platoon>& sent =
        *(*view.mutable_table() = *parts.table).mutable_league()->mutable_platoons();
    sent.Clear();
    splicer.diff(Splice::LEAGUE_PLATOONS, parts.table->league().platoons(), league_, sent,
                 if_dirty);
  }
  if (parts.army != nullptr) {
    diff(*parts.army, army_, splicer, *view.mutable_army());
  }
  for (const Side side : kPossibleArmies) {
    if (const wire::Army* army = parts.true_armies[side]) {
      diff(*army, true_armies_[side], Splicer{change, side},
           mutable_part_of(*view.mutable_truth(), side));
    } else {
      true_armies_.erase(side);
    }
  }
  all_dirty_ = false;
  platoons_dirty_.clear();
  for (const Side side : kPossibleArmies) {
    departures_[side].emplace();
  }

  return change_field(change, view, view.has_table() ? nullptr : parts.table);
}

ViewDiffer::MovementState ViewDiffer::movement_state_of(const wire::Formation& formation) {
  return {formation.area(),
          formation.status(),
          formation.target(),
          formation.finished(),
          formation.commitment_order(),
          formation.has_destination() ? std::optional{formation.destination()} : std::nullopt,
          formation.part_step().area(),
          formation.part_step().paid(),
          formation.free_point(),
          formation.has_orders() ? std::optional{formation.orders().SerializeAsString()}
                                 : std::nullopt};
}

void ViewDiffer::diff(const wire::Army& army, ArmyLists& held, Splicer splicer,
                      wire::Army& sent) const {
  sent.set_side(army.side());
  *sent.mutable_town_owners() = army.town_owners();
  *sent.mutable_captures() = army.captures();
  *sent.mutable_offers() = army.offers();
  *sent.mutable_resources() = army.resources();
  *sent.mutable_dilemmas() = army.dilemmas();
  *sent.mutable_sieges() = army.sieges();
  *sent.mutable_taggings() = army.taggings();
  *sent.mutable_recruited_at() = army.recruited_at();
  sent.set_points(army.points());
  sent.set_starting_sp(army.starting_sp());
  sent.set_marching(army.marching());
  sent.set_first_formations(army.first_formations());
  *sent.mutable_ready() = army.ready();
  *sent.mutable_passed() = army.passed();
  *sent.mutable_sealed() = army.sealed();
  *sent.mutable_away() = army.away();
  *sent.mutable_marching_commands() = army.marching_commands();
  if (army.has_rota()) {
    sent.set_rota(army.rota());
  }
  if (army.has_replacements()) {
    sent.set_replacements(army.replacements());
  }
  const auto if_dirty = [this](const auto& /*item*/) { return all_dirty_; };
  diff_formations(army, held, splicer, sent);
  splicer.diff(Splice::SIGHTINGS, army.sightings(), held.sightings, *sent.mutable_sightings(),
               if_dirty);
  splicer.diff(Splice::AWAITED, army.awaited(), held.awaited, *sent.mutable_awaited(), if_dirty);
  splicer.diff(Splice::DRAFTS, army.drafts(), held.drafts, *sent.mutable_drafts(), if_dirty);
  splicer.diff(Splice::PLATOONS, army.platoons(), held.platoons, *sent.mutable_platoons(),
               [this](const Platoon& platoon) { return is_dirty(platoon.name()); });
}

void ViewDiffer::diff_formations(const wire::Army& army, ArmyLists& held, Splicer splicer,
                                 wire::Army& sent) const {
  // The details and the units are held apart from the movement state, which changes far more often.
  const auto bytes_of = [](const Formation& formation) {
    Formation details;
    copy_details(formation, details);
    std::string bytes = details.SerializeAsString();
    for (const wire::Unit& unit : formation.units()) {
      append_field(bytes, Formation::kUnitsFieldNumber, unit);
    }
    bytes.shrink_to_fit();
    return bytes;
  };
  const int count = army.formations_size();
  if (std::ssize(held.formations) != count) {
    splicer.splice(Splice::FORMATIONS, 0, static_cast<int>(held.formations.size()), count);
    *sent.mutable_formations() = army.formations();
    held.formations = texts_of(army.formations(), bytes_of);
    held.movement_states.resize(held.formations.size());
    std::transform(army.formations().begin(), army.formations().end(), held.movement_states.begin(),
                   movement_state_of);
    held.areas.resize(held.formations.size());
    std::ranges::transform(held.movement_states, held.areas.begin(), &MovementState::area);
    return;
  }
  for (const int index : formations_to_compare(held.areas, departures_[army.side()])) {
    const Formation& formation = army.formations(index);
    const auto at = static_cast<std::size_t>(index);
    std::string& bytes = held.formations[at];
    const MovementState movement_state = movement_state_of(formation);
    const bool has_moved =
        std::exchange(held.movement_states[at], movement_state) != movement_state;
    held.areas[at] = formation.area();
    if (is_dirty(formation.name()) && std::exchange(bytes, bytes_of(formation)) != bytes) {
      *sent.add_formations() = formation;
    } else if (has_moved) {
      copy_all_but_units(formation, *sent.add_formations());
    } else {
      continue;
    }
    splicer.splice(Splice::FORMATIONS, index, 1, 1);
  }
}

bool ViewDiffer::is_dirty(const std::string& name) const {
  return all_dirty_ || contains(platoons_dirty_, name);
}

}  // namespace vedette::host
