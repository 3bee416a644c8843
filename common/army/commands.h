#pragma once

#include <optional>
#include <string_view>

#include "common/army/forces.h"
#include "common/base/words.h"
#include "common/terms/repeated.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// Campaign rules 1 to 4: the parts of a side that have players of their own.

/// In the scenario's order.
Strings commands_of(const wire::Setting& setting, Side side);
/// Null if there is none of that name.
const wire::Command* find_command(const wire::Setting& setting, std::string_view name);
MaybeRefusal check_command(const wire::Setting& setting, Side side, std::string_view name);

/// Those that have a formation which can move, and are not among `done`.
Strings commands_left(const wire::Setting& setting, const wire::Army& army,
                      const Repeated<std::string>& done);

/// A side has this many, which its commands take in turn.
inline constexpr int kCommandColours = 6;
/// From 0, which is the side's own colour, and that of whatever is in no command.
int colour_of_command(const wire::Setting& setting, std::string_view name);

/// Whether one who leads `command` may give orders to what belongs to `owner`. A seat that leads
/// no one command leads them all.
constexpr bool leads(std::string_view command, std::string_view owner) {
  return command.empty() || command == owner;
}

}  // namespace vedette
