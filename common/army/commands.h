#pragma once

#include <optional>
#include <string_view>

#include "common/army/forces.h"
#include "common/base/words.h"
#include "common/protocol/repeated.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// A command is a part of a side that has a player of its own (campaign rules 1 to 4).

inline bool has_commands(const wire::Setting& setting) {
  return !setting.commands().empty();
}

/// Returns the names of the side's commands, in the scenario's order.
Strings commands_of(const wire::Setting& setting, Side side);
/// Returns null if there is no command of that name.
const wire::Command* find_command(const wire::Setting& setting, std::string_view name);
MaybeRefusal check_command(const wire::Setting& setting, Side side, std::string_view name);

/// Returns the army's commands that have a formation which can move and are not among `done`.
Strings commands_left(const wire::Setting& setting, const wire::Army& army,
                      const Repeated<std::string>& done);

/// Returns the command that took the town, or nothing if the army has no record of that.
std::string taker_of(const wire::Army& army, Area town);

/// A side has this many colours, which its commands take in turn.
inline constexpr int kCommandColours = 6;
/// Returns the index of the command's colour. Colour 0 is the side's own, and is also used for
/// formations in no command.
int colour_of_command(const wire::Setting& setting, std::string_view name);

/// Returns whether the leader of `command` may give orders to what belongs to `owner`. A seat with
/// no command leads them all.
constexpr bool leads(std::string_view command, std::string_view owner) {
  return command.empty() || command == owner;
}

}  // namespace vedette
