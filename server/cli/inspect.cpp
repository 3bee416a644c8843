#include "server/cli/inspect.h"

#include <iostream>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/cli/command_line.h"
#include "common/crypto/seat_code.h"
#include "common/platform/files.h"
#include "server/host/scheduling/host_services.h"
#include "server/host/storage/campaign_cache.h"
#include "server/publish/chronicle.h"
#include "server/publish/gazette_page.h"
#include "server/publish/history.h"
#include "server/publish/scenario_summary.h"
#include "server/scenario/scenario_reader.h"
#include "server/scenario/starter.h"
#include "server/store/database.h"

namespace vedette::cli {
namespace {

constexpr auto kRead = store::Database::Access::kRead;

publish::HistoryFormat format_of(const Options& options) {
  const bool json = options.json || options.format == "json";
  const bool csv = options.csv || options.format == "csv";
  if (json && csv) {
    throw UsageError("Choose JSON or CSV, not both.");
  }
  if (json) {
    return publish::HistoryFormat::kJson;
  }
  return csv ? publish::HistoryFormat::kCsv : publish::HistoryFormat::kText;
}

struct HistoryReader {
  host::CampaignId campaign;
  wire::Seat seat{};
};

HistoryReader reader_with_code(host::CampaignCache& cache, const Options& options) {
  const std::string identity = SeatCode::parse(options.code).identity();
  const host::CampaignIndex::Credential* credential = cache.credential(identity);
  if (credential == nullptr) {
    throw Failure("No campaign in this folder has that code.");
  }
  if (!options.campaign.empty() && cache.find(options.campaign) != credential->campaign) {
    throw Failure("That code is for another campaign.");
  }
  const wire::Seat* seat = cache.open(credential->campaign).seats().holder_of(identity);
  if (seat == nullptr) {
    throw Failure("That code has been revoked or replaced.");
  }
  return {credential->campaign, *seat};
}

/// With no code, the reader is the public.
HistoryReader reader_of(host::CampaignCache& cache, const Options& options) {
  return options.code.empty() ? HistoryReader{cache.find(options.campaign)}
                              : reader_with_code(cache, options);
}

void save_page(const Options& options, const host::ChronicleWriter& write) {
  store::Database database{folder_of(options), kRead};
  host::CampaignCache cache{database};
  const auto [id, seat] = reader_of(cache, options);
  const host::Campaign& campaign = cache.open(id);
  write_new_file(options.file, write(campaign, host::page_reader(campaign, seat, seat.audience())));
  std::cout << fmt::format("Saved {}.{}\n", printable(options.file),
                           is_markdown_name(options.file) ? "" : " Open it in a browser.");
}
}  // namespace

void init_scenario(const Options& options) {
  write_new_file(options.file, scenario::starter_text(options.from));
  std::cout << fmt::format("Edit {0}, and then run \"vedette-server check {0}\".\n",
                           printable(options.file));
}

void check_scenario(const Options& options) {
  const journal::Scenario scenario = scenario_of(options);
  std::cout << (options.json
                    ? json_line(publish::scenario_json(scenario, scenario::kScenarioFormat))
                    : join(publish::scenario_text(scenario), "\n"))
            << '\n';
}

void list_campaigns(const Options& options) {
  const store::DataFolder folder = folder_of(options);
  Json campaigns = Json::array();
  Strings lines;
  if (std::filesystem::exists(folder.database()) || store::has_log(folder.database())) {
    store::Database database{folder, kRead};
    host::CampaignCache cache{database};
    for (const auto& [id, name] : cache.names()) {
      try {
        campaigns.push_back(publish::status_json(cache.open(id)));
        lines.push_back(publish::status_text(cache.open(id)));
        cache.close(id);
      } catch (const Failure& failure) {
        campaigns.push_back({{"campaign", name}, {"error", failure.what()}});
        lines.emplace_back(failure.what());
      }
    }
  }
  if (lines.empty()) {
    lines.push_back(fmt::format("There is no campaign in {}.", printable(folder.path().string())));
    if (!folder.backups_by_campaign().empty()) {
      append(lines, texts_of(split(folder.recovery_advice(), '\n'), printable));
    }
  }
  std::cout << (options.json ? json_line({{"campaigns", campaigns}}) : join(lines, "\n")) << '\n';
}

void print_history(const Options& options) {
  const publish::HistoryFormat format = format_of(options);
  store::Database database{folder_of(options), kRead};
  host::CampaignCache cache{database};
  const auto [id, seat] = reader_of(cache, options);
  const host::Campaign& campaign = cache.open(id);
  publish::write_history(std::cout, campaign,
                         host::page_reader(campaign, seat, seat.audience()).audience, format,
                         seat.name());
}

void write_chronicle(const Options& options) {
  save_page(options, publish::chronicle_page);
}

void write_gazette(const Options& options) {
  const std::optional<int> turn = options.turn.empty() ? 0 : parse_integer(options.turn);
  if (!turn) {
    throw UsageError{fmt::format("TURN is a number, and {} is not.", quote(options.turn))};
  }
  wire::Gazette query;
  query.set_number(*turn);
  query.set_by_night(options.by_night);
  query.set_as_markdown(is_markdown_name(options.file));
  save_page(options, [&query](const host::Campaign& campaign, const host::PageReader& reader) {
    std::string file;
    if (const MaybeRefusal refusal = publish::gazette_file(campaign, reader, query, file)) {
      throw Failure("{}", refusal->message());
    }
    return file;
  });
}

void back_up(const Options& options) {
  store::Database{folder_of(options), kRead}.back_up(options.file);
  std::cout << fmt::format("Every campaign is copied to {}. It holds the secrets of every side.\n",
                           printable(options.file));
}

}  // namespace vedette::cli
