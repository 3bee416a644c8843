#include "server/scenario/forces/formation_placer.h"

#include <algorithm>

#include "common/army/commands.h"
#include "common/map/relations.h"
#include "common/orders/deployment.h"
#include "server/scenario/rules/calendar_reader.h"
#include "server/scenario/sides/sides_reader.h"

namespace vedette::scenario {

FormationPlacer::FormationPlacer(const wire::Setting& setting, const Board* board,
                                 Diagnostics& diagnostics)
    : setting_(setting), board_(board), diagnostics_(diagnostics) {
  if (board_ != nullptr && !is_fixed()) {
    for (const Side side : board_->sides()) {
      zones_[side] = deployment_zone(*board_, side);
    }
  }
}

void FormationPlacer::place(const FormationStart& start, Side side, wire::Troops& troops) {
  if (const std::optional<std::string> command =
          start.command ? command_named(*start.command, side, setting_, diagnostics_)
                        : std::nullopt) {
    troops.set_command(*command);
  }
  if (start.arrives && troops.garrison()) {
    diagnostics_.add_problem(start.arrives->diagnostic(
        fmt::format("{} is a garrison, which cannot arrive later.", troops.formation())));
  } else if (start.arrives) {
    troops.set_arrives(turn_named(*start.arrives, setting_, diagnostics_).value_or(1));
  }
  if (board_ == nullptr) {
    return;
  }
  if (!start.at) {
    return troops.set_area(default_area(start, side, troops));
  }
  const std::optional<Area> area = area_named(*start.at, board_->layout(), diagnostics_);
  const std::optional<std::string> obstacle = area ? occupy(*area, side, troops) : std::nullopt;
  if (!obstacle) {
    troops.set_area(area.value_or(wire::NO_AREA));
  } else if (is_fixed() || !deploys(troops)) {
    diagnostics_.add_problem(start.at->diagnostic(*obstacle));
  } else {
    diagnostics_.add_warning(
        start.at->diagnostic(*obstacle + " The server will suggest another area."));
  }
}

Area FormationPlacer::default_area(const FormationStart& start, Side side,
                                   const wire::Troops& troops) {
  if (troops.has_arrives()) {
    const std::vector<Area> capitals = board_->capitals(side);
    const auto own = std::ranges::find(capitals, troops.command(), [this](Area capital) {
      return board_->town_at(capital)->command();
    });
    if (own != capitals.end()) {
      return *own;
    }
    return capitals.empty() ? wire::NO_AREA : capitals.front();
  }
  if (troops.garrison() || is_fixed()) {
    diagnostics_.add_problem(start.entry.diagnostic(
        fmt::format("{} has nowhere to start, and {}.", troops.formation(),
                    troops.garrison() ? "a garrison is not deployed" : "the deployment is fixed"),
        R"(Give it an "at".)"));
  }
  return wire::NO_AREA;
}

std::optional<std::string> FormationPlacer::occupy(Area area, Side side,
                                                   const wire::Troops& troops) {
  const std::string prefix =
      fmt::format("{} cannot start at {}", troops.formation(), board_->name(area));
  if (const MaybeRefusal refusal = board_->check_passable(area)) {
    return fmt::format("{} cannot start there: {}", troops.formation(), refusal->message());
  }
  if (troops.has_arrives()) {
    return std::nullopt;
  }
  if (!is_fixed() && !troops.garrison() && !std::ranges::binary_search(zones_[side], area)) {
    return prefix + ": the armies deploy in secret, on and next to their own towns.";
  }
  if (const wire::Town* town = board_->town_at(area);
      town != nullptr && town->defended() && side != wire::NEUTRAL) {
    return prefix + ", which has a neutral garrison.";
  }
  for (const Side rival : rivals_of(board_->sides(), side)) {
    if (std::ranges::binary_search(zones_[rival], area)) {
      return prefix + ", where the enemy may deploy.";
    }
    if (stacks_[rival].contains(area)) {
      return prefix + ", which the enemy holds.";
    }
  }
  if (int& stack = stacks_[side][area];
      !troops.garrison() && ++stack > board_->rules().stack_limit()) {
    return fmt::format("{}: the stack limit is {}.", prefix, board_->rules().stack_limit());
  }
  return std::nullopt;
}

void FormationPlacer::check_army(const TomlTable& army, Side side,
                                 const Repeated<wire::Troops>& formations) const {
  if (board_ == nullptr || army.toml_file().has_problems()) {
    return;
  }
  const auto deployed = std::ranges::count_if(formations, deploys);
  if (const auto room = std::ssize(zones_[side]) * board_->rules().stack_limit();
      !is_fixed() && deployed > room) {
    army.add_problem("",
                     fmt::format("{} has {} formations, and room for {} on and next to its towns.",
                                 side_word(setting_, side), deployed, room));
  } else if (deployed == 0) {
    army.add_problem(
        "",
        fmt::format("{} needs a formation that is on the map from the start and is not a garrison.",
                    side_word(setting_, side)));
  }
  Strings without_command;
  for (const wire::Troops& troops : formations) {
    if (!troops.has_command() && !troops.garrison()) {
      without_command.push_back(troops.formation());
    }
  }
  if (!without_command.empty() && !commands_of(setting_, side).empty()) {
    army.add_warning(
        "", fmt::format("No command is named for {}, which only the {} seat can then order.",
                        list_of(without_command), keyword(setting_, side)));
  }
}

}  // namespace vedette::scenario
