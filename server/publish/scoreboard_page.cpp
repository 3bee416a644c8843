#include "server/publish/scoreboard_page.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <ranges>
#include <set>
#include <span>
#include <vector>

#include <fmt/format.h>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/crypto/campaign_link.h"
#include "common/drawing/map_pieces.h"
#include "common/drawing/map_svg.h"
#include "common/formats/html.h"
#include "common/map/side_names.h"
#include "common/orders/pace.h"
#include "common/protocol/repeated.h"
#include "common/protocol/side_parts.h"
#include "common/protocol/sides.h"
#include "common/reports/log_queries.h"
#include "common/reports/undoing.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/house_rules.h"
#include "common/text/descriptions/roster_text.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/treaty_text.h"
#include "common/text/reports/sentences.h"
#include "server/publish/page.h"
#include "server/publish/rivals_html.h"
#include "server/rules/context/fog.h"

namespace vedette::publish {
namespace {
constexpr std::size_t kMaxResults = 6;
constexpr std::size_t kMaxAnnouncements = 3;

using wire::Fact;
/// The reports that a scoreboard draws on, without those that a rewind has taken back.
using ScoreboardReports = std::vector<const wire::Report*>;

/// Returns the reports that a scoreboard is made from, without those that it never shows.
std::vector<wire::Report> scoreboard_log(const host::Campaign& campaign, Audience audience) {
  constexpr std::array kKinds{Fact::kBattleClosed, Fact::kAmended,     Fact::kBattleNews,
                              Fact::kRewound,      Fact::kRuleChanged, Fact::kRestored,
                              Fact::kTownChanged,  Fact::kSaid,        Fact::kUndone};
  std::vector<wire::Report> log;
  std::size_t battles = 0;
  std::size_t announcements = 0;
  // A long season has thousands of games, and only the newest are listed.
  const bool may_cut = !campaign.game().board().mode().has_map;
  for (int number = campaign.logs().size(audience); number > 0; --number) {
    const Fact::KindCase kind = campaign.logs().kind(audience, number);
    if (!contains(kKinds, kind) || (kind == Fact::kSaid && announcements >= kMaxAnnouncements) ||
        (kind == Fact::kBattleClosed && may_cut && ++battles > limits::kPlatoons)) {
      continue;
    }
    // Chat is for those who have a seat.
    if (wire::Report report = campaign.report(audience, number);
        kind != Fact::kSaid || report.fact().said().announcement()) {
      announcements += kind == Fact::kSaid ? 1 : 0;
      log.push_back(std::move(report));
    }
  }
  std::ranges::reverse(log);
  apply_undos(log);
  return log;
}

Html card_face(const Board& board, Card card) {
  return markup(R"(<div class="card {}"><b class="{}">{}</b><span>{}</span></div>)",
                colour_word(board.setting(), side_of(card)), is_joker(card) ? "long" : "",
                is_joker(card) ? "Joker" : rank_symbol(card),
                is_joker(card) ? "★" : suit_symbol(card));
}

std::string awaited_words(const Board& board, const wire::Table& table) {
  if (table.phase() == wire::Table::ORDERS) {
    return "Writing orders";
  }
  if (table.resting()) {
    return capitalised(all_sides_phrase(board)) + " are away";
  }
  return table.phase() == wire::Table::CARDS
             ? fmt::format("{} to move", side_label(board, side_of(table.card())))
             : "Halted for battles";
}

Html card_html(const Board& board, const wire::Table& table) {
  Html words = text_element("strong", awaited_words(board, table)) +
               text_element("p", fmt::format("{}: {}", card_title(table.card()),
                                             allowance_phrase(table.allowance()))) +
               text_element("p",
                            fmt::format("Card {}, pack {} of {}", table.card_number(), table.pack(),
                                        board.rules().max_packs()),
                            "faint");
  if (const std::string seals = seals_text(board, table); !seals.empty()) {
    words += text_element("p", seals);
  }
  for (const Side frozen : board.sides()) {
    if (const int cards = part_of(table.frozen(), frozen); cards > 0) {
      words += text_element("p",
                            fmt::format("{} frozen for {}", side_subject(board, frozen, "is"),
                                        count_of(cards, "more card")),
                            "frozen");
    }
  }
  return markup("{}<div>{}</div>", card_face(board, table.card()), words);
}

Html state_html(const Board& board, const wire::Table& table) {
  if (table.has_ending()) {
    return markup("<div>{}{}{}</div>",
                  text_element("strong", capitalised(victor_phrase(board, table.ending()))),
                  text_element("p", ending_sentence(board, table.ending()), "verdict"),
                  text_element("p", score_sentence(board, table.ending())) +
                      list_html(honours_text(board, table.ending())));
  }
  if (table.phase() == wire::Table::DEPLOYMENT) {
    return text_element("strong",
                        is_ladder(board) ? "Waiting to start" : "The armies are deploying");
  }
  if (!is_ladder(board)) {
    return card_html(board, table);
  }
  return text_element("strong", round_phrase(board, table));
}

/// Returns the result of a battle that has closed or been amended, as far as the public is told.
wire::Result result_in(const wire::Fact& fact) {
  if (!fact.has_battle_news()) {
    return fact.has_amended() ? fact.amended().result() : fact.battle_closed().result();
  }
  wire::Result result;
  result.set_battle(fact.battle_news().battle());
  result.set_winner(fact.battle_news().winner());
  return result;
}

/// Returns the closed battles by number, as far as the reports tell where and between whom they
/// were.
std::map<int, const Battle*> closed_battles(const ScoreboardReports& reports) {
  std::map<int, const Battle*> battles;
  for (const wire::Report* report : reports) {
    if (const Battle& battle = report->fact().battle_closed().battle(); battle.number() > 0) {
      battles[battle.number()] = &battle;
    }
  }
  return battles;
}

/// Returns text such as "Battle 3", with any name that the public knows.
std::string public_title(const host::Campaign& campaign, int number) {
  const Board& board = campaign.game().board();
  // A battle that was called off is no longer there.
  const Battle* battle = host::find_any_battle(campaign.game().position(), number);
  const std::string name =
      battle == nullptr ? "" : campaign.stories().story_for(board, *battle, {}).name();
  return fmt::format("Battle {}{}", number, name.empty() ? "" : fmt::format(", \"{}\"", name));
}

/// `battle` is null if only its number is known.
std::string result_line(const Board& board, const std::string& title, const wire::Result& result,
                        const Battle* battle) {
  return fmt::format(
      "{}{}: {}", title, battle == nullptr ? "" : " " + venue_phrase(board, *battle),
      result.winner() == wire::UNDECIDED
          ? "void"
          : outcome_phrase(result.winner(),
                           battle == nullptr ? side_names(board) : teams_of(board, *battle)));
}

/// Lists the open battles, and then the latest results.
Strings battle_lines(const host::Campaign& campaign, const wire::View& view,
                     const ScoreboardReports& reports) {
  const Board& board = campaign.game().board();
  std::set<int> listed;
  Strings lines;
  for (const Battle& battle : view.battles()) {
    listed.insert(battle.number());
    const bool has_teams = is_fixture(battle);
    const std::string_view state = has_teams ? "" : " is being fought";
    lines.push_back(fmt::format("Battle {}{}{}", battle.number(),
                                has_teams ? ": " + versus_phrase(battle) : "",
                                view.table().has_ending() ? " was left unfought" : state));
  }
  const std::map<int, const Battle*> closed = closed_battles(reports);
  const std::size_t max = lines.size() + kMaxResults;
  for (auto report = reports.rbegin(); report != reports.rend() && lines.size() < max; ++report) {
    const wire::Result result = result_in((*report)->fact());
    if (result.battle() > 0 && listed.insert(result.battle()).second) {
      const wire::BattleNews& news = (*report)->fact().battle_news();
      lines.push_back(result_line(
          board,
          public_title(campaign, result.battle()) +
              (news.has_area() ? " at " + place_phrase(board, news.area()) : ""),
          result, closed.contains(result.battle()) ? closed.at(result.battle()) : nullptr));
    }
  }
  return lines;
}

/// Lists the announcements, newest first. What the umpire has said stands, even if the card is
/// taken back.
Strings announcements_in(const Board& board, const std::vector<wire::Report>& log,
                         const ScoreboardReports& reports) {
  Strings lines;
  for (auto report = log.rbegin(); report != log.rend() && lines.size() < kMaxAnnouncements;
       ++report) {
    const Fact& fact = report->fact();
    if (fact.has_said()) {
      lines.push_back(fact.said().text());
    } else if (fact.has_rewound() || fact.has_restored() ||
               (fact.has_rule_changed() && contains(reports, &*report))) {
      lines.push_back(fact_text(board, fact));
    }
  }
  return lines;
}

Html map_html(const Board& board, wire::View view, const ScoreboardReports& reports,
              const std::string& picture) {
  std::string_view caption = "The fog has lifted.";
  if (!view.has_truth()) {
    add_town_news(view, board, reports);
    caption = town_news(board.rules()) == wire::Rules::PUBLIC
                  ? "The armies are hidden."
                  : "Towns are shown as they began. The armies are hidden.";
    if (is_map_open(board.rules())) {
      caption = has_no_fog(board.rules()) ? "" : "The armies' strengths are hidden.";
    }
  }
  const Html battles = markup_of(
      reports, [&](const wire::Report* report) { return trace_of(board, report->fact()); });
  return markup(R"(<div class="map-frame">{}</div>)",
                map_svg(board, battles + markup_of(pieces_of(board, view)), picture)) +
         text_element("p", caption, "faint");
}

}  // namespace

std::string scoreboard_html(const host::Campaign& campaign, host::CampaignId id) {
  const Board& board = campaign.game().board();
  const wire::View view = rules::view_of(campaign.game(), wire::PUBLIC);
  const std::vector<wire::Report> log =
      scoreboard_log(campaign, view.has_truth() ? wire::UMPIRE : wire::PUBLIC);
  const ScoreboardReports reports = live_reports(log);
  Html header = text_element("h1", campaign.name());
  Html main_panel =
      section_html("Standings", table_html(standings_rows(board, view.standings()), "standings"));
  Html aside = markup(R"(<div class="state">{}</div>)", state_html(board, view.table()));
  if (const std::string today = board.mode().has_map ? today_phrase(board, view) : "";
      !today.empty() && !view.table().has_ending()) {
    aside += text_element("p", today);
  }
  if (!view.table().has_ending()) {
    for (const std::string& objective : objective_sentences(board)) {
      aside += text_element("p", objective, "faint");
    }
  }
  if (is_paused_by_umpire(view.table())) {
    aside += text_element("p", "The umpire has paused play", "frozen");
  }
  if (board.setting().scripted()) {
    aside += text_element("p", "The cards and dice are scripted.", "faint");
  }
  aside += section_html("Announcements", list_html(announcements_in(board, log, reports)));
  aside += section_html("Battles", list_html(battle_lines(campaign, view, reports)));
  aside +=
      markup(R"(<p><a href="{}">Read the gazette</a></p>)", gazette_link("/", campaign.name()));
  if (board.mode().has_map) {
    header += rivals_html(board);
    aside += section_html("Treaties", list_html(treaty_lines(board, view.table())));
    aside += std::exchange(main_panel, map_html(board, view, reports, picture_path(board, id)));
  }
  // The path keeps the page on this campaign when there come to be others.
  return markup(
             R"(<header>{}</header><div class="main-panel">{}</div><aside>{}</aside><span hidden data-path="/{}"></span>)",
             header, main_panel, aside, static_cast<std::int64_t>(id))
      .str();
}

std::string picture_path(const Board& board, host::CampaignId id) {
  const wire::Backdrop& picture = board.map().picture();
  return board.map().has_picture()
             ? fmt::format("/{}/{}.{}", static_cast<std::int64_t>(id), to_hex(picture.hash()),
                           split(picture.media_type(), '/').back())
             : "";
}

std::string scoreboard_page(std::string_view title, std::string part) {
  return whole_page(
      title, "scoreboard",
      markup(
          R"(<main id="scoreboard">{}</main><p id="offline" hidden>The server is away. Trying again…</p>)",
          Html::trusted(std::move(part))));
}

std::string scoreboard_index_html(const std::map<host::CampaignId, std::string>& campaigns) {
  Html links;
  for (const auto& [id, name] : campaigns) {
    links += markup(R"(<li><a href="/{}">{}</a></li>)", static_cast<std::int64_t>(id), name);
  }
  return markup("<header><h1>Campaigns</h1></header><ul class=\"index\">{}</ul>",
                links.empty() ? text_element("li", "There is none yet.") : links)
      .str();
}

}  // namespace vedette::publish
