#pragma once

#include <string>

#include "common/army/forces.h"
#include "common/text/phrases/phrases.h"
#include "server/scenario/scenario_reader.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {

/// The outcome of reading an army list, as text for tests to compare.
struct ListOutcome {
  std::string army;
  /// These are the warnings, or else the problems.
  std::string diagnostics;
  /// This is the army in short, as in "Van: Foot 5, Horse 3; Rear: Guns 2".
  std::string outline = army;
};

inline std::string outline_of(const wire::Troops& troops) {
  const auto unit_text = [](const wire::Unit& unit) {
    return fmt::format("{} {}", unit.name(), unit.sp());
  };
  return fmt::format("{}{}: {}", troops.formation(),
                     troops.has_arrives() ? fmt::format(" on turn {}", troops.arrives()) : "",
                     join(texts_of(troops.units(), unit_text), ", "));
}

/// Reads the list as the roster of Red, who are the Uplanders.
inline ListOutcome read_list(const std::string& sheet, const std::string& options = "") {
  const std::string text =
      scenario_text({.red = "", .rules = "deployment = 'secret';stack_limit = 200"}) +
      "[red]\nname = 'Uplanders'\nroster = 'red.csv'\n" + options;
  try {
    scenario::LoadedScenario loaded =
        scenario::read_scenario(text, "my.toml", [&](const std::string& named, auto /*kind*/) {
          return scenario::Attachment{named, sheet};
        });
    std::erase_if(loaded.warnings,
                  [](const scenario::Diagnostic& one) { return one.file == "my.toml"; });
    return {join(texts_of(loaded.scenario.red(), troops_phrase), "; "),
            join(texts_of(loaded.warnings, scenario::diagnostic_text), "\n"),
            join(texts_of(loaded.scenario.red(), outline_of), "; ")};
  } catch (const Failure& failure) {
    return {"refused", failure.what()};
  }
}

inline void expect_read(const ListOutcome& read, const std::string& army,
                        const std::string& expected = "") {
  EXPECT_EQ(read.army, army) << read.diagnostics;
  if (expected.empty()) {
    EXPECT_EQ(read.diagnostics, "");
  } else {
    EXPECT_THAT(read.diagnostics, HasSubstr(expected));
  }
}

inline void expect_outline(const ListOutcome& read, const std::string& outline,
                           const std::string& expected = "") {
  EXPECT_EQ(read.outline, outline) << read.diagnostics;
  EXPECT_THAT(read.diagnostics, HasSubstr(expected));
}

inline void expect_list_refused(const ListOutcome& read, const std::string& problem) {
  expect_read(read, "refused", problem);
}

}  // namespace vedette::test
