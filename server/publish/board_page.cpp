#include "server/publish/board_page.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <ranges>
#include <set>
#include <span>
#include <vector>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/rulebook/cards.h"
#include "common/terms/repeated.h"
#include "common/terms/sides.h"
#include "common/text/html.h"
#include "common/text/phrases.h"
#include "common/text/roster_text.h"
#include "common/text/sentences.h"
#include "server/publish/map_pieces.h"
#include "server/publish/map_svg.h"
#include "server/publish/page.h"
#include "server/rules/play/fog.h"

namespace vedette::publish {
namespace {
constexpr std::size_t kMostNews = 6;
constexpr std::size_t kMostAnnouncements = 3;

/// Visits the public's reports of those kinds, newest first, for as long as `visit` says to go on.
template <typename Visit>
void look_back(const host::Campaign& campaign, std::initializer_list<wire::Fact::KindCase> kinds,
               Visit visit) {
  for (int number = campaign.logs().size(wire::PUBLIC); number > 0; --number) {
    if (contains(kinds, campaign.logs().kind(wire::PUBLIC, number)) &&
        !visit(campaign.report(wire::PUBLIC, number))) {
      return;
    }
  }
}

Html card_face(Card card) {
  constexpr std::array kSuits{"♥", "♦", "♣", "♠"};
  return markup(R"(<div class="card {}"><b class="{}">{}</b><span>{}</span></div>)",
                keyword(side_of(card)), is_joker(card) ? "long" : "",
                is_joker(card) ? "Joker" : rank_symbol(card),
                is_joker(card) ? "★" : kSuits.at(static_cast<std::size_t>(suit_of(card))));
}

Html card_html(const Board& board, const wire::Table& table) {
  const Side side = side_of(table.card());
  Html words = text_element("strong", table.phase() == wire::Table::CARDS
                                          ? fmt::format("{} to move", side_name(side))
                                          : "Halted for battles") +
               text_element("p", fmt::format("{}: {}", card_title(table.card()),
                                             allowance_phrase(table.allowance()))) +
               text_element("p",
                            fmt::format("Card {}, pack {} of {}", table.card_number(), table.pack(),
                                        board.rules().max_packs()),
                            "faint");
  for (const Side frozen : kSides) {
    if (const int cards = part_of(table.frozen(), frozen); cards > 0) {
      words += text_element(
          "p", fmt::format("{} is frozen for {}", side_name(frozen), count_of(cards, "more card")),
          "frozen");
    }
  }
  return markup("{}<div>{}</div>", card_face(table.card()), words);
}

Html state_html(const Board& board, const wire::Table& table) {
  if (table.has_ending()) {
    return markup("<div>{}{}</div>",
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

/// Of a battle that has closed or been amended, as far as the public is told.
wire::Result result_in(const wire::Fact& fact) {
  if (!fact.has_battle_news()) {
    return fact.has_amended() ? fact.amended().result() : fact.battle_closed().result();
  }
  wire::Result result;
  result.set_battle(fact.battle_news().battle());
  result.set_winner(fact.battle_news().winner());
  return result;
}

std::string result_line(const Board& board, const wire::Fact& fact) {
  const wire::Result result = result_in(fact);
  const Battle& battle = fact.battle_closed().battle();
  return fmt::format(
      "Battle {}{}: {}", result.battle(),
      fact.has_battle_closed() ? " " + venue_phrase(board, battle) : "",
      result.winner() == wire::UNDECIDED
          ? "void"
          : outcome_phrase(result.winner(), fact.has_amended() ? fact.teams() : teams_of(battle)));
}

/// The open ones, and then the latest results.
Lines battle_lines(const host::Campaign& campaign, const wire::View& view) {
  using wire::Fact;
  Lines lines = texts_of(view.battles(), [](const Battle& battle) {
    return fmt::format("Battle {}{}", battle.number(),
                       is_fixture(battle) ? ": " + versus_phrase(battle) : " is being fought");
  });
  std::set<int> listed;
  for (const Battle& battle : view.battles()) {
    listed.insert(battle.number());
  }
  const std::size_t most = lines.size() + kMostNews;
  int taken_back_from = std::numeric_limits<int>::max();
  look_back(campaign, {Fact::kBattleClosed, Fact::kAmended, Fact::kBattleNews, Fact::kRewound},
            [&](const wire::Report& report) {
              const Fact& fact = report.fact();
              if (fact.has_rewound()) {
                taken_back_from = std::min(taken_back_from, fact.rewound().card());
              } else if (report.card() < taken_back_from &&
                         listed.insert(result_in(fact).battle()).second) {
                lines.push_back(result_line(campaign.game().board(), fact));
              }
              return lines.size() < most;
            });
  return lines;
}

/// Chat is for those who have a seat.
Lines announcements_in(const host::Campaign& campaign) {
  using wire::Fact;
  Lines lines;
  look_back(campaign, {Fact::kSaid, Fact::kRuleChanged, Fact::kRewound, Fact::kRestored},
            [&](const wire::Report& report) {
              const Fact& fact = report.fact();
              if (!fact.has_said()) {
                lines.push_back(fact_text(campaign.game().board(), fact));
              } else if (fact.said().announcement()) {
                lines.push_back(fact.said().text());
              }
              return lines.size() < kMostAnnouncements;
            });
  return lines;
}

}  // namespace

std::string board_html(const host::Campaign& campaign) {
  const Board& board = campaign.game().board();
  const wire::View view = rules::view_of(campaign.game(), wire::PUBLIC);
  const Html standings =
      section_html("Standings", table_html(standings_rows(view.standings()), "standings"));
  const Html sides =
      markup(R"(<p>{} against {}</p>)", text_element("span", side_title(board, wire::RED), "red"),
             text_element("span", side_title(board, wire::BLACK), "black"));
  const Html map =
      is_ladder(board)
          ? Html{}
          : map_svg(board, markup_of(pieces_of(board, view))) +
                text_element("p",
                             view.has_truth()
                                 ? "The fog has lifted."
                                 : "Towns are shown as they began. The armies are hidden.",
                             "faint");
  return markup(
             R"(<header>{}{}</header><div class="stage">{}</div><aside><div class="state">{}</div>{}{}{}{}{}</aside>)",
             text_element("h1", campaign.name()), is_ladder(board) ? Html{} : sides,
             is_ladder(board) ? standings : map, state_html(board, view.table()),
             view.table().paused() ? text_element("p", "The umpire has paused play", "frozen")
                                   : Html{},
             board.setting().scripted()
                 ? text_element("p", "The cards and dice are scripted.", "faint")
                 : Html{},
             section_html("Announcements", list_html(announcements_in(campaign))),
             section_html("Battles", list_html(battle_lines(campaign, view))),
             is_ladder(board) ? Html{} : standings)
      .str();
}

std::string board_page(std::string_view title, std::string part) {
  return whole_page(
      title, "board",
      markup(
          R"(<main id="board">{}</main><p id="away" hidden>The server is away. Trying again…</p>)",
          Html::trusted(std::move(part))));
}

std::string board_index_html(const std::map<host::CampaignId, std::string>& campaigns) {
  Html links;
  for (const auto& [id, name] : campaigns) {
    links += markup(R"(<li><a href="/{}">{}</a></li>)", static_cast<std::int64_t>(id), name);
  }
  return markup("<header><h1>Campaigns</h1></header><ul class=\"index\">{}</ul>",
                links.empty() ? text_element("li", "There is none yet.") : links)
      .str();
}

}  // namespace vedette::publish
