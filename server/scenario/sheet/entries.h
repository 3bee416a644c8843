#pragma once

#include <string>
#include <vector>

#include "server/scenario/files/remarks.h"
#include "server/scenario/sheet/headings.h"

namespace vedette::scenario {

/// A row of an army's table, by what its cells mean. Ditto marks are filled in.
struct SheetEntry {
  int line = 0;
  /// Empty where the table has no such column, or the cell is a dash.
  PerColumn<std::string> cells{};
  std::string parent{};
};

/// The remarks on one file.
class SheetRemarks {
 public:
  SheetRemarks(std::string file, Remarks& remarks) : file_(std::move(file)), remarks_(remarks) {}

  void complain(int line, std::string text, std::string advice = "") const {
    remarks_.complain({file_, line, std::move(text), std::move(advice)});
  }
  void warn(int line, std::string text) const { remarks_.warn({file_, line, std::move(text)}); }
  bool has_problems() const { return remarks_.has_problems(); }

 private:
  std::string file_;
  Remarks& remarks_;
};

/// Says what is wrong with the headings, and which are ignored. False if no row can be read.
bool review_headings(const SheetTable& table, const SheetOptions& options,
                     const SheetRemarks& remarks);
/// Those of the options' side.
std::vector<SheetEntry> entries_in(const SheetTable& table, const SheetOptions& options,
                                   const SheetRemarks& remarks);

}  // namespace vedette::scenario
