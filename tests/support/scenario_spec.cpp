#include "tests/support/scenario_spec.h"

#include <fmt/format.h>

#include "common/base/geometry.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/map/grid_areas.h"
#include "common/map/terrain.h"
#include "common/platform/environment.h"
#include "common/platform/files.h"
#include "common/protocol/repeated.h"
#include "server/scenario/scenario_reader.h"
#include "server/scenario/script_reader.h"
#include "tests/support/spec_text.h"

namespace vedette::test {
namespace {

std::string areas_text(const ScenarioSpec& spec) {
  const Strings rows = words_of(spec.rows);
  if (spec.shape != "places") {
    return fmt::format("rows = '''\n{}\n'''\n", join(rows, "\n"));
  }
  std::string places;
  std::string links;
  const Rect grid{0, 0, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  const auto name = [](Point cell) { return area_name(area_at(cell.x, cell.y)); };
  for_each_point(grid, [&](Point cell) {
    const char symbol = rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)];
    places += fmt::format(
        "{{ name = '{}', x = {}, y = {}, terrain = '{}' }},\n", name(cell), cell.x, cell.y,
        terrain_word({}, parse_terrain({}, static_cast<char32_t>(symbol)).value()));
    for (const Point way : {Point{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
      links += grid.contains(cell + way)
                   ? fmt::format("['{}', '{}'],\n", name(cell), name(cell + way))
                   : "";
    }
  });
  return fmt::format("places = [\n{}]\nlinks = [\n{}]\n", places, links);
}

}  // namespace

std::string scenario_text(const ScenarioSpec& spec) {
  const Strings rows = words_of(spec.rows);
  std::string towns = fmt::format(
      "{{ name = 'Westbury', at = 'A2', owner = 'red', capital = true }},\n{{ name = 'Eastleigh', "
      "at = '{}2', owner = 'black', capital = true }},\n",
      static_cast<char>('A' + rows.at(0).size() - 1));
  towns += towns_text(spec.towns);
  return fmt::format(
      "format = 1\nname = 'Test'\n[rules]\n{}\n[map]\n{}towns = [\n{}]\nshape = '{}'\n{}\n{}{}",
      rules_text(spec.rules), areas_text(spec), towns, spec.shape, join(split(spec.map, ';'), "\n"),
      army_text("red", spec.red),
      army_text("black", spec.black) + join(split(spec.more, ';'), "\n"));
}

journal::Founding test_map(std::string_view name) {
  return founding_of(source_file(fmt::format("tests/maps/{}.toml", name)));
}

std::string script_text(const ScenarioSpec& spec) {
  return fmt::format("cards = [{}]\ndice = [{}]\n",
                     join(texts_of(words_of(spec.cards), quote), ", "),
                     join(words_of(spec.dice), ", "));
}

journal::Founding founding_of(const std::string& scenario, const std::string& script) {
  journal::Founding founding;
  *founding.mutable_scenario() = scenario::read_scenario(scenario, "scenario").scenario;
  wire::Setting& setting = *founding.mutable_scenario()->mutable_setting();
  founding.set_name(setting.name());
  *founding.mutable_script() = scenario::read_script(script, "script", setting);
  setting.set_scripted(founding.script().ByteSizeLong() > 0);
  return founding;
}

std::filesystem::path source_path(const std::string& path) {
  return std::filesystem::path{VEDETTE_SOURCE_DIR} / path;
}

std::string source_file(const std::string& path) {
  return read_file(source_path(path));
}

int trials(const char* variable, int by_default) {
  return parse_integer(environment(variable)).value_or(by_default);
}

std::string repeat(const std::string& text, int times) {
  return join(Strings(static_cast<std::size_t>(times), text), "");
}

}  // namespace vedette::test
