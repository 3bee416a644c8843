#include "server/scenario/army_lists/army_list.h"

#include <algorithm>
#include <set>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/outline.h"
#include "server/scenario/army_lists/side_column.h"
#include "server/scenario/army_lists/strength_advice.h"
#include "server/scenario/army_lists/table_cleaning.h"
#include "server/scenario/army_lists/table_finding.h"
#include "server/scenario/army_lists/vocabulary.h"
#include "server/scenario/files/encoding.h"
#include "server/scenario/files/unsupported_formats.h"
#include "server/scenario/spreadsheets/sheet_builder.h"
#include "server/scenario/spreadsheets/workbook.h"

namespace vedette::scenario {
namespace {

using Sheets = std::vector<const Worksheet*>;

Strings sheet_names(const Sheets& sheets) {
  return texts_of(sheets, &Worksheet::name);
}

std::string quoted_names(const Strings& names) {
  return list_of(texts_of(names, quote));
}

void name_after_sheet(ListedFormation& listed, const std::string& sheet,
                      std::set<std::string>& taken, ArmyListDiagnostics& diagnostics) {
  const std::string shared =
      fmt::format("Another sheet has {} too", quote(listed.troops.formation()));
  const std::string name = fmt::format("{} ({})", listed.troops.formation(), sheet);
  if (is_allowed(check_name("name", name)) && taken.insert(name_key(name)).second) {
    listed.troops.set_formation(name);
    diagnostics.add_warning(listed.line,
                            fmt::format("{}, so this one is called {}.", shared, quote(name)));
  } else {
    diagnostics.add_problem(listed.line, shared + ". Rename one.");
  }
}

/// Holds an army list's decoded file, so that it can be read under several sets of options.
class ArmyListReader {
 public:
  ArmyListReader(const Attachment& file, const std::string& encoding)
      : file_(file.file), workbook_(read_workbook(file.bytes, file.file)) {
    if (!workbook_) {
      refuse(binary_format_of(file.bytes, file_));
      text_ = decode_file(file.bytes, file_, encoding);
      refuse(markup_format_of(text_.text));
    }
  }

  ArmyList read(const ArmyListOptions& options) const {
    ArmyList list;
    list.diagnostics.set_file(file_);
    if (workbook_) {
      read_sheets(options, list);
      return list;
    }
    if (text_.guessed_at) {
      list.diagnostics.add_warning(
          *text_.guessed_at,
          "This file is not UTF-8, so it was read as Windows-1252. If a name looks wrong, save it "
          "as UTF-8.",
          R"(Or name its encoding beside "roster", as in encoding = "windows-1250".)");
    }
    list.formations = read_table(find_table(text_.text, options), file_, options, list);
    return list;
  }

  /// Drops the lines that follow the first `max_cells` cells of a text file. Every character that
  /// could separate two cells counts as one.
  void truncate(int max_cells) {
    std::string& text = text_.text;
    const auto is_past_limit = [&max_cells](char character) {
      return std::string_view{",;\t|\n"}.find(character) != std::string_view::npos &&
             --max_cells < 0;
    };
    if (const auto excess = std::ranges::find_if(text, is_past_limit); excess != text.end()) {
      text.resize(text.rfind('\n', static_cast<std::size_t>(excess - text.begin())) + 1);
    }
  }

 private:
  void refuse(const std::optional<UnsupportedFormat>& format) const {
    if (format) {
      throw Failure("{} is {}, which Vedette does not read. {}", file_, format->name,
                    format->remedy);
    }
  }

  static std::vector<ListedFormation> read_table(ArmyListTable table, const std::string& file,
                                                 const ArmyListOptions& options, ArmyList& list) {
    list.diagnostics.set_file(file);
    if (has_headings(table)) {
      if (!clean_table(table, options, list.diagnostics)) {
        return {};
      }
      convert_outline(table, options, list.diagnostics);
      find_side_column(table, options);
    }
    std::vector<ListedFormation> formations = read_army(table, options, list.diagnostics);
    for (ListedFormation& formation : formations) {
      formation.file = file;
    }
    if (list.table.headings.cells.empty()) {
      list.table = std::move(table);
    }
    return formations;
  }

  void read_sheets(const ArmyListOptions& options, ArmyList& list) const {
    for (const Worksheet& sheet : *workbook_) {
      if (!sheet.rows.rows.empty()) {
        list.sheets.push_back(sheet.name);
      }
    }
    const Sheets chosen = options.sheets.empty() ? find_sheet(options, list.diagnostics)
                                                 : named_sheets(options.sheets, list);
    list.sheets_read = sheet_names(chosen);
    std::set<std::string> taken;
    for (const Worksheet* sheet : chosen) {
      const std::string file = fmt::format("{} ({})", file_, printable(sheet->name));
      for (ListedFormation& listed :
           read_table(find_table(sheet->rows, options), file, options, list)) {
        if (!taken.insert(name_key(listed.troops.formation())).second) {
          name_after_sheet(listed, sheet->name, taken, list.diagnostics);
        }
        list.formations.push_back(std::move(listed));
      }
    }
  }

