#include "server/office/pasting.h"

#include "server/office/drafts.h"
#include "server/scenario/files/encoding.h"
#include "server/scenario/sheet/army.h"

namespace vedette::office {
namespace {

scenario::SheetOptions sheet_options_in(const Json& query) {
  scenario::SheetOptions options{.side = query.at("side") == "red" ? wire::RED : wire::BLACK,
                                 .has_commands = true};
  for (const Side side : kSides) {
    options.side_names[side] = query.at("names").at(std::string{keyword(side)});
  }
  for (const scenario::Column column : scenario::kColumns) {
    if (const std::string key{scenario::kColumnKeys.at(column)};
        query.at("columns").contains(key)) {
      options.headings.at(column) = query.at("columns").at(key).get<std::string>();
    }
  }
  if (const int men = query.value("menPerSp", 0); men > 0) {
    options.men_per_sp = men;
  }
  return options;
}

Lines by_row(const std::vector<scenario::Remark>& remarks) {
  return texts_of(remarks, [](const scenario::Remark& remark) {
    return fmt::format("Row {}: {}", remark.line, remark.text);
  });
}

}  // namespace

Json read_pasted(const Json& query) {
  const std::string file = "What was pasted";
  const auto& pasted = query.at("text").get_ref<const std::string&>();
  check_pasted_size(pasted);
  const scenario::SheetOptions options = sheet_options_in(query);
  const scenario::SheetTable table =
      scenario::find_table(scenario::decode_file(pasted, file).text, options);
  Json json{{"headings", table.headings.cells},
            {"columns", Json::object()},
            {"formations", Json::array()},
            {"problems", Json::array()}};
  for (const scenario::Column column : scenario::kColumns) {
    const std::optional<std::size_t> place = table.places.at(column);
    json["columns"][std::string{scenario::kColumnKeys.at(column)}] =
        place ? table.headings.cells.at(*place) : "";
  }
  scenario::Remarks remarks{file};
  for (const scenario::ListedFormation& listed : read_army(table, options, {file, remarks})) {
    Json& formation = json["formations"].emplace_back(formation_json(listed.troops));
    for (const auto& [key, detail] :
         {std::pair{"at", listed.at}, {"command", listed.command}, {"arrives", listed.arrives}}) {
      if (!detail.text.empty()) {
        formation[key] = detail.text;
      }
    }
  }
  json["warnings"] = by_row(remarks.warnings());
  try {
    remarks.stop_if_faulty();
  } catch (const scenario::Faults& faults) {
    json["problems"] = by_row(faults.problems());
  }
  return json;
}

void check_pasted_size(std::string_view text) {
  if (text.size() > limits::kFileBytes) {
    throw Failure("What was pasted is larger than the limit of {} MiB.",
                  limits::kFileBytes / limits::kMebibyte);
  }
}

}  // namespace vedette::office
