#include "server/admin/campaigns.h"

#include <limits>

#include "common/base/files.h"
#include "common/base/unicode.h"
#include "common/net/web_link.h"
#include "server/host/storage/campaign_cache.h"
#include "server/publish/chronicle.h"
#include "server/publish/history.h"
#include "server/publish/slips.h"
#include "server/scenario/files/built_ins.h"
#include "server/store/database.h"
#include "server/store/seasons.h"

namespace vedette::admin {
namespace {

constexpr auto kToRead = store::Database::Access::kRead;

Json campaign_json(host::CampaignCache& cache, host::CampaignId id) {
  Json json{{"name", cache.names().at(id)}, {"seats", Json::array()}};
  try {
    const host::Campaign& campaign = cache.open(id);
    json["status"] = publish::standing_text(campaign);
    const wire::Table& table = campaign.game().position().table;
    json["mayContinue"] =
        has_platoons(campaign.game().board()) && table.has_ending() && !table.has_sequel();
    if (table.has_sequel()) {
      json["nextSeason"] = table.sequel().campaign();
    }
    for (const host::Seats::Entry& entry : campaign.seats().all()) {
      json["seats"].push_back(entry.seat.name());
    }
    cache.close(id);
  } catch (const Failure& failure) {
    json["status"] = failure.what();
  }
  return json;
}

Json slips_json(const AdminServices& services, journal::ControlReply issued, Strings warnings) {
  if (const Strings withheld = publish::withhold_spare_codes(issued); !withheld.empty()) {
    warnings.push_back(fmt::format(
        R"(Nobody needs to command a whole side here, so there is no slip for {}. "Reissue slips" makes one.)",
        list_of(withheld, "or")));
  }
  const std::string link = services.players_link();
  Json links = Json::array();
  for (const journal::IssuedCode& code : issued.codes()) {
    links.push_back({{"seat", code.seat()}, {"link", seat_link(link, code.code())}});
  }
  return {{"campaign", issued.campaign()},
          {"page", publish::slips_page(issued, link)},
          {"links", links},
          {"warnings", warnings}};
}

}  // namespace

Json campaigns_json(const store::DataFolder& folder) {
  store::Database database{folder, kToRead};
  host::CampaignCache cache{database};
  Json campaigns = Json::array();
  for (const auto& [id, name] : cache.names()) {
    campaigns.push_back(campaign_json(cache, id));
  }
  return {{"campaigns", campaigns}, {"builtIns", scenario::built_in_names()}};
}

Json found_from(const AdminServices& services, const scenario::LoadedScenario& reading,
                const std::string& name) {
  journal::ControlRequest request;
  journal::Found& found = *request.mutable_found();
  found.set_umpire(true);
  found.set_may_rename(tidy(name).empty());
  found.mutable_founding()->set_name(found.may_rename() ? reading.scenario.setting().name()
                                                        : tidy(name));
  *found.mutable_founding()->mutable_scenario() = reading.scenario;
  return slips_json(services, services.administer(request),
                    texts_of(reading.warnings, scenario::remark_text));
}

Json continue_from(const AdminServices& services, const std::string& campaign,
                   const std::string& name) {
  host::NextSeason season = store::plan_next_season(services.folder, campaign, std::nullopt, true);
  const journal::ControlReply issued = begin_season(season, name, services.administer);
  season.warnings.emplace_back(
      "Whoever had a seat last season is offered this one there, and needs no new slip.");
  return slips_json(services, issued, season.warnings);
}

Json reissue(const AdminServices& services, const std::string& campaign, const Strings& seats) {
  journal::ControlRequest request;
  request.mutable_change_seat()->set_campaign(campaign);
  umpire::ChangeSeat& change = *request.mutable_change_seat()->mutable_change();
  change.set_change(wire::SeatChanged::REISSUED);
  journal::ControlReply issued;
  Strings problems;
  for (const std::string& seat : seats) {
    change.mutable_seat()->set_name(seat);
    // The codes that have been made must be shown, whatever becomes of the rest.
    try {
      issued.MergeFrom(services.administer(request));
    } catch (const Failure& failure) {
      problems.emplace_back(failure.what());
    }
  }
  if (issued.codes().empty()) {
    throw Failure("{}", problems.empty() ? "Tick at least one seat." : problems.front());
  }
  return slips_json(services, issued, problems);
}

std::string backup_of(const store::DataFolder& folder) {
  const std::filesystem::path file = folder.path() / "download.db";
  std::filesystem::remove(file);
  store::Database{folder, kToRead}.back_up(file);
  std::string bytes = read_file(file, std::numeric_limits<std::size_t>::max());
  std::filesystem::remove(file);
  return bytes;
}

std::string chronicle_of(const store::DataFolder& folder, const std::string& campaign) {
  store::Database database{folder, kToRead};
  host::CampaignCache cache{database};
  return publish::chronicle_page(cache.open(cache.find(campaign)), wire::PUBLIC);
}

}  // namespace vedette::admin
