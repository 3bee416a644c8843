#include "server/admin/army_pasting.h"

#include "common/army/forces.h"
#include "server/admin/string_lists.h"
#include "server/admin/uploads.h"
#include "server/scenario/army_lists/army_list.h"
#include "server/scenario/army_lists/side_column.h"
#include "server/scenario/army_lists/table_finding.h"

namespace vedette::admin {
namespace {

using scenario::ArmyListOptions;

ArmyListOptions requested_options(const ReadArmyList& request) {
  const auto count = static_cast<std::size_t>(request.side_names_size());
  if (count > kPossibleSides.size() || request.side() < 0 ||
      request.side() >= request.side_names_size()) {
    throw Failure("Choose one of up to {} sides for the army.", kPossibleSides.size());
  }
  ArmyListOptions options{.side = kPossibleSides[static_cast<std::size_t>(request.side())],
                          .sides = kPossibleSides.first(std::max(count, kColours.size())),
                          .has_colours = !request.lists_sides(),
                          .has_commands = true};
  for (std::size_t index = 0; const std::string& name : request.side_names()) {
    options.side_names[kPossibleSides[index++]] = name;
  }
  const ArmyListChoices& choices = request.choices();
  for (const scenario::ColumnRole column : scenario::kColumnRoles) {
    if (const std::string key{scenario::kRoleKeys.at(column)}; choices.columns().contains(key)) {
      options.headings.at(column) = choices.columns().at(key);
    }
  }
  const auto if_positive = [](int number) {
    return number > 0 ? std::optional{number} : std::nullopt;
  };
  options.more_strengths = to_strings(choices.more_strengths());
  options.men_per_sp = if_positive(choices.men_per_sp());
  options.sp_figure = if_positive(choices.sp_figure());
  options.skip_no_strength = choices.skip_no_strength();
  options.sheets = to_strings(choices.sheets());
  options.armies = to_strings(choices.armies());
  return options;
}

ArmyListChoices choices_for(const ArmyListOptions& options) {
  ArmyListChoices choices;
  for (const scenario::ColumnRole column : scenario::kColumnRoles) {
    if (const std::optional<std::string>& heading = options.headings.at(column)) {
      (*choices.mutable_columns())[std::string{scenario::kRoleKeys.at(column)}] = *heading;
    }
  }
  *choices.mutable_more_strengths() = to_repeated(options.more_strengths);
  choices.set_men_per_sp(options.men_per_sp.value_or(0));
  choices.set_sp_figure(options.sp_figure.value_or(0));
  choices.set_skip_no_strength(options.skip_no_strength);
  *choices.mutable_sheets() = to_repeated(options.sheets);
  *choices.mutable_armies() = to_repeated(options.armies);
  return choices;
}

/// Completes the options with whatever the reader worked out for itself.
ArmyListOptions options_used(const scenario::ArmyList& list, ArmyListOptions options) {
  const Strings armies = armies_in(list.table);
  if (options.armies.empty()) {
    std::ranges::copy_if(armies, std::back_inserter(options.armies), [&](const std::string& army) {
      return armies.size() == 1 || side_named(army, options) == options.side;
    });
  }
  options.set_strength_headings(list.table.strength_headings());
  for (const scenario::ColumnRole column : scenario::kColumnRoles) {
    options.headings.at(column) = list.table.heading_of(column);
  }
  options.sheets = list.sheets_read;
  return options;
}

PreviewFormation preview_formation(const scenario::ListedFormation& listed) {
  PreviewFormation formation;
  formation.set_name(listed.troops.formation());
  for (const wire::Unit& unit : listed.troops.units()) {
    PreviewUnit& preview = *formation.add_units();
    preview.set_name(unit.name());
    preview.set_type(unit.has_type_as_typed() ? unit.type_as_typed() : unit.type());
    preview.set_sp(unit.sp());
    if (unit.quality() != kDefaultQuality) {
      preview.set_quality(unit.quality());
    }
  }
  if (listed.troops.has_commander()) {
    formation.set_commander(listed.troops.commander());
  }
  if (!listed.at.text.empty()) {
    formation.set_at(listed.at.text);
  }
  if (!listed.command.text.empty()) {
    formation.set_command(listed.command.text);
  }
  if (!listed.arrives.text.empty()) {
    formation.set_arrives(listed.arrives.text);
  }
  return formation;
}

Repeated<RowDiagnostic> row_diagnostics(const std::vector<scenario::Diagnostic>& diagnostics,
                                        const scenario::ArmyList& list, const std::string& file) {
  Repeated<RowDiagnostic> messages;
  for (const scenario::Diagnostic& diagnostic : diagnostics) {
    RowDiagnostic& message = *messages.Add();
    message.set_text(diagnostic.text);
    // The count of unlisted diagnostics is on no row, and nor is one about a whole workbook.
    if (diagnostic.file.empty() || (!list.sheets.empty() && diagnostic.file == file)) {
      continue;
    }
    message.set_row(diagnostic.line);
    if (list.sheets_read.size() > 1) {
      // The reader calls a sheet "FILE (SHEET)".
      const std::size_t start = file.size() + 2;
      message.set_sheet(diagnostic.file.substr(start, diagnostic.file.size() - start - 1));
    }
  }
  return messages;
}

scenario::Attachment army_list_file(const ReadArmyList& request) {
  if (!request.has_file()) {
    check_file_size(kPastedTextName, request.text());
    return {std::string{kPastedTextName}, request.text()};
  }
  scenario::Attachment file = decode_upload(request.file());
  if (file.bytes.size() > limits::kFileBytes) {
    throw Failure("{} is larger than the limit of {} MiB. Copy the army into a file of its own.",
                  file.file, limits::kFileBytes / limits::kMebibyte);
  }
  return file;
}

}  // namespace

ArmyListPreview preview_army_list(const ReadArmyList& request) {
  const scenario::Attachment file = army_list_file(request);
  const ArmyListOptions options = requested_options(request);
  const scenario::ArmyList list = read_army_list(file, options);
  scenario::Diagnostics diagnostics{file.file};
  list.diagnostics.add_to(diagnostics);

  ArmyListPreview preview;
  for (const scenario::ListedFormation& listed : list.formations) {
    *preview.add_formations() = preview_formation(listed);
  }
  *preview.mutable_problems() = row_diagnostics(diagnostics.problems(), list, file.file);
  *preview.mutable_warnings() = row_diagnostics(diagnostics.warnings(), list, file.file);
  if (has_headings(list.table)) {
    *preview.mutable_headings() = to_repeated(list.table.headings.cells);
  }
  *preview.mutable_sheets() = to_repeated(list.sheets);
  *preview.mutable_armies() = to_repeated(armies_in(list.table));
  *preview.mutable_used() = choices_for(options_used(list, options));
  if (const std::optional<ArmyListOptions>& advised = list.diagnostics.advised()) {
    *preview.mutable_advised() = choices_for(*advised);
  }
  return preview;
}

}  // namespace vedette::admin
