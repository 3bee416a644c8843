#include "server/publish/board_page.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <ranges>
#include <set>
#include <span>
#include <vector>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/game/battles.h"
#include "common/game/cards.h"
#include "common/game/lineups.h"
#include "common/game/platoons.h"
#include "common/game/repeated.h"
#include "common/game/sides.h"
#include "common/game/story.h"
#include "common/text/html.h"
#include "common/text/phrases.h"
#include "common/text/roster_text.h"
#include "common/text/sentences.h"
#include "server/publish/map_pieces.h"
#include "server/publish/map_svg.h"
#include "server/publish/page.h"
#include "server/rules/fog.h"

namespace vedette::publish {
namespace {
constexpr std::size_t kMostNews = 6;
constexpr std::size_t kMostAnnouncements = 3;

using Log = std::vector<const wire::Report*>;

std::string card_face(Card card) {
  constexpr std::array kSuits{"♥", "♦", "♣", "♠"};
  return fmt::format(R"(<div class="card {}"><b class="{}">{}</b><span>{}</span></div>)",
                     keyword(side_of(card)), is_joker(card) ? "long" : "",
                     is_joker(card) ? "Joker" : rank_symbol(card),
                     is_joker(card) ? "★" : kSuits.at(static_cast<std::size_t>(suit_of(card))));
}

std::string card_html(const Board& board, const wire::Table& table) {
  const Side side = side_of(table.card());
  std::string words = text_element("strong", table.phase() == wire::Table::CARDS
                                                 ? fmt::format("{} to move", side_name(side))
                                                 : "Halted for battles") +
                      text_element("p", fmt::format("{}: {}", card_title(table.card()),
                                                    allowance_phrase(table.allowance()))) +
                      text_element("p",
                                   fmt::format("Card {}, pack {} of {}", table.card_number(),
                                               table.pack(), board.rules().max_packs()),
                                   "faint");
  for (const Side frozen : kSides) {
    if (const int cards = part_of(table.frozen(), frozen); cards > 0) {
      words += text_element(
          "p", fmt::format("{} is frozen for {}", side_name(frozen), count_of(cards, "more card")),
          "frozen");
    }
  }
  return fmt::format("{}<div>{}</div>", card_face(table.card()), words);
}

std::string state_html(const Board& board, const wire::Table& table) {
  if (table.has_ending()) {
    return fmt::format("<div>{}{}</div>",
                       text_element("strong", capitalised(victor_phrase(table.ending()))),
                       text_element("p", score_sentence(table.ending())));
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

/// The open ones, and then the latest results.
Lines battle_lines(const Board& board, const wire::View& view, const Log& log) {
  Lines lines = texts_of(view.battles(), [](const Battle& battle) {
    return fmt::format("Battle {}{}", battle.number(),
                       is_fixture(battle) ? ": " + versus_phrase(battle) : " is being fought");
  });
  std::set<int> listed;
  for (const Battle& battle : view.battles()) {
    listed.insert(battle.number());
  }
  for (const wire::Report* report : log | std::views::reverse) {
    const wire::Fact& fact = report->fact();
    const wire::Result& result =
        fact.has_amended() ? fact.amended().result() : fact.battle_closed().result();
    const int number = std::max(result.battle(), fact.battle_news().battle());
    if (number == 0 || lines.size() >= kMostNews + static_cast<std::size_t>(view.battles_size()) ||
        !listed.insert(number).second) {
      continue;
    }
    const wire::Outcome winner = std::max(result.winner(), fact.battle_news().winner());
    const Battle& battle = fact.battle_closed().battle();
    lines.push_back(fmt::format(
        "Battle {}{}: {}", number,
        fact.has_battle_closed() ? " " + venue_phrase(board, battle) : "",
        winner == wire::UNDECIDED
            ? "void"
            : outcome_phrase(winner, fact.has_amended() ? fact.teams() : teams_of(battle))));
  }
  return lines;
}

/// Chat is for those who have a seat.
Lines announcements_in(const Board& board, std::span<const wire::Report> log) {
  Lines lines;
  for (const wire::Report& report : log | std::views::reverse) {
    const wire::Fact& fact = report.fact();
    if (lines.size() < kMostAnnouncements &&
        (fact.said().announcement() || fact.has_rule_changed() || fact.has_rewound() ||
         fact.has_restored())) {
      lines.push_back(fact.has_said() ? fact.said().text() : fact_text(board, fact));
    }
  }
  return lines;
}
}  // namespace

std::string board_html(const host::Campaign& campaign) {
  const Board& board = campaign.game().board();
  const wire::View view = rules::view_of(campaign.game(), wire::PUBLIC);
  const std::vector<wire::Report> log = campaign.log(wire::PUBLIC);
  const std::string standings =
      section_html("Standings", table_html(standings_rows(view.standings()), "standings"));
  const std::string sides = fmt::format(
      R"(<p>{} against {}</p>)", text_element("span", side_title(board, wire::RED), "red"),
      text_element("span", side_title(board, wire::BLACK), "black"));
  const std::string map =
      is_ladder(board)
          ? ""
          : map_svg(board, join(pieces_of(board, view), "")) +
                text_element("p",
                             view.has_truth()
                                 ? "The fog has lifted."
                                 : "Towns are shown as they began. The armies are hidden.",
                             "faint");
  return fmt::format(
      R"(<header>{}{}</header><div class="stage">{}</div><aside><div class="state">{}</div>{}{}{}{}{}</aside>)",
      text_element("h1", campaign.name()), is_ladder(board) ? "" : sides,
      is_ladder(board) ? standings : map, state_html(board, view.table()),
      view.table().paused() ? text_element("p", "The umpire has paused play", "frozen") : "",
      board.setting().scripted() ? text_element("p", "The cards and dice are scripted.", "faint")
                                 : "",
      section_html("Announcements", list_html(announcements_in(board, log))),
      section_html("Battles", list_html(battle_lines(board, view, standing_reports(log)))),
      is_ladder(board) ? "" : standings);
}

std::string board_page(std::string_view title, std::string_view html) {
  return whole_page(
      title, "board",
      fmt::format(
          R"(<main id="board">{}</main><p id="away" hidden>The server is away. Trying again…</p>)",
          html));
}

std::string board_index_html(const std::map<host::CampaignId, std::string>& campaigns) {
  std::string links;
  for (const auto& [id, name] : campaigns) {
    links += fmt::format(R"(<li><a href="/{}">{}</a></li>)", static_cast<std::int64_t>(id),
                         escape_html(name));
  }
  return fmt::format("<header><h1>Campaigns</h1></header><ul class=\"index\">{}</ul>",
                     links.empty() ? "<li>There is none yet.</li>" : links);
}

}  // namespace vedette::publish
