#include "server/scenario/army_lists/options.h"

#include <iomanip>
#include <sstream>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"

namespace vedette::scenario {
namespace {

std::string toml_string(std::string_view text) {
  return (std::ostringstream{} << std::quoted(printable(text))).str();
}

}  // namespace

Strings ArmyListOptions::strength_headings() const {
  Strings all = headings[kSp] ? Strings{*headings[kSp]} : Strings{};
  append(all, more_strengths);
  return all;
}

void ArmyListOptions::set_strength_headings(const Strings& all) {
  headings[kSp] = all.empty() ? std::nullopt : std::optional{all.front()};
  more_strengths.assign(all.begin() + (all.empty() ? 0 : 1), all.end());
}

void name_sides(ArmyListOptions& options, const wire::Setting& setting) {
  options.sides = sides_of(setting);
  options.has_colours = !has_powers(setting);
  for (const Side side : options.sides) {
    options.side_names[side] =
        has_powers(setting) ? keyword(setting, side)
                            : (side == wire::RED ? setting.red_name() : setting.black_name());
  }
}

std::string toml_names(const Strings& names) {
  const std::string all = join(texts_of(names, toml_string), ", ");
  return names.size() == 1 ? all : "[" + all + "]";
}

Strings column_settings(const ArmyListOptions& options) {
  Strings pairs;
  for (const ColumnRole role : kColumnRoles) {
    if (const std::optional<std::string>& heading = options.headings.at(role)) {
      pairs.push_back(
          fmt::format("{} = {}", kRoleKeys.at(role),
                      toml_names(role == kSp ? options.strength_headings() : Strings{*heading})));
    }
  }
  Strings settings;
  if (!pairs.empty()) {
    settings.push_back(fmt::format("columns = {{ {} }}", join(pairs, ", ")));
  }
  if (options.sp_figure) {
    settings.push_back(fmt::format("sp_figure = {}", *options.sp_figure));
  }
  if (options.men_per_sp) {
    settings.push_back(fmt::format("men_per_sp = {}", *options.men_per_sp));
  }
  return settings;
}

}  // namespace vedette::scenario
