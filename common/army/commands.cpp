#include "common/army/commands.h"

#include <algorithm>

namespace vedette {

Strings commands_of(const wire::Setting& setting, Side side) {
  Strings names;
  for (const wire::Command& command : setting.commands()) {
    if (command.side() == side) {
      names.push_back(command.name());
    }
  }
  return names;
}

const wire::Command* find_command(const wire::Setting& setting, std::string_view name) {
  return find_by(setting.commands(), &wire::Command::name, name);
}

MaybeRefusal check_command(const wire::Setting& setting, Side side, std::string_view name) {
  const Strings names = commands_of(setting, side);
  if (contains(names, name)) {
    return kAllowed;
  }
  return refuse_unknown(fmt::format("{} command", side_word(setting, side)), name, names);
}

std::string taker_of(const wire::Army& army, Area town) {
  const wire::Capture* capture = find_by(army.captures(), &wire::Capture::town, town);
  return capture == nullptr ? "" : capture->command();
}

int colour_of_command(const wire::Setting& setting, std::string_view name) {
  const wire::Command* command = find_command(setting, name);
  // Listed sides need all the colours to be told from each other.
  if (command == nullptr || has_powers(setting)) {
    return 0;
  }
  const Strings fellows = commands_of(setting, command->side());
  return static_cast<int>(std::ranges::find(fellows, name) - fellows.begin()) % kCommandColours;
}

Strings commands_left(const wire::Setting& setting, const wire::Army& army,
                      const Repeated<std::string>& done) {
  Strings commands = commands_of(setting, army.side());
  std::erase_if(commands, [&](const std::string& command) {
    return contains(done, command) ||
           !any_of(army.formations(), [&](const wire::Formation& formation) {
             return formation.command() == command && !formation.garrison();
           });
  });
  return commands;
}

}  // namespace vedette
