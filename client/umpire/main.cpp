#include "client/console/joining.h"

int main(int argc, char** argv) {
  using namespace vedette;
  using namespace vedette::client;
  JoinOptions options;
  CommandLine program{"vedette-umpire", "Monitors and corrects a double-blind wargame campaign."};
  const auto join = [&] { join_campaign(options, ClientProgram::kUmpire); };
  declare_join(program.add("join", "Take the umpire's seat at a campaign", join), options);
  declare_forget(program, ClientProgram::kUmpire);
  program.otherwise(join);
  return program.run(argc, argv);
}
