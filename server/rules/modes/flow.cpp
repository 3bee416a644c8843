#include "server/rules/modes/flow.h"

#include "server/rules/modes/courses.h"

namespace vedette::rules {
namespace {

Progress take_next_step(Play& play, const Course& course) {
  for (const auto step : course.steps) {
    if (const Progress progress = step(play); progress != Progress::kNotDue) {
      return progress;
    }
  }
  return Progress::kWaiting;
}

}  // namespace

bool play_on(Play& play) {
  const Course& course = course_of(play);
  while (play.table().phase() != wire::Table::FINISHED) {
    for (const auto chore : course.upkeep) {
      chore(play);
    }
    if (play.has_had_its_ration()) {
      return false;
    }
    if (take_next_step(play, course) == Progress::kWaiting) {
      break;
    }
  }
  return true;
}

}  // namespace vedette::rules
