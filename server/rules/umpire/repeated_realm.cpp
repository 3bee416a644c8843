#include "server/rules/umpire/repeated_realm.h"

#include <algorithm>

#include "common/map/relations.h"
#include "common/realm/tags.h"
#include "server/rules/army/accounts.h"
#include "server/rules/context/realm_facts.h"
#include "server/rules/realm/consequences.h"
#include "server/rules/realm/tagging.h"

namespace vedette::rules {
namespace {

using Line = wire::ResourceChanged;

template <typename Message>
std::ptrdiff_t count_of_same(const Repeated<Message>& all, const Message& wanted) {
  return std::count_if(all.begin(), all.end(),
                       [&wanted](const Message& one) { return same(one, wanted); });
}

void reconcile_army(RuleContext& context, const wire::Army& before, const wire::Army& after) {
  const Side side = after.side();
  for (const wire::Resource& resource : context.board().setting().resources()) {
    const std::string& name = resource.name();
    enter_in_account(context, account_line(side,
                                           make_sum(name, amount_of(after.resources(), name) -
                                                              amount_of(before.resources(), name)),
                                           Line::AMENDMENT));
  }
  for (const wire::Dilemma& dilemma : Repeated<wire::Dilemma>{context.army(side).dilemmas()}) {
    if (count_of_same(after.dilemmas(), dilemma) == 0) {
      context.emit(facts::decided(dilemma, 0, wire::Decided::WITHDRAWN));
    }
  }
  for (const wire::Dilemma& dilemma : after.dilemmas()) {
    if (count_of_same(context.army(side).dilemmas(), dilemma) == 0 &&
        !is_out(context.table(), side)) {
      context.emit(facts::dilemma(dilemma));
    }
  }
}

void reconcile_siege(RuleContext& context, Area town, const Position& before,
                     const Position& after) {
  const auto siege_in = [town](const Position& position) {
    const wire::Siege* siege = siege_at(position, town);
    return siege == nullptr ? wire::Siege{} : *siege;
  };
  const wire::Siege now = siege_in(context.position());
  const wire::Siege wanted = siege_in(after);
  if (same(siege_in(before), wanted) || same(now, wanted)) {
    return;
  }
  if (is_side(now.besieger()) && now.besieger() != wanted.besieger()) {
    context.emit(facts::siege(now, wire::Siege::LIFTED));
  }
  if (is_side(wanted.besieger())) {
    context.emit(facts::siege(wanted, wire::Siege::HOLDS));
  }
}

/// Returns the changes to towns' tags that only the first position has.
Taggings taggings_only_in(const Position& one, const Position& other) {
  Taggings only = one.taggings;
  erase_where(only, [&other](const wire::Tagging& tagging) {
    return count_of_same(other.taggings, tagging) > 0;
  });
  return only;
}

}  // namespace

void RealmFollower::follow(const Position& real, const wire::Fact& fact) {
  if (fact.has_resource_changed()) {
    follow_payment(fact.resource_changed());
  } else if (fact.has_table_rolled()) {
    follow_roll(fact);
  } else if (const wire::Dilemma& decided = fact.decided().dilemma();
             fact.has_decided() && fact.decided().means() != wire::Decided::WITHDRAWN) {
    does_roll_stand_ = count_of_same(context_.army(decided.side()).dilemmas(), decided) > 0;
    context_.emit(fact);
  } else if (const wire::Dilemma& offered = fact.dilemma(); fact.has_dilemma()) {
    // One that an amendment offers again has been followed already.
    if (does_roll_stand_ && offered.number() > real.last_dilemma[offered.side()]) {
      context_.emit(fact);
    }
  } else if (fact.has_befell() && does_roll_stand_) {
    apply_consequences(context_, fact.befell(), real);
  }
}

/// What a side has paid by its own order stands, even if it could not have afforded it here.
void RealmFollower::follow_payment(wire::ResourceChanged line) {
  if (!contains(std::array{Line::RECRUIT, Line::SPENT, Line::GIVEN, Line::RECEIVED, Line::RULING},
                line.cause())) {
    return;
  }
  if (line.is_outright()) {
    line.set_change(line.total() -
                    amount_of(context_.army(line.side()).resources(), line.resource()));
  }
  enter_in_account(context_, std::move(line));
}

void RealmFollower::follow_roll(const wire::Fact& fact) {
  const wire::TableRolled& rolled = fact.table_rolled();
  if (!rolled.is_onward()) {
    does_roll_stand_ = rolled.roll().town() == wire::NO_AREA ||
                       count_of_same(context_.position().rolls_due, rolled.roll()) > 0;
    context_.emit(fact);
  }
}

void take_back_tags(RuleContext& context, const Position& before, const Position& after) {
  for (wire::Tagging& tagging : taggings_only_in(before, after)) {
    tagging.set_removes(!tagging.removes());
    change_tag(context, of_town(context, tagging, tagging.town()));
  }
}

void report_surrenders(RuleContext& context, std::span<const journal::Event> before,
                       std::span<const journal::Event> after) {
  const auto town_of = [](const journal::Event& event) { return event.fact().siege().town(); };
  for (const journal::Event& surrender : after) {
    // The report would end any later siege of the town.
    if (find_by(before, town_of, town_of(surrender)) == nullptr &&
        siege_at(context.position(), town_of(surrender)) == nullptr) {
      context.emit_addressed(surrender);
    }
  }
}

void reconcile_realm(RuleContext& context, const Position& before, const Position& after) {
  for (const Side side : context.board().sides()) {
    reconcile_army(context, before.armies[side], after.armies[side]);
  }
  for (const wire::Town& town : context.board().towns()) {
    reconcile_siege(context, town.area(), before, after);
  }
  for (const wire::Tagging& tagging : taggings_only_in(after, before)) {
    change_tag(context, of_town(context, tagging, tagging.town()));
  }
  for (const wire::DueRoll& roll : after.rolls_due) {
    if (roll.town() != wire::NO_AREA && count_of_same(after.rolls_due, roll) >
                                            count_of_same(before.rolls_due, roll) +
                                                count_of_same(context.position().rolls_due, roll)) {
      context.emit(facts::roll_due(roll));
    }
  }
}

}  // namespace vedette::rules
