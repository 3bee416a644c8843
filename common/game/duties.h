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
    kSettleDispute,
    kChooseReward,
    kChooseDemotion,
    kAnswerChallenge
  };
  Task task{};
  /// The open battle that it concerns, if any.
  int battle = 0;
  /// Whose choice it is; or for a challenge, the challenger.
  std::string platoon{};
};

/// Refuses while the campaign is paused or over.
Verdict check_running(const wire::Table& table);
Verdict check_not_over(const wire::Table& table);

/// For any audience, and a seat that commands that platoon. A side's seat with no platoon decides
/// for all of the side's. Empty while the server has something to do first, such as a forced
/// advance.
std::vector<Duty> duties_of(const Board& board, const wire::View& view,
                            std::string_view platoon = {});

}  // namespace vedette
