#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/seat/commands/menu.h"
#include "client/seat/state/client_state.h"

namespace vedette::client {

/// Everything that a front end shows of one battle and its result.
struct BattleForm {
  /// One unit, or one item of a platoon.
  struct Row {
    /// The index is that of the row's value in a `ResultEntry`.
    int index = 0;
    std::string name;
    /// The kind is in words, such as "veteran section".
    std::string kind;
    /// The kind is cut down to the class, for an item that has one.
    std::string short_kind{};
    /// A unit was fielded with this quality, and this many SP. An item has neither.
    std::string quality{};
    int sp = 0;
    /// The value is as in a `ResultEntry`.
    int value = 0;
    /// These platoons could capture the item.
    Strings captors{};
  };
  /// One formation or platoon.
  struct Group {
    std::string name;
    std::vector<Row> rows{};
  };
  /// The dice that one side rolled, if dice settled the battle.
  struct Dice {
    std::vector<int> faces;
    int hits = 0;
    /// The loser has a phrase such as "then a 4 costs it 2 SP".
    std::string pursuit{};
  };
  struct Force {
    Side side = wire::NO_SIDE;
    /// The team is the side's name, or in a fixture the names of its platoons.
    std::string team;
    /// The title is the side's full name.
    std::string title;
    /// The role is "attacking" or "defending".
    std::string role;
    int sp = 0;
    int sp_left = 0;
    int exhaustion_point = 0;
    std::optional<Dice> dice{};
    std::vector<Group> groups{};
  };

  int number = 0;
  std::string title;
  /// This sentence says where the battle stands.
  std::string status;
  /// The result is the user's edit, or else what stands, is offered or is drafted.
  wire::Result result;
  /// This sentence says what would follow from the result, or why it cannot stand.
  std::string consequence;
  /// The attacker's force comes first.
  std::vector<Force> forces{};

  bool is_open = false;
  bool is_disputed = false;
  bool is_void = false;
  /// The rows are items that are kept, lost or captured, and not units with SP.
  bool is_between_platoons = false;
  bool can_edit = false;
  /// The seat can enter a result, and nobody has sent one.
  bool needs_result = false;
  /// The result is the same as one that the seat has sent, or that stands.
  bool is_repeat = false;
  /// The result has a winner and is possible.
  bool can_stand = false;
  bool can_confirm = false;
  bool can_agree_to_dice = false;
  bool can_dispute = false;
};

/// `viewed_side` is the side whose view an umpire is looking at, or NO_SIDE. `edited` is the result
/// as the user has changed it, and is ignored if the seat cannot edit this battle.
BattleForm battle_form(const ClientState& state, const wire::Battle& battle, Side viewed_side,
                       const std::optional<wire::Result>& edited = std::nullopt);

/// Returns the form with exactly this result in it, for a front end that holds the result itself.
BattleForm battle_form_with(const ClientState& state, const wire::Battle& battle,
                            const wire::Result& result);

/// Returns the actions that answer what the other side has sent.
std::vector<MenuItem> battle_answers(const ClientState& state, const BattleForm& form);
/// Returns the other actions: the sheet, dice, conceding and the umpire's voiding.
std::vector<MenuItem> battle_actions(const ClientState& state, const wire::Battle& battle,
                                     Side viewed_side);
/// Returns the action that asks for the reason for an amendment, if the seat can make one.
std::optional<MenuItem> amendment_action(const ClientState& state, const BattleForm& form);

}  // namespace vedette::client
