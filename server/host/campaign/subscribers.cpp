#include "server/host/campaign/subscribers.h"

#include <algorithm>
#include <cctype>
#include <regex>

#include "common/base/clock.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/protocol/repeated.h"

namespace vedette::host {
namespace {

using wire::Subscription;

/// The number is long enough that guesses need not be counted.
std::string new_confirmation(const Entropy& entropy) {
  constexpr std::uint64_t kCount = 1'000'000'000'000;
  const std::string digits =
      fmt::format("{:012}", leading_integer(entropy(sizeof kCount)) % kCount);
  return fmt::format("{} {} {}", digits.substr(0, 4), digits.substr(4, 4), digits.substr(8));
}

std::string digits_of(std::string text) {
  std::erase_if(text, [](unsigned char character) { return std::isdigit(character) == 0; });
  return text;
}

MaybeRefusal ask_to_confirm(journal::Subscriber& subscriber, Subscription::Route route,
                            const std::string& address, const Entropy& entropy, Time now) {
  auto& times = *subscriber.mutable_asked_at();
  times.erase(std::remove_if(times.begin(), times.end(),
                             [now](std::int64_t time) {
                               return from_seconds(time) <= now - std::chrono::days{1};
                             }),
              times.end());
  if (times.size() >= limits::kConfirmationsInADay) {
    return refuse(Refusal::OVER_LIMIT, "You can ask for {} numbers in a day. Try again tomorrow.",
                  limits::kConfirmationsInADay);
  }
  times.Add(to_seconds(now));
  subscriber.set_confirmation(new_confirmation(entropy));
  Subscription& subscription = *subscriber.mutable_subscription();
  subscription.set_route(route);
  subscription.set_address(address);
  subscription.set_is_confirmed(false);
  return kAllowed;
}

MaybeRefusal subscribe(journal::Subscriber& subscriber, const wire::SubscriptionEdit& wanted,
                       const wire::NoticeRoutes& routes, const Entropy& entropy, Time now) {
  constexpr std::size_t kTopicBytes = 12;
  const Subscription::Route route = wanted.has_email() ? Subscription::EMAIL : Subscription::NTFY;
  if (!offers_route(routes, route)) {
    return refuse(Refusal::NOT_ALLOWED, "The host has not set up {} for players' notices.",
                  wanted.has_email() ? "a mail server" : "an ntfy server");
  }
  const std::string email{trim(wanted.email())};
  if (wanted.has_email() && !is_email_address(email)) {
    return refuse(Refusal::BAD_REQUEST, "{} is not an e-mail address, such as anne@example.org.",
                  quote(email));
  }
  return ask_to_confirm(subscriber, route,
                        wanted.has_email() ? email : "vedette-" + to_hex(entropy(kTopicBytes)),
                        entropy, now);
}

MaybeRefusal confirm_address(journal::Subscriber& subscriber, const std::string& typed) {
  if (subscriber.confirmation().empty()) {
    return refuse(Refusal::NOTHING_TO_DO, "Your address is confirmed already.");
  }
  if (digits_of(typed) != digits_of(subscriber.confirmation())) {
    return refuse(Refusal::BAD_REQUEST, "That is not the number that was last sent to you.");
  }
  subscriber.clear_confirmation();
  subscriber.mutable_subscription()->set_is_confirmed(true);
  return kAllowed;
}

/// Returns the topics in order, or all of them if `wanted` is null.
google::protobuf::RepeatedField<int> topics_in(const wire::SubscriptionEdit::Topics* wanted) {
  google::protobuf::RepeatedField<int> topics;
  for (int topic = 0; topic < Subscription::Topic_ARRAYSIZE; ++topic) {
    if (wanted == nullptr || contains(wanted->topics(), topic)) {
      topics.Add(topic);
    }
  }
  return topics;
}

MaybeRefusal change_subscription(journal::Subscriber& subscriber,
                                 const wire::SubscriptionEdit& wanted) {
  if (!subscriber.has_subscription()) {
    return refuse(Refusal::NOTHING_TO_DO, "You have not asked for notices.");
  }
  if (wanted.has_confirm()) {
    return confirm_address(subscriber, wanted.confirm());
  }
  if (wanted.has_withdraw()) {
    subscriber.clear_subscription();
    subscriber.clear_confirmation();
    return kAllowed;
  }
  *subscriber.mutable_subscription()->mutable_topics() = topics_in(&wanted.only());
  return subscriber.subscription().topics().empty()
             ? MaybeRefusal{refuse(Refusal::BAD_REQUEST,
                                   "Choose at least one kind of notice, or stop them all.")}
             : kAllowed;
}

}  // namespace

bool is_email_address(std::string_view text) {
  constexpr std::size_t kMaxBytes = 254;
  static const std::regex form{R"([\w.'+-]+@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+)"};
  return text.size() <= kMaxBytes && std::regex_match(text.begin(), text.end(), form);
}

bool offers_route(const wire::NoticeRoutes& routes, Subscription::Route route) {
  return (route == Subscription::EMAIL && routes.has_email()) ||
         (route == Subscription::NTFY && !routes.ntfy_server().empty());
}

MaybeRefusal Subscribers::edit(const wire::SubscriptionEdit& wanted,
                               const wire::NoticeRoutes& routes, const Entropy& entropy,
                               journal::Record& record) const {
  journal::Subscriber subscriber = of(record.seat().name());
  subscriber.set_seat(record.seat().name());
  if (auto refusal =
          wanted.has_email() || wanted.has_ntfy()
              ? subscribe(subscriber, wanted, routes, entropy, from_seconds(record.time()))
              : change_subscription(subscriber, wanted)) {
    return refusal;
  }
  if (subscriber.has_subscription() && subscriber.subscription().topics().empty()) {
    *subscriber.mutable_subscription()->mutable_topics() = topics_in(nullptr);
  }
  *record.add_subscribers() = std::move(subscriber);
  return kAllowed;
}

void Subscribers::withdraw(const std::string& seat, journal::Record& record) const {
  if (of(seat).has_subscription()) {
    record.add_subscribers()->set_seat(seat);
  }
}

void Subscribers::apply(const journal::Record& record) {
  for (const journal::Subscriber& subscriber : record.subscribers()) {
    by_seat_[subscriber.seat()] = subscriber;
  }
}

const journal::Subscriber& Subscribers::of(const std::string& seat) const {
  const auto found = by_seat_.find(seat);
  return found == by_seat_.end() ? journal::Subscriber::default_instance() : found->second;
}

}  // namespace vedette::host
