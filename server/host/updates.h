#pragma once

#include <string>

#include "server/host/campaign.h"

namespace vedette::host {

/// A `wire::Update`, put together from bytes because every order sends several.
class Update {
 public:
  /// With the reports after those that are `held`, as many as make a page.
  Update(const Campaign& campaign, Audience audience, int held);

  /// How many reports its reader will then hold.
  int through() const { return through_; }
  /// Whether that is all of them.
  bool is_last_page() const { return through_ >= campaign_.logs().size(audience_); }
  void add_view();

  Repeated<wire::Report> reports() const;
  /// A serialized `wire::ServerFrame`.
  std::string frame() const;

 private:
  const Campaign& campaign_;
  Audience audience_;
  int through_;
  std::string bytes_;
};

}  // namespace vedette::host
