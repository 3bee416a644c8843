#include "server/rules/state/apply_realm.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/protocol/side_parts.h"
#include "common/realm/resources.h"
#include "common/realm/tags.h"
#include "server/rules/state/army_changes.h"

namespace vedette::rules {
namespace {

void record_siege(Repeated<wire::Siege>& sieges, const wire::Siege& siege) {
  erase_by(sieges, &wire::Siege::town, siege.town());
  if (siege.state() == wire::Siege::HOLDS) {
    *sieges.Add() = siege;
  }
}

void tag_town(Position& position, const wire::Tagging& tagging) {
  // A change that is reversed leaves no trace for the town's next holder to read.
  const int earlier = position.taggings.size();
  record_tagging(position.taggings, tagging);
  if (position.taggings.size() == earlier) {
    position.taggings.RemoveLast();
  }
  if (!is_side(tagging.side())) {
    record_tagging(*position.table.mutable_taggings(), tagging);
  }
  for (const Side side : position.sides) {
    if (!is_side(tagging.side()) || side == tagging.side()) {
      record_tagging(*position.armies[side].mutable_taggings(), tagging);
    }
  }
}

}  // namespace

void set_resource(const Board& board, Position& position, Side side, const wire::Sum& sum) {
  set_amount(*position.armies[side].mutable_resources(), sum.resource(), sum.amount());
  if (!find_resource(board.setting(), sum.resource())->is_public()) {
    return;
  }
  Repeated<wire::Treasury>& treasuries = *position.table.mutable_treasuries();
  wire::Treasury* known = find_by(treasuries, &wire::Treasury::side, side);
  wire::Treasury& treasury = known == nullptr ? *treasuries.Add() : *known;
  treasury.set_side(side);
  set_amount(*treasury.mutable_sums(), sum.resource(), sum.amount());
}

void apply_fact(const Board& board, Position& position, const wire::ResourceChanged& changed) {
  set_resource(board, position, changed.side(), make_sum(changed.resource(), changed.total()));
  if (wire::Army& army = position.armies[changed.side()];
      changed.has_town() && !contains(army.recruited_at(), changed.town())) {
    army.add_recruited_at(changed.town());
  }
}

void apply_fact(Position& position, const wire::DueRoll& roll) {
  *position.rolls_due.Add() = roll;
}

void apply_fact(Position& position, const wire::TableRolled& rolled) {
  Repeated<wire::DueRoll>& due = position.rolls_due;
  if (const auto found =
          std::find_if(due.begin(), due.end(),
                       [&rolled](const wire::DueRoll& one) { return same(one, rolled.roll()); });
      rolled.was_due() && found != due.end()) {
    due.erase(found);
  }
  if (!is_side(rolled.roll().side()) && position.table.events_size() < limits::kFurtherTables) {
    position.table.add_events(rolled.roll().table() + ": " + rolled.text());
  }
}

void apply_fact(Position& position, const wire::Dilemma& dilemma) {
  *position.armies[dilemma.side()].add_dilemmas() = dilemma;
  position.last_dilemma[dilemma.side()] =
      std::max(position.last_dilemma[dilemma.side()], dilemma.number());
}

void apply_fact(Position& position, const wire::Decided& decided) {
  erase_by(*position.armies[decided.dilemma().side()].mutable_dilemmas(), &wire::Dilemma::number,
           decided.dilemma().number());
}

void apply_fact(Position& position, const wire::Conditions& conditions) {
  position.table.clear_card_points();
  if (conditions.has_card_points()) {
    *position.table.mutable_card_points() = conditions.card_points();
  }
  if (conditions.has_rules()) {
    *position.table.mutable_rules() = conditions.rules();
  }
}

void apply_fact(Position& position, const wire::Frozen& frozen) {
  wire::Freezes& freezes = *position.table.mutable_frozen();
  set_part(freezes, frozen.side(), std::max(part_of(freezes, frozen.side()), frozen.cards()));
}

void apply_fact(Position& position, const wire::Tagging& tagging) {
  if (tagging.town() != wire::NO_AREA) {
    return tag_town(position, tagging);
  }
  Formation& formation = formation_in(position.armies[tagging.side()], tagging.formation());
  wire::Unit* unit = find_by(*formation.mutable_units(), &wire::Unit::name, tagging.unit());
  retag(unit == nullptr ? *formation.mutable_tags() : *unit->mutable_tags(), tagging);
  // The register must have a unit's tags, or recovery would bring back the old ones.
  if (unit != nullptr) {
    position.registers[tagging.side()].enrol(formation.number(), formation.units());
  }
}

void apply_fact(Position& position, const wire::SupplyCut& cut) {
  for (Formation& formation : *position.armies[cut.side()].mutable_formations()) {
    contains(cut.formations(), formation.name()) ? formation.set_cut_off(true)
                                                 : formation.clear_cut_off();
  }
}

void apply_siege(Position& position, const journal::Event& event) {
  const wire::Siege& siege = event.fact().siege();
  record_siege(position.sieges, siege);
  for (const Side side : position.sides) {
    if (side == wire::NEUTRAL || !contains(event.told(), audience_of(side))) {
      continue;
    }
    record_siege(*position.armies[side].mutable_sieges(), siege);
    if (siege.state() == wire::Siege::FALLEN) {
      // A stack that is in sight is seen to go.
      erase_where(*position.armies[side].mutable_sightings(), [&siege](const wire::Sighting& seen) {
        return seen.area() == siege.town() && !seen.has_in_sight();
      });
    }
  }
  // No formation enters a town that falls to a siege, so no command is its taker.
  position.last_entry = {};
}

void learn_tags(Position& position, Side side, Area town) {
  erase_by(*position.armies[side].mutable_taggings(), &wire::Tagging::town, town);
  for (const wire::Tagging& tagging : position.taggings) {
    if (tagging.town() == town) {
      record_tagging(*position.armies[side].mutable_taggings(), tagging);
    }
  }
}

void forget_others_sieges(const Board& board, Position& position) {
  for (const Side side : position.sides) {
    erase_where(*position.armies[side].mutable_sieges(), [&](const wire::Siege& siege) {
      return !siege.is_public() && !concerns(board, position, siege, side);
    });
  }
}

}  // namespace vedette::rules
