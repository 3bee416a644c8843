#include "server/publish/chronicle.h"

#include <map>
#include <set>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/army/arms.h"
#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/drawing/map_pieces.h"
#include "common/drawing/map_svg.h"
#include "common/formats/html.h"
#include "common/map/side_names.h"
#include "common/orders/view_queries.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "common/protocol/side_parts.h"
#include "common/protocol/sides.h"
#include "common/reports/log_queries.h"
#include "common/reports/undoing.h"
#include "common/text/descriptions/roster_text.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/battle_sentences.h"
#include "common/text/reports/message_json.h"
#include "common/text/reports/sentences.h"
#include "server/publish/gazette/abridged_log.h"
#include "server/publish/gazette_page.h"
#include "server/publish/line_chart.h"
#include "server/publish/page.h"
#include "server/publish/rivals_html.h"
#include "server/rules/context/fog.h"
#include "server/rules/context/stand_in_chance.h"
#include "server/rules/platoon/careers.h"

namespace vedette::publish {
namespace {
/// The reports of a log that no rewind has taken back.
using CurrentReports = std::vector<const wire::Report*>;

/// Stores each different fragment of markup once, under an index, since most stay unchanged from
/// card to card.
class MarkupPool {
 public:
  using Index = std::uint32_t;

  Index index_of(const Html& piece) {
    const auto [entry, is_new] =
        indexes_.try_emplace(piece.str(), static_cast<Index>(fragments_.size()));
    if (is_new) {
      fragments_.push_back(piece.str());
    }
    return entry->second;
  }

  const Strings& fragments() const { return fragments_; }

