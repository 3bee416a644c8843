#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/net/framing.h"
#include "proto/wire/frame.pb.h"
#include "server/host/campaign/campaign.h"

namespace vedette::host {

/// A `wire::Update` is put together from serialized fields, which many connections can share.

/// A serialized `wire::ServerFrame`.
using Frame = std::vector<SharedBuffer>;

Frame frame_of(const wire::ServerFrame& frame);
Frame update_frame(SharedBuffers reports, const SharedBuffer& view_or_change);

struct Page {
  std::string reports;
  /// How many its reader will then hold.
  int through = 0;
  bool is_last = false;
};

/// The reports after those that are `held`, as many as make a page, as that seat may read them.
Page page_after(const Campaign& campaign, Audience audience, int held, std::string_view seat = {});
std::string view_field(const rules::Game& game, Audience audience);

/// What an audience's followers are to be sent.
struct News {
  Audience audience{};
  std::vector<SharedBuffer> reports{};
  /// Null if nobody takes changes, or this is only for those who do not.
  SharedBuffer change{};
  /// Null if nobody takes whole views, or they must wait for a later one.
  SharedBuffer view{};
  /// The seat that spoke, if the report is a private one. It gets `private_report` in its place.
  std::string private_to{};
  SharedBuffer private_report{};
};

}  // namespace vedette::host
