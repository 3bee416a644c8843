#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/net/framing.h"
#include "proto/wire/frame.pb.h"
#include "server/host/campaign/campaign.h"

namespace vedette::host {

// A `wire::Update` is put together from serialized fields, which many connections can share.

/// A `wire::ServerFrame`, serialized in pieces that may be shared.
using SerializedFrame = std::vector<SharedBuffer>;

SerializedFrame frame_of(const wire::ServerFrame& frame);
SerializedFrame update_frame(SharedBuffers reports, const SharedBuffer& view_or_change);

/// Holds as many serialized reports as a client is sent at a time.
struct LogPage {
  std::string reports;
  /// Counts the reports that the reader will hold after this page.
  int through = 0;
  bool is_last = false;
};

/// Returns a page of the reports after those that are `held`, as that seat may read them.
LogPage page_after(const Campaign& campaign, Audience audience, int held,
                   std::string_view seat = {});
std::string view_field(const rules::Game& game, Audience audience);

/// One update for an audience's followers, in each form that they take.
struct AudienceUpdate {
  Audience audience{};
  std::vector<SharedBuffer> reports{};
  /// The change is null if nobody takes changes, or if this update is only for those who do not.
  SharedBuffer change{};
  /// The view is null if nobody takes whole views, or if they must wait for a later one.
  SharedBuffer view{};
  /// Names the seat that spoke, if the report is a private one. That seat gets `private_report`
  /// instead.
  std::string private_to{};
  SharedBuffer private_report{};
  /// If there is such a frame, it is the whole update, and only that seat gets anything.
  SerializedFrame private_frame{};
};

}  // namespace vedette::host
