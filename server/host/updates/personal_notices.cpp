#include "server/host/updates/personal_notices.h"

#include <utility>

#include "server/host/updates/notices.h"

namespace vedette::host {
namespace {

using wire::Subscription;

bool is_message_for(const wire::Seat& seat, const journal::Event& event) {
  const wire::Said& said = event.fact().said();
  if (!event.fact().has_said() || said.speaker().name() == seat.name()) {
    return false;
  }
  return said.has_to_seat() ? said.to_seat() == seat.name()
                            : said.to() == wire::PUBLIC || said.to() == seat.audience();
}

/// Cards and talk can come every minute, so each is told of only now and then.
bool is_time_to_tell(Time& last_told, Time now) {
  constexpr std::chrono::minutes kQuiet{15};
  if (now >= last_told && now < last_told + kQuiet) {
    return false;
  }
  last_told = now;
  return true;
}

std::pair<Subscription::Topic, std::string> notice_of(const Duty& duty, const std::string& by) {
  using enum Duty::Kind;
  switch (duty.kind) {
    case kDeploy: return {Subscription::ORDERS, "The campaign waits for you to be ready."};
    case kPlayCard: return {Subscription::ORDERS, fmt::format("It is your move{}.", by)};
    case kWriteOrders: return {Subscription::ORDERS, fmt::format("Your orders are wanted{}.", by)};
    case kReportBattle: return {Subscription::BATTLES, "A battle waits for you."};
    case kAnswerOffer: return {Subscription::BATTLES, "A result waits for your answer."};
    case kSettleDispute: return {Subscription::BATTLES, "A disputed result waits for you."};
    case kChooseReward:
    case kChooseDemotion:
    case kRollDice:
    case kAnswerTable:
    case kAnswerChallenge:
    case kDecide:
    case kAnswerTreaty: break;
  }
  return {Subscription::ORDERS, "A decision waits for you."};
}

}  // namespace

PersonalNotices::PersonalNotices(const Campaign& campaign, const wire::NoticeRoutes& routes)
    : campaign_(campaign), routes_(routes) {
  for (const auto& [name, subscriber] : campaign.subscribers().all()) {
    const SeatRegistry::Entry* entry = campaign.seats().find(name);
    readers_[name] = {subscriber, entry == nullptr ? std::vector<Duty>{}
                                                   : duties_of(campaign.game(), entry->seat)};
  }
}

void PersonalNotices::observe(const journal::Record& record, PendingRecord& write) {
  for (const journal::Subscriber& subscriber : record.subscribers()) {
    const Subscription& now = subscriber.subscription();
    Reader& reader = readers_[subscriber.seat()];
    const journal::Subscriber earlier = std::exchange(reader.subscriber, subscriber);
    const Subscription& before = earlier.subscription();
    if (before.address() != now.address() && !before.address().empty()) {
      write.cancelled.push_back({campaign_.name(), "", before.route(), before.address()});
    }
    if (record.has_seat() && !subscriber.confirmation().empty() &&
        subscriber.confirmation() != earlier.confirmation()) {
      write.notices.push_back(
          {campaign_.name(),
           fmt::format("Your confirmation number is {}. Enter it under Notices in the menu. If you "
                       "did not ask for it, ignore it, and nothing more will be sent.",
                       subscriber.confirmation()),
           now.route(), now.address()});
    }
  }
  for (auto& [name, reader] : readers_) {
    if (const SeatRegistry::Entry* entry = campaign_.seats().find(name)) {
      for (const journal::Event& event : record.events()) {
        note(event, entry->seat, reader);
      }
    }
  }
}

std::vector<QueuedNotice> PersonalNotices::take(Time now) {
  std::vector<QueuedNotice> notices;
  for (auto& [name, reader] : readers_) {
    const SeatRegistry::Entry* entry = campaign_.seats().find(name);
    const Subscription& subscription = reader.subscriber.subscription();
    if (entry == nullptr || !subscription.is_confirmed() ||
        !offers_route(routes_, subscription.route())) {
      reader = {reader.subscriber};
    } else if (const Strings sentences = sentences_for(entry->seat, reader, now);
               !sentences.empty()) {
      notices.push_back(
          {campaign_.name(), join(sentences, " "), subscription.route(), subscription.address()});
    }
  }
  return notices;
}

void PersonalNotices::note(const journal::Event& event, const wire::Seat& seat, Reader& reader) {
  const wire::Deadline& deadline = event.fact().deadline_set();
  reader.has_message = reader.has_message || is_message_for(seat, event);
  reader.is_deadline_near =
      reader.is_deadline_near || (deadline.is_near() && !deadline.has_moved_by());
  // The orders for the next run are a new duty, though they look like the last.
  if (event.fact().has_run_began()) {
    std::erase_if(reader.duties, is_timed);
  }
}

Strings PersonalNotices::sentences_for(const wire::Seat& seat, Reader& reader, Time now) const {
  const rules::Game& game = campaign_.game();
  const std::string by = by_deadline_phrase(game.board().rules(), game.position().table);
  Strings sentences;
  const auto add = [&](Subscription::Topic topic, const std::string& sentence) {
    if (contains(reader.subscriber.subscription().topics(), topic) &&
        !contains(sentences, sentence)) {
      sentences.push_back(sentence);
    }
  };
  const std::vector<Duty> earlier = std::exchange(reader.duties, duties_of(game, seat));
  const bool is_near = std::exchange(reader.is_deadline_near, false);
  for (const Duty& duty : reader.duties) {
    const auto [topic, sentence] = notice_of(duty, by);
    if (is_near && is_timed(duty)) {
      add(Subscription::DEADLINE, "The deadline is near.");
      add(Subscription::DEADLINE, sentence);
    } else if (!contains(earlier, duty) && (duty.kind != Duty::Kind::kPlayCard ||
                                            is_time_to_tell(reader.last_told_of_card, now))) {
      add(topic, sentence);
    }
  }
  if (std::exchange(reader.has_message, false) &&
      is_time_to_tell(reader.last_told_of_message, now)) {
    add(Subscription::MESSAGES, "You have a message.");
  }
  return sentences;
}

}  // namespace vedette::host
