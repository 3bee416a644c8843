#include "server/publish/history.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/formats/csv.h"
#include "common/orders/pace.h"
#include "common/protocol/modes.h"
#include "common/rulebook/cards.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/sentences.h"
#include "server/rules/context/fog.h"

namespace vedette::publish {
namespace {

std::string extent_phrase(const Board& board, Audience audience) {
  if (audience == wire::UMPIRE) {
    return "everything";
  }
  return audience == wire::PUBLIC ? "public facts only"
                                  : side_possessive(board, side_of(audience)) + " own reports";
}

std::string availability_word(const host::Campaign& campaign) {
  return lower_case(wire::Relabelled::Availability_Name(campaign.availability()));
}

std::string ladder_state(const host::Campaign& campaign, const wire::View& view) {
  if (view.table().has_ending()) {
    return "finished, " + victor_phrase(campaign.game().board(), view.table().ending());
  }
  if (view.table().phase() == wire::Table::DEPLOYMENT) {
    return "not started";
  }
  return fmt::format("round {}, {} open",
                     std::max(1, rules::rounds_played(campaign.game().position())),
                     count_of(view.battles_size(), "battle"));
}

void write_text(std::ostream& out, const host::Campaign& campaign, Audience audience,
                std::string_view seat) {
  out << fmt::format("{}: {}\n", campaign.name(), extent_phrase(campaign.game().board(), audience));
  if (campaign.game().board().setting().scripted()) {
    out << "Its cards and dice are scripted.\n";
  }
  for (const wire::Report& report : campaign.log(audience, seat)) {
    out << fmt::format("{}  {}{}\n", local_text(from_seconds(report.time())),
                       report.fact().has_card_turned() ? "" : "  ",
                       report_text(campaign.game().board(), report));
  }
}

void write_json(std::ostream& out, const host::Campaign& campaign, Audience audience,
                std::string_view seat) {
  Json json = status_json(campaign);
  json["audience"] = keyword(campaign.game().board().setting(), audience);
  Json& reports = json["reports"] = Json::array();
  for (const wire::Report& report : campaign.log(audience, seat)) {
    reports.push_back(report_json(campaign.game().board(), report));
  }
  out << json_line(json) << '\n';
}

void write_csv(std::ostream& out, const host::Campaign& campaign, Audience audience,
               std::string_view seat) {
  out << kCsvByteOrderMark << "number,time,card,kind,by,text\r\n";
  for (const wire::Report& report : campaign.log(audience, seat)) {
    const wire::Fact& fact = report.has_undone() ? report.undone() : report.fact();
    out << fmt::format("{},{},{},{},{},{}\r\n", report.number(),
                       utc_text(from_seconds(report.time())), report.card(), kind_name(fact),
                       csv_cell(report.by()),
                       csv_cell(undone_mark(report) + fact_text(campaign.game().board(), fact)));
  }
}

}  // namespace

void write_history(std::ostream& out, const host::Campaign& campaign, Audience audience,
                   HistoryFormat format, std::string_view seat) {
  switch (format) {
    case HistoryFormat::kText: return write_text(out, campaign, audience, seat);
    case HistoryFormat::kJson: return write_json(out, campaign, audience, seat);
    case HistoryFormat::kCsv: return write_csv(out, campaign, audience, seat);
  }
}

std::string progress_text(const host::Campaign& campaign) {
  const Board& board = campaign.game().board();
  const wire::View view = rules::view_of(campaign.game(), wire::PUBLIC);
  const wire::Table& table = view.table();
  std::string state = fmt::format("card {}, {} to act", table.card_number(),
                                  side_name(board, side_of(table.card())));
  if (table.has_league()) {
    state = ladder_state(campaign, view);
  } else if (table.phase() == wire::Table::DEPLOYMENT) {
    state = "deploying";
  } else if (table.phase() == wire::Table::BATTLES) {
    state = fmt::format("card {}, waiting for {}", table.card_number(),
                        count_of(view.battles_size(), "battle"));
  } else if (table.phase() == wire::Table::ORDERS) {
    state = fmt::format("card {}, waiting for the orders of {}", table.card_number(),
                        list_of(unsealed_sides(board, table)));
  } else if (table.phase() == wire::Table::FINISHED) {
    state = fmt::format("finished at card {}, {}", table.card_number(),
                        outcome_phrase(table.ending().winner(), side_names(board)));
  }
  if (is_unattended(table)) {
    return state + ", paused until somebody plays";
  }
  return state + (table.paused() ? ", paused" : "");
}

std::string status_text(const host::Campaign& campaign) {
  return fmt::format("{} ({}): {}{}", campaign.name(), campaign.game().board().setting().name(),
                     progress_text(campaign),
                     campaign.is_open() ? "" : ", " + availability_word(campaign));
}

Json status_json(const host::Campaign& campaign) {
  const wire::View view = rules::view_of(campaign.game(), wire::PUBLIC);
  const wire::Table& table = view.table();
  return {{"campaign", campaign.name()},
          {"scenario", campaign.game().board().setting().name()},
          {"scripted", campaign.game().board().setting().scripted()},
          {"phase", lower_case(wire::Table::Phase_Name(table.phase()))},
          {"paused", table.paused()},
          {"availability", availability_word(campaign)},
          {"card", table.card_number()},
          {"open_battles", view.battles_size()},
          {"winner", table.has_ending()
                         ? Json(winner_word(campaign.game().board().setting(), table.ending()))
                         : Json{}},
          {"mode", std::string{mode_of(campaign.game().board().setting()).keyword}}};
}

}  // namespace vedette::publish