  Sheets named_sheets(const Strings& names, ArmyList& list) const {
    Sheets sheets;
    for (const std::string& name : names) {
      const Worksheet* sheet = find_by(
          *workbook_, [](const Worksheet& one) { return fold_case(one.name); }, fold_case(name));
      if (sheet == nullptr) {
        list.diagnostics.add_problem(
            1, fmt::format("There is no sheet called {}. The sheets are {}.", quote(name),
                           quoted_names(list.sheets)));
      } else if (!contains(sheets, sheet)) {
        sheets.push_back(sheet);
      }
    }
    return sheets;
  }

  /// Chooses among the sheets that list anything. It takes the one that has the side's name, or
  /// else the only one that is not the enemy's, or else the only one with an army's headings.
  Sheets find_sheet(const ArmyListOptions& options, ArmyListDiagnostics& diagnostics) const {
    Sheets lists;
    Sheets headed;
    for (const Worksheet& sheet : *workbook_) {
      const ArmyListTable table =
          sheet.is_hidden ? ArmyListTable{} : find_table(sheet.rows, options);
      if (has_headings(table) && !table.body.rows.empty()) {
        lists.push_back(&sheet);
        if (table.columns[kFormation] || (table.columns[kUnit] && table.columns[kSp])) {
          headed.push_back(&sheet);
        }
      }
    }
    Sheets likely = lists;
    const auto narrow = [&likely](auto is_kept) {
      if (any_of(likely, is_kept)) {
        std::erase_if(likely, std::not_fn(is_kept));
      }
    };
    const auto side_of = [&options](const Worksheet* one) {
      return side_named(one->name, options);
    };
    narrow([&](const Worksheet* one) { return side_of(one) == options.side; });
    narrow([&](const Worksheet* one) { return !names_rival(one->name, options); });
    narrow([&](const Worksheet* one) { return contains(headed, one); });
    if (likely.size() != 1) {
      report_sheet_choice(sheet_names(likely), options, diagnostics);
      return {};
    }
    std::erase_if(lists, [&](const Worksheet* one) {
      return one == likely[0] || names_rival(one->name, options);
    });
    if (!lists.empty()) {
      diagnostics.add_warning(1, fmt::format("The army is read from the sheet {}, and not from {}.",
                                             quote(likely[0]->name),
                                             list_of(texts_of(sheet_names(lists), quote), "or")));
    }
    return likely;
  }

  static void report_sheet_choice(const Strings& likely, const ArmyListOptions& options,
                                  ArmyListDiagnostics& diagnostics) {
    if (likely.empty()) {
      return diagnostics.add_problem(
          1,
          "No sheet has a list of units with their strengths. A roster needs a "
          "row with the headings Formation, Unit and SP.");
    }
    diagnostics.add_problem(
        1,
        fmt::format("The sheets {} could each be meant. Say which belong to {}.",
                    quoted_names(likely), quote(options.side_names[options.side])),
        fmt::format(R"(Beside "roster", name one as in sheet = {}, or list several in brackets.)",
                    toml_names({likely.front()})));
  }

  std::string file_;
  std::optional<std::vector<Worksheet>> workbook_;
  DecodedText text_;
};

std::string how_to_type(const ArmyListOptions& tried, const ArmyListOptions& given) {
  Strings settings = column_settings(tried);
  const Strings present = column_settings(given);
  std::erase_if(settings, [&](const std::string& setting) { return contains(present, setting); });
  return fmt::format(R"(Beside "roster", set {}.{})", list_of(settings),
                     tried.men_per_sp && !given.men_per_sp
                         ? " Any other number of men will do, if both sides have the same."
                         : "");
}

/// Reads the list again under the advised options. Each reading may advise something more, so the
/// advice is followed until none is left.
void try_advice(const ArmyListReader& reader, const ArmyListOptions& given,
                ArmyListDiagnostics& diagnostics) {
  constexpr int kMaxReadings = 10;
  ArmyListOptions options = diagnostics.advised().value();
  for (int reading = 0; reading < kMaxReadings; ++reading) {
    const ArmyList trial = reader.read(options);
    const bool is_usable = trial.table.is_usable();
    // Strengths that load may still be men, or only one arm's.
    const std::optional<ArmyListOptions> more =
        trial.diagnostics.advised() || !is_usable || given.headings[kSp] == options.headings[kSp]
            ? trial.diagnostics.advised()
            : advise_on_strengths(trial.table, options);
    if (more) {
      options = *more;
    } else if (is_usable) {
      // A heading that was given wrongly is replaced by the one that was found without it.
      for (const ColumnRole role : kColumnRoles) {
        if (given.headings.at(role) && !options.headings.at(role)) {
          options.headings.at(role) = trial.table.heading_of(role);
        }
      }
      return diagnostics.replace_advice(options, how_to_type(options, given));
    } else {
      break;
    }
  }
  diagnostics.replace_advice(std::nullopt, "");
}

}  // namespace

ArmyList read_army_list(const Attachment& file, const ArmyListOptions& options) {
  ArmyListReader reader{file, options.encoding};
  ArmyList list = reader.read(options);
  if (list.diagnostics.advised()) {
    // Advice takes several more readings, so a text file is cut to the size that a workbook may
    // have.
    reader.truncate(SheetBuilder::kMaxCells);
    try_advice(reader, options, list.diagnostics);
    list.formations.clear();
  }
  return list;
}

}  // namespace vedette::scenario
