#include "server/scenario/sides/army_sheet.h"

#include "common/base/unicode.h"
#include "server/scenario/army_lists/army_list.h"
#include "server/scenario/rules/calendar_reader.h"

namespace vedette::scenario {
namespace {

void read_sheet_options(const Section& army, SheetOptions& options) {
  constexpr int kMaxMen = 1'000'000;
  constexpr int kMaxFigures = 9;
  options.men_per_sp = army.integer("men_per_sp", 1, kMaxMen);
  options.sp_figure = army.integer("sp_figure", 1, kMaxFigures);
  options.skip_no_strength = army.boolean("skip_no_strength").value_or(false);
  options.sheets = army.names("sheet");
  options.armies = army.names("army");
  options.encoding = army.name("encoding").value_or("");
  if (const std::optional<Section> columns =
          army.section("columns", {"\"columns\"", {}, {kColumnKeys.begin(), kColumnKeys.end()}})) {
    for (const Column column : kColumns) {
      const std::string_view key = kColumnKeys.at(column);
      if (column == kSp && columns->node(key) != nullptr && columns->node(key)->is_array()) {
        options.set_strength_headings(columns->names(key));
      } else {
        options.headings.at(column) = columns->text(key);
      }
    }
  }
}

}  // namespace

Repeated<wire::Troops> read_army_sheet(const Section& army, SheetOptions options,
                                       const Opener& open, Placement& placement) {
  read_sheet_options(army, options);
  const std::optional<std::string> named = army.path("roster");
  if (!named) {
    return {};
  }
  ArmyList list;
  try {
    list = read_army_list(open(*named, Attachment::Kind::kRoster), options);
  } catch (const Failure& failure) {
    army.complain("roster", failure.what());
    return {};
  }
  ListDiagnostics& diagnostics = list.diagnostics;
  Repeated<wire::Troops> formations;
  for (const ListedFormation& listed : list.formations) {
    diagnostics.set_file(listed.file);
    wire::Troops& troops = *formations.Add() = listed.troops;
    const auto given = [&listed](const ListedDetail& detail) {
      return detail.text.empty() ? std::nullopt
                                 : std::optional{Diagnostic{listed.file, detail.line, detail.text}};
    };
    Posting posting{{listed.file, listed.line, troops.formation()},
                    given(listed.at),
                    given(listed.command),
                    given(listed.arrives)};
    // With no calendar, the column may be a note of the owner's.
    if (posting.arrives && !options.has_calendar && !turn_number_in(posting.arrives->text)) {
      diagnostics.warn(
          posting.arrives->line,
          fmt::format(
              "Under Arrives, {} is ignored: it is not a turn's number, and there is no calendar.",
              quote(posting.arrives->text)));
      posting.arrives.reset();
    }
    if (!placement.is_fixed() || posting.at || posting.arrives) {
      placement.post(posting, options.side, troops);
    } else if (!troops.units().empty()) {
      diagnostics.complain(listed.line,
                           fmt::format("{} needs an area under At, since the deployment is fixed.",
                                       troops.formation()));
    }
  }
  diagnostics.pass_on(army.document().diagnostics());
  return formations;
}

}  // namespace vedette::scenario
