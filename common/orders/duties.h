#pragma once

#include <cstdint>
#include <vector>

#include "common/orders/side_knowledge.h"

namespace vedette {

/// A decision that play is waiting for from one seat.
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
    kAnswerChallenge,
    kAnswerTreaty,
    kDecide
  };
  Kind kind{};
  /// The open battle that the duty concerns, or 0.
  int battle = 0;
  /// The platoon that must choose, or for a challenge the challenger.
  std::string platoon{};
  /// The serial of the offer that is to be answered.
  int offer = 0;
  /// The side whose offer of a treaty is to be answered, or that has a dilemma to decide.
  Side side = wire::NO_SIDE;

  bool operator==(const Duty&) const = default;
};

/// Refuses while the campaign is archived, paused or over.
MaybeRefusal check_running(const wire::Table& table);
MaybeRefusal check_not_archived(const wire::Table& table);
MaybeRefusal check_not_over(const wire::Table& table);

/// Returns the duties of a seat of any audience. A side's seat with no platoon or command decides
/// for the whole side. The list is empty while the server has something to do first, such as a
/// forced advance.
std::vector<Duty> duties_of(const Board& board, const wire::View& view,
                            const wire::Seat& seat = {});
/// Returns the duties of a seat that is known to be a player's. In a ladder its knowledge has an
/// empty army.
std::vector<Duty> players_duties(const SideKnowledge& knowledge, std::string_view platoon);
std::vector<Duty> umpires_duties(const Board& board, const wire::Table& table,
                                 const Battles& battles);

/// Returns whether play waits for the seat, or in a ladder that platoon's seat, to say that it is
/// ready.
bool has_yet_to_be_ready(const SideKnowledge& knowledge, std::string_view platoon = {});

/// Returns whether the server spends the seat's points on its standing orders.
bool marches_by_itself(const SideKnowledge& knowledge);

/// Adds the battles in which the seat is a stand-in to its own duties.
std::vector<Duty> with_stand_in_duties(std::vector<Duty> duties, const Board& board,
                                       const wire::Table& table, const Battles& battles,
                                       std::string_view seat);

}  // namespace vedette
