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

/// Where some of the enemy has been.
struct Contact {
  Area area = wire::NO_AREA;
  double sp = 0;
  /// That it is still there.
  double chance = 0;
  /// The points that the enemy has had since, for each of its formations.
  double age = 0;
  bool is_garrison = false;
};

/// How the enemy has been playing.
struct Habits {
  /// The points that its cards have given it.
  int points = 0;
  int towns_taken = 0;
  /// Of the side's formations, as far as they were told.
  int scoutings = 0;
  int attacks = 0;
  /// Those that it made with more than one formation.
  int joint_attacks = 0;
};

/// What a side can make of the enemy. Where nothing was seen, the enemy is taken to be built like
/// the side's own army.
struct Intelligence {
  /// Where the enemy may well be, outside battles. One for each area at most.
  std::vector<Contact> contacts;
  /// Where the rest of its formations were last heard of.
  std::vector<Contact> trails;
  /// The side's own areas that the enemy has scouted, and may still be watching.
  std::vector<Contact> watched;
  /// What the enemy has lost in battle.
  int losses = 0;
  /// Of a formation that has not been measured.
  double default_sp = 1;
  /// That a formation stays where it is while its side takes a step.
  double stillness = 0;
  /// The enemy's own towns that the side has never entered.
  std::vector<Area> untried_towns;
  /// That such a town has a garrison, and its SP if it has.
  double chance_of_garrison = 0;
  double garrison_sp = 0;
  Habits habits;
};

/// Follows a side's log for sightings, battles, retreats and towns that have fallen. It reads each
/// report once, and finds just what a new analyst would.
class Analyst {
 public:
  Intelligence assess(const SideKnowledge& knowledge, std::span<const wire::Report> log);

 private:
  /// What the enemy's cards have given it so far.
  struct Tempo {
    int points = 0;
    int steps_each = 0;
  };
  /// Its SP, or failing that its units. With neither, only its presence is known.
  struct Size {
    int sp = 0;
    int units = 0;
  };
  struct Track {
    Area area;
    Tempo when;
    Size size{};
    /// That it was there at the time.
    double trust = 1;
    bool is_garrison = false;
    /// Of one of its formations, if that is known.
    std::string name{};
  };
  struct Loss {
    int card;
    int sp;
  };

  void read(const Board& board, Side enemy, const wire::Report& report);
  void count_own(const wire::Troops& troops);
  void allow(const wire::Allowance& allowance);
  void see(const Board& board, const wire::Sighting& sighting);
  void enter(Area area);
  void learn_from(const Board& board, Side enemy, const wire::BattleClosed& closed);
  Track& follow(const Board& board, Area area, std::string_view name = {});
  Track& garrison_at(Area area);
  bool looks_like_garrison(const Board& board, Area area, Size size) const;
  /// It takes the enemy's towns to be held as its own were.
  void expect_garrisons(const Board& board, Side side, Intelligence& found) const;

  std::size_t reports_read_ = 0;
  /// Of the last of them, by which to tell that a log has been replaced.
  std::int64_t time_read_ = 0;
  Tempo now_;
  Habits habits_;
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
