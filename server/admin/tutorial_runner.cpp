#include "server/admin/tutorial_runner.h"

#include "common/platform/process.h"

namespace vedette::admin {

Tutorial TutorialRunner::start(const store::DataFolder& folder, const StartTutorial& request) {
  program_.emplace(Strings{sibling_program("vedette"), "tutorial", "--web",
                           "--data=" + folder.path().string(), "--", request.chapter()},
                   ChildProcess::Streams::kPipedWithErrors);
  Strings said;
  while (const std::optional<std::string> line = program_->read_line()) {
    if (line->starts_with("http://")) {
      Tutorial tutorial;
      tutorial.set_link(*line);
      return tutorial;
    }
    said.push_back(*line);
  }
  throw Failure("The tutorial cannot start. {}", join(said, " "));
}

}  // namespace vedette::admin
