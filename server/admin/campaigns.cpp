#include "server/admin/campaigns.h"

#include <limits>

#include "common/base/files.h"
#include "common/base/unicode.h"
#include "common/net/web_link.h"
#include "server/admin/refusals.h"
#include "server/admin/string_lists.h"
#include "server/host/storage/campaign_cache.h"
#include "server/publish/chronicle.h"
#include "server/publish/history.h"
#include "server/publish/slips.h"
#include "server/scenario/files/built_ins.h"
#include "server/store/database.h"
#include "server/store/seasons.h"

namespace vedette::admin {
namespace {

constexpr auto kReadOnly = store::Database::Access::kRead;

CampaignSummary campaign_summary(host::CampaignCache& cache, host::CampaignId id) {
  CampaignSummary summary;
  summary.set_name(cache.names().at(id));
  try {
    const host::Campaign& campaign = cache.open(id);
    summary.set_status(publish::progress_text(campaign));
    const wire::Table& table = campaign.game().position().table;
    summary.set_may_continue(has_platoons(campaign.game().board()) && table.has_ending() &&
                             !table.has_sequel());
    if (table.has_sequel()) {
      summary.set_next_season(table.sequel().campaign());
    }
    for (const host::SeatRegistry::Entry& entry : campaign.seats().all()) {
      summary.add_seats(entry.seat.name());
    }
    cache.close(id);
  } catch (const Failure& failure) {
    summary.set_status(failure.what());
  }
  return summary;
}

IssuedSlips issued_slips(const AdminServices& services, journal::ControlReply issued,
                         const Strings& warnings) {
  IssuedSlips slips;
  *slips.mutable_warnings() = to_repeated(warnings);
  if (const Strings withheld = publish::withhold_spare_codes(issued); !withheld.empty()) {
    slips.add_warnings(fmt::format(
        R"(Nobody needs to command a whole side here, so there is no slip for {}. "Reissue slips" makes one.)",
        list_of(withheld, "or")));
  }
  const std::string link = services.players_link();
  for (const journal::IssuedCode& code : issued.codes()) {
    SeatLink& seat = *slips.add_links();
    seat.set_seat(code.seat());
    seat.set_link(seat_link(link, code.code()));
  }
  slips.set_campaign(issued.campaign());
  slips.set_page(publish::slips_page(issued, link));
  return slips;
}

/// Sends a request that founds a campaign, and blames the name field if its name is refused.
journal::ControlReply administer_founding(const AdminServices& services,
                                          const journal::ControlRequest& request) {
  try {
    return services.administer(request);
  } catch (const host::NameRefused& failure) {
    throw FieldFailure{RequestRefusal::NAME, failure};
  }
}

}  // namespace

CampaignList list_campaigns(const store::DataFolder& folder) {
  store::Database database{folder, kReadOnly};
  host::CampaignCache cache{database};
  CampaignList list;
  for (const auto& [id, name] : cache.names()) {
    *list.add_campaigns() = campaign_summary(cache, id);
  }
  *list.mutable_built_in_scenarios() = to_repeated(scenario::built_in_names());
  return list;
}

IssuedSlips found_campaign(const AdminServices& services, const scenario::LoadedScenario& loaded,
                           const std::string& name) {
  journal::ControlRequest request;
  journal::Found& found = *request.mutable_found();
  found.set_umpire(true);
  found.set_may_rename(tidy(name).empty());
  found.mutable_founding()->set_name(found.may_rename() ? loaded.scenario.setting().name()
                                                        : tidy(name));
  *found.mutable_founding()->mutable_scenario() = loaded.scenario;
  IssuedSlips slips = issued_slips(services, administer_founding(services, request), {});
  *slips.mutable_scenario_warnings() = file_diagnostics(loaded.warnings);
  return slips;
}

IssuedSlips continue_campaign(const AdminServices& services, const ContinueCampaign& request) {
  host::NextSeason season =
      store::plan_next_season(services.folder, request.campaign(), std::nullopt, true);
  const journal::ControlReply issued =
      begin_season(season, request.name(), std::bind_front(administer_founding, services));
  season.warnings.emplace_back(
      "Whoever had a seat last season is offered this one there, and needs no new slip.");
  return issued_slips(services, issued, season.warnings);
}

IssuedSlips reissue_slips(const AdminServices& services, const ReissueSlips& request) {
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
      issued.MergeFrom(services.administer(control));
    } catch (const Failure& failure) {
      problems.emplace_back(failure.what());
    }
  }
  if (issued.codes().empty()) {
    throw FieldFailure{
        RequestRefusal::SEATS,
        Failure("{}", problems.empty() ? "Tick at least one seat." : problems.front())};
  }
  return issued_slips(services, issued, problems);
}

std::string backup_of(const store::DataFolder& folder) {
  const std::filesystem::path file = folder.path() / "download.db";
  std::filesystem::remove(file);
  store::Database{folder, kReadOnly}.back_up(file);
  std::string bytes = read_file(file, std::numeric_limits<std::size_t>::max());
  std::filesystem::remove(file);
  return bytes;
}

std::string chronicle_of(const store::DataFolder& folder, const std::string& campaign) {
  store::Database database{folder, kReadOnly};
  host::CampaignCache cache{database};
  return publish::chronicle_page(cache.open(cache.find(campaign)), wire::PUBLIC);
}

}  // namespace vedette::admin
