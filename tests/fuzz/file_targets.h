#pragma once

#include <string_view>

namespace vedette::test {

void fuzz_scenario(std::string_view input);
void fuzz_roster(std::string_view input);
/// The keys of a scenario's [map], so that the readers of each shape get all of the effort.
void fuzz_map(std::string_view input);
void fuzz_picture(std::string_view input);
void fuzz_photograph(std::string_view input);
/// The input is a workbook, or its parts. Each part is a form feed, its name, a line end and its
/// XML.
void fuzz_workbook(std::string_view input);

}  // namespace vedette::test
