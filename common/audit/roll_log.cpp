#include "common/audit/roll_log.h"

#include <map>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/crypto/draw.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/numbers.h"
#include "common/text/reports/sentences.h"

namespace vedette {
namespace {
/// Counts how often each face came, for each size of die. Only the server's own dice count.
std::map<int, std::vector<int>> totals_of(const std::vector<RandomDraw>& draws) {
  std::map<int, std::vector<int>> totals;
  for (const RandomDraw& drawn : draws) {
    if (drawn.stream == Stream::kDeck || drawn.scripted || drawn.by_hand || drawn.choice < 0 ||
        drawn.choice >= drawn.choices) {
      continue;
    }
    ++totals.try_emplace(drawn.choices, static_cast<std::size_t>(drawn.choices))
          .first->second[static_cast<std::size_t>(drawn.choice)];
  }
  return totals;
}

bool is_rewind_or_restore(const wire::Report& report) {
  return report.fact().has_rewound() || report.fact().has_restored();
}
std::string_view source_phrase(const RandomDraw& drawn) {
  if (drawn.by_hand) {
    return " (entered by hand)";
  }
  return drawn.scripted ? " (scripted)" : "";
}

}  // namespace

std::string outcome_text(const RandomDraw& drawn) {
  if (drawn.stream == Stream::kDeck) {
    return card_code(drawn.card);
  }
  return drawn.choices == kDefaultFaces
             ? std::to_string(drawn.choice + 1)
             : fmt::format("{} on a d{}", drawn.choice + 1, drawn.choices);
}

Strings roll_log_text(const wire::Setting& setting, std::span<const wire::Report> log) {
  const std::vector<RandomDraw> draws = draws_in(setting, log);
  const Board board{setting};
  Strings lines;
  std::size_t listed = 0;
  for (const wire::Report& report : log) {
    if (is_rewind_or_restore(report)) {
      lines.push_back("      " + fact_text(board, report.fact()));
    }
    for (; listed < draws.size() && draws[listed].report == report.number(); ++listed) {
      lines.push_back(fmt::format("{:>4}  {}: {}{}", listed + 1, draws[listed].purpose,
                                  outcome_text(draws[listed]), source_phrase(draws[listed])));
    }
  }
  for (const auto& [faces, counts] : totals_of(draws)) {
    lines.push_back(fmt::format("Totals for faces 1 to {}: {}", faces, fmt::join(counts, ", ")));
  }
  return lines.empty() ? Strings{"No card or die has fallen yet."} : lines;
}

Json roll_log_json(const wire::Setting& setting, std::span<const wire::Report> log) {
  const std::vector<RandomDraw> draws = draws_in(setting, log);
  Json json{{"rolls", Json::array()}, {"totals", Json::object()}, {"breaks", Json::array()}};
  for (const RandomDraw& drawn : draws) {
    Json entry{{"number", json["rolls"].size() + 1},
               {"report", drawn.report},
               {"purpose", drawn.purpose},
               {"scripted", drawn.scripted},
               {"by_hand", drawn.by_hand}};
    entry.update(drawn.stream == Stream::kDeck
                     ? Json{{"card", card_code(drawn.card)}}
                     : Json{{"die", drawn.choice + 1}, {"faces", drawn.choices}});
    json["rolls"].push_back(std::move(entry));
  }
  for (const auto& [faces, counts] : totals_of(draws)) {
    json["totals"][fmt::format("d{}", faces)] = counts;
  }
  for (const wire::Report& report : log) {
    if (is_rewind_or_restore(report)) {
      json["breaks"].push_back({{"report", report.number()}, {"kind", kind_name(report.fact())}});
    }
  }
  return json;
}

}  // namespace vedette
