#pragma once

#include <span>

#include "proto/wire/report.pb.h"

// These functions step through a log, whose reports are numbered from 1.
namespace vedette::client {

/// Returns the number of the report in which the card was first turned.
int report_that_turned(std::span<const wire::Report> log, int card);

/// Holds a replay's position, and the number of the report to which each of its controls leads.
struct ReplayPosition {
  int report;
  int card;
  int first_card;
  int previous_card;
  int previous;
  int next;
  int next_action;
  int next_card;
  int last;
};

/// The log must hold the report.
ReplayPosition replay_position(std::span<const wire::Report> log, int report);

}  // namespace vedette::client
