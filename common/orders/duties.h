#pragma once

#include <cstdint>
#include <vector>

#include "common/orders/side_knowledge.h"

namespace vedette {

/// Something that a seat has to decide.
struct Duty {
  enum class Kind : std::uint8_t {
    kDeploy,
    kPlayCard,
    kWriteOrders,
    kReportBattle,
    kAnswerOffer,
    kSettleDispute,
    kChooseReward,
    kChooseDemotion,
    kRollDice,
    kAnswerTable,
    kAnswerChallenge
  };
  Kind kind{};
  /// The open battle that it concerns, if any.
  int battle = 0;
  /// Whose choice it is; or for a challenge, the challenger.
  std::string platoon{};
  /// The serial of the offer that is to be answered.
  int offer = 0;

  bool operator==(const Duty&) const = default;
};

/// Refuses while the campaign is paused or over.
MaybeRefusal check_running(const wire::Table& table);
MaybeRefusal check_not_over(const wire::Table& table);

/// For any audience. A side's seat with no platoon or command decides for all of the side's. Empty
/// while the server has something to do first, such as a forced advance.
std::vector<Duty> duties_of(const Board& board, const wire::View& view,
                            const wire::Seat& seat = {});
/// The same for one that is known to play. In a ladder its outlook has an empty army.
std::vector<Duty> players_duties(const SideKnowledge& knowledge, std::string_view platoon);
std::vector<Duty> umpires_duties(const Board& board, const wire::Table& table,
                                 const Battles& battles);

/// Whether play waits for the outlook's seat, or in a ladder that platoon's, to say "ready".
bool has_yet_to_be_ready(const SideKnowledge& knowledge, std::string_view platoon = {});

/// Whether the server spends the outlook's points on its standing orders.
bool marches_by_itself(const SideKnowledge& knowledge);

}  // namespace vedette
