#pragma once

#include <span>
#include <vector>

#include "common/orders/outlook.h"
#include "proto/wire/report.pb.h"

namespace vedette::bot {

/// Where some of the enemy has been.
struct Contact {
  Area area;
  double sp;
  /// That it is still there.
  double chance;
};

/// What a side can make of the enemy. Where nothing was seen, the enemy is taken to be built like
/// the side's own army.
struct Intelligence {
  /// One for each area at most.
  std::vector<Contact> contacts;
  /// The side's own areas that the enemy has scouted, and may still be watching.
  std::vector<Contact> watched;
  /// What the enemy has lost in battle.
  int losses = 0;
  /// Of a formation that has not been measured.
  double usual_sp = 1;
  /// That a formation stays where it is while its side takes a step.
  double stillness = 0;
};

/// From sightings, battles, retreats and towns that have fallen.
Intelligence gather_intelligence(const Outlook& outlook, std::span<const wire::Report> log);

}  // namespace vedette::bot
