#include "tests/fuzz/file_targets.h"

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/crypto/digest.h"
#include "common/drawing/map_svg.h"
#include "server/publish/scenario_summary.h"
#include "server/scenario/pictures/picture_cleaning.h"
#include "server/scenario/pictures/picture_file.h"
#include "server/scenario/scenario_reader.h"
#include "server/scenario/script_reader.h"
#include "server/scenario/spreadsheets/workbook.h"
#include "tests/scenario/workbook_writing.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

/// Checks that any scenario that the reader accepts is fit to show and to play.
void try_scenario(std::string_view text, std::string_view roster) {
  static const std::string picture = source_file("tests/maps/plain.png");
  const auto open = [roster](const std::string& named, scenario::Attachment::Kind kind) {
    return scenario::Attachment{
        named, std::string{kind == scenario::Attachment::Kind::kRoster ? roster : picture}};
  };
  journal::Founding founding;
  try {
    *founding.mutable_scenario() = scenario::read_scenario(text, "fuzz.toml", open).scenario;
  } catch (const Failure&) {
    return;
  }
  ensure(!has_controls(join(publish::scenario_text(founding.scenario()), "")),
         "a scenario is safe to show");
  publish::scenario_json(founding.scenario(), 1);
  if (const Board board{founding.scenario().setting()}; board.mode().has_map) {
    ground_svg(board);
  }
  founding.set_name("Fuzz");
  World world{founding, 1};
  world.umpire()("start");
  world.umpire().attempt("round");
  ensure(world.server_log().empty(), "a scenario that is accepted can be played");
}

}  // namespace

void fuzz_scenario(std::string_view input) {
  try {
    scenario::read_script(input, "chance.toml", {});
  } catch (const Failure&) {
  }
  try_scenario(input, "");
}

void fuzz_roster(std::string_view input) {
  static const std::string scenario = scenario_text({.red = ""}) + "[red]\nroster = 'red.csv'\n";
  try_scenario(scenario, input);
  try_scenario(scenario + "men_per_sp = 500\nsp_figure = 2\n", input);
  // A fuzzer cannot get past an archive's checksums, so a sheet's XML is packed for it.
  if (input.starts_with("<row")) {
    try_scenario(scenario, xlsx_of({{"A", std::string{input}}}, "", "<si><t>Van</t></si>"));
  } else if (input.starts_with("<table-row")) {
    try_scenario(scenario, ods_of(std::string{input}));
  }
}

void fuzz_map(std::string_view input) {
  constexpr std::string_view kRest = R"(format = 1
name = "Fuzz"
red.formations = [{ name = "Van", units = [{ name = "Foot", sp = 4 }] }]
black.formations = [{ name = "Foe", units = [{ name = "Foot", sp = 4 }] }]
[map]
)";
  try_scenario(std::string{kRest}.append(input), "");
}

void fuzz_picture(std::string_view input) {
  const scenario::Attachment picture{"map.png", std::string{input}};
  try {
    const wire::Backdrop found = scenario::describe_picture(picture);
    // A fuzzer soon claims the largest size, which is slow to decode and shows nothing more.
    if (constexpr int kSmall = 512; std::max(found.width(), found.height()) <= kSmall) {
      scenario::check_picture_is_whole(picture);
    }
  } catch (const Failure& failure) {
    ensure(!has_controls(failure.what()), "a picture's fault is safe to show");
  }
}

void fuzz_photograph(std::string_view input) {
  const std::string clean = scenario::clean_picture(input);
  ensure(clean.empty() || scenario::is_png(input) || scenario::is_jpeg(input),
         "only a picture is kept");
  ensure(scenario::clean_picture(clean) == clean, "a clean picture stays as it is");
  try {
    const wire::Backdrop sent = scenario::describe_picture({"sent.jpg", std::string{input}});
    ensure(sent.hash() == sha256(clean), "a photograph goes by the hash of what is kept");
    ensure(scenario::is_on_its_side(clean) == scenario::is_on_its_side(input),
           "a photograph keeps its orientation");
  } catch (const Failure& failure) {
    ensure(!has_controls(failure.what()), "a photograph's fault is safe to show");
  }
}

void fuzz_workbook(std::string_view input) {
  // A fuzzer cannot get past an archive's checksums, so the parts are packed for it.
  ZipParts parts;
  for (const std::string& part : input.starts_with('\f') ? split(input, '\f') : Strings{}) {
    if (const std::size_t end = part.find('\n'); end != std::string::npos) {
      parts[part.substr(0, end)] = part.substr(end + 1);
    }
  }
  try {
    scenario::read_workbook(parts.empty() ? std::string{input} : zipped(parts), "fuzz.xlsx");
  } catch (const Failure& failure) {
    ensure(!has_controls(failure.what()), "a workbook's fault is safe to show");
  }
}

}  // namespace vedette::test
