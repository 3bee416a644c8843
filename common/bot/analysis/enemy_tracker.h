#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "common/orders/side_knowledge.h"
#include "proto/wire/report.pb.h"

namespace vedette::bot {

/// An area where enemy troops have been seen or reported.
struct Contact {
  Area area = wire::NO_AREA;
  double sp = 0;
  /// The chance that the troops are still there.
  double chance = 0;
  /// The movement points that the enemy has had since then, divided by its number of formations.
  double age = 0;
  bool is_garrison = false;
};

/// Counts of what the enemy has been seen to do, which show its style of play.
struct EnemyHabits {
  /// The movement points that the enemy's cards have given it.
  int points = 0;
  int towns_taken = 0;
  /// The number of times that the side has been told that the enemy scouted it.
  int scoutings = 0;
  int attacks = 0;
  /// The attacks that the enemy made with more than one formation.
  int joint_attacks = 0;
};

/// A side's estimate of where the enemy is and how strong. Where nothing has been seen, the enemy
/// is assumed to be built like the side's own army.
struct EnemyEstimate {
  /// The areas outside battles that may well hold the enemy, each listed once.
  std::vector<Contact> contacts;
  /// The areas where the enemy's other formations were last heard of.
  std::vector<Contact> stale_contacts;
  /// The side's own areas that the enemy has scouted, and may still be watching.
  std::vector<Contact> watched;
  /// The SP that the enemy has lost for good in battle.
  int losses = 0;
  /// The SP assumed for an enemy formation whose size is unknown.
  double typical_sp = 1;
  /// The chance that a given enemy formation stays where it is while its side takes one step.
  double chance_of_staying = 0;
  /// The enemy's own towns that the side has never entered.
  std::vector<Area> unvisited_towns;
  /// The chance that an unvisited town has a garrison, and the SP of such a garrison.
  double chance_of_garrison = 0;
  double garrison_sp = 0;
  EnemyHabits habits;
};

/// Tracks the enemy through the sightings, battles, retreats and captures in a side's log. A
/// tracker reads each report only once, and gives the same estimate as a new tracker would.
class EnemyTracker {
 public:
  EnemyEstimate update(const SideKnowledge& knowledge, std::span<const wire::Report> log);

 private:
  /// The movement that all the rivals' cards have allowed them so far. It is the clock by which
  /// tracks age.
  struct MovementClock {
    int points = 0;
    /// The number of cards that gave a step to every formation.
    int steps_each = 0;
  };
  /// A force's SP, or failing that its number of units. If both are 0, only its presence is known.
  struct Size {
    int sp = 0;
    int units = 0;
  };
  /// The last known position of one enemy formation or garrison.
  struct Track {
    Area area;
    MovementClock when;
    Size size{};
    /// The chance that the force really was there at that time.
    double confidence = 1;
    bool is_garrison = false;
    /// The formation's name, or empty if it is unknown.
    std::string name{};
    Side side = wire::NO_SIDE;
  };
  /// The SP that the enemy lost in one battle, with the card so that a rewind can undo it.
  struct Loss {
    int card;
    Side side;
    int sp;
  };

  /// Reads the reports that are new, or starts again if the log has been replaced.
  void catch_up(const SideKnowledge& knowledge, std::span<const wire::Report> log);
  static double likely_sp(const Track& track, const EnemyEstimate& estimate, double unit_sp);
  void read_report(const Board& board, Side own, const wire::Report& report);
  void count_own_troops(const wire::Troops& troops);
  void advance_clock(const wire::Allowance& allowance);
  void record_sighting(const Board& board, Side enemy, const wire::Sighting& sighting);
  void record_entry(Area area);
  void record_battle(const Board& board, Side enemy, const wire::BattleClosed& closed);
  Track& track_formation(const Board& board, Side enemy, Area area, std::string_view name = {});
  Track& garrison_at(Side enemy, Area area);
  bool looks_like_garrison(const Board& board, Area area, Size size) const;
  /// Assumes that the enemy's towns are garrisoned as the side's own were.
  void expect_garrisons(const Board& board, Side side, EnemyEstimate& estimate) const;

  std::size_t reports_read_ = 0;
  /// The time of the last report read, which shows whether the log has been replaced.
  std::int64_t last_report_time_ = 0;
  MovementClock now_;
  EnemyHabits habits_;
  std::vector<Track> tracks_;
  std::vector<Track> watched_;
  std::vector<Loss> losses_;
  std::set<Area> areas_entered_;
  int own_formations_ = 0;
  int own_garrisons_ = 0;
  int own_garrison_sp_ = 0;
  int largest_garrison_ = 0;
};

}  // namespace vedette::bot
