#include "server/scenario/forces/listed_forces_reader.h"

#include "common/base/unicode.h"
#include "server/scenario/army_lists/army_list.h"
#include "server/scenario/rules/calendar_reader.h"

namespace vedette::scenario {
namespace {

void read_list_options(const TomlTable& army, ArmyListOptions& options) {
  constexpr int kMaxMen = 1'000'000;
  constexpr int kMaxFigures = 9;
  options.men_per_sp = army.integer("men_per_sp", 1, kMaxMen);
  options.sp_figure = army.integer("sp_figure", 1, kMaxFigures);
  options.skip_no_strength = army.boolean("skip_no_strength").value_or(false);
  options.sheets = army.names("sheet");
  options.armies = army.names("army");
  options.encoding = army.name("encoding").value_or("");
  if (const std::optional<TomlTable> columns =
          army.subtable("columns", {"\"columns\"", {}, {kRoleKeys.begin(), kRoleKeys.end()}})) {
    for (const ColumnRole role : kColumnRoles) {
      const std::string_view key = kRoleKeys.at(role);
      if (role == kSp && columns->node(key) != nullptr && columns->node(key)->is_array()) {
        options.set_strength_headings(columns->names(key));
      } else {
        options.headings.at(role) = columns->text(key);
      }
    }
  }
}

}  // namespace

Repeated<wire::Troops> read_listed_forces(const TomlTable& army, ArmyListOptions options,
                                          const AttachmentOpener& open, FormationPlacer& placer) {
  read_list_options(army, options);
  const std::optional<std::string> named = army.path("roster");
  if (!named) {
    return {};
  }
  ArmyList list;
  try {
    list = read_army_list(open(*named, Attachment::Kind::kRoster), options);
  } catch (const Failure& failure) {
    army.add_problem("roster", failure.what());
    return {};
  }
  ArmyListDiagnostics& diagnostics = list.diagnostics;
  Repeated<wire::Troops> formations;
  for (const ListedFormation& listed : list.formations) {
    diagnostics.set_file(listed.file);
    wire::Troops& troops = *formations.Add() = listed.troops;
    const auto given = [&listed](const ListedDetail& detail) {
      return detail.text.empty() ? std::nullopt
                                 : std::optional{SourceText{listed.file, detail.line, detail.text}};
    };
    FormationStart start{{listed.file, listed.line, troops.formation()},
                         given(listed.at),
                         given(listed.command),
                         given(listed.arrives)};
    // With no calendar, the column may hold the author's own notes.
    if (start.arrives && !options.has_calendar && !turn_number_in(start.arrives->text)) {
      diagnostics.add_warning(
          start.arrives->line,
          fmt::format(
              "Under Arrives, {} is ignored: it is not a turn's number, and there is no calendar.",
              quote(start.arrives->text)));
      start.arrives.reset();
    }
    if (!placer.is_fixed() || start.at || start.arrives) {
      placer.place(start, options.side, troops);
    } else if (!troops.units().empty()) {
      diagnostics.add_problem(
          listed.line, fmt::format("{} needs an area under At, since the deployment is fixed.",
                                   troops.formation()));
    }
  }
  diagnostics.add_to(army.toml_file().diagnostics());
  return formations;
}

}  // namespace vedette::scenario
