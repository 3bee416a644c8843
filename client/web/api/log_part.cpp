#include <ranges>

#include "client/seat/commands/talk.h"
#include "client/seat/text/news_text.h"
#include "client/web/api/actions.h"
#include "client/web/api/parts.h"
#include "common/reports/fact_traits.h"
#include "common/reports/story.h"
#include "common/text/phrases/phrases.h"

namespace vedette::web {
namespace {

std::string_view tone_word(const wire::Fact& fact, Side hearer) {
  if (!fact.reason().empty()) {
    return "urgent";
  }
  switch (traits_of(fact, hearer).tone) {
    case Tone::kFaint: return "faint";
    case Tone::kTalk: return "talk";
    case Tone::kDice: return "dice";
    case Tone::kUrgent: return "urgent";
    case Tone::kWeighty: return "weighty";
    case Tone::kRoutine:
    case Tone::kSetup:
    case Tone::kPlain: break;
  }
  return "plain";
}

Json log_entry_json(const Sight& sight, wire::Report report) {
  // Team-mates' pages share the log, so a word with the umpire is left to the talk.
  if (report.fact().said().to() == wire::UMPIRE && sight.view.has_army()) {
    report.mutable_fact()->mutable_said()->clear_text();
  }
  const Board& board = sight.state.board;
  const Area area = scene_of_action(report.fact());
  return {{"number", report.number()},
          {"text", client::headline_text(board, report)},
          {"battle", report.fact().battle_closed().battle().number()},
          {"tone", tone_word(report.fact(), sight.view.army().side())},
          {"area", area == wire::NO_AREA ? "" : board.name(area)}};
}

}  // namespace

Json older_news(const Sight& sight, int after, int before) {
  constexpr std::size_t kMaxNews = 100;
  const auto is_wanted = [&](const wire::Report& report) {
    const std::string_view tone = tone_word(report.fact(), sight.view.army().side());
    return report.number() > after && report.number() < before &&
           (tone == "urgent" || tone == "weighty");
  };
  Json entries = Json::array();
  for (const wire::Report& report : sight.log | std::views::reverse |
                                        std::views::filter(is_wanted) |
                                        std::views::take(kMaxNews)) {
    entries.push_back(log_entry_json(sight, report));
  }
  return {{"entries", std::move(entries)}};
}

Json log_part(const Sight& sight) {
  constexpr std::size_t kMaxEntries = 50;
  Json entries = Json::array();
  for (const wire::Report& report : sight.log | std::views::reverse |
                                        std::views::filter(std::not_fn(is_routine)) |
                                        std::views::take(kMaxEntries)) {
    entries.push_back(log_entry_json(sight, report));
  }
  const bool has_older = entries.size() == kMaxEntries;
  return {{"entries", std::move(entries)},
          {"whole", has_older && !sight.is_past
                        ? plain_action("The whole log", for_side_on_show(sight, "log"))
                        : Json{}}};
}

Json talk_part(const ClientState& state, std::span<const int> said) {
  constexpr std::size_t kMaxMessages = 100;
  Json messages = Json::array();
  for (const int number : said | std::views::reverse | std::views::take(kMaxMessages)) {
    const wire::Report& report = state.log[static_cast<std::size_t>(number - 1)];
    const wire::Said& message = report.fact().said();
    messages.push_back(
        {{"number", report.number()},
         {"time", report.time()},
         {"speaker", seat_phrase(message.speaker())},
         {"audience", keyword(message.to())},
         {"to",
          message.announcement() ? "Announcement" : client::listener_label(state, message.to())},
         {"text", message.text()},
         {"isOwn", message.speaker().name() == state.seat.name()}});
  }
  return messages;
}

}  // namespace vedette::web
