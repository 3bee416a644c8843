#include "server/admin/pasting.h"

#include "server/admin/drafts.h"
#include "server/admin/uploads.h"
#include "server/scenario/army_lists/army_list.h"
#include "server/scenario/army_lists/side_column.h"
#include "server/scenario/army_lists/table.h"

namespace vedette::admin {
namespace {

using scenario::SheetOptions;

/// The page leaves out whatever the user has not chosen.
SheetOptions sheet_options_in(const Json& query) {
  SheetOptions options{.side = query.at("side") == "red" ? wire::RED : wire::BLACK,
                       .has_commands = true};
  for (const Side side : kSides) {
    options.side_names[side] = query.at("names").at(std::string{keyword(side)});
  }
  const Json& choices = query.at("choices");
  const Json columns = choices.value("columns", Json::object());
  for (const scenario::Column column : scenario::kColumns) {
    if (const std::string key{scenario::kColumnKeys.at(column)}; columns.contains(key)) {
      options.headings.at(column) = columns.at(key).get<std::string>();
    }
  }
  const auto positive = [&choices](const char* key) {
    const int number = choices.value(key, 0);
    return number > 0 ? std::optional{number} : std::nullopt;
  };
  options.more_strengths = choices.value("moreStrengths", Strings{});
  options.men_per_sp = positive("menPerSp");
  options.sp_figure = positive("spFigure");
  options.skip_no_strength = choices.value("skipNoStrength", false);
  options.sheets = choices.value("sheets", Strings{});
  options.armies = choices.value("armies", Strings{});
  return options;
}

Json choices_json(const SheetOptions& options) {
  Json json{{"columns", Json::object()},
            {"moreStrengths", options.more_strengths},
            {"menPerSp", options.men_per_sp.value_or(0)},
            {"spFigure", options.sp_figure.value_or(0)}};
  for (const scenario::Column column : scenario::kColumns) {
    if (const std::optional<std::string>& heading = options.headings.at(column)) {
      json["columns"][std::string{scenario::kColumnKeys.at(column)}] = *heading;
    }
  }
  return json;
}

/// Gives the choices that would read the list as it was read, whether or not the user made them.
Json choices_made(const scenario::ArmyList& list, SheetOptions options) {
  const Strings armies = armies_in(list.table);
  if (options.armies.empty()) {
    std::ranges::copy_if(armies, std::back_inserter(options.armies), [&](const std::string& army) {
      return armies.size() == 1 || side_named(army, options) == options.side;
    });
  }
  options.set_strength_headings(list.table.strength_headings());
  for (const scenario::Column column : scenario::kColumns) {
    options.headings.at(column) = list.table.heading_of(column);
  }
  Json json = choices_json(options);
  json["sheets"] = list.sheets_read;
  json["armies"] = options.armies;
  return json;
}

Json listed_json(const scenario::ListedFormation& listed) {
  Json formation = formation_json(listed.troops);
  for (const auto& [key, detail] :
       {std::pair{"at", listed.at}, {"command", listed.command}, {"arrives", listed.arrives}}) {
    if (!detail.text.empty()) {
      formation[key] = detail.text;
    }
  }
  return formation;
}

Strings by_row(const std::vector<scenario::Diagnostic>& diagnostics, const scenario::ArmyList& list,
               const std::string& file) {
  return texts_of(diagnostics, [&](const scenario::Diagnostic& remark) {
    // The count of unlisted remarks is on no row, and nor is a remark on a whole workbook.
    if (remark.file.empty() || (!list.sheets.empty() && remark.file == file)) {
      return remark.text;
    }
    const std::string sheet = list.sheets_read.size() > 1 ? remark.file.substr(file.size()) : "";
    return fmt::format("Row {}{}: {}", remark.line, sheet, remark.text);
  });
}

scenario::Attachment list_in(const Json& query) {
  if (!query.contains("file")) {
    const auto& pasted = query.at("text").get_ref<const std::string&>();
    check_pasted_size(pasted);
    return {"What was pasted", pasted};
  }
  scenario::Attachment file = uploaded_file(query.at("file"));
  if (file.bytes.size() > limits::kFileBytes) {
    throw Failure("{} is larger than the limit of {} MiB. Copy the army into a file of its own.",
                  file.file, limits::kFileBytes / limits::kMebibyte);
  }
  return file;
}

}  // namespace

Json read_pasted(const Json& query) {
  const scenario::Attachment file = list_in(query);
  const SheetOptions options = sheet_options_in(query);
  const scenario::ArmyList list = read_army_list(file, options);
  scenario::Diagnostics diagnostics{file.file};
  list.diagnostics.pass_on(diagnostics);
  Json json{{"headings", has_headings(list.table) ? list.table.headings.cells : Strings{}},
            {"sheets", list.sheets},
            {"armies", armies_in(list.table)},
            {"used", choices_made(list, options)},
            {"formations", Json::array()},
            {"problems", by_row(diagnostics.problems(), list, file.file)},
            {"warnings", by_row(diagnostics.warnings(), list, file.file)}};
  if (const std::optional<SheetOptions>& advised = list.diagnostics.advised()) {
    json["advised"] = choices_json(*advised);
  }
  std::ranges::transform(list.formations, std::back_inserter(json["formations"]), listed_json);
  return json;
}

void check_pasted_size(std::string_view text) {
  if (text.size() > limits::kFileBytes) {
    throw Failure("What was pasted is larger than the limit of {} MiB.",
                  limits::kFileBytes / limits::kMebibyte);
  }
}

}  // namespace vedette::admin
