#include "client/seat/text/roll_log_text.h"

#include <map>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/audit/draw_text.h"
#include "common/chance/draws.h"
#include "common/crypto/draw.h"
#include "common/protocol/repeated.h"
#include "common/rulebook/cards.h"
#include "common/text/reports/message_json.h"
#include "common/text/reports/sentences.h"

namespace vedette::client {
namespace {
/// Counts how often each face came, for each size of die. Only the server's own dice count.
std::map<int, std::vector<int>> face_totals(const std::vector<RandomDraw>& draws) {
  std::map<int, std::vector<int>> totals;
  for (const RandomDraw& drawn : draws) {
    if (drawn.stream == ChanceStream::kDeck || drawn.scripted || drawn.by_hand ||
        drawn.choice < 0 || drawn.choice >= drawn.choices) {
      continue;
    }
    ++totals.try_emplace(drawn.choices, static_cast<std::size_t>(drawn.choices))
          .first->second[static_cast<std::size_t>(drawn.choice)];
  }
  return totals;
}

bool rewrites_the_past(const wire::Report& report) {
  return report.fact().has_rewound() || report.fact().has_restored();
}

std::string_view source_phrase(const RandomDraw& drawn) {
  if (drawn.by_hand) {
    return " (entered by hand)";
  }
  return drawn.scripted ? " (scripted)" : "";
}

}  // namespace

RichText describe_rolls(const wire::Setting& setting, std::span<const wire::Report> log) {
  const std::vector<RandomDraw> draws = draws_in(setting, log);
  const Board board{setting};
  std::vector<Strings> rows;
  std::size_t listed = 0;
  for (const wire::Report& report : log) {
    if (rewrites_the_past(report)) {
      rows.push_back({"", fact_text(board, report.fact())});
    }
    for (; listed < draws.size() && draws[listed].report == report.number(); ++listed) {
      rows.push_back(
          {std::to_string(listed + 1), fmt::format("{}: {}{}", draws[listed].purpose,
                                                   outcome_text(board.setting(), draws[listed]),
                                                   source_phrase(draws[listed]))});
    }
  }
  if (rows.empty()) {
    return {block::paragraph("No card or die has fallen yet.")};
  }
  Strings lines =
      texts_of(rows, [](const Strings& row) { return fmt::format("{:>4}  {}", row[0], row[1]); });
  RichText text{with_console_lines(block::table(std::move(rows)), std::move(lines))};
  for (const auto& [faces, counts] : face_totals(draws)) {
    text.push_back(block::definition(fmt::format("Totals for faces 1 to {}", faces),
                                     fmt::format("{}", fmt::join(counts, ", "))));
  }
  return text;
}

Json rolls_json(const wire::Setting& setting, std::span<const wire::Report> log) {
  const std::vector<RandomDraw> draws = draws_in(setting, log);
  Json json{{"rolls", Json::array()}, {"totals", Json::object()}, {"breaks", Json::array()}};
  for (const RandomDraw& drawn : draws) {
    Json entry{{"number", json["rolls"].size() + 1},
               {"report", drawn.report},
               {"purpose", drawn.purpose},
               {"scripted", drawn.scripted},
               {"by_hand", drawn.by_hand}};
    entry.update(drawn.stream == ChanceStream::kDeck
                     ? Json{{"card", card_code(setting, drawn.card)}}
                     : Json{{"die", drawn.choice + 1}, {"faces", drawn.choices}});
    json["rolls"].push_back(std::move(entry));
  }
  for (const auto& [faces, counts] : face_totals(draws)) {
    json["totals"][fmt::format("d{}", faces)] = counts;
  }
  for (const wire::Report& report : log) {
    if (rewrites_the_past(report)) {
      json["breaks"].push_back({{"report", report.number()}, {"kind", kind_name(report.fact())}});
    }
  }
  return json;
}

}  // namespace vedette::client
