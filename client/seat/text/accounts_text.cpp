#include "client/seat/text/accounts_text.h"

#include <algorithm>

#include "common/base/grammar.h"
#include "common/map/side_names.h"
#include "common/orders/view_queries.h"
#include "common/protocol/features.h"
#include "common/realm/event_tables.h"
#include "common/reports/log_queries.h"
#include "common/text/phrases/realm_text.h"
#include "common/text/reports/message_json.h"
#include "common/text/reports/realm_sentences.h"

namespace vedette::client {
namespace {

std::vector<const wire::Report*> account_in(std::span<const wire::Report> log) {
  std::vector<const wire::Report*> lines = live_reports(log);
  std::erase_if(lines,
                [](const wire::Report* report) { return !report->fact().has_resource_changed(); });
  return lines;
}

std::vector<wire::Siege> sieges_in(const Board& board, const wire::View& view) {
  std::vector<wire::Siege> sieges;
  for (const wire::Town& town : board.towns()) {
    if (const wire::Siege* siege = town.has_walls() ? known_siege(view, town.area()) : nullptr) {
      sieges.push_back(*siege);
    }
  }
  return sieges;
}

Json sums_json(const Sums& sums) {
  Json json = Json::object();
  for (const wire::Sum& sum : sums) {
    json[sum.resource()] = sum.amount();
  }
  return json;
}

Json choices_json(const Board& board, const wire::View& view) {
  Json choices = Json::array();
  for (const wire::Army* army : known_armies(view)) {
    for (const wire::Dilemma& dilemma : army->dilemmas()) {
      const TableEntry& entry = entry_behind(board.setting(), dilemma);
      choices.push_back({{"number", dilemma.number()},
                         {"side", side_json(board.setting(), dilemma.side())},
                         {"table", dilemma.table()},
                         {"text", entry.text()},
                         {"options", texts_of(entry.options(), &TableEntry::text)}});
    }
  }
  return choices;
}

}  // namespace

std::vector<Strings> resource_rows(const Board& board, const wire::View& view) {
  const auto& resources = board.setting().resources();
  std::vector<Strings> rows{{"Side"}};
  append(rows.front(), texts_of(resources, &wire::Resource::name));
  for (const Side side : board.sides()) {
    if (const Sums& sums = known_resources(view, side); !sums.empty()) {
      append(rows.emplace_back(Strings{side_label(board, side)}),
             texts_of(resources, [&sums](const wire::Resource& resource) {
               const wire::Sum* sum = find_by(sums, &wire::Sum::resource, resource.name());
               return sum == nullptr ? "?" : std::to_string(sum->amount());
             }));
    }
  }
  return rows.size() > 1 ? rows : std::vector<Strings>{};
}

Strings forecast_lines(const Board& board, const wire::Army& army) {
  Strings lines;
  for (const wire::Resource& resource : board.setting().resources()) {
    const int yield = army.resources().empty() ? 0 : expected_yield(board, army, resource.name());
    const int upkeep = upkeep_of(resource, army);
    const int left = amount_of(army.resources(), resource.name()) + yield - upkeep;
    if (upkeep > 0) {
      lines.push_back(fmt::format(
          "Next turn the towns yield {} {}, and upkeep takes {}.{}", yield, resource.name(), upkeep,
          left < 0 ? fmt::format(" That is {} more than you will have.", -left) : ""));
    } else if (yield > 0) {
      lines.push_back(fmt::format("Next turn the towns yield {} {}.", yield, resource.name()));
    }
  }
  return lines;
}

Strings realm_news(const Board& board, const wire::View& view) {
  const wire::Table& table = view.table();
  if (table.has_ending()) {
    return {};
  }
  Strings lines = texts_of(table.events(), as_sentence);
  lines.push_back(conditions_sentence(board, table.card_points(), table.rules()));
  std::erase(lines, "");
  append(lines, texts_of(sieges_in(board, view), [&board](const wire::Siege& siege) {
           return siege_sentence(board, siege);
         }));
  return lines;
}

RichText accounts_text(const Board& board, const wire::View& view,
                       std::span<const wire::Report> log) {
  const std::vector<Strings> holdings = resource_rows(board, view);
  if (holdings.empty()) {
    return {block::paragraph(
        "No resource is public, so a spectator sees none until the campaign ends.")};
  }
  RichText text{block::headed_table(holdings)};
  append_list(text, forecast_lines(board, view.army()));
  std::vector<Strings> rows{{"Card", "Change", "Now", "For"}};
  for (const wire::Report* report : account_in(log)) {
    const wire::ResourceChanged& line = report->fact().resource_changed();
    const std::string purpose = account_phrase(board, line);
    const bool is_own = line.side() == side_of(view.audience());
    rows.push_back(
        {report->card() == 0 ? "Start" : std::to_string(report->card()),
         fmt::format("{:+} {}", line.change(), line.resource()), std::to_string(line.total()),
         is_own ? purpose
                : side_label(board, line.side()) + (purpose.empty() ? "" : ": " + purpose)});
  }
  if (rows.size() > 1) {
    std::reverse(rows.begin() + 1, rows.end());
    append_blocks(
        text, {block::heading("The account, newest first"), block::headed_table(std::move(rows))});
  }
  return text;
}

Json account_json(const Board& board, std::span<const wire::Report> log) {
  Json lines = Json::array();
  for (const wire::Report* report : account_in(log)) {
    lines.emplace_back(message_json(report->fact().resource_changed(), &board))["card"] =
        report->card();
  }
  return lines;
}

Json realm_json(const Board& board, const wire::View& view) {
  const wire::Setting& setting = board.setting();
  Json json = Json::object();
  for (const Side side : setting.resources().empty() ? Sides{} : board.sides()) {
    json["resources"] = sums_json(view.army().resources());
    json["resources_by_side"][keyword(setting, side)] = sums_json(known_resources(view, side));
  }
  if (!setting.event_tables().empty()) {
    json["events"] = texts_of(view.table().events(), std::identity{});
    json["choices"] = choices_json(board, view);
  }
  for (const wire::Town& town : board.towns()) {
    if (const Tags tags = known_tags(view, town); !tags.empty()) {
      json["town_tags"][board.name(town.area())] = texts_of(tags, std::identity{});
    }
  }
  if (has_walled_towns(setting)) {
    const std::vector<wire::Siege> sieges = sieges_in(board, view);
    json["sieges"] = list_json(Repeated<wire::Siege>{sieges.begin(), sieges.end()}, &board);
  }
  return json;
}

}  // namespace vedette::client
