#include "server/publish/gazette/gazette.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "common/drawing/map_pieces.h"
#include "common/drawing/marches_svg.h"
#include "common/map/solo.h"
#include "common/orders/score.h"
#include "common/reports/log_queries.h"
#include "common/text/descriptions/roster_text.h"
#include "common/text/phrases/phrases.h"
#include "server/publish/gazette/abridged_log.h"
#include "server/publish/gazette/headlines.h"
#include "server/rules/context/fog.h"

namespace vedette::publish {
namespace {

/// Widens the range to at least that length, and moves it to lie between 0 and the limit.
std::pair<int, int> start_and_length(int low, int high, int least, int limit) {
  const int length = std::min(std::max(high - low, least), limit);
  return {std::clamp((low + high - length) / 2, 0, limit - length), length};
}

Rect frame_round(const Layout& layout, const std::vector<Area>& areas) {
  constexpr int kMargin = 2 * kAreaSize;
  constexpr int kLeastWidth = 14 * kAreaSize;
  const Size whole = layout.dimensions();
  if (areas.empty()) {
    return {0, 0, whole.width, whole.height};
  }
  Point low{whole.width, whole.height};
  Point high;
  for (const Area area : areas) {
    const Point middle = layout.middle(area);
    low = {std::min(low.x, middle.x - kMargin), std::min(low.y, middle.y - kMargin)};
    high = {std::max(high.x, middle.x + kMargin), std::max(high.y, middle.y + kMargin)};
  }
  // The frame is wider than it is high, so that the account begins on the first screen.
  const auto [x, width] =
      start_and_length(low.x, high.x, std::max(kLeastWidth, (high.y - low.y) * 4 / 3), whole.width);
  const auto [y, height] = start_and_length(low.y, high.y, width * 3 / 5, whole.height);
  return {x, y, width, height};
}

Gazette::Map map_of(const Board& board, const wire::View& view, const Account& account,
                    const FoughtBattles& battles) {
  std::vector<Area> scene;
  Html overlay;
  for (const Deed& march : account.marches) {
    overlay += march_arrow(board, march.side, march.way);
    scene.insert(scene.end(), march.way.begin(), march.way.end());
  }
  overlay += markup_of(pieces_of(board, view));
  for (const Account::Passage& passage : account.passages) {
    if (passage.battle != 0 && battles.at(passage.battle).battle.area() != wire::NO_AREA) {
      overlay += battle_mark(board, passage.battle,
                             scene.emplace_back(battles.at(passage.battle).battle.area()));
    }
  }
  for (const Battle& open : view.battles()) {
    if (open.area() != wire::NO_AREA) {
      scene.push_back(open.area());
      std::ranges::transform(open.attackers(), std::back_inserter(scene), &wire::Troops::area);
    }
  }
  return {overlay, frame_round(board.layout(), scene)};
}

/// The points are left out for a public that is not told of towns.
std::string score_of(const Board& board, const wire::View& view) {
  Strings sentences;
  const bool is_certain = view.has_truth() || town_news(board.rules()) == wire::Rules::PUBLIC;
  if (is_certain || view.audience() != wire::PUBLIC) {
    sentences.push_back(fmt::format("Points{}: {}.", is_certain ? "" : ", as far as is known",
                                    tally_phrase(board, known_score(board, view))));
  }
  sentences.push_back(fmt::format("Battles won: {}.", tally_phrase(board, view.table().wins())));
  return join(sentences, " ");
}

std::vector<bool> repairs_in(const rules::Game& game) {
  std::vector<bool> is_repair(game.event_count());
  std::size_t first = 0;
  for (std::size_t index = 0; index < game.event_count(); ++index) {
    if (const journal::Event event = game.event(index); event.fact().has_amended()) {
      first = index + 1;
    } else if (event.fact().has_aftermath_revised() && first > 0) {
      std::fill(is_repair.begin() + static_cast<std::ptrdiff_t>(std::exchange(first, 0)),
                is_repair.begin() + static_cast<std::ptrdiff_t>(index), true);
    }
  }
  return is_repair;
}

/// Returns the number of the battle that the fact opens or adds to, or 0.
int battle_begun_by(const wire::Fact& fact) {
  return std::max(
      {fact.battle_opened().number(), fact.battle_joined().battle(),
       fact.battle_news().state() == wire::BattleNews::OPEN ? fact.battle_news().battle() : 0});
}

}  // namespace

Newsroom::Newsroom(const host::Campaign& campaign, host::PageReader reader, bool by_night)
    : campaign_(campaign),
      reader_(std::move(reader)),
      log_(abridged_log(campaign, reader_.audience)),
      live_(live_reports(log_)),
      editions_(editions_of(campaign.game().board(), live_, by_night)),
      battles_(fought_battles(live_)),
      is_repair_(repairs_in(campaign.game())),
      game_(campaign.game().after(0)) {}

/// Leaves out a void battle, whatever followed from a winner who has been changed, and the moves
/// and captures by which an amendment took that back.
std::vector<const wire::Report*> Newsroom::news_in(const Edition& edition) const {
  const auto stands = [this](const wire::Report* report) {
    const std::size_t event =
        campaign_.logs().events_through(reader_.audience, report->number()) - 1;
    const auto begun = battles_.find(battle_begun_by(report->fact()));
    const auto cause = battles_.find(campaign_.game().event(event).aftermath_of());
    return (!is_repair_[event] || report->fact().has_battle_news()) &&
           (begun == battles_.end() || begun->second.result.winner() != wire::UNDECIDED) &&
           (cause == battles_.end() || !cause->second.is_overturned);
  };
  std::vector<const wire::Report*> news;
  std::ranges::copy_if(edition.reports, std::back_inserter(news), stands);
  return news;
}

const Edition& Newsroom::latest_with_news() const {
  for (const Edition& edition : editions_ | std::views::reverse) {
    if (!account_of(campaign_.game().board(), news_in(edition), battles_).passages.empty()) {
      return edition;
    }
  }
  return editions_.back();
}

wire::View Newsroom::view_after(const Edition& edition) {
  const wire::Report* const& last = edition.reports.back();
  const std::size_t events = campaign_.logs().events_through(reader_.audience, last->number());
  while (game_.event_count() < events) {
    game_.apply(campaign_.game().event(game_.event_count()));
  }
  wire::View view = rules::view_of(game_, reader_.audience);
  if (reader_.audience == wire::PUBLIC && !view.has_truth()) {
    add_town_news(view, game_.board(), {std::as_const(live_).data(), &last + 1});
  }
  return view;
}

Gazette Newsroom::write(const Edition& edition) {
  const Board& board = campaign_.game().board();
  const std::vector<const wire::Report*> news = news_in(edition);
  const Account account = account_of(board, news, battles_);
  const wire::View view = view_after(edition);
  Gazette gazette{dateline_of(board, edition), headline_of(board, news, account, battles_)};
  for (const auto& [number, paragraphs] : account.passages) {
    Gazette::Section& section = gazette.sections.emplace_back(Gazette::Section{"", paragraphs});
    if (const Battle* battle = host::find_any_battle(campaign_.game().position(), number)) {
      wire::Story story = campaign_.stories().story_for(board, *battle, reader_.seat);
      section.heading =
          story.name().empty() ? default_name(board, battles_.at(number)) : story.name();
      section.write_ups.Swap(story.mutable_write_ups());
    }
  }
  if (gazette.sections.empty()) {
    const bool is_kept_dark =
        !is_ladder(board) && reader_.audience == wire::PUBLIC && !is_map_open(board.rules());
    gazette.sections.push_back(
        {"", {is_kept_dark ? "No news came from either army." : "There is nothing to report."}});
  }
  if (board.mode().has_map) {
    gazette.map = map_of(board, view, account, battles_);
    gazette.score = score_of(board, view);
  }
  gazette.standings = standings_rows(board, view.standings());
  return gazette;
}

bool may_be_copied(const wire::WriteUp& write_up, const wire::Seat& reader) {
  return write_up.published() || write_up.author().name() == reader.name();
}

std::string byline_of(const Board& board, const wire::WriteUp& write_up) {
  return plays_both_sides(board, write_up.author())
             ? "From our own correspondent"
             : "From " + within_sentence(speaker_phrase(board, write_up.author()));
}

}  // namespace vedette::publish
