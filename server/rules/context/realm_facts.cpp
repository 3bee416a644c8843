#include "server/rules/context/realm_facts.h"

namespace vedette::rules::facts {

wire::Fact resource_changed(const wire::ResourceChanged& line) {
  wire::Fact fact;
  *fact.mutable_resource_changed() = line;
  return fact;
}

wire::Fact roll_due(const wire::DueRoll& roll) {
  wire::Fact fact;
  *fact.mutable_roll_due() = roll;
  return fact;
}

wire::Fact table_rolled(const wire::TableRolled& rolled) {
  wire::Fact fact;
  *fact.mutable_table_rolled() = rolled;
  return fact;
}

wire::Fact befell(const wire::Befell& record) {
  wire::Fact fact;
  *fact.mutable_befell() = record;
  return fact;
}

wire::Fact dilemma(const wire::Dilemma& offered) {
  wire::Fact fact;
  *fact.mutable_dilemma() = offered;
  return fact;
}

wire::Fact conditions(const wire::Conditions& present) {
  wire::Fact fact;
  *fact.mutable_conditions() = present;
  return fact;
}

wire::Fact tagged(const wire::Tagging& tagging) {
  wire::Fact fact;
  *fact.mutable_tagged() = tagging;
  return fact;
}

wire::Fact thrown(const wire::Throw& dice) {
  wire::Fact fact;
  *fact.mutable_thrown() = dice;
  return fact;
}

wire::Fact decided(const wire::Dilemma& offered, int option, wire::Decided::Means means) {
  wire::Fact fact;
  auto& made = *fact.mutable_decided();
  *made.mutable_dilemma() = offered;
  made.set_option(option);
  made.set_means(means);
  return fact;
}

wire::Fact frozen(Side side, int cards) {
  wire::Fact fact;
  fact.mutable_frozen()->set_side(side);
  fact.mutable_frozen()->set_cards(cards);
  return fact;
}

wire::Fact siege(const wire::Siege& standing, wire::Siege::State state) {
  wire::Fact fact;
  (*fact.mutable_siege() = standing).set_state(state);
  return fact;
}

wire::Fact supply_cut(Side side, const Strings& formations) {
  wire::Fact fact;
  fact.mutable_supply_cut()->set_side(side);
  fact.mutable_supply_cut()->mutable_formations()->Add(formations.begin(), formations.end());
  return fact;
}

}  // namespace vedette::rules::facts
