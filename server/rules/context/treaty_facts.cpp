#include "server/rules/context/treaty_facts.h"

#include "server/rules/context/facts.h"

namespace vedette::rules::facts {

wire::Fact proposed(const wire::Treaty& offer) {
  wire::Fact fact;
  *fact.mutable_proposed()->mutable_offer() = offer;
  return fact;
}

wire::Fact offer_ended(const wire::Treaty& offer, Side by) {
  wire::Fact fact = proposed(offer);
  fact.mutable_proposed()->set_ended_by(by);
  return fact;
}

wire::Fact treaty(const wire::Treaty& standing) {
  wire::Fact fact;
  *fact.mutable_treaty() = standing;
  return fact;
}

wire::Fact turned_back(Side side, const std::string& formation, Area area,
                       wire::TurnedBack::Cause cause, Side holder) {
  wire::Fact fact;
  auto& made = *fact.mutable_turned_back();
  made.set_side(side);
  made.set_formation(formation);
  made.set_area(area);
  made.set_cause(cause);
  made.set_holder(holder);
  return fact;
}

wire::Fact sighting_shared(Side hearer, Side finder, const wire::Sighting& sighting) {
  wire::Fact fact = disclosed(hearer, sighting);
  fact.mutable_disclosed()->set_ally(finder);
  return fact;
}

wire::Fact owner_learned(Side side, Area town, Side owner) {
  wire::Fact fact = town_changed(town, owner);
  fact.mutable_town_changed()->set_believed_by(side);
  fact.mutable_town_changed()->set_is_learned(true);
  return fact;
}

wire::Fact knocked_out(Side side, wire::KnockedOut::Cause cause) {
  wire::Fact fact;
  fact.mutable_knocked_out()->set_side(side);
  fact.mutable_knocked_out()->set_cause(cause);
  return fact;
}

wire::Fact brought_back(Side side, std::optional<Card> card) {
  wire::Fact fact = knocked_out(side, wire::KnockedOut::ARMY_BROKEN);
  fact.mutable_knocked_out()->set_returns(true);
  if (card) {
    fact.mutable_knocked_out()->set_card(*card);
  }
  return fact;
}

}  // namespace vedette::rules::facts
