#include "server/admin/campaigns.h"

#include "common/base/unicode.h"
#include "common/bot/level.h"
#include "common/map/relations.h"
#include "common/net/web_link.h"
#include "common/rulebook/house_rules.h"
#include "server/admin/phone_access.h"
#include "server/admin/refusals.h"
#include "server/admin/string_lists.h"
#include "server/host/storage/campaign_cache.h"
#include "server/publish/chronicle.h"
#include "server/publish/slips.h"
#include "server/scenario/open_scenario.h"
#include "server/store/database.h"
#include "server/store/seasons.h"

namespace vedette::admin {
namespace {

constexpr auto kReadOnly = store::Database::Access::kRead;

/// A deleted campaign has this after its name, so that a new one can take the name. Its
/// records keep the whole name, which it has again if it is brought back.
constexpr std::string_view kDeletedSuffix = " (deleted)";

IssuedSlips issued_slips(const hosting::Supervisor& server, journal::ControlReply issued,
                         const Strings& warnings) {
  IssuedSlips slips;
  *slips.mutable_warnings() = to_repeated(warnings);
  if (const Strings withheld = publish::withhold_spare_codes(issued); !withheld.empty()) {
    slips.add_warnings(fmt::format(
        R"(Nobody needs to command a whole side here, so there is no slip for {}. Its row in the list of seats can make one.)",
        list_of(withheld, "or")));
  }
  const std::filesystem::path web = web_folder(server.folder().path());
  const SlipLinks links = slip_links(web, remembered_link(web));
  if (const hosting::ServingState state = server.state(); state.web_greeting.empty()) {
    slips.add_warnings(
        "Phones cannot use these slips until serving them is turned on in the settings.");
  } else if (!links.by_name.empty() && phone_access(server, state).networks().empty()) {
    slips.add_warnings(
        "This machine is on no network, so the large squares have no address that a phone can "
        "reach. Join the club's Wi-Fi and make the slips again, or have the players scan the small "
        "squares.");
  }
  for (const journal::IssuedCode& code : issued.codes()) {
    SeatLink& seat = *slips.add_links();
    seat.set_seat(code.seat());
    seat.set_link(seat_link(links.page, code.code()));
  }
  slips.set_campaign(issued.campaign());
  slips.set_page(publish::slips_page(issued, links));
  return slips;
}

void apply_pacing(journal::Scenario& wanted, const FoundCampaign& request) {
  if (const MaybeRefusal refusal = scenario::set_pace(wanted, request.pace(), "")) {
    throw Failure("{}", refusal->message());
  }
  // The rule's own refusal is written for a scenario's file.
  if (const MaybeRefusal refusal = scenario::set_pace(wanted, "", tidy(request.deadline()))) {
    if (refusal->message().find("time_zone") != std::string::npos) {
      throw Failure("Vedette does not know that time zone. Choose a length of time instead.");
    }
    throw Failure(
        "A deadline is a whole number of minutes, hours or days, such as 36 hours, up to 90 days.");
  }
}

void apply_solo(journal::Scenario& wanted, const SoloPlay& solo) {
  wire::Setting& setting = *wanted.mutable_setting();
  const Strings sides = keywords(setting, sides_of(setting));
  if (solo.side() < 0 || solo.side() > std::ssize(sides)) {
    throw Failure("Choose one of the scenario's {} sides.", sides.size());
  }
  scenario::set_solo(wanted,
                     solo.side() == 0 ? "" : sides[static_cast<std::size_t>(solo.side() - 1)]);
  for (const auto& [key, value] : {std::pair{"fog", solo.fog()}, {"battles", solo.battles()}}) {
    if (value.empty() || !mode_of(setting).has_map) {
      continue;
    }
    if (auto refusal = set_house_rule(*setting.mutable_rules(), mode_of(setting), key, value)) {
      throw Failure("{}", refusal->message());
    }
  }
  if (is_side(setting.solo().side())) {
    std::ignore = bot::parse_level(solo.level());
  }
}

/// The bots' seats need no slips.
void seat_opponents(const hosting::Supervisor& server, journal::ControlReply& founded,
                    const wire::Setting& setting, const std::string& level) {
  for (const Side side : rivals_of(sides_of(setting), setting.solo().side())) {
    SeatBot bot;
    bot.set_campaign(founded.campaign());
    bot.set_seat(keyword(setting, side));
    bot.set_level(level);
    seat_bot(server, bot);
    erase_by(*founded.mutable_codes(), &journal::IssuedCode::seat, bot.seat());
  }
}

/// Returns the campaigns whose sequel has that name.
Strings earlier_seasons(const hosting::Supervisor& server, const std::string& sequel) {
  Strings earlier;
  for (const auto& [id, name] :
       store::Database{server.folder(), kReadOnly}.campaign_index().names) {
    journal::ControlRequest request;
    request.set_describe(name);
    try {
      if (server.administer(request).state().next_season() == sequel) {
        earlier.push_back(name);
      }
    } catch (const Failure&) {
      // A campaign that cannot be opened offers no sequel, and must not stop another's renaming.
      continue;
    }
  }
  return earlier;
}

CampaignName relabel(const hosting::Supervisor& server, const journal::Relabel& wanted) {
  journal::ControlRequest request;
  *request.mutable_relabel() = wanted;
  CampaignName named;
  named.set_campaign(administer_naming(server, request).campaign());
  if (named.campaign() != wanted.campaign()) {
    for (const std::string& earlier : earlier_seasons(server, wanted.campaign())) {
      journal::ControlRequest follow;
      follow.mutable_relabel()->set_campaign(earlier);
      follow.mutable_relabel()->mutable_change()->set_next_season(named.campaign());
      server.administer(follow);
    }
  }
  return named;
}

/// Returns the last name that the campaign was given, other than by deleting it.
std::string chosen_name(const store::DataFolder& folder, const std::string& campaign) {
  store::Database database{folder, kReadOnly};
  const host::CampaignId id = host::CampaignCache{database}.find(campaign);
  std::string name;
  for (const std::string& body : database.records(id)) {
    if (const host::PendingRecord record{id, store::record_in(body)};
        record.name && record.availability != wire::Relabelled::DELETED) {
      name = *record.name;
    }
  }
  return name;
}

}  // namespace

journal::ControlReply administer_naming(const hosting::Supervisor& server,
                                        const journal::ControlRequest& request) {
  try {
    return server.administer(request);
  } catch (const host::NameRefused& failure) {
    throw FieldFailure{RequestRefusal::NAME, failure};
  }
}

IssuedSlips found_campaign(const hosting::Supervisor& server, scenario::LoadedScenario loaded,
                           const FoundCampaign& request) {
  read_field(RequestRefusal::DEADLINE, [&] { apply_pacing(loaded.scenario, request); });
  if (request.has_solo()) {
    apply_solo(loaded.scenario, request.solo());
  }
  const std::string& name = request.name();
  journal::ControlRequest control;
  journal::Found& found = *control.mutable_found();
  found.set_umpire(true);
  found.set_may_rename(tidy(name).empty());
  found.mutable_founding()->set_name(found.may_rename() ? loaded.scenario.setting().name()
                                                        : tidy(name));
  *found.mutable_founding()->mutable_scenario() = loaded.scenario;
  journal::ControlReply founded = administer_naming(server, control);
  if (const wire::Setting& setting = loaded.scenario.setting(); is_side(setting.solo().side())) {
    seat_opponents(server, founded, setting, request.solo().level());
  }
  IssuedSlips slips = issued_slips(server, founded, {});
  slips.set_is_solo(request.has_solo());
  *slips.mutable_scenario_warnings() = file_diagnostics(loaded.warnings);
  return slips;
}

IssuedSlips continue_campaign(const hosting::Supervisor& server, const ContinueCampaign& request) {
  host::NextSeason season =
      store::plan_next_season(server.folder(), request.campaign(), std::nullopt, true);
  const journal::ControlReply issued =
      begin_season(season, request.name(), std::bind_front(administer_naming, std::cref(server)));
  season.warnings.emplace_back(
      "Whoever had a seat last season is offered this one there, and needs no new slip.");
  return issued_slips(server, issued, season.warnings);
}

IssuedSlips reissue_slips(const hosting::Supervisor& server, const ReissueSlips& request) {
  journal::ControlRequest control;
  control.mutable_change_seat()->set_campaign(request.campaign());
  umpire::ChangeSeat& change = *control.mutable_change_seat()->mutable_change();
  change.set_change(wire::SeatChanged::REISSUED);
  journal::ControlReply issued;
  Strings problems;
  for (const std::string& seat : request.seats()) {
    change.mutable_seat()->set_name(seat);
    // The codes that have been made must be shown, even if other seats are refused.
    try {
      issued.MergeFrom(server.administer(control));
    } catch (const Failure& failure) {
      problems.emplace_back(failure.what());
    }
  }
  if (issued.codes().empty()) {
    throw FieldFailure{
        RequestRefusal::SEATS,
        Failure("{}", problems.empty() ? "Tick at least one seat." : problems.front())};
  }
  return issued_slips(server, issued, problems);
}

CampaignName rename_campaign(const hosting::Supervisor& server, const RenameCampaign& request) {
  journal::Relabel wanted;
  wanted.set_campaign(request.campaign());
  wanted.mutable_change()->set_name(request.name());
  return relabel(server, wanted);
}

CampaignName set_availability(const hosting::Supervisor& server, const SetAvailability& request) {
  // This leaves room for the suffix and a number.
  constexpr std::size_t kMaxKept = limits::kNameCharacters - kDeletedSuffix.size() - 4;
  const std::string name = chosen_name(server.folder(), request.campaign());
  journal::Relabel wanted;
  wanted.set_campaign(request.campaign());
  wanted.set_may_rename(true);
  wanted.mutable_change()->set_availability(
      static_cast<wire::Relabelled::Availability>(request.availability()));
  if (request.availability() == DELETED) {
    wanted.mutable_change()->set_name(
        encode(decode(name).substr(0, kMaxKept)).append(kDeletedSuffix));
  } else if (name != request.campaign()) {
    wanted.mutable_change()->set_name(name);
  }
  return relabel(server, wanted);
}

void seat_bot(const hosting::Supervisor& server, const SeatBot& request) {
  journal::ControlRequest control;
  control.mutable_seat_bot()->set_campaign(request.campaign());
  control.mutable_seat_bot()->set_seat(request.seat());
  control.mutable_seat_bot()->set_level(request.level());
  server.administer(control);
}

std::string chronicle_of(const store::DataFolder& folder, const std::string& campaign) {
  store::Database database{folder, kReadOnly};
  host::CampaignCache cache{database};
  const host::Campaign& opened = cache.open(cache.find(campaign));
  return publish::chronicle_page(opened, host::page_reader(opened, {}, wire::PUBLIC));
}

}  // namespace vedette::admin
