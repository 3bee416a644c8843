#include "common/reports/log_queries.h"

#include "common/map/relations.h"
#include "common/reports/fact_traits.h"

namespace vedette {

bool is_routine(const wire::Report& report) {
  const Tone tone = traits_of(report.fact()).tone;
  return report.has_undone() || tone == Tone::kRoutine ||
         (tone == Tone::kSetup && report.card() == 0);
}

Area area_of_fact(const wire::Fact& fact) {
  for (const Area area :
       {fact.moved().to(), fact.spotted().move().to(), fact.battle_news().area(),
        fact.arrived().area(), fact.scouted().sighting().area(), fact.observed().sighting().area(),
        fact.town_changed().area(), fact.turned_back().area(), fact.siege().town(),
        fact.battle_opened().area(), fact.battle_closed().battle().area()}) {
    if (area != wire::NO_AREA) {
      return area;
    }
  }
  return wire::NO_AREA;
}

std::vector<const wire::Report*> live_reports(std::span<const wire::Report> log) {
  std::vector<const wire::Report*> live;
  for (const wire::Report& report : log) {
    if (report.has_undone()) {
      continue;
    }
    if (report.fact().has_rewound()) {
      const int card = report.fact().rewound().card();
      std::erase_if(live, [card](const wire::Report* earlier) {
        return earlier->card() > card ||
               (earlier->card() == card && !earlier->fact().has_card_turned());
      });
    }
    live.push_back(&report);
  }
  return live;
}

void add_town_news(wire::View& view, const Board& board,
                   std::span<const wire::Report* const> live) {
  auto& owners = *view.mutable_army()->mutable_town_owners();
  for (const wire::Town& town : board.towns()) {
    owners.Add(town.owner());
  }
  for (const wire::Report* report : live) {
    if (const wire::TownChanged& changed = report->fact().town_changed();
        report->fact().has_town_changed()) {
      owners.Set(static_cast<int>(board.index_of_town(changed.area())), changed.owner());
    } else if (const Side side = report->fact().knocked_out().side(); is_out(view.table(), side)) {
      std::replace(owners.begin(), owners.end(), int{side}, int{wire::NO_SIDE});
    }
  }
}

std::vector<HistoryEntry> history_of(std::span<const wire::Report> log, std::string_view platoon) {
  std::vector<HistoryEntry> history;
  for (const wire::Report* report : live_reports(log)) {
    const wire::Fact& fact = report->fact();
    if (fact.has_platoon_changed() && fact.platoon_changed().platoon().name() == platoon) {
      history.push_back({fact.platoon_changed().chapter(), fact.reason()});
    } else if (fact.has_platoon_revised() && fact.platoon_revised().platoon().name() == platoon) {
      // A revision keeps every chapter at its index.
      history.resize(static_cast<std::size_t>(fact.platoon_revised().chapters_size()));
      for (int index = 0; HistoryEntry & entry : history) {
        entry.chapter = fact.platoon_revised().chapters(index++);
      }
    }
  }
  return history;
}

}  // namespace vedette
