#pragma once

#include <cstdint>
#include <vector>

#include "common/game/outlook.h"

namespace vedette {

/// Something that a seat has to decide.
struct Duty {
  enum class Task : std::uint8_t {
    kDeploy,
    kPlayCard,
    kReportBattle,
    kAnswerOffer,
    kSettleDispute
  };
  Task task{};
  int battle = 0;
};

/// Refuses while the campaign is paused or over.
Verdict check_running(const wire::Table& table);
Verdict check_not_over(const wire::Table& table);

/// Empty while the server still has something to do first, such as a forced advance.
std::vector<Duty> duties_of(const Outlook& outlook);
/// For any audience.
std::vector<Duty> duties_of(const Board& board, const wire::View& view);

}  // namespace vedette
