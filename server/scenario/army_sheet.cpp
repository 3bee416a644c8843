#include "server/scenario/army_sheet.h"

#include "common/base/unicode.h"
#include "server/scenario/calendar_reader.h"
#include "server/scenario/files/encoding.h"

namespace vedette::scenario {
namespace {

void read_sheet_options(const Section& army, SheetOptions& options) {
  constexpr int kMostMen = 1'000'000;
  options.men_per_sp = army.integer("men_per_sp", 1, kMostMen);
  if (const std::optional<Section> columns =
          army.section("columns", {"\"columns\"", {}, {kColumnKeys.begin(), kColumnKeys.end()}})) {
    for (const Column column : kColumns) {
      options.headings.at(column) = columns->text(kColumnKeys.at(column));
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
  Attachment sheet;
  DecodedText decoded;
  try {
    sheet = open(*named, Attachment::Kind::kRoster);
    decoded = decode_file(sheet.bytes, sheet.file, army.name("encoding").value_or(""));
  } catch (const Failure& failure) {
    army.complain("roster", failure.what());
    return {};
  }
  const SheetRemarks remarks{sheet.file, army.document().remarks()};
  if (decoded.guessed_at) {
    remarks.warn(
        *decoded.guessed_at,
        R"(This file is not UTF-8, so it was read as Windows-1252. If a name looks wrong, name its encoding beside "roster", as in encoding = "windows-1250".)");
  }
  Repeated<wire::Troops> formations;
  for (const ListedFormation& listed :
       read_army(find_table(decoded.text, options), options, remarks)) {
    wire::Troops& troops = *formations.Add() = listed.troops;
    const auto given = [&sheet](const ListedDetail& detail) {
      return detail.text.empty() ? std::nullopt
                                 : std::optional{Remark{sheet.file, detail.line, detail.text}};
    };
    Posting posting{{sheet.file, listed.line, troops.formation()},
                    given(listed.at),
                    given(listed.command),
                    given(listed.arrives)};
    // With no calendar, the column may be a note of the owner's.
    if (posting.arrives && !options.has_calendar && !turn_number_in(posting.arrives->text)) {
      remarks.warn(
          posting.arrives->line,
          fmt::format(
              "Under Arrives, {} is ignored: it is not a turn's number, and there is no calendar.",
              quote(posting.arrives->text)));
      posting.arrives.reset();
    }
    if (!placement.is_fixed() || posting.at || posting.arrives) {
      placement.post(posting, options.side, troops);
    } else if (!troops.units().empty()) {
      remarks.complain(listed.line,
                       fmt::format("{} needs an area under At, since the deployment is fixed.",
                                   troops.formation()));
    }
  }
  return formations;
}

}  // namespace vedette::scenario
