#pragma once

#include <span>
#include <string>
#include <vector>

#include "proto/wire/report.pb.h"

namespace vedette::client {

/// A sacking, a demotion or a loss of kit, which a player is told of until they have seen it.
struct Setback {
  int report;
  std::string text;
};

/// Returns the platoon's latest few setbacks after that report, oldest first. One that recurs is
/// given once.
std::vector<Setback> setbacks_of(std::span<const wire::Report> log, const std::string& platoon,
                                 int seen = 0);

}  // namespace vedette::client
