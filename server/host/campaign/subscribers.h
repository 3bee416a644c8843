#pragma once

#include <map>
#include <string>
#include <string_view>

#include "common/crypto/digest.h"
#include "common/protocol/refusal.h"
#include "proto/journal/record.pb.h"

namespace vedette::host {

/// Returns whether the text is a plain e-mail address, which can stand in a header as it is.
bool is_email_address(std::string_view text);
bool offers_route(const wire::NoticeRoutes& routes, wire::Subscription::Route route);

/// Holds where each seat's own notices go.
class Subscribers {
 public:
  using BySeat = std::map<std::string, journal::Subscriber>;

  /// Checks the edit that the record's seat asks for, and puts its outcome in the record.
  MaybeRefusal edit(const wire::SubscriptionEdit& wanted, const wire::NoticeRoutes& routes,
                    const Entropy& entropy, journal::Record& record) const;
  /// Ends the subscription of a seat that may have passed to somebody else.
  void withdraw(const std::string& seat, journal::Record& record) const;
  void apply(const journal::Record& record);

  const BySeat& all() const { return by_seat_; }
  /// A seat that has never subscribed has a blank entry.
  const journal::Subscriber& of(const std::string& seat) const;

 private:
  BySeat by_seat_;
};

}  // namespace vedette::host
