#include <ranges>

#include "client/seat/commands/chat.h"
#include "client/seat/text/news_text.h"
#include "client/web/api/actions.h"
#include "client/web/api/parts.h"
#include "common/base/clock.h"
#include "common/reports/fact_traits.h"
#include "common/reports/log_queries.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/club_sentences.h"

namespace vedette::web {
namespace {

using page::LogEntry;

LogEntry::Tone tone_message(const DisplayedView& displayed, const wire::Fact& fact) {
  if (!fact.reason().empty()) {
    return LogEntry::URGENT;
  }
  switch (traits_of(fact, displayed.view.army().side()).tone) {
    case Tone::kFaint: return LogEntry::FAINT;
    case Tone::kChat: return LogEntry::TALK;
    case Tone::kDice: return LogEntry::DICE;
    case Tone::kUrgent: return LogEntry::URGENT;
    case Tone::kImportant: return LogEntry::WEIGHTY;
    case Tone::kRoutine:
    case Tone::kSetup:
    case Tone::kPlain: break;
  }
  return LogEntry::PLAIN;
}

LogEntry log_entry(const DisplayedView& displayed, wire::Report report) {
  // Team-mates' pages share the log, so a private word with the umpire is shown only in the talk.
  if (report.fact().said().to() == wire::UMPIRE && displayed.view.has_army()) {
    report.mutable_fact()->mutable_said()->clear_text();
  }
  const Board& board = displayed.state.board;
  LogEntry entry;
  entry.set_number(report.number());
  entry.set_text(client::headline_text(board, report));
  entry.set_tone(tone_message(displayed, report.fact()));
  entry.set_area(area_name_or_empty(board, area_of_fact(report.fact())));
  entry.set_battle(report.fact().battle_closed().battle().number());
  entry.set_die(std::max(report.fact().scouted().die(), report.fact().joker_rolled().die()));
  const wire::Deadline& deadline = report.fact().deadline_set();
  if (const std::int64_t time = std::max(deadline.due(), deadline.extended_to()); time != 0) {
    entry.mutable_moment()->set_text(deadline_time_text(from_seconds(time)));
    entry.mutable_moment()->set_time(time);
  }
  return entry;
}

template <typename Predicate>
page::Log latest_entries(const DisplayedView& displayed, int max_entries, Predicate is_included) {
  page::Log log;
  for (const wire::Report& report : displayed.log | std::views::reverse |
                                        std::views::filter(is_included) |
                                        std::views::take(max_entries)) {
    *log.add_entries() = log_entry(displayed, report);
  }
  return log;
}

page::Talk::ChatMessage chat_message(const ClientState& state, const wire::Report& report) {
  const wire::Said& said = report.fact().said();
  page::Talk::ChatMessage message;
  message.set_number(report.number());
  message.set_time(report.time());
  message.set_speaker(speaker_phrase(state.board, said.speaker()));
  message.set_audience(audience_message(state.board, said.to()));
  message.set_audience_label(said.announcement() ? "Announcement"
                                                 : client::listener_label(state, said.to()));
  if (said.has_to_seat()) {
    message.set_audience_label("Whispered to " + (said.to_seat() == state.seat.name()
                                                      ? "you"
                                                      : seat_label(state.board, said.to_seat())));
  }
  message.set_text(said.text());
  message.set_is_own(said.speaker().name() == state.seat.name());
  return message;
}

}  // namespace

page::Log older_news(const DisplayedView& displayed, const page::NewsRequest& request) {
  constexpr int kMaxNews = 100;
  return latest_entries(displayed, kMaxNews, [&](const wire::Report& report) {
    const LogEntry::Tone tone = tone_message(displayed, report.fact());
    return report.number() > request.after() && report.number() < request.before() &&
           (tone == LogEntry::URGENT || tone == LogEntry::WEIGHTY);
  });
}

page::Log log_part(const DisplayedView& displayed) {
  constexpr int kMaxEntries = 50;
  page::Log log = latest_entries(displayed, kMaxEntries, std::not_fn(is_routine));
  if (log.entries_size() == kMaxEntries && !displayed.is_replay) {
    *log.mutable_show_all() = plain_action("The whole log", for_displayed_side(displayed, "log"));
  }
  return log;
}

page::Talk talk_part(const ClientState& state, std::span<const int> talk_reports) {
  constexpr int kMaxMessages = 100;
  page::Talk talk;
  talk.set_has_older(std::ssize(talk_reports) > kMaxMessages);
  for (const int number : talk_reports | std::views::reverse | std::views::take(kMaxMessages)) {
    *talk.add_messages() = chat_message(state, state.log[static_cast<std::size_t>(number - 1)]);
  }
  for (const wire::Whisper& whisper : state.personal.whispers()) {
    (*talk.add_whispers() = chat_message(state, whisper.report())).set_whisper(whisper.number());
  }
  return talk;
}

}  // namespace vedette::web
