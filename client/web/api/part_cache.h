#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "client/web/api/conversions.h"

namespace vedette::web {

/// A `page::Part` as it is sent.
struct EncodedPart {
  std::string etag;
  std::string json;
};

using EncodedParts = std::map<page::Part::Name, std::shared_ptr<const EncodedPart>>;

/// Makes the named part again, and encodes it if it has changed. If `fill` throws, the part holds
/// only its failure, so that the page can still show the others.
void update_part(EncodedParts& parts, page::Part::Name name,
                 const std::function<void(page::Part&)>& fill);

/// Holds the parts that are the same for team-mates, or for spectators, so that they are made once.
/// Only seats of one campaign, audience, command and platoon may share a cache.
class PartCache {
 public:
  /// Makes the parts again, unless the state has the same view and newest report as the last one.
  const EncodedParts& parts_for(const ClientState& state);

 private:
  std::string state_hash_;
  EncodedParts parts_;
};

}  // namespace vedette::web
