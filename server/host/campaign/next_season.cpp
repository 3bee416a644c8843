#include "server/host/campaign/next_season.h"

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/platoon/platoons.h"
#include "common/protocol/scenario_armies.h"
#include "common/rulebook/house_rules.h"
#include "server/host/campaign/first_seats.h"
#include "server/rules/state/standings.h"

namespace vedette::host {
namespace {

/// "Winter" is followed by "Winter 2", and "Winter 2026" by "Winter 2027".
std::string name_after(const std::string& name) {
  constexpr std::size_t kMaxDigits = 4;
  const std::size_t start = name.rfind(' ') + 1;
  const std::optional<int> number =
      name.size() - start <= kMaxDigits ? parse_integer(name.substr(start)) : std::nullopt;
  return number ? name.substr(0, start) + std::to_string(*number + 1) : name + " 2";
}

MaybeRefusal check_has_no_sequel(const Campaign& earlier) {
  const wire::Table& table = earlier.game().position().table;
  if (table.has_sequel()) {
    return refuse(Refusal::NOT_ALLOWED,
                  "{0} already has a next season, {1}. If that was a mistake, have its umpire end "
                  "{1}, and carry the platoons on from there.",
                  quote(earlier.name()), quote(table.sequel().campaign()));
  }
  return kAllowed;
}

void check_is_over(const Campaign& earlier) {
  const rules::Position& position = earlier.game().position();
  if (position.careers.empty()) {
    throw Failure("{} has no platoons to carry on.", quote(earlier.name()));
  }
  if (const MaybeRefusal refusal = check_has_no_sequel(earlier)) {
    throw Failure("{}", refusal->message());
  }
  if (!position.table.has_ending()) {
    throw Failure("{} has not ended. Its umpire can end it.", quote(earlier.name()));
  }
  Strings owing = texts_of(position.careers, &rules::Career::name);
  std::erase_if(owing, [&](const std::string& name) {
    return !awaits_player(rules::platoon_in(position, name));
  });
  if (!owing.empty()) {
    throw Failure("{} still waits for a choice or a die from {}. The umpire can give it for them.",
                  quote(earlier.name()), list_of(owing));
  }
}

/// A map's rules mean nothing to a ladder.
wire::Rules ladder_rules_from(const wire::Setting& earlier, const wire::Setting& ladder) {
  wire::Rules rules = default_rules(mode_of(ladder));
  const std::vector<HouseRule> known = house_rules_of(mode_of(earlier));
  for (const HouseRule& rule : house_rules_of(mode_of(ladder))) {
    if (const std::string value = value_of(earlier.rules(), rule);
        find_by(known, &HouseRule::field, rule.field) != nullptr &&
        value != value_of(rules, rule)) {
      ensure(is_allowed(set_house_rule(rules, mode_of(ladder), key_of(rule), value)),
             "a rule takes a value that it had");
    }
  }
  return rules;
}

journal::Scenario ladder_after(const Campaign& earlier) {
  const wire::Setting& old = earlier.game().board().setting();
  journal::Scenario scenario;
  wire::Setting& setting = *scenario.mutable_setting();
  setting.set_name(name_after(earlier.name()));
  setting.set_mode(wire::Setting::LADDER);
  *setting.mutable_rules() = ladder_rules_from(old, setting);
  *setting.mutable_platoons() = old.platoons();
  for (wire::Faction& faction : *setting.mutable_platoons()->mutable_factions()) {
    faction.clear_came_late();
  }
  for (const rules::Career& career : earlier.game().position().careers) {
    wire::Enlistment& enlistment = *scenario.add_platoons();
    enlistment.set_platoon(career.name);
    enlistment.set_faction(enlistment_of(career).faction());
    if (const std::string& team = team_of(career); !team.empty()) {
      enlistment.set_team(team);
    }
  }
  return scenario;
}

/// "St. Ives" is "St Ives".
std::string bare_name(const std::string& name) {
  std::string bare = strip_accents(fold_case(name));
  std::erase_if(bare, [](char mark) {
    return std::string_view{" .,'-"}.find(mark) != std::string_view::npos;
  });
  return bare;
}

/// Returns the platoon's namesake in the scenario, or null. The very name comes before one that is
/// only punctuated differently.
wire::Enlistment* heir_to(const std::string& name, const rules::Position& earlier,
                          journal::Scenario& scenario) {
  wire::Enlistment* exact = find_by(*scenario.mutable_platoons(), &wire::Enlistment::platoon, name);
  const auto is_alike = [&](const wire::Enlistment& one) {
    return !one.has_heritage() && find_career(earlier, one.platoon()) == nullptr &&
           bare_name(one.platoon()) == bare_name(name);
  };
  return exact != nullptr ? exact : find_by(*scenario.mutable_platoons(), is_alike, true);
}

void give_formation_its_strength(journal::Scenario& scenario, const wire::Enlistment& heir) {
  if (!is_side(heir.side())) {
    return;
  }
  if (wire::Troops* troops = find_by(mutable_army_in(scenario, heir.side()),
                                     &wire::Troops::formation, heir.platoon())) {
    *troops->mutable_units() =
        units_of(scenario.setting().platoons().sp(), heir.heritage().platoon().items());
  }
}

/// Gives the earlier platoons to their namesakes, and returns the names of those that have none.
Strings carry_platoons_over(const Campaign& earlier, journal::Scenario& scenario) {
  const rules::Position& position = earlier.game().position();
  Strings left_behind;
  for (const wire::Standing& standing :
       rules::standings_of(earlier.game().board().rules(), position)) {
    wire::Enlistment* heir = heir_to(standing.platoon(), position, scenario);
    if (heir == nullptr) {
      left_behind.push_back(standing.platoon());
      continue;
    }
    heir->clear_roster();
    heir->clear_commander_name();
    if (!heir->has_player() && standing.has_player()) {
      heir->set_player(standing.player());
    }
    wire::Heritage& heritage = *heir->mutable_heritage();
    heritage.set_campaign(earlier.name());
    *heritage.mutable_platoon() = rules::platoon_in(position, standing.platoon());
    *heritage.mutable_standing() = standing;
    give_formation_its_strength(scenario, *heir);
  }
  return left_behind;
}

/// A platoon's seat follows the platoon. Otherwise a name alone must not let a spectator into a
/// player's.
const wire::Seat* successor_of(const wire::Seat& old, const std::vector<wire::Seat>& seats,
                               const journal::Scenario& scenario) {
  const wire::Enlistment* heir = find_by(
      scenario.platoons(),
      [](const wire::Enlistment& one) { return one.heritage().platoon().name(); }, old.platoon());
  return find_by(
      seats,
      [&](const wire::Seat& seat) {
        return old.has_platoon() ? heir != nullptr && seat.platoon() == heir->platoon()
                                 : !seat.has_platoon() && seat.name() == old.name() &&
                                       seat.audience() == old.audience();
      },
      true);
}

void carry_seats(const Campaign& earlier, journal::Continue& continuation) {
  journal::Found& found = *continuation.mutable_found();
  for (const auto& [seat, identity, bot_level] : earlier.seats().all()) {
    const bool is_onlooker = seat.audience() == wire::UMPIRE
                                 ? found.umpire()
                                 : seat.audience() == wire::PUBLIC && !seat.has_platoon();
    if (is_onlooker && !identity.empty()) {
      *found.add_seats() = seat;
    }
  }
  const std::vector<wire::Seat> seats = first_seats(found);
  for (const SeatRegistry::Entry& entry : earlier.seats().all()) {
    if (successor_of(entry.seat, seats, found.founding().scenario()) != nullptr) {
      continuation.mutable_sequel()->add_seats(entry.seat.name());
    }
  }
}

void warn_of_changes(const journal::Scenario& next, Strings& warnings) {
  for (const wire::Enlistment& heir : next.platoons()) {
    if (const std::string& was = heir.heritage().platoon().faction();
        heir.has_heritage() && was != heir.faction()) {
      warnings.push_back(fmt::format(
          "{} keeps its roster, but the scenario has it roll on the tables of {}, not {}.",
          heir.platoon(), heir.faction(), was));
    }
  }
}

}  // namespace

NextSeason next_season_of(const Campaign& earlier, const std::optional<journal::Scenario>& scenario,
                          bool with_umpire, const std::string& secret) {
  check_is_over(earlier);
  NextSeason season;
  journal::Found& found = *season.continuation.mutable_found();
  journal::Scenario& next = *found.mutable_founding()->mutable_scenario() =
      scenario ? *scenario : ladder_after(earlier);
  const Strings left_behind = carry_platoons_over(earlier, next);
  if (left_behind.size() == earlier.game().position().careers.size()) {
    throw Failure(
        R"(The scenario has no platoon named as in {}, which has {}. Give its platoons those names; "vedette-server init FILE --from county" makes a copy to edit.)",
        quote(earlier.name()), list_of(left_behind));
  }
  if (!left_behind.empty()) {
    season.warnings.push_back(fmt::format(
        "Left behind, since the scenario has no platoon of that name: {}.", list_of(left_behind)));
  }
  warn_of_changes(next, season.warnings);
  found.set_umpire(with_umpire);
  found.set_secret(secret);
  season.continuation.set_campaign(earlier.name());
  season.continuation.set_secret(secret);
  season.continuation.set_records(earlier.record_count());
  carry_seats(earlier, season.continuation);
  return season;
}

journal::ControlReply begin_season(const NextSeason& season, const std::string& name,
                                   const ControlClient& administer) {
  journal::ControlRequest request;
  *request.mutable_continuation() = season.continuation;
  journal::Found& found = *request.mutable_continuation()->mutable_found();
  found.set_may_rename(tidy(name).empty());
  found.mutable_founding()->set_name(
      found.may_rename() ? found.founding().scenario().setting().name() : tidy(name));
  return administer(request);
}

MaybeRefusal check_may_continue(const Campaign& earlier, const journal::Continue& request) {
  if (auto refusal = check_has_no_sequel(earlier)) {
    return refusal;
  }
  if (earlier.record_count() != request.records()) {
    return refuse(Refusal::LATE, "{} has just changed, so nothing was started. Try again.",
                  quote(earlier.name()));
  }
  return kAllowed;
}

}  // namespace vedette::host
