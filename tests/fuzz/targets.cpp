#include "tests/fuzz/targets.h"

#include "tests/fuzz/admin_target.h"
#include "tests/fuzz/file_targets.h"
#include "tests/fuzz/seat_targets.h"

namespace vedette::test {

const std::map<std::string, FuzzTarget>& fuzz_targets() {
  static const std::map<std::string, FuzzTarget> targets{
      {"frames", fuzz_frames},     {"requests", fuzz_requests},     {"commands", fuzz_commands},
      {"scenario", fuzz_scenario}, {"roster", fuzz_roster},         {"map", fuzz_map},
      {"picture", fuzz_picture},   {"photograph", fuzz_photograph}, {"workbook", fuzz_workbook},
      {"admin", fuzz_admin}};
  return targets;
}

}  // namespace vedette::test