 private:
  std::unordered_map<std::string, Index> indexes_;
  Strings fragments_;
};

/// The map's pieces and the reports that the chronicle shows for one card, as indexes in the pool.
struct CardSnapshot {
  std::vector<MarkupPool::Index> pieces;
  std::vector<MarkupPool::Index> reports;
};

/// A record of what one audience knew at the end of each card.
struct AudienceTimeline {
  Audience audience;
  std::vector<CardSnapshot> cards{};
};

std::vector<AudienceTimeline> timelines_for(const Board& board, Audience known) {
  std::vector<AudienceTimeline> timelines;
  for (const Side side : known == wire::UMPIRE ? board.sides() : Sides{}) {
    timelines.push_back({audience_of(side)});
  }
  timelines.push_back({known});
  return timelines;
}

/// Returns what a map shows of the army, with one unit standing for each formation's strength.
wire::Army map_summary_of(const wire::Army& army) {
  wire::Army summary;
  summary.set_side(army.side());
  *summary.mutable_sightings() = army.sightings();
  *summary.mutable_town_owners() = army.town_owners();
  *summary.mutable_captures() = army.captures();
  for (const Formation& formation : army.formations()) {
    Formation& counter = *summary.add_formations();
    counter.set_name(formation.name());
    counter.set_number(formation.number());
    counter.set_command(formation.command());
    counter.set_garrison(formation.garrison());
    counter.set_area(formation.area());
    wire::Unit& whole = *counter.add_units();
    whole.set_sp(sp_of(formation.units()));
    whole.set_type(std::string{keyword(main_arm(formation.units()))});
  }
  return summary;
}

/// Returns only what a map shows of a view, since a whole view for every card would copy every unit
/// each time.
wire::View map_summary_of(const rules::Game& game, Audience audience) {
  rules::ViewParts parts = rules::view_parts_of(game, audience);
  wire::View& view = parts.rest;
  if (parts.battles != nullptr) {
    *view.mutable_battles() = *parts.battles;
  }
  if (parts.army != nullptr) {
    *view.mutable_army() = map_summary_of(*parts.army);
  }
  // A side's own view stays its own on the card that lifts the fog.
  if (audience == wire::UMPIRE) {
    for (const Side side : game.board().armies()) {
      mutable_part_of(*view.mutable_truth(), side) = map_summary_of(*parts.true_armies[side]);
    }
  } else {
    view.clear_truth();
  }
  return std::move(view);
}

std::string audience_title(const Board& board, Audience audience) {
  if (audience == wire::UMPIRE) {
    return "The truth";
  }
  return audience == wire::PUBLIC
             ? "Public facts"
             : opening_sentence(side_possessive(board, side_of(audience))) + " view";
}

std::string brief_report(const Board& board, const wire::Report& report) {
  const wire::Fact& fact = report.fact();
  return fact.has_battle_opened() ? brief_opened_sentence(board, fact.battle_opened())
                                  : report_text(board, report);
}

/// Stories are left to the gazettes, which have them only as they now stand.
bool is_told_in_replay(const wire::Report& report) {
  return !is_routine(report) && !report.fact().has_lined_up() && !report.fact().has_story_changed();
}

void add_reports(const host::Campaign& campaign, AudienceTimeline& timeline, MarkupPool& pool) {
  const std::vector<wire::Report> log = campaign.log(timeline.audience);
  for (int card = 0; const wire::Report* report : live_reports(log)) {
    card = card_of(*report, card);
    CardSnapshot& snapshot = timeline.cards.at(static_cast<std::size_t>(card));
    if (is_told_in_replay(*report)) {
      snapshot.reports.push_back(
          pool.index_of(text_element("li", brief_report(campaign.game().board(), *report))));
    }
    // Traces go first, so that they are drawn under the counters.
    if (const Html trace = trace_of(campaign.game().board(), report->fact()); !trace.empty()) {
      snapshot.pieces.insert(snapshot.pieces.begin(), pool.index_of(trace));
    }
  }
}

Html replay_html(const host::Campaign& campaign, Audience known,
                 std::vector<ChartSeries>& strengths) {
  const Board& board = campaign.game().board();
  std::vector<AudienceTimeline> timelines = timelines_for(board, known);
  PerSide<std::vector<int>> sp;
  MarkupPool pool;
  campaign.game().for_each_card([&](const rules::Game& game) {
    for (AudienceTimeline& timeline : timelines) {
      const wire::View view = map_summary_of(game, timeline.audience);
      CardSnapshot& snapshot = timeline.cards.emplace_back();
      for (const Html& piece : pieces_of(board, view)) {
        snapshot.pieces.push_back(pool.index_of(piece));
      }
      if (timeline.audience == known) {
        for (const wire::Army* army : known_armies(view)) {
          sp[army->side()].push_back(sp_of(*army));
        }
      }
    }
  });
  for (const Side side : board.sides()) {
    if (!sp[side].empty()) {
      strengths.push_back(
          {full_side_name(board, side), colour_word(board.setting(), side), sp[side]});
    }
  }

  // The data is built as text, since a tree of JSON takes several times the memory.
  Strings views;
  Html buttons;
  for (AudienceTimeline& timeline : timelines) {
    add_reports(campaign, timeline, pool);
    const Side side = side_of(timeline.audience);
    const std::string key = is_side(side)
                                ? colour_word(board.setting(), side)
                                : (timeline.audience == wire::UMPIRE ? "truth" : "spectator");
    const auto snapshot_json = [](const CardSnapshot& snapshot) {
      return fmt::format("[[{}],[{}]]", fmt::join(snapshot.pieces, ","),
                         fmt::join(snapshot.reports, ","));
    };
    views.push_back(
        fmt::format(R"("{}":[{}])", key, join(texts_of(timeline.cards, snapshot_json), ",")));
    buttons += markup(R"(<button data-view="{}">{}</button>)", key,
                      audience_title(board, timeline.audience));
  }
  const Html data = Html::json(fmt::format(R"({{"pool":{},"views":{{{}}}}})",
                                           json_line(pool.fragments()), join(views, ",")));
  return markup(
      R"(<section class="replay"><div class="controls"><div class="views">{}</div><button id="back" aria-label="Previous card">◀</button><input id="card" type="range" min="0" max="{}" aria-label="Card"><button id="next" aria-label="Next card">▶</button><button id="play">Play</button></div>
<div><div class="map-frame">{}</div></div><div class="reports"><h2 id="when"></h2><ul id="reports"></ul></div></section><script id="data" type="application/json">{}</script>)",
      buttons, timelines.front().cards.size() - 1,
      map_svg(board, {}, inline_picture(board, campaign.picture())), data);
}

Html when_html(const Board& board, const Battle& battle) {
  if (battle.card() == 0) {
    return {};
  }
  const std::string day = day_phrase(board.setting(), battle);
  return markup(R"(<a href="#/{0}">Card {0}</a>{1}. )", battle.card(),
                day.empty() ? "" : ", " + day);
}

Html battle_html(const Board& board, const wire::BattleClosed& closed, const wire::Result& result) {
  const Battle& battle = closed.battle();
  Html html =
      text_element("h3", fmt::format("Battle {} {}", battle.number(), venue_phrase(board, battle)));
  html += markup("<p>{}{}{}. {}</p>", when_html(board, battle),
                 result.winner() == wire::UNDECIDED
                     ? "Void"
                     : capitalised(outcome_phrase(result.winner(), teams_of(board, battle))),
                 closed.has_dice() && same(result, closed.result()) ? ", by dice" : "",
                 strengths_sentence(board, battle, result));
  std::vector<Strings> rows{{"", "Unit", "SP", "Left"}};
  for (const Side party : parties_to(battle)) {
    for (const wire::Troops& troops : force_of(battle, party)) {
      const Side side = owner_of(troops, party);
      for (const wire::Unit& unit : troops.units()) {
        rows.push_back({&unit == &troops.units(0)
                            ? opening_sentence(owned_phrase(board, side, troops.formation()))
                            : "",
                        unit.name(), std::to_string(unit.sp()),
                        std::to_string(sp_left(result, side, troops.formation(), unit))});
      }
    }
  }
  return markup(
      "<article>{}{}</article>", html,
      is_platoon_battle(battle)
          ? text_element("p", is_fixture(battle) ? "" : versus_phrase(battle) + ".", "faint")
          : table_html(rows, "units"));
}

Html battles_html(const Board& board, const CurrentReports& log) {
  std::map<int, wire::Result> amended;
  for (const wire::Report* report : log) {
    if (const wire::Fact& fact = report->fact(); fact.has_amended()) {
      amended[fact.amended().result().battle()] = fact.amended().result();
    }
  }
  Html html;
  for (const wire::Report* report : log) {
    if (const wire::BattleClosed& closed = report->fact().battle_closed(); closed.has_battle()) {
      html +=
          battle_html(board, closed,
                      amended.try_emplace(closed.battle().number(), closed.result()).first->second);
    }
  }
  return html.empty() ? html : markup(R"(<div class="cards">{}</div>)", html);
}

/// Returns the SP that each platoon had at the start, and then brought to each of its games.
std::vector<ChartSeries> platoon_strengths(const rules::Game& game, const wire::View& view,
                                           const CurrentReports& log) {
  constexpr int kSeriesColours = 8;
  std::vector<ChartSeries> all;
  for (const Platoon* platoon : known_platoons(view)) {
    all.push_back({platoon->name(), fmt::format("c{}", all.size() % kSeriesColours)});
  }
  std::set<std::string> revised;
  for (const wire::Report* report : log) {
    const wire::PlatoonChanged& changed = report->fact().platoon_changed();
    if (changed.chapter().has_enlistment() || changed.chapter().has_muster()) {
      find_by(all, &ChartSeries::name, changed.platoon().name())
          ->values.push_back(sp_of(changed.units()));
    } else if (report->fact().has_platoon_revised()) {
      revised.insert(report->fact().platoon_revised().platoon().name());
    }
  }
  if (!revised.empty()) {
    rules::Game copy = game;
    rules::StandInChance chance;
    rules::RuleContext play{copy, chance, [](journal::Event&& /*event*/) {}};
    for (const std::string& name : revised) {
      find_by(all, &ChartSeries::name, name)->values = rules::strength_history(play, name);
    }
  }
  return all;
}

Html platoons_html(const Board& board, const wire::View& view, std::span<const wire::Report> log) {
  Html html;
  for (const Platoon* platoon : known_platoons(view)) {
    std::vector<Strings> rows{{"Roster", "", ""}};
    for (const RosterLine& line : roster_lines(*platoon)) {
      rows.push_back(
          {line.name, line.kind,
           line.state == RosterLine::State::kReady ? "" : std::string{state_word(line.state)}});
    }
    Html story;
    for (const TextBlock& entry :
         describe_history(platoon->name(), history_of(log, platoon->name()))) {
      story += text_element("p", entry.text, entry.depth > 0 ? "note" : "");
    }
    html += markup(R"(<details>{}<div class="story"><div>{}</div><div>{}</div></div></details>)",
                   text_element("summary", platoon_title(board, *platoon)),
                   table_html(rows, "roster"), story);
  }
  return html;
}
Html header_html(const host::Campaign& campaign, const wire::View& view, Audience known) {
  const Board& board = campaign.game().board();
  const wire::Ending& ending = view.table().ending();
  Html html = text_element("h1", campaign.name());
  std::string verdict = "The campaign goes on.";
  if (!is_ladder(board)) {
    html += rivals_html(board);
    verdict += fmt::format(" This page holds {}.", known == wire::UMPIRE
                                                       ? all_sides_phrase(board) + "' secrets"
                                                       : audience_title(board, known));
  }
  html += text_element("p",
                       view.table().has_ending()
                           ? ending_sentence(board, ending) + " " + score_sentence(board, ending)
                           : verdict,
                       "verdict");
  if (board.setting().scripted()) {
    html += text_element("p", "The cards and dice were scripted.", "faint");
  }
  return markup("<header>{}</header>", html);
}

}  // namespace

std::string chronicle_page(const host::Campaign& campaign, const host::PageReader& reader) {
  const Board& board = campaign.game().board();
  const Audience known = reader.audience;
  const wire::View view = rules::view_of(campaign.game(), known);
  const std::vector<wire::Report> log = abridged_log(campaign, known);
  const CurrentReports current = live_reports(log);

  Html html = header_html(campaign, view, known);
  std::vector<ChartSeries> strengths;
  if (is_ladder(board)) {
    strengths = platoon_strengths(campaign.game(), view, current);
  } else {
    html += replay_html(campaign, known, strengths);
  }
  html += section_html("Gazettes", bound_gazettes(campaign, reader));
  html += section_html("Honours", list_html(honours_text(board, view.table().ending())));
  html +=
      section_html("Standings", table_html(standings_rows(board, view.standings()), "standings"));
  html += section_html("Strength",
                       line_chart_html(strengths, is_ladder(board) ? "Game" : "Card", "SP"));
  html += section_html("Battles", battles_html(board, current));
  html += section_html("Platoons", platoons_html(board, view, log));
  return document_page("Chronicle of " + campaign.name(), "chronicle", html);
}

}  // namespace vedette::publish
